import type { Answer, Question } from '../../base/form.js';
import type { Json, JsonObject } from '../../base/json.js';

// The pieces of a form that asks for CEL, and how their answers are read.

export const CEL: Answer = { kind: 'text', maxLength: 1000 };
export const NAME: Answer = { kind: 'text', maxLength: 80 };

export function listQuestion(key: string, description: string, item: Answer, maxItems = 30): Question {
  return { key, description, answer: { kind: 'list', item, minItems: 0, maxItems } };
}

export const NAMED: Answer = {
  kind: 'record',
  questions: [
    { key: 'name', answer: NAME },
    { key: 'cel', answer: CEL },
  ],
};

export function oneLine(text: Json | undefined): string {
  return String(text ?? '')
    .replace(/\s*\n\s*/g, ' ')
    .trim();
}

/** A list of names and CEL as the suite file has it, or undefined for an empty one. */
export function byName(list: Json | undefined): Record<string, string> | undefined {
  const entries = (list as JsonObject[]).map(({ name, cel }) => [oneLine(name), oneLine(cel)]);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
