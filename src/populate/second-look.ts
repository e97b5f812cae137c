import { stemsOf, withoutAccents } from '../base/words.js';
import { NAME_FILLERS } from '../languages/packs/en/field-names.js';
import { hasPack, packFor } from '../languages/packs.js';
import { contentStems, hasWordOf, stemSet } from '../languages/word-lists.js';
import type { Model } from '../llm/model.js';
import type { Field } from '../schema/field.js';
import { CLAUSE_END, sentencesIn } from './message-parts.js';
import { readSentence } from './read-sentence.js';
import type { FieldStatement } from './statements.js';

// A small reader that may answer "not said" gives that for many a plain "no". With only yes and no to choose from it is
// mostly right, but it guesses where nothing is said. So the message's words must name the fact, and agree with the answer.

/** Words that start with the same letters, this many, are taken for forms of one word. */
export const SAME_START = 5;
const SHARE_OF_DESCRIPTION = 0.6;

/** A clause that is no question and no condition. */
interface Statement {
  clause: string;
  sentence: string;
  isDenied: boolean;
}

/** Whether the message's words, and a reader of this one fact, both find the fact's yes or no. */
export async function isFoundOnSecondLook(
  model: Model,
  message: string,
  fact: FieldStatement,
  locale: string,
  signal: AbortSignal | undefined,
): Promise<boolean> {
  const { field, value } = fact;
  const naming = statementsIn(message, locale).filter(({ clause }) => names(clause, field, locale));
  const [first] = naming;
  if (!first || naming.some(({ isDenied }) => isDenied === value)) return false;
  const answer = await readSentence({ model, signal }, first.sentence, fact, { kind: 'choice', values: ['yes', 'no'] });
  return (answer === 'yes') === value;
}

/** There are none in a language whose "not" and "if" are unknown. */
function statementsIn(message: string, locale: string): Statement[] {
  const { negations, conditionals } = (hasPack(locale) && packFor(locale).words) || {};
  if (negations === undefined || conditionals === undefined) return [];
  return sentencesIn(message, locale).flatMap((sentence) => {
    const clauses = sentence.split(CLAUSE_END).filter((clause) => clause.trim() !== '');
    // In "Can I come, as I have no car?" the denial is a statement. Other clauses of a question may be what is asked.
    const isQuestion = sentence.trimEnd().endsWith('?');
    return clauses
      .map((clause) => ({ clause, sentence, isDenied: hasWordOf(clause, negations) }))
      .filter(
        ({ clause, isDenied }) => !hasWordOf(clause, conditionals) && (!isQuestion || (isDenied && clauses.length > 1)),
      );
  });
}

/** The clause has all the words of the field's name, or most of its description. */
function names(clause: string, { name, description = '' }: Field, locale: string): boolean {
  const startOf = (word: string): string => word.slice(0, SAME_START);
  const said = new Set(stemsOf(withoutAccents(clause)).map(startOf));
  const shareOf = (text: string): number => {
    const own = contentStems(withoutAccents(text), locale).filter((word) => !stemSet(NAME_FILLERS).has(word));
    return own.filter((word) => said.has(startOf(word))).length / (own.length || 1);
  };
  return shareOf(name) === 1 || shareOf(description) >= SHARE_OF_DESCRIPTION;
}
