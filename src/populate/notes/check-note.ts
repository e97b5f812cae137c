import { wordsOf } from '../../base/words.js';
import { figuresIn } from '../../languages/text-signs.js';
import { hasWordOf, wordsFor } from '../../languages/word-lists.js';
import { isStuck } from '../../verify/duplicates.js';
import { wordingFlags } from '../../verify/verify-message.js';
import { isMoment, textAgreement } from '../compare-reading.js';
import { fieldLine } from '../prompts.js';
import { choicesOf, NOT_SAID, soundsLikeRefusal } from '../read-back.js';
import { readSentence } from '../read-sentence.js';
import type { FieldStatement } from '../statements.js';
import type { NoteWriter } from './ask-notes.js';
import { keyWordsOf, shareOf } from './key-words.js';

/** Words that a customer could type, with no figure but those given. */
export function isCustomersLine(text: string, figures: string[], locale: string): boolean {
  return (
    /\p{L}/u.test(text) &&
    !isStuck(text) &&
    !soundsLikeRefusal(text) &&
    wordingFlags(text, locale).length === 0 &&
    figuresIn(text).every((figure) => figures.includes(figure))
  );
}

/** From "Whether the customer has paid", a model may write "If I have paid", which a reader takes for a yes. */
export function isStatement(text: string, figures: string[], locale: string): boolean {
  const isCondition = hasWordOf(wordsOf(text)[0] ?? '', wordsFor(locale).conditionals);
  return isCustomersLine(text, figures, locale) && !text.includes('?') && !isCondition;
}

/** Both sentences must read rightly, so a writer or a reader that always says the same gets nowhere. */
export async function givesYesAndNo(
  writer: NoteWriter,
  pair: { yes: string; no: string },
  fact: FieldStatement,
  request: string,
): Promise<boolean> {
  const { locale } = writer;
  const [field, keys] = [fieldLine(fact), keyWordsOf(pair.yes, locale)];
  // The model may say yes and no to the request instead, and that pair would read rightly too.
  if (shareOf(keys, request, locale) >= 0.5 && shareOf(keys, field, locale) < 0.5) return false;
  for (const [side, note] of Object.entries(pair)) {
    if (!isStatement(note, figuresIn(field), locale)) return false;
    if ((await readSentence(writer, note, fact, { kind: 'choice', values: ['yes', 'no'] })) !== side) return false;
  }
  return true;
}

/** Code finds a figure, a date or a name. The reader is asked where a sentence may put the value in other words. */
export async function givesValue(
  writer: NoteWriter,
  note: string,
  fact: FieldStatement,
  shown: string,
): Promise<boolean> {
  const { value, field } = fact;
  if (typeof value === 'number') {
    const isDenied = hasWordOf(note, wordsFor(writer.locale).negations);
    const figures = figuresIn(note);
    const hasSign = value >= 0 || note.includes(shown);
    if (figures.length > 0) return hasSign && figuresIn(shown).every((one) => figures.includes(one));
    // A reader that finds no number answers 0, and takes any "a" for 1.
    if (value === 1 || (value === 0 && !isDenied)) return false;
    return (await readSentence(writer, note, fact, { kind: 'number', integer: false })) === value;
  }
  if (isMoment(value)) return wordsOf(shown).every((word) => wordsOf(note).includes(word));
  return choicesOf(field)
    ? givesListedValue(writer, note, fact)
    : textAgreement(String(value), note, []) === 'conveyed';
}

export async function givesListedValue(writer: NoteWriter, note: string, fact: FieldStatement): Promise<boolean> {
  const [{ value }, choices = []] = [fact, choicesOf(fact.field)];
  // Given the option, the reader takes it for many a fair paraphrase. So it has it only where no word points to the value.
  const isHinted = shareOf(keyWordsOf(String(value), writer.locale), note, writer.locale) > 0;
  const values = isHinted ? choices : [...new Set([...choices, NOT_SAID])];
  return (await readSentence(writer, note, fact, { kind: 'choice', values })) === value;
}
