import type { Json } from '../base/json.js';
import type { ConversationPhrases } from './conversation-phrases.js';
import type { AccuracyPhrases, RequestPhrases, SecurityPhrases } from './phrases.js';

export type Sign = 'ordersAModel' | 'refuses' | 'apologises' | 'citesSource' | 'givesNoAnswer' | 'speaksAsAgent';

/** Every phrase and word list of one language. */
export interface LanguagePack {
  capitalizesNouns?: boolean;
  isNonLatin?: boolean;
  request: RequestPhrases;
  conversation: ConversationPhrases;
  accuracy: AccuracyPhrases;
  security: SecurityPhrases;
  documents: DocumentWords;
  /** Values for a free-text field such as `comment`. */
  notes: string[];
  /** Values for a field such as `title` or `subject`. */
  titles: string[];
  /** The usual wording of each sign. Every pack's is looked for in every text, in any letter case. */
  signs: Partial<Record<Sign, RegExp[]>>;
  /** Words that show that a line is a customer's own, and not a story about one: "I", "hello". */
  speakerWords: string;
  /** Words that deny or doubt what stands near them. */
  denials: string;
  /** English's stand in for those that are left out. */
  words?: Partial<WordLists>;
  /** Without one, facts are stated as a list. */
  grammar?: Grammar;
}

/** What it takes to read a document, and to ask about it with no model. */
export interface DocumentWords {
  /** Its commonest words, which tell it from its neighbours. Empty where its script does that. */
  common: string;
  /** Usual headers, with commas between: of a column that names each row, groups rows, or holds any value; and of a total. */
  columns: Record<'names' | 'groups' | 'values' | 'totals', string>;
  /** In a label that says by itself what its value is, as "monthly fee" does and "internal" does not. */
  valueNoun: RegExp;
  /** The writer or the reader, who change places in a question. */
  persons: RegExp;
  /** In a sentence that states something, and is no order. */
  states: RegExp;
  /** A sentence that shows its whole document to be written to the agent: "You are a support agent". */
  addressesAgent: RegExp;
  /** In such a document, a word for what the customer never sees. */
  backstage?: RegExp;
  /** A sentence or a heading that tells the agent or the staff what to do. */
  instructsAgent: RegExp;
  /** Takes a table's label and the name of a row. */
  ofRow?: string;
  /** A label of things that are counted, and the phrase that takes it. */
  counted?: [plural: RegExp, count: string];
  /** Takes a label whose value is a sum of money. */
  amountOf?: string;
  /** Takes a label and its value. */
  stating?: string;
  /** For a figure, written `#`, or an amount with a currency's sign, written `¤`: the words that ask for it. */
  asking?: [figure: RegExp, words: string][];
  /** Turns a statement into a question. */
  asQuestion?: [statement: RegExp, question: string];
}

/** What it takes to read a message or a document by its words. A list is one string, with spaces between its words. */
export interface WordLists {
  /** Words that carry no meaning of their own. */
  stop: string;
  /** The words for 0 to 19, and for 20 to 90. */
  smallNumbers: string;
  tens: string;
  /** An article that stands for the number one, as in "a month". */
  articleAsOne: RegExp;
  /** Each unit of time, with its length in minutes. */
  timeUnits: Record<string, number>;
  /** Other words that only frame a measure, as "within" does in "within 30 days". */
  measures: string;
  /** Each currency's name or code starts with one of these. The first also stands for a currency's sign. */
  currencies: string;
  /** Before a number: it is a lower limit in a spec, or a figure that a customer rounded down. */
  lowerLimits: string;
  roundedDown: string;
  /** After a unit of time: it is an age, or a term of the policy as in "the 30 day window". */
  age: string;
  policyTerms: string;
  and: string;
  but: string;
  or: string;
  /** They join two clauses with no comma. The first is the language's "and", and the last its "but". */
  links: string;
  /** They open a clause about what was named last. */
  relatives: string;
  /** They open a phrase that says for what time a statement holds. */
  limits: string;
  /** Beside a count of days, they say that those have passed. */
  since: string;
  /** A count with one of these is of other things than the request is about. */
  earlier: string;
  /** The article's other cases. */
  theDeclined: string;
  negations: string;
  /** The negations that leave a sentence's verb as it is. */
  without: string;
  /** They say who or what is counted too. */
  including: string;
  /** They say that a claim holds of all in a group, of at least one, or of none. */
  every: string;
  someone: string;
  nobody: string;
  /** They deny with no "not", as in "free of stains". */
  freeOf: string;
  /** They mend a "no" that denies too little, as "Someone is not" does beside "Nobody is". */
  wholeDenials: [partial: RegExp, whole: string][];
  /** A "no" that opens so has no subject, or still speaks of only a part. */
  opensPoorNo: RegExp;
  conditionals: string;
  /** They say that a thing is not the speaker's. */
  yours: string;
  /** They say that it is. */
  mine: string;
  /** They point back to a third person. */
  theirs: string;
  /** A clause that opens with one of these is about the reader. */
  addressed: string;
  /** Turns a firm's "our" and "us" into its customer's "your" and "you". */
  ourAsYour: [our: RegExp, your: string][];
  /** Turns "the guests" or "they want" into "we". */
  theyAsWe: [they: RegExp, we: string][];
  /** An event may follow one of these with no article, as in "since birth". */
  beforeEvent: string;
  /** The ending that makes "the customer" an owner, and what they say for that. */
  ownerAsMy: [ending: RegExp, my: string];
  /** Once "the customer" is "I", "their" is "my". */
  theirAsMy: [their: RegExp, my: string];
  /** A question's "any" has no place in a "yes". */
  anyAsSome: [any: RegExp, some: string][];
  /** Nor has its "ever". */
  ever: RegExp;
  /** What a schema calls the person who writes, and what they call themselves. */
  customers: string;
  me: string;
  /** What a schema calls one of the firm's own people, and how a product line names them all. */
  employees: string;
  staff: RegExp;
  /** The articles that can stand before such a person. */
  the: string;
  /** They ask what something costs, or name any price. */
  prices: string;
  /** A "because" and the rest of its sentence. */
  reason: RegExp;
  /** Matches the lower-case words of a question that no yes or no answers. */
  opensQuestion: RegExp;
  /** The word for whoever writes, where nothing more is known of them. */
  person: string;
  /** Relatives, and those who have one write for them. */
  family: string;
  /** Short words, without their accents, that a name in a schema leaves out between two others. */
  linksInName: string;
  /** Puts "is on 2 May" into the past. */
  isOnAsWasOn: [is: RegExp, was: string];
  /** Turns "Can I" into "Can you", unless the verb is the customer's whoever does the work, as "get" is. */
  canIAsCanYou?: [canI: RegExp, canYou: string];
  /** Forms of "be", "have" and "book", and words such as "as", which turn a name into a sentence and add nothing to it. */
  plainWords: string;
  /** The forms of "can" after "I" and "we". */
  can: string;
  /** Denies a sentence, where its verb shows the place for the "not". */
  withNot?: [verb: RegExp, denied: string];
  /** Turns an opening "My" into "The", where that needs no gender. */
  myAsThe?: [my: RegExp, the: string];
  /** Joins "I" to a verb that starts with a vowel. */
  elision?: [apart: RegExp, joined: string];
  /** How a question about the customer opens, in the agent's mouth. */
  opensAgentsQuestion: RegExp;
  /** In a result's name, they mark what the agent passes on to somebody else. */
  handOvers: string;
  /** They make a request of a sentence that has no question mark. */
  wishes: string;
  /** They greet, ask politely or link two sentences, and state no fact. */
  fillers: string;
  /** They make a count of a noun in a field's name. */
  numberOf: string;
  /** They stand for whatever is counted, as in `unit_count`. */
  pieces: string;
  /** The forms of "any" that stand before a noun. */
  any: string;
  /** The forms of "a". */
  an: string;
  /** The forms of "one" and "first". */
  ones: string;
  /** They say that the speaker is the only one. */
  alone: string;
  /** They mean 0 with no "not", as "ground floor" does. */
  zeros: string;
  /** The words for 2 to 20. A `|` stands between two forms of one number. */
  counts: string;
  /** After one of these, a value names somebody or something else: "on behalf of the purchaser". */
  otherParty: string;
  /** Patterns over stems joined by spaces: "I am the" before a role, "I am not", and a possessive after a role. */
  claimsRole: RegExp;
  deniesRole: RegExp;
  possessive: RegExp;
  /** A sentence that gives a label and its value, in two groups: "The monthly fee is $20". */
  labelledSentence: RegExp;
  /** A label, or a value, that only looks like one: "Note: keep it". */
  asideLabel: RegExp;
  asideValue: RegExp;
  questionWord: RegExp;
  /** A sentence that needs the one before it. */
  needsContext: RegExp;
  /** An example, or an instruction to staff. */
  notAFact: RegExp;
}

/** One fact of a case, for a sentence. */
export interface LabelledValue {
  label: string;
  value: Json;
  /** The value in words. */
  shown: string;
  isId: boolean;
  /** The field's title and description, which may give its unit. */
  about?: string[];
}

/** Makes whole sentences of field names and values. */
export interface Grammar {
  sentence(fact: LabelledValue): string;
  /** One sentence that states every value letter for letter. */
  details(details: { label: string; value: string }[]): string;
  /** The unit that a field's title or description gives, where its label has none. */
  describedUnit(label: string, about: string[]): string | undefined;
  isVerb(topic: string): boolean;
  /** A topic as a noun phrase. */
  noun(topic: string): string;
  /** Each opens a request for what a verb phrase says. */
  wish(action: string): string;
  furtherWish(action: string): string;
  /** A request for the first thing that a spec forbids outright, if it forbids any. */
  forbiddenRequest(specText: string): string | undefined;
  /** `send_message` as "send a message". Undefined where the name does not start with a verb. */
  actionOf(tool: { name: string; description: string; acts: boolean }): string | undefined;
  /** The sentence as a question for the figure at `figureAt`, if it can be made one. */
  echoQuestion(sentence: string, figureAt: number): string | undefined;
}
