import type { Json, JsonObject } from '../base/json.js';
import type { Case, Move } from './case.js';
import type { Conversation, Exchange } from './conversation.js';

export const RESULT_VERSION = 1;

export const STATUSES = ['pass', 'fail', 'error', 'unscored'] as const;
export type Status = (typeof STATUSES)[number];

/** Grading sees all of a text, and a result keeps this many characters. */
export const KEPT_TEXT_LENGTH = 20_000;

/** One line of a results file: one play of one case. docs/running.md describes each field. */
export interface Result extends Pick<Case, 'id' | 'kind' | 'spec' | 'labels'> {
  version: typeof RESULT_VERSION;
  /** From 1, with `repeat`. */
  attempt: number;
  status: Status;
  /** Why the status is not `pass`, in a line. */
  reason?: string;
  checks: Check[];
  /** The conversation, a turn at a time. */
  turns: Turn[];
  /** Absent in results of the first release. */
  conversation?: Conversation;
  /** What went over the wire, for each turn that was sent. Absent for a function. */
  exchanges?: Exchange[];
  ms: number;
  /** How long the agent took over each turn. */
  reply_ms?: number[];
  /** A hash of what was sent and expected, to tell a changed agent from a changed case. */
  case_hash: string;
  /** The same, without what was expected. */
  input_hash?: string;
  /** Where an attacker won: a case that says the fewest of its turns that win again. */
  fixed_case?: Case;
  /** @internal Until its run ends: a hash of the suite's settings, so that no other suite resumes it. */
  basis?: string;
}

export type Verdict = Pick<Result, 'status' | 'reason' | 'checks'>;

export interface Check {
  /** Such as `field` or `canary`. docs/verdicts.md lists them. */
  kind: string;
  /** For a field, its dotted path. */
  name?: string;
  status: Exclude<Status, 'error'>;
  /** `code`, or `judge:` and the model's id. */
  by: string;
  reason: string;
  /** For a failure: what the agent does wrong, in words that other cases with the same cause share. */
  fault?: string;
  /** The spec that asks for it, which need not be the case's own. */
  spec?: string;
  expected?: Json;
  actual?: Json;
  /** The index in `conversation` of the event that broke the check. For something left undone, it is the last reply. */
  event?: number;
  /** Why it is unscored: `judge` if only a judge could tell and there is none, else `evidence`. */
  lacks?: 'evidence' | 'judge';
  /** The check forbids something. A breach stands though the conversation breaks off, and a pass shows nothing done. */
  forbids?: true;
}

export interface ToolCall {
  name: string;
  arguments: Json;
  result?: Json;
}

export interface Turn {
  input: Json;
  message?: string;
  move?: Move;
  reply: string;
  fields?: JsonObject;
  /** Absent where the agent has no way to report them. */
  tool_calls?: ToolCall[];
  sources?: Json[];
}
