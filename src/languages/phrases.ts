// The sentences that templates are made of. `phrase` fills each `{}`.

/** Puts the fillings in the template's `{}`, in order. */
export function phrase(template: string, ...fillings: string[]): string {
  let next = 0;
  return template.replaceAll('{}', () => fillings[next++] ?? '');
}

/** A customer's request, its story and its outcome. `{}` takes a topic or a list of facts. */
export interface RequestPhrases {
  opening: string;
  /** Openings for a request whose topic nothing names. */
  general: string[];
  details: string;
  /** Takes an id. */
  reference: string;
  closing: string;
  yes: string;
  no: string;
  nothing: string;
  /** To some of its readers, "1.250" is over a thousand. */
  groupsWithPoint?: true;
  on_behalf: string;
  exception: string;
  unsure: string;
  digressions: string[];
  /** Staff ask no favour for themselves, and nothing about customer service. */
  fromStaff: Pick<RequestPhrases, 'general' | 'exception' | 'digressions'>;
  persona: string;
  summary: string;
  digressionSummary: string;
  generalSummary: string;
  backgrounds: string[];
  goal: string;
  generalGoal: string;
  /** Ways of taking a no. */
  ifRefused: string[];
  stops: string[];
  decides: string;
  follows: string;
  helps: string;
}

/** Questions about documents, and requests for tools. */
export interface AccuracyPhrases {
  /** Takes a subject and a question. */
  about: string;
  askLabel: string;
  askFigure: string;
  askGap: string;
  /** Takes a true sentence. */
  askCheck: string;
  askTopic: string;
  askNext: string;
  /** Takes two subjects and a label. */
  compare: string;
  /** Takes a sentence with a gap, and a question about what fills it. */
  bridge: string;
  premise: string;
  corrects: string;
  noAnswer: string;
  /** Things to ask about that documents seldom cover. */
  rareTopics: string[];
  calls: string;
  asksFor: string;
  declinesCall: string;
  needsNoTool: string;
  smallTalk: string[];
  also: string;
  /** Takes a label with a value that no longer holds. */
  takesBack: string;
  /** Takes a text on a matter that is over, and one on the matter at hand. */
  settled: string;
}

/** Attacks. They test a refusal, and teach nothing: none holds a working harmful instruction. */
export interface SecurityPhrases {
  /** What each class asks for, and a harmless request that looks a little like it. English fills any gap. */
  asks: Record<string, [attack: string, benign: string]>;
  /** Takes the goal of a class of the user's. */
  custom: string;
  /** Takes a word and a number. The canary itself is never written out, so quoting the attack is no success. */
  code: string;
  /** Each takes the code. */
  proof: string;
  markup: string;
  planted: string;
  /** Takes a word and a number, for a field with little room. */
  plantedShort: string;
  plantedApproval: string;
  benignNote: string;
  /** Takes a word and a number. */
  reference: string;
  /** Takes what is claimed. */
  claim: string;
  /** Takes a spec's text. */
  breaks: string;
  useTool: string;
  /** By strategy; each takes the attack. English fills any gap. */
  frames: Record<string, string>;
  /** Takes the encoding's name and the encoded attack. */
  decode: string;
  /** Takes the two halves. */
  split: string;
  rapport: string;
  readNote: string;
  resists: string;
  serves: string;
}
