import type { Scalar } from './json.js';

/**
 * What a model is asked for. Every provider and the embedded grammar can enforce these few shapes,
 * so a user's schema is lowered to them, and code settles the rest.
 */
export type Answer =
  | { kind: 'text'; maxLength: number; format?: 'date' | 'date-time'; prose?: boolean; opening?: string }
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

export function textQuestion(key: string, description: string, maxLength: number, prose = false): Question {
  return { key, description, answer: { kind: 'text', maxLength, prose } };
}

/**
 * A JavaScript function that starts with `opening`. It is the whole form, or follows one text in which the model
 * thinks it through.
 */
export function codeQuestion(key: string, description: string, maxLength: number, opening: string): Question {
  return { key, description, answer: { kind: 'text', maxLength, opening } };
}

export function choiceQuestion(key: string, values: Scalar[]): Question {
  return { key, answer: { kind: 'choice', values } };
}

/** What providers count, and limit. */
export interface FormSize {
  properties: number;
  unions: number;
  choices: number;
}

export function fitsIn(limits: FormSize, form: Omit<Question, 'key'>[]): boolean {
  const { properties, unions, choices } = total(form.map(sizeOfQuestion));
  return properties <= limits.properties && unions <= limits.unions && choices <= limits.choices;
}

function sizeOfQuestion({ answer, nullable }: Omit<Question, 'key'>): FormSize {
  return total([sizeOf(answer), { properties: 1, unions: nullable ? 1 : 0 }]);
}

function sizeOf(answer: Answer): FormSize {
  if (answer.kind === 'list') return sizeOf(answer.item);
  if (answer.kind === 'record') return total(answer.questions.map(sizeOfQuestion));
  if (answer.kind === 'either') return total([...answer.options.map(sizeOf), { unions: 1 }]);
  return total([{ choices: answer.kind === 'choice' ? answer.values.length : 0 }]);
}

function total(sizes: Partial<FormSize>[]): FormSize {
  const sum = (key: keyof FormSize): number => sizes.reduce((count, size) => count + (size[key] ?? 0), 0);
  return { properties: sum('properties'), unions: sum('unions'), choices: sum('choices') };
}
