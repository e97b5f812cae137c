import { withPlainDigits } from '../base/digits.js';

/** A date as it was written. Each reading is `2026-06-15`, and is absent where the calendar has no such day. */
export interface DateReadings {
  dayFirst?: string;
  monthFirst?: string;
  /** `23:30:00-05:00`. Without a zone it is UTC, and without a time, midnight. */
  time: string;
}

const TIME = /(?:T|,? )(\d{1,2}):(\d\d)(?::(\d\d)([.,]\d+)?)? ?([AP]M)? ?(?:Z|UTC|GMT|([+-]\d\d):?(\d\d)?)?$/i;

/** Undefined for a text that is not written as a date with its whole year. */
export function dateReadings(text: string): DateReadings | undefined {
  const plain = withPlainDigits(text.normalize('NFKC'));
  const clock = TIME.exec(plain);
  const time = clock ? timeOf(clock) : '00:00:00Z';
  const date = plain.slice(0, clock?.index).trim();
  if (time === undefined) return undefined;
  const certain = (day: string | undefined): DateReadings => ({ dayFirst: day, monthFirst: day, time });

  const yearFirst =
    /^(\d{4})[-/.年년] ?(\d\d?)[-/.月월] ?(\d\d?)[.日일]?$/.exec(date) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(date);
  if (yearFirst) return certain(dayOf(yearFirst[1], yearFirst[2], yearFirst[3]));
  const [, first, mark, second, year] = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})$/.exec(date) ?? [];
  if (year !== undefined) {
    const [dayFirst, monthFirst] = [dayOf(year, second, first), dayOf(year, first, second)];
    // Those who write dots put the day first.
    return mark === '.' ? certain(dayFirst) : { dayFirst, monthFirst, time };
  }
  const [day, namedYear, more] = date.match(/\d+/g) ?? [];
  if (namedYear?.length !== 4 || more !== undefined) return undefined;
  // A weekday may stand before the month, and "mar." is both.
  const month = date
    .match(/\p{L}{3,}/gu)
    ?.flatMap((word) => monthNames().get(word.toLowerCase()) ?? [])
    .at(-1);
  return month === undefined ? undefined : certain(dayOf(namedYear, month, day));
}

function dayOf(...[year, month, day]: (string | number | undefined)[]): string | undefined {
  const date = `${year}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}`;
  // The parser rolls 30 February over into March.
  return new Date(date).getUTCDate() === Number(day) ? date : undefined;
}

function timeOf([, hour, minutes, seconds = '00', fraction = '', half, zone, zoneMinutes = '00']: string[]):
  | string
  | undefined {
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  if (Number(hour) > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 60) return undefined;
  const offset = zone ? `${zone}:${zoneMinutes}` : 'Z';
  return `${String(hours).padStart(2, '0')}:${minutes}:${seconds}${fraction.replace(',', '.')}${offset}`;
}

/** No name means one month in one of these, and another month in another. */
const MONTH_LOCALES = 'en en-GB de es fr it pt nl sv da nb tr ru'.split(' ');
let months: Map<string, number> | undefined;

function monthNames(): Map<string, number> {
  months ??= new Map(
    MONTH_LOCALES.flatMap((locale) =>
      (['long', 'short'] as const).flatMap((month) => {
        const format = new Intl.DateTimeFormat(locale, { day: 'numeric', month, timeZone: 'UTC' });
        return Array.from({ length: 12 }, (_, index): [string, number] => {
          const name = format.formatToParts(Date.UTC(2026, index)).find(({ type }) => type === 'month')?.value ?? '';
          return [name.toLowerCase().replace('.', ''), index + 1];
        });
      }),
    ),
  );
  return months;
}
