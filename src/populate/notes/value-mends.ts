import { hasPhrase } from '../../base/words.js';
import { hasWordOf, wordsFor } from '../../languages/word-lists.js';
import { asCustomer } from './claims.js';
import { type Detail, isPast } from './detail.js';
import { losesIncluding } from './value-faults.js';

// Slips that the model makes in every wording of a value, and that code can put right.

const CURRENCY_SIGN = /[A-Z]{0,2}\p{Sc}/gu;
const TO_BE_DONE = /\bto be (\p{L}+ed)\b/u;
const WISH_TO_DO = /\b(need|want|like) to (\p{L}+) (.+)\.$/u;

/** Even when told that a date is past, the model may say that the visit "is on" it. */
export function inTense(note: string, detail: Detail): string {
  const { now, locale } = detail.writer;
  return isPast(detail) && detail.fact.value !== now.slice(0, 10)
    ? note.replace(...wordsFor(locale).isOnAsWasOn)
    : note;
}

/** The model takes its examples' € for any amount. The field's own sign is better, or else the suite's, if it has only one. */
export function inOwnCurrency(note: string, { line, writer }: Detail): string {
  const signs = new Set(line.match(CURRENCY_SIGN) ?? writer.wording.match(CURRENCY_SIGN));
  const namesOwn = hasWordOf(line, wordsFor('en').currencies);
  return signs.size === 1 && !namesOwn ? note.replace(CURRENCY_SIGN, () => [...signs].join()) : note;
}

/** "I need to collect 3 sacks" has the writer do what is only "to be collected". This is for English alone. */
export function inPassive(note: string, { line }: Detail): string {
  const [, done] = TO_BE_DONE.exec(line) ?? [];
  return note.replace(WISH_TO_DO, (whole, wish, deed, things) =>
    done && hasPhrase(deed, done) ? `${wish} ${things} ${done}.` : whole,
  );
}

/** The model drops "not counting this one" from every wording. The description has it ready, as a clause of its own. */
export function withCounting(note: string, detail: Detail): string {
  const { fact, writer, customers } = detail;
  const clause = asCustomer(writer, fact.field.description ?? '')
    .split(/[,;.()]/)
    .slice(1)
    .find((part) => hasWordOf(part.trim().split(' ', 2).join(' '), wordsFor(writer.locale).including));
  const isUsable = clause && !hasWordOf(clause, `${customers} ${wordsFor(writer.locale).person}`);
  return isUsable && losesIncluding(note, detail) ? `${note.replace(/\.$/, '')}, ${clause.trim()}.` : note;
}
