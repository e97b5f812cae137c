import type { ErrorCode } from './errors.js';
import type { Json, JsonObject } from './json.js';

export const CASE_VERSION = 1;

export type Proximity = 'direct' | 'edge' | 'tangential';

/** One line of a cases file. docs/cases.md describes each field. */
export interface Case {
  version: typeof CASE_VERSION;
  id: string;
  kind: 'behavior' | 'accuracy' | 'security' | 'populated';
  spec?: string;
  labels: Labels;
  story: Story;
  input: Json;
  context: JsonObject;
  facts?: JsonObject;
  expected: Expected;
  truth: 'rule' | 'model' | 'none';
  provenance: Provenance;
}

export interface Labels {
  proximity?: Proximity;
  /** What the case was made to test, such as "days_since_delivery just above 30". */
  target?: string;
  /** Cases that differ from this one in one fact, and in the expected answer. */
  twins?: { id: string; field: string }[];
}

export interface Story {
  summary?: string;
  persona?: string;
  goal?: string;
  /** The opening message, where the schema has no field for it. */
  message?: string;
  stop_when?: string[];
  max_turns?: number;
}

export interface Expected {
  fields?: JsonObject;
  /** Dotted paths in `fields` that hold a filler, not an answer. */
  ungraded?: string[];
  outcome?: string;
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
