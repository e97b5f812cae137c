import { memoized } from '../base/memo.js';
import { findPhrase, stemsOf, withoutAccents } from '../base/words.js';

const UNITS = ['hour', 'day', 'week', 'month', 'year'];

const relativeFormat: (locale: string) => Intl.RelativeTimeFormat = memoized(
  (locale) => new Intl.RelativeTimeFormat(locale, { numeric: 'auto' }),
);

const plainStems = (text: string): string[] => stemsOf(withoutAccents(text));

/** Whether a field's name has a unit of time, in English or in the locale's language. */
export function namesTimeUnit(name: string, locale: string, among = UNITS): boolean {
  const amounts = ['en', locale].flatMap((language) =>
    among.map((unit) => (2).toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' })),
  );
  const units = plainStems(amounts.join(' ').replaceAll('2', ''));
  return plainStems(name).some((word) => units.includes(word));
}

/** Whether the text has a "yesterday", "today" or "tomorrow" that `source` lacks. */
export function addsNearDay(text: string, source: string, locale: string): boolean {
  return [-1, 0, 1].some((days) => namesDay(text, days, locale) && !namesDay(source, days, locale));
}

/** Whether the text has the word for the day that is so many days ahead, such as "today" for 0. */
export function namesDay(text: string, days: number, locale: string): boolean {
  const day = relativeFormat(locale).format(days, 'day');
  return findPhrase(plainStems(text), withoutAccents(day)) >= 0;
}
