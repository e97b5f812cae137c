import { figuresIn } from '../../languages/text-signs.js';
import { hasWordOf, wordsFor } from '../../languages/word-lists.js';
import { isBlank } from '../../llm/estimate.js';
import { isMoment } from '../compare-reading.js';
import { fieldLine, valueLine } from '../prompts.js';
import { choicesOf } from '../read-back.js';
import type { FieldStatement } from '../statements.js';
import { askDetail, askYesAndNo, type NoteWriter } from './ask-notes.js';
import { givesValue, givesYesAndNo, isStatement } from './check-note.js';
import { nearestFirst } from './key-words.js';

/** One fact as a customer's sentence. */
export interface Note {
  fact: FieldStatement;
  text: string;
  /** For a yes or a no: the sentence for the other. */
  opposite?: string;
  /** For any other value: that, in the words that the model was shown. */
  shown?: string;
}

/**
 * A sentence that states the fact, as far as its read-back shows. It is written with the request in view and without, and the
 * one that keeps nearer to the schema's words is read first.
 */
export async function noteOn(writer: NoteWriter, fact: FieldStatement, request: string): Promise<Note | undefined> {
  return typeof fact.value === 'boolean' ? yesOrNoNote(writer, fact, request) : valueNote(writer, fact, request);
}

async function yesOrNoNote(writer: NoteWriter, fact: FieldStatement, request: string): Promise<Note | undefined> {
  // Shown "Whether the customer has paid", the model keeps the "whether".
  const field = fieldLine(fact).replace(/\((\p{L}+) /u, (all, word) =>
    hasWordOf(word, wordsFor(writer.locale).conditionals) ? '(' : all,
  );
  const pairs = [await askYesAndNo(writer, field), await askYesAndNo(writer, field, request)];
  for (const [yes, no] of nearestFirst(pairs, ([yes]) => yes, { wanted: field, allowed: request }, writer)) {
    if (isBlank(yes) || (await givesYesAndNo(writer, { yes, no }, fact, request))) {
      return fact.value ? { fact, text: yes, opposite: no } : { fact, text: no, opposite: yes };
    }
  }
  return undefined;
}

async function valueNote(writer: NoteWriter, fact: FieldStatement, request: string): Promise<Note | undefined> {
  const shown = shownValue(fact, writer.locale);
  const detail = `${fieldLine(fact)}: ${shown}`;
  const isSound = async (note: string): Promise<boolean> =>
    isBlank(note) || (isStatement(note, figuresIn(detail), writer.locale) && givesValue(writer, note, fact, shown));
  // "I didn't work 7 hours" has the figure and the words of "7 hours worked and not paid", and says the opposite.
  const isDenied = (note: string): boolean =>
    !choicesOf(fact.field) && hasWordOf(note, wordsFor(writer.locale).negations);
  const first = await askDetail(writer, detail, request);
  // A figure or an id is new in most cases, so it is worth a second call only after a fault.
  if (!choicesOf(fact.field) && !isDenied(first) && (await isSound(first))) return { fact, text: first, shown };
  const notes = [first, await askDetail(writer, detail)];
  const ranked = nearestFirst(notes, String, { wanted: shown, allowed: `${detail} ${request}` }, writer);
  for (const note of ranked.filter((one) => fact.value === 0 || !isDenied(one))) {
    if (await isSound(note)) return { fact, text: note, shown };
  }
  return undefined;
}

/** A small model copies a value well, and converts it badly. So it is shown each as a customer would type it. */
function shownValue(fact: FieldStatement, locale: string): string {
  const { value } = fact;
  if (typeof value === 'number') return value.toLocaleString(locale, { useGrouping: false, maximumFractionDigits: 20 });
  if (!isMoment(value) || value.includes('T')) return valueLine(fact);
  return new Date(value).toLocaleDateString(locale === 'en' ? 'en-GB' : locale, { dateStyle: 'long', timeZone: 'UTC' });
}
