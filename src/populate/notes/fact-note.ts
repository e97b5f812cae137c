import { toSeconds } from '../../base/time.js';
import { capitalize, hasPhrase, wordsOf } from '../../base/words.js';
import { figuresIn } from '../../languages/text-signs.js';
import { hasWordOf, wordsFor } from '../../languages/word-lists.js';
import { isBlank } from '../../llm/estimate.js';
import { isMoment } from '../compare-reading.js';
import { fieldLine, valueLine } from '../prompts.js';
import { choicesOf } from '../read-back.js';
import type { FieldStatement } from '../statements.js';
import { askAloud, askAnswer, askCustomerWords } from './ask-notes.js';
import { askFirstChoice, askYesAndNo } from './ask-yes-and-no.js';
import { givesValue, isStatement } from './check-note.js';
import { asCustomer, inFirstPerson } from './claims.js';
import { withDigits } from './counts.js';
import {
  addsDenial,
  borrowsFromExamples,
  keyWordsOf,
  marksOf,
  nearestFirst,
  newWordsOf,
  shareOf,
} from './key-words.js';
import type { NoteWriter } from './note-writer.js';
import { yesAndNoOn } from './yes-and-no.js';

/** One fact as a customer's sentence. */
export interface Note {
  fact: FieldStatement;
  text: string;
  /** For a yes or a no: the sentence for the other. */
  opposite?: string;
  /** For any other value: that, in the words that the model was shown. */
  shown?: string;
}

/** More new words than this in a note on a figure are a story of the model's own. Staff need none. */
const MAX_NEW_WORDS = 1;
const CENT = 0.01;

/** A sentence that states the fact, as far as its read-back shows. It may borrow words from the case's other facts. */
export async function noteOn(
  writer: NoteWriter,
  fact: FieldStatement,
  others: FieldStatement[],
): Promise<Note | undefined> {
  if (typeof fact.value !== 'boolean') return valueNote(writer, fact, others);
  const pair = await yesAndNoOn(writer, fact);
  if (!pair) return undefined;
  const { yes, no } = pair;
  return fact.value
    ? { fact, text: await askFirstChoice(writer, yes), opposite: no }
    : { fact, text: no, opposite: yes };
}

async function valueNote(
  writer: NoteWriter,
  fact: FieldStatement,
  others: FieldStatement[],
): Promise<Note | undefined> {
  const { locale } = writer;
  const shown = shownValue(writer, fact);
  const detail = `${asCustomer(writer, fieldLine(fact))}: ${shown}`;
  const customers = await askCustomerWords(writer);
  const ownDetail = inFirstPerson(detail, customers, locale) + tenseOf(fact, writer.now);
  // Even when told that a date is past, the model may say that the visit "is on" it.
  const noteOf = (note: string): Note => ({
    fact,
    text:
      isPast(fact, writer.now) && fact.value !== writer.now.slice(0, 10)
        ? note.replace(...wordsFor(locale).isOnAsWasOn)
        : note,
    shown,
  });
  const isListed = choicesOf(fact.field) !== undefined;
  // "I didn't work 7 hours" has the figure and the words of "7 hours worked and not paid", and says the opposite.
  const deniesValue = (note: string): boolean => !isListed && addsDenial(note, detail, locale);
  const isSound = async (note: string): Promise<boolean> =>
    isBlank(note) ||
    (isStatement(note, figuresIn(detail), locale) &&
      !borrowsFromExamples(note, `${writer.agent} ${detail}`, locale) &&
      givesValue(writer, note, fact, shown));
  // Having asked "How old is your cat?", the model may answer "Your cat is 3". But "I bought it in your shop" is sound.
  const notOwn = `${wordsFor(locale).yours} ${customers}`.split(' ');
  const firms = wordsFor(locale).ourAsYour.flatMap(([our]) => `${fieldLine(fact)} ${valueLine(fact)}`.match(our) ?? []);
  // The "parent" of `single_parent` is the writer, and "my parent" is not.
  const isOthers = (word: string, index: number, words: string[]): boolean =>
    notOwn.includes(word) && (!hasPhrase(shown, word) || hasWordOf(words[index - 1] ?? '', wordsFor(locale).mine));
  const isOfOthers = (note: string): boolean => wordsOf(note).filter(isOthers).length > firms.length;
  const question = `${capitalize(inFirstPerson(fact.field.description ?? fact.label, customers, locale))}?`;
  // Left to itself, the model asks staff "What would you like?", as if they were the customer.
  const answer = await askAnswer(writer, ownDetail, writer.isStaff && isListed ? question : undefined);
  const first = withDigits(answer, fact.value, locale);
  // "I have made 3 claims" leaves out the "last year" that they are counted in.
  const hasLimit = (text: string): boolean => hasWordOf(text, wordsFor(locale).limits);
  const isNear =
    (hasLimit(first) || !hasLimit(detail)) &&
    !deniesValue(first) &&
    !isOfOthers(first) &&
    namesField(first, fact, locale) &&
    newWordsOf(first, detail, locale).length <= (writer.isStaff ? 0 : MAX_NEW_WORDS);
  // A figure or an id is new in most cases, so it is worth a second call only after a fault.
  const isEnough = isListed ? writer.isStaff : isNear;
  if (isEnough && (await isSound(first))) return noteOf(first);
  // Said aloud, a detail has nobody who writes it, so staff would speak as their customer.
  const second = writer.isStaff && !isListed ? askAnswer(writer, ownDetail, question) : askAloud(writer, ownDetail);
  const written = [first, withDigits(await second, fact.value, locale)];
  // Beside `lost_on`, "I lost my coat" is no guess. A word of a yes-or-no fact would take a side.
  const allowed = [detail, ...others.filter(({ value }) => typeof value !== 'boolean').map(fieldLine)].join(' ');
  // "Outside the tap" has the words of "outside tap", and another sense.
  const splitsValue = (note: string): boolean => isListed && !hasPhrase(note, shown);
  // With no description to go by, the model makes "I need a new stove" of `heating: stove`.
  const isGuess = (note: string): boolean => newWordsOf(note, allowed, locale).length > 0;
  if (isListed && !fact.field.description && written.every(isGuess)) {
    const { yes } = await askYesAndNo(writer, detail);
    // That call makes every value the writer's own: "I am hand-reared".
    const isOfWriter = (note: string): boolean => hasWordOf(wordsOf(note)[0] ?? '', wordsFor(locale).me);
    if (!isOfWriter(yes) || written.some(isOfWriter)) written.push(yes);
  }
  // "It's tarmac" does not say what is, so it loses a tie.
  const isVague = (note: string): boolean => isListed && !!fact.field.description && !namesField(note, fact, locale);
  // "The whistle is whistling" has no new word only because it has nothing to say.
  const repeatsValue = (note: string): boolean =>
    isListed &&
    marksOf(note, locale).filter((mark) => keyWordsOf(shown, locale).includes(mark)).length > wordsOf(shown).length;
  const ranked = nearestFirst(lastIf(written, isVague), isListed ? shown : detail, allowed, locale).filter(
    (note) => fact.value === 0 || !deniesValue(note),
  );
  for (const note of lastIf(ranked, isOfOthers, splitsValue, repeatsValue)) {
    if (await isSound(note)) return noteOf(note);
  }
  return undefined;
}

/** The notes with a fault come last. The worst fault is named first. */
function lastIf(notes: string[], ...faults: ((note: string) => boolean)[]): string[] {
  return faults.reduceRight((sorted, has) => sorted.toSorted((a, b) => Number(has(a)) - Number(has(b))), notes);
}

/** A model can't tell whether a date lies ahead, and would say that next month's visit "was on" it. */
function tenseOf(fact: FieldStatement, now: string): string {
  if (!isMoment(fact.value)) return '';
  return isPast(fact, now) ? ' (past)' : ' (still to come)';
}

function isPast({ value }: FieldStatement, now: string): boolean {
  return isMoment(value) && toSeconds(value) <= toSeconds(now);
}

/** "The last day is 2 May" does not say of what. */
function namesField(note: string, { label, field }: FieldStatement, locale: string): boolean {
  const share = (text: string): number => shareOf(keyWordsOf(text, locale), note, locale);
  return share(label) > 0 || share(field.description ?? '') >= 0.5;
}

/** A small model copies a value well, and converts it badly. So it is shown each as a customer would type it. */
function shownValue(writer: NoteWriter, fact: FieldStatement): string {
  const [{ locale }, { value, field }] = [writer, fact];
  if (typeof value === 'number') {
    // Nobody writes "£326.1".
    const minimumFractionDigits = field.keyword('multipleOf') === CENT && !Number.isInteger(value) ? 2 : 0;
    return value.toLocaleString(locale, { useGrouping: false, minimumFractionDigits, maximumFractionDigits: 20 });
  }
  if (choicesOf(field) && !isMoment(value)) return asCustomer(writer, valueLine(fact));
  if (!isMoment(value) || value.includes('T')) return valueLine(fact);
  return new Date(value).toLocaleDateString(locale === 'en' ? 'en-GB' : locale, { dateStyle: 'long', timeZone: 'UTC' });
}
