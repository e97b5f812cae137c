import { type Json, jsonEqual } from '../../base/json.js';
import { wordsOf } from '../../base/words.js';
import { figuresIn } from '../../languages/text-signs.js';
import { namesDay, namesTimeUnit } from '../../languages/time-words.js';
import { hasWordOf, wordsFor } from '../../languages/word-lists.js';
import { isStuck } from '../../verify/duplicates.js';
import { wordingFlags } from '../../verify/verify-message.js';
import { isMoment, textAgreement } from '../compare-reading.js';
import { fieldLine } from '../prompts.js';
import { choicesOf, NOT_SAID, soundsLikeRefusal } from '../read-back.js';
import { readSentence } from '../read-sentence.js';
import { type FieldStatement, withDescription } from '../statements.js';
import { asOwnClaim, claimOf, onlyDropsWords, type YesAndNo } from './claims.js';
import {
  addsFamily,
  borrowsFromExamples,
  denialsIn,
  isDenied,
  keyWordsOf,
  newWordsOf,
  opensWithWordOf,
  shareOf,
} from './key-words.js';
import { contradictedBy, meaningOf } from './listed-values.js';
import type { NoteWriter } from './note-writer.js';
import { askCustomerWords } from './who-writes.js';
import { changesSides, deniesHalf, losesGroup } from './whom-it-is-of.js';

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
  const isCondition = opensWithWordOf(text, wordsFor(locale).conditionals);
  return isCustomersLine(text, figures, locale) && !text.includes('?') && !isCondition;
}

/** Whether a note on the line names a thing of an example's, a relative, or another case's value. */
export function bringsIn(note: string, line: string, writer: NoteWriter): boolean {
  const { agent, wording, locale } = writer;
  return (
    borrowsFromExamples(note, `${agent} ${line}`, locale) ||
    (wording !== '' && addsFamily(note, `${wording} ${line}`, locale)) ||
    !!contradictedBy(note, line, writer)
  );
}

/** Both sentences must read rightly, so a writer or a reader that always says the same gets nowhere. */
export async function givesYesAndNo(
  writer: NoteWriter,
  { who, ...pair }: YesAndNo,
  fact: FieldStatement,
): Promise<boolean> {
  const { locale } = writer;
  if (!Object.values(pair).every((note) => isStatement(note, figuresIn(fieldLine(fact)), locale))) return false;
  const description = claimOf(fact.field.description ?? fact.label);
  if (Object.values(pair).some((note) => changesSides(note, description, writer))) return false;
  if (losesGroup(description, pair, locale) || deniesHalf(description, pair, locale)) return false;
  if (wordsFor(locale).opensPoorNo.test(pair.no) || onlyDropsWords(pair, locale)) return false;
  // Code is surer than the reader of two sentences that are the schema's words, once with a "not" and once without.
  // To "Has never been here?" the reader says no whatever it reads, so the name may stand in for such a description.
  const claims = isDenied(description, locale) ? [description, fact.label] : [description];
  if (claims.some((claim) => areWordsOf(claim, pair, locale))) return true;
  // With "I" for "the customer", only the order of the words shows who did what to whom.
  const own = asOwnClaim(description, `${await askCustomerWords(writer)} ${wordsFor(locale).person}`, locale);
  const isInOrder = (note: string): boolean => {
    const keys = keyWordsOf(own, locale);
    return jsonEqual(
      keyWordsOf(note, locale).filter((key) => keys.includes(key)),
      keys,
    );
  };
  const { me } = wordsFor(locale);
  const hasSameSubject = opensWithWordOf(own, me) || !opensWithWordOf(pair.yes, me);
  if (hasSameSubject && areWordsOf(own, pair, locale) && Object.values(pair).every(isInOrder)) return true;
  const asked = withDescription(fact, description);
  for (const [side, note] of Object.entries(pair)) {
    // Without a speaker, the reader sees no "Has the driver called?" in "I have called".
    const said = who ? `${who}: ${note}` : note;
    if ((await readSentence(writer, said, asked, { kind: 'choice', values: ['yes', 'no'] })) !== side) return false;
  }
  return true;
}

function areWordsOf(claim: string, pair: YesAndNo, locale: string): boolean {
  const keys = keyWordsOf(claim, locale);
  const isClaim = (note: string): boolean =>
    shareOf(keys, note, locale) === 1 && newWordsOf(note, claim, locale).length === 0;
  // Where the claim has the "not", it is the "no" that goes without. The reader says yes to both.
  const [denials, yes = 0, no = 0] = [claim, pair.yes, pair.no].map((text) => denialsIn(text, locale));
  // A "without" is no such "not", so the "no" of "can swim without floats" may have both.
  const isVerbFree = denials === wordsOf(claim).filter((word) => hasWordOf(word, wordsFor(locale).without)).length;
  const isOpposite = (isVerbFree && no > yes) || (yes > 0 && no === 0);
  return yes === denials && isOpposite && isClaim(pair.yes) && isClaim(pair.no);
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
    const figures = figuresIn(note);
    const hasSign = value >= 0 || note.includes(shown);
    if (figures.length > 0) return hasSign && figuresIn(shown).every((one) => figures.includes(one));
    // A reader that finds no number answers 0, and takes any "a" for 1.
    const { ones, alone } = wordsFor(writer.locale);
    if (value === 1 && !hasWordOf(note, `${ones} ${alone}`)) return false;
    if (value === 0 && !saysZero(note, fact, writer.locale)) return false;
    return (await readSentence(writer, note, fact, { kind: 'number', integer: false })) === value;
  }
  if (isMoment(value)) return wordsOf(shown).every((word) => wordsOf(note).includes(word));
  return choicesOf(field)
    ? givesListedValue(writer, note, fact)
    : textAgreement(String(value), note, []) === 'conveyed';
}

/** The days since or until something are 0 if that is today. */
function saysZero(note: string, { label }: FieldStatement, locale: string): boolean {
  const isToday = namesTimeUnit(label, locale, ['day']) && namesDay(note, 0, locale);
  return isToday || isDenied(note, locale) || hasWordOf(note, wordsFor(locale).zeros);
}

export async function givesListedValue(writer: NoteWriter, note: string, fact: FieldStatement): Promise<boolean> {
  const [{ locale }, { value }, choices = []] = [writer, fact, choicesOf(fact.field)];
  const said = (choice: Json): string => meaningOf(fact.field, choice) ?? String(choice);
  const share = (choice: Json): number => shareOf(keyWordsOf(said(choice), locale), note, locale);
  // Code is surer than the reader of a value that stands there word for word, with no rival, and no "not" but its own.
  const isAlone = choices.every((choice) => (share(choice) === 1) === (choice === value));
  // Beside `not_paid`, "I have yet to be paid" is no `paid`. A `none` has no such word in common with a `dog`.
  const own = keyWordsOf(said(value), locale);
  const hasOpposite = choices.some(
    (one) => one !== value && isDenied(said(one), locale) && shareOf(own, said(one), locale) > 0,
  );
  if (isAlone && isDenied(note, locale) === isDenied(said(value), locale) && !hasOpposite) return true;
  // A `none` has no key word, and the reader finds nothing said in "I want no proofreading".
  const isNone = own.length === 0 && isDenied(said(value), locale);
  const deniesField = isDenied(note, locale) && shareOf(keyWordsOf(fact.label, locale), note, locale) === 1;
  if (isNone && deniesField && choices.every((choice) => share(choice) === 0)) return true;
  // Given the option, the reader takes it for many a fair paraphrase. So it has it only where no word points to the value.
  const values = share(value) > 0 ? choices : [...new Set([...choices, NOT_SAID])];
  return (await readSentence(writer, note, fact, { kind: 'choice', values })) === value;
}
