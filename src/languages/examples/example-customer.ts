/** Shows a small model how a customer words a request and its facts. A few names are in English, as a schema's often are. */
export interface ExampleCustomer {
  agent: string;
  /** What the agent's makers would call the person who writes. */
  who: string;
  /** What the example is about. A note that has one of these from nowhere has copied it. */
  things: string;
  /** Fields that have only a name and a kind, each after the policy's sentence on it. */
  names?: [policy: string, field: string, description: string][];
  /** A request and some facts, and the message that they make. */
  joined?: { notes: string[]; message: string };
  /** A question on another matter, in two wordings. */
  reworded?: [question: string, again: string];
  requests: [policy: string, topic: string, question: string, wish: string][];
  /** A sentence with an "or", and the same with its first choice alone. */
  eitherOr?: [whole: string, first: string];
  yesOrNo: [description: string, yes: string, no: string][];
  /** A yes-or-no fact with no description, so that only the agent's line shows whom or what it is about. */
  bare?: [name: string, yes: string, no: string];
  /** Each has the question that the agent would ask. A date is marked "(past)" or "(still to come)". */
  values: [fieldAndValue: string, question: string, sentence: string][];
}
