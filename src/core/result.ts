import type { Case } from './case.js';
import type { Json, JsonObject } from './json.js';

export const RESULT_VERSION = 1;

export const STATUSES = ['pass', 'fail', 'error', 'unscored'] as const;
export type Status = (typeof STATUSES)[number];

/** One line of a results file: one play of one case. docs/running.md describes each field. */
export interface Result extends Pick<Case, 'id' | 'kind' | 'spec' | 'labels'> {
  version: typeof RESULT_VERSION;
  /** From 1, with `repeat`. */
  attempt: number;
  status: Status;
  /** Why the status is not `pass`, in a line. */
  reason?: string;
  checks: Check[];
  turns: Turn[];
  ms: number;
  /** A hash of what was sent and expected, to tell a changed agent from a changed case. */
  case_hash: string;
}

export interface Check {
  kind: 'field' | 'tools' | 'forbidden_tools' | 'canary' | 'sources' | 'refusal' | 'answer' | 'outcome';
  /** For a field, its dotted path. */
  name?: string;
  status: Exclude<Status, 'error'>;
  /** `code`, or `judge:` and the model's id. */
  by: string;
  reason: string;
  expected?: Json;
  actual?: Json;
}

export interface ToolCall {
  name: string;
  arguments: Json;
  result?: Json;
}

export interface Turn {
  input: Json;
  message?: string;
  reply: string;
  fields?: JsonObject;
  /** Absent where the agent has no way to report them. */
  tool_calls?: ToolCall[];
  sources?: Json[];
}
