import { choiceQuestion, textQuestion } from '../../base/form.js';
import { capitalize } from '../../base/words.js';
import type { ExampleCustomer } from '../../languages/examples/example-customer.js';
import { languageName } from '../../languages/language.js';
import type { Example, Model, Request } from '../../llm/model.js';
import type { FieldStatement } from '../statements.js';
import { withoutStrayQuotes } from '../write-checked.js';

const MAX_SENTENCE_LENGTH = 200;

/** Who writes, to which agent, in what language, and after which examples. */
export interface NoteWriter {
  model: Model;
  agent: string;
  /** The agent's line and the specs, if they are in the message's language. A name's word that they use needs no translation. */
  wording: string;
  /** Staff write about their customers, and not as them. */
  isStaff: boolean;
  locale: string;
  now: string;
  examples: ExampleCustomer[];
  /** The case's listed values that are told, or that a rule reads. */
  listed: FieldStatement[];
  signal?: AbortSignal;
}

export function voiceOf({ locale }: NoteWriter): string {
  return `in the first person and in everyday ${languageName(locale)}`;
}

/** The customer's first message answers no question. */
export function withoutYesOrNo(sentence: string): string {
  return capitalize(sentence.replace(/^\p{L}{2,4}, /u, ''));
}

export interface Asking extends Pick<Request, 'instructions' | 'prompt'> {
  examples: Example[];
  seed?: number;
  limit?: number;
  /** Texts of the reply that the model must copy. */
  settled?: Record<string, string | undefined>;
}

/** One text for each key of the examples' replies. */
export async function askSentences(
  { model, signal }: NoteWriter,
  { seed, limit = MAX_SENTENCE_LENGTH, settled, ...request }: Asking,
): Promise<Record<string, string>> {
  const keys = Object.keys(request.examples[0]?.reply ?? {});
  const form = keys.map((key) =>
    settled?.[key] ? choiceQuestion(key, [settled[key]]) : textQuestion(key, '', limit, seed !== undefined),
  );
  const reply = await model.ask({ ...request, form, seed: seed ?? 0, signal });
  return Object.fromEntries(keys.map((key) => [key, withoutStrayQuotes(reply[key])]));
}
