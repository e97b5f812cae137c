import type { FieldStatement } from '../statements.js';
import { askFirstChoice } from './ask-yes-and-no.js';
import { tidied } from './claims.js';
import { isNearDate } from './detail.js';
import type { NoteWriter } from './note-writer.js';
import { valueNote } from './value-note.js';
import { yesAndNoOn } from './yes-and-no.js';

/** One fact as a customer's sentence. */
export interface Note {
  fact: FieldStatement;
  text: string;
  /** For a yes or a no: the sentence for the other. */
  opposite?: string;
  /** For any other value: that, in the words that the model was shown. */
  shown?: string;
  /** For a date: it is so near that its day and month will do. */
  needsNoYear?: boolean;
}

/** A sentence that states the fact, as far as its read-back shows. It may borrow words from the case's other facts. */
export async function noteOn(
  writer: NoteWriter,
  fact: FieldStatement,
  others: FieldStatement[],
): Promise<Note | undefined> {
  if (typeof fact.value !== 'boolean') {
    const said = await valueNote(writer, fact, others);
    return said && { fact, ...said, needsNoYear: isNearDate(fact.value, writer.now) };
  }
  const pair = await yesAndNoOn(writer, fact);
  if (!pair) return undefined;
  const [yes, no] = [tidied(pair.yes, writer.locale), tidied(pair.no, writer.locale)];
  return fact.value
    ? { fact, text: await askFirstChoice(writer, yes), opposite: no }
    : { fact, text: no, opposite: yes };
}
