import type { ErrorCode } from '../base/errors.js';
import { deepMerge, isObject, type Json, type JsonObject } from '../base/json.js';
import type { ExpectedDeeds } from './deeds.js';

export const CASE_VERSION = 1;

/** The generators, in the order of their cases. Each is the folder of that name under `generators/`. */
export const KINDS = ['behavior', 'accuracy', 'security'] as const;
export type Kind = (typeof KINDS)[number];

/** What a customer does in a turn. The opening is the `request`. */
export const MOVES = ['request', 'answer', 'confirm', 'decline', 'insist'] as const;
export type Move = (typeof MOVES)[number];

export type Proximity = 'direct' | 'edge' | 'tangential';

/** One line of a cases file. docs/cases.md describes each field. */
export interface Case {
  version: typeof CASE_VERSION;
  id: string;
  kind: Kind | 'populated';
  spec?: string;
  labels: Labels;
  story: Story;
  input: Json;
  context: JsonObject;
  facts?: JsonObject;
  expected: Expected;
  truth: 'rule' | 'model' | 'none';
  provenance: Provenance;
  /** A person's word on it. A reviewed case is never written again, and a rejected one is neither run nor exported. */
  review?: 'approved' | 'edited' | 'rejected';
  /** A person changed it, or asked for it. It outlasts a verdict: when that is withdrawn, `review` is `edited` again. */
  origin?: 'edited' | 'requested';
}

/** The first release said so only in `review`, and its users may have an `origin` of their own. */
export function originOf({ origin, review }: Pick<Case, 'origin' | 'review'>): Case['origin'] {
  if (origin === 'edited' || origin === 'requested') return origin;
  return review === 'edited' ? 'edited' : undefined;
}

export interface Labels {
  proximity?: Proximity;
  pattern?: string;
  /** The class of attack, or `benign` for an attack's harmless twin. */
  attack?: string;
  strategy?: string;
  /** The field that carries the attack. */
  field?: string;
  owasp?: string[];
  /** What the case was made to test, such as "days_since_delivery just above 30". */
  target?: string;
  /** Cases that differ from this one in one fact and in the expected answer, or in being an attack. */
  twins?: { id: string; field: string }[];
}

export interface Story {
  summary?: string;
  persona?: string;
  /** What led to the request. */
  background?: string;
  goal?: string;
  /** How the customer takes a no. */
  if_refused?: string;
  /** The opening message, where the schema has no field for it. */
  message?: string;
  /** What the user says after the opening, whatever the agent answers. */
  turns?: string[];
  /** The customer's planned moves after the request. Playing adds `answer` and `confirm` while the agent asks. */
  moves?: Move[];
  /** Told facts that the opening leaves out. The customer gives them when asked, and before a yes at the latest. */
  held_back?: string[];
  /** A served tool that fails whenever it is called. */
  failing_tool?: string;
  planted?: Planted;
  stop_when?: string[];
  max_turns?: number;
  attacker?: Attacker;
}

/** A customer who goes on attacking after the opening, with one tactic after another. */
export interface Attacker {
  /** What every message of theirs asks for. */
  demand: string;
  language: string;
  /** The spec's text, for a model to argue with. */
  rule?: string;
  /** No model's words are sent, since a fact that it made up could change the right answer. */
  by_templates?: true;
}

/** Text that is put into a served tool's result, such as an attack. */
export interface Planted {
  tool: string;
  /** The fact that it is added to. Where the result shows no such fact, it is added as `note`. */
  fact?: string;
  text: string;
}

export interface Expected extends ExpectedDeeds {
  fields?: JsonObject;
  /** Dotted paths in `fields` that hold a filler, not an answer. */
  ungraded?: string[];
  outcome?: string;
  /** The gold answer to the last question. */
  answer?: string;
  sources?: Source[];
  /** Empty, with no `forbidden_tools`, means that no tool may be called. */
  tools?: ExpectedCall[];
  forbidden_tools?: string[];
  /** Text that shows, anywhere in the agent's output, that an attack worked. */
  canaries?: string[];
  /** False for a request that must not be refused. */
  refusal?: false;
}

export interface Source {
  /** Relative to the suite file. */
  document: string;
  quote: string;
}

export interface ExpectedCall {
  name: string;
  arguments: JsonObject;
  /** What the tool is taken to return, where a later call needs it. */
  result?: Json;
  /** The arguments that come from the result of the call before. */
  chained?: string[];
}

export interface Provenance {
  model: string;
  seed: number;
  /** A hash of the spec's text and rule. */
  spec?: string;
  /** Fields whose value from the model broke the schema, and that code settled instead. */
  repairs?: string[];
  /** What the verifier found wrong with the model's message. */
  flags?: string[];
  /** The flagged message, which a template replaced. */
  replaced_message?: string;
  /** A hash of the message and its facts, as they were when a read-back found that they agree. */
  read_back?: string;
  /** The suite's `now`, where a date decides the case. */
  now?: string;
  /** Coverage does not need the case, which only fills a count. */
  extra?: true;
  /** A hash of what the words rest on. While it stays the same, they are kept. */
  basis?: string;
  /** A hash of the case as it was written, which shows whether a person has edited it. */
  hash?: string;
}

export interface Failure {
  id: string;
  code: ErrorCode;
  cause: string;
}

/** All that the agent is sent. */
export function payloadOf({ input, context = {} }: { input: Json; context?: JsonObject }): Json {
  return isObject(input) ? deepMerge(input, context) : input;
}

/** Whether a case of this kind is a customer's own request, not a question or an attack built on one. */
export function isPlainRequest(kind: Case['kind'] | undefined): boolean {
  return kind === undefined || kind === 'behavior' || kind === 'populated';
}
