import type { Case } from '../core/case.js';
import type { Scalar } from '../core/json.js';
import type { Check, Turn } from '../core/result.js';
import type { Judge } from './judge.js';

/** What is known of an answer's field, for a judge that reads it out of prose. */
export interface AnswerField {
  description?: string;
  values?: Scalar[];
  /** The suite says where in the reply it is. */
  isMapped?: boolean;
}

export interface Exam {
  case: Case;
  turns: Turn[];
  answers: Record<string, AnswerField>;
  /** Opens the model on first use. Undefined with `none`. */
  judge(): Promise<Judge | undefined>;
}

/** Checks one kind of expectation. It gives nothing for a case that has none of that kind. */
export type Grader = (exam: Exam) => Check[] | Promise<Check[]>;

export function byCode(
  kind: Check['kind'],
  isMet: boolean | undefined,
  reason: string,
  more: Partial<Check> = {},
): Check {
  return { kind, status: isMet === undefined ? 'unscored' : isMet ? 'pass' : 'fail', by: 'code', reason, ...more };
}
