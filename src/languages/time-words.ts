import { findPhrase, stemsOf, withoutAccents } from '../base/words.js';

const UNITS = ['hour', 'day', 'week', 'month', 'year'];

const plainStems = (text: string): string[] => stemsOf(withoutAccents(text));

/** Whether a field's name has a unit of time, in English or in the locale's language. */
export function namesTimeUnit(name: string, locale: string): boolean {
  const amounts = ['en', locale].flatMap((language) =>
    UNITS.map((unit) => (2).toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' })),
  );
  const units = plainStems(amounts.join(' ').replaceAll('2', ''));
  return plainStems(name).some((word) => units.includes(word));
}

/** Whether the text has a "yesterday", "today" or "tomorrow" that `source` lacks. */
export function addsNearDay(text: string, source: string, locale: string): boolean {
  const format = new Intl.RelativeTimeFormat(locale, { numeric: 'auto' });
  const has = (words: string, day: string): boolean => findPhrase(plainStems(words), withoutAccents(day)) >= 0;
  return [-1, 0, 1].map((days) => format.format(days, 'day')).some((day) => has(text, day) && !has(source, day));
}
