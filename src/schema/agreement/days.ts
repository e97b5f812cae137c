import { DAY_SECONDS, toDate, toSeconds } from '../../base/time.js';

/** The number of the day that a date or a time is written with. NaN for any other text. */
export function dayOf(text: string | undefined): number {
  return toSeconds(text?.slice(0, 10) ?? '') / DAY_SECONDS;
}

/** Years of five digits have another spelling. */
const DAYS = [dayOf('0001-01-01'), dayOf('9999-12-31')] as const;

/** The same time of day, in the same spelling, on another day. */
export function onDay(text: string, day: number): string {
  return toDate(Math.min(Math.max(day, DAYS[0]), DAYS[1]) * DAY_SECONDS) + text.slice(10);
}
