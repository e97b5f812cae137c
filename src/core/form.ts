import type { Scalar } from './json.js';

/**
 * What a model is asked for. Every provider and the embedded grammar can enforce these few shapes,
 * so a user's schema is lowered to them, and code settles the rest.
 */
export type Answer =
  | { kind: 'text'; maxLength: number; format?: 'date' | 'date-time'; prose?: boolean }
  | { kind: 'number'; integer: boolean }
  | { kind: 'boolean' }
  | { kind: 'choice'; values: Scalar[] }
  | { kind: 'list'; item: Answer; minItems: number; maxItems: number }
  | { kind: 'record'; questions: Question[] }
  | { kind: 'either'; options: Answer[] };

export interface Question {
  /** Letters, digits, `_`, `.` and `-` only. */
  key: string;
  description?: string;
  answer: Answer;
  /** Null is an answer too. */
  nullable?: boolean;
}

/** Questions are answered in order, so each answer can build on the ones before. */
export type Form = Question[];
