import { type Question, textQuestion } from '../base/form.js';
import { nameOf } from '../schema/scene.js';
import { keysFor } from './questions.js';
import type { FieldStatement } from './statements.js';

const ALL_FACTS = textQuestion(
  'facts_to_state',
  'The facts that must be stated, as one plain sentence by the customer, in the language of the message.',
  300,
);
const ONE_FACT = 'This fact alone, as a short sentence by the customer, in the language of the message.';
const MAX_SINGLE_FACTS = 6;

/** Without it, a small model may write as if the request were already granted or refused. */
const REQUEST = textQuestion(
  'question_to_ask',
  'What the customer wants, as a short question in that language, with no facts.',
  120,
);

/**
 * What a small model writes before its message. Having put the facts plainly, it keeps them and their units. A sentence for
 * each fact loses fewer, but makes a stiffer message, so that is left to a second try.
 */
export function rehearsalOf(needed: FieldStatement[], isSecondTry: boolean): Question[] {
  if (needed.length === 0) return [];
  if (!isSecondTry || needed.length > MAX_SINGLE_FACTS) return [ALL_FACTS, REQUEST];
  const keys = keysFor(needed.map(({ path }) => `sentence_on_${nameOf(path)}`));
  return [...keys.map((key) => textQuestion(key, ONE_FACT, 120)), REQUEST];
}
