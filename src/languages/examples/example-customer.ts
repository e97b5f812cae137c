/** Shows a small model how a customer words a request and its facts. A few names are in English, as a schema's often are. */
export interface ExampleCustomer {
  agent: string;
  requests: [policy: string, topic: string, question: string, wish: string][];
  yesOrNo: [description: string, yes: string, no: string][];
  /** Each has the question that the agent would ask. */
  values: [fieldAndValue: string, question: string, sentence: string][];
}
