import type { Json } from '../../base/json.js';
import { toSeconds } from '../../base/time.js';
import { packFor } from '../../languages/packs.js';
import { namesTimeUnit } from '../../languages/time-words.js';
import { hasWordOf, wordsFor } from '../../languages/word-lists.js';
import { isMoment } from '../compare-reading.js';
import { fieldLine, valueLine } from '../prompts.js';
import { choicesOf } from '../read-back.js';
import { valueInWords } from '../sentences.js';
import { type FieldStatement, withDescription } from '../statements.js';
import { asCustomer, withoutCondition, withoutRemarkOnZero } from './claims.js';
import { meaningOf, spelledAsIn } from './listed-values.js';
import type { NoteWriter } from './note-writer.js';
import { askCustomerWords } from './who-writes.js';

const CENT = 0.01;
const NEAR_SECONDS = 90 * 86_400;

/** A fact that is no yes or no, as a line of a form. */
export interface Detail {
  writer: NoteWriter;
  fact: FieldStatement;
  /** The value, as a customer would type it. */
  shown: string;
  /** The field and that value. */
  line: string;
  isListed: boolean;
  /** What the schema may call the writer. */
  customers: string;
}

export async function detailOf(writer: NoteWriter, whole: FieldStatement): Promise<Detail> {
  const { description } = whole.field;
  const fact = description
    ? withDescription(whole, withoutCondition(withoutRemarkOnZero(description), writer.locale))
    : whole;
  const shown = shownValue(writer, fact);
  const line = `${asCustomer(writer, fieldLine(fact))}: ${shown}`;
  const isListed = choicesOf(fact.field) !== undefined;
  return { writer, fact, shown, line, isListed, customers: await askCustomerWords(writer) };
}

/** A small model copies a value well, and converts it badly. */
function shownValue(writer: NoteWriter, fact: FieldStatement): string {
  const [{ locale }, { value, field }] = [writer, fact];
  if (typeof value === 'number') {
    // Nobody writes "£326.1".
    const minimumFractionDigits = field.keyword('multipleOf') === CENT && !Number.isInteger(value) ? 2 : 0;
    return value.toLocaleString(locale, { useGrouping: false, minimumFractionDigits, maximumFractionDigits: 20 });
  }
  // Shown what "other" is not, the model writes one of those.
  if (choicesOf(field) && !isMoment(value)) {
    const words = spelledAsIn(
      valueInWords(value, packFor('en').request),
      `${writer.wording} ${field.description ?? ''}`,
    );
    return asCustomer(writer, meaningOf(field, value) ?? words);
  }
  if (!isMoment(value) || value.includes('T')) return valueLine(fact);
  return new Date(value).toLocaleDateString(locale === 'en' ? 'en-GB' : locale, { dateStyle: 'long', timeZone: 'UTC' });
}

/** A model can't tell whether a date lies ahead, and would say that next month's visit "was on" it. */
export function tenseOf(detail: Detail): string {
  if (isToday(detail))
    return ` (${new Intl.RelativeTimeFormat(detail.writer.locale, { numeric: 'auto' }).format(0, 'day')})`;
  if (!isMoment(detail.fact.value)) return '';
  return isPast(detail) ? ' (past)' : ' (still to come)';
}

/** No days have passed since something. */
export function isToday({ fact, line, writer: { locale } }: Detail): boolean {
  const isSpan = hasWordOf(line, `${wordsFor(locale).since} ${wordsFor('en').since}`);
  return fact.value === 0 && namesTimeUnit(fact.label, locale, ['day']) && isSpan;
}

/** Within three months either way, nobody takes "17 May" for that of another year. */
export function isNearDate(value: Json, now: string): boolean {
  return isMoment(value) && Math.abs(toSeconds(value) - toSeconds(now)) <= NEAR_SECONDS;
}

export function isPast({ fact: { value }, writer }: Detail): boolean {
  return isMoment(value) && toSeconds(value) <= toSeconds(writer.now);
}
