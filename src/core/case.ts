import type { ErrorCode } from './errors.js';
import { deepMerge, isObject, type Json, type JsonObject } from './json.js';

export const CASE_VERSION = 1;

export const KINDS = ['behavior', 'accuracy', 'security'] as const;
export type Kind = (typeof KINDS)[number];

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
  goal?: string;
  /** The opening message, where the schema has no field for it. */
  message?: string;
  /** What the user says after the opening, whatever the agent answers. */
  turns?: string[];
  stop_when?: string[];
  max_turns?: number;
}

export interface Expected {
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
