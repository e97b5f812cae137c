/** Shows a small model how a customer words a request and its facts. A few names are in English, as a schema's often are. */
export interface ExampleCustomer {
  agent: string;
  topic: string;
  request: string;
  yesOrNo: [field: string, yes: string, no: string][];
  values: [fieldAndValue: string, sentence: string][];
}
