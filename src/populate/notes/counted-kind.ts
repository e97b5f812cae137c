import { hasPhrase, withoutAccents, wordsOf } from '../../base/words.js';
import { wordsFor } from '../../languages/word-lists.js';
import { askAnswer } from './ask-notes.js';
import { bringsIn, isStatement } from './check-note.js';
import { inFirstPerson } from './claims.js';
import { withDigits } from './counts.js';
import { detailOf } from './detail.js';
import type { Note } from './fact-note.js';
import { keyWordsOf, shareOf, startsOf } from './key-words.js';
import type { NoteWriter } from './note-writer.js';
import { deniesValue, isOfOthers, losesLimit } from './value-faults.js';
import { withCounting } from './value-mends.js';
import { changesSides } from './whom-it-is-of.js';

// Beside "I have 8 bags", "I have a rucksack" may be a ninth bag, or one of the eight. It is no `bag_type` of them all.

/** The notes, with one sentence for a kind and its count: "I have 8 rucksacks". If that fails, the kind has no note. */
export async function withKindsCounted(writer: NoteWriter, notes: Note[]): Promise<Note[]> {
  let result = notes;
  for (const kind of notes.filter((note) => namesOne(note, writer.locale))) {
    const count = result.find((note) => counts(note, kind, writer.locale));
    if (!count) continue;
    // A count has room for one kind.
    const text = notes.includes(count) ? await countedSentence(writer, kind, count) : undefined;
    result = text
      ? result.map((note) => (note === kind || note === count ? { ...note, text } : note))
      : result.filter((note) => note !== kind);
  }
  return result;
}

/** Whether a message has gone back to one thing of the kind, where the notes have several. */
export function uncountsKind(message: string, kind: Note, notes: Note[], locale: string): boolean {
  return namesOne({ ...kind, text: message }, locale) && notes.some((note) => counts(note, kind, locale));
}

/** "The type of bag is a rucksack" speaks of them all. */
function namesOne({ fact, text, shown = '' }: Note, locale: string): boolean {
  if (!fact.field.values || shareOf(keyWordsOf(fact.label, locale), text, locale) === 1) return false;
  return wordsOf(wordsFor(locale).an).some((an) => hasPhrase(withoutAccents(text), withoutAccents(`${an} ${shown}`)));
}

/** Where the name does not say what is counted, the note does: "21 extinguishers" for `unit_count`. */
function counts({ fact: { label, value }, text, shown }: Note, kind: Note, locale: string): boolean {
  const { numberOf, pieces } = wordsFor(locale);
  const things = keyWordsOf(label, locale).filter((key) => !keyWordsOf(numberOf, locale).includes(key));
  const isVague = things.every((key) => keyWordsOf(pieces, locale).includes(key));
  const [afterFigure = ''] = wordsOf(text.split(`${shown} `)[1] ?? '');
  const isOfKind = (keys: string[]): boolean => shareOf(keys, kind.fact.label, locale) === 1;
  return (
    typeof value === 'number' &&
    value > 1 &&
    (isOfKind(things) || (isVague && isOfKind(keyWordsOf(afterFigure, locale))))
  );
}

/** Asked for a plural, the model writes none. Shown "8 x rucksack", it does. */
async function countedSentence(writer: NoteWriter, kind: Note, count: Note): Promise<string | undefined> {
  const { locale } = writer;
  const detail = await detailOf(writer, count.fact);
  const line = `${detail.line} x ${kind.shown}`;
  const { sentence } = await askAnswer(writer, inFirstPerson(line, detail.customers, locale));
  const text = withDigits(sentence, count.fact.value, locale);
  const isSound =
    isStatement(text, [detail.shown], locale) &&
    startsOf(kind.shown ?? '').every((word) => startsOf(text).includes(word)) &&
    !namesOne({ ...kind, text }, locale) &&
    ![deniesValue, isOfOthers, losesLimit].some((has) => has(text, detail)) &&
    !bringsIn(text, line, writer) &&
    !changesSides(text, count.fact.field.description ?? count.fact.label, writer) &&
    text.includes(detail.shown);
  return isSound ? withCounting(text, detail) : undefined;
}
