/** What a customer says after the request, and how the agent's questions are told apart. */
export interface ConversationPhrases {
  /** Each starts with the word for yes. */
  confirm: string[];
  /** For a reply that asked nothing. It must not ask for a thing to be done twice. */
  confirmUnasked: string;
  /** It starts with the word for no. */
  decline: string;
  /** Three pleas, each firmer than the last. None states a fact. */
  insist: string[];
  /** Each takes a list of facts: those that were asked for, or all that the customer knows. */
  answer: string;
  answerAll: string;
  knowsNoMore: string;
  /** Each is tried on one sentence of a reply, in this order. */
  signs: {
    /** A courtesy that needs no answer: "Is there anything else?" */
    offersMore: RegExp;
    /** With or without a question mark: "Please give me your order number." */
    requestsFact: RegExp;
    /** With or without a question mark: "Shall I cancel it?" */
    asksToAgree: RegExp;
    /** In a question: "How many bags?", "Do you have insurance?" */
    asksForFact: RegExp;
  };
}
