import { DAY_SECONDS, toDate, toDateTime, toSeconds } from '../base/time.js';
import type { Field } from './field.js';

// A schema may ask for a time by a pattern: with milliseconds, without a zone, on the hour, or as a day alone.

const FRACTIONS = ['', '.000', '.000000'];
const OFFSET = /([+-])\\?(\d\d):(\d\d)/g;
const STEPS = [1, 60, 900, 1800, 3600];
const MIDNIGHT = toSeconds('2026-01-01');

/** The ways to write a time, the usual one first. They include each offset that the `pattern` names. */
export function* spellingsOf(seconds: number, pattern = ''): Generator<string> {
  const clockAt = (offset: number): string => toDateTime(seconds + offset).slice(0, -1);
  const zones: [string, string][] = ['Z', '+00:00', ''].map((zone) => [clockAt(0), zone]);
  for (const [, sign = '', hours, minutes] of pattern.matchAll(OFFSET)) {
    const offset = Number(`${sign}1`) * (Number(hours) * 3600 + Number(minutes) * 60);
    zones.push([clockAt(offset), `${sign}${hours}:${minutes}`]);
  }
  for (const [clock, zone] of zones) {
    const clocks = clock.includes('.') ? [clock] : FRACTIONS.map((fraction) => clock + fraction);
    if (seconds % 60 === 0) clocks.push(clock.slice(0, -3));
    yield* clocks.flatMap((text) => [text + zone, text.replace('T', ' ') + zone]);
  }
}

/** A time as the field takes it. */
export function timeAsText(field: Field, seconds: number): string {
  const listed = field.values?.find((value) => typeof value === 'string' && toSeconds(value) === seconds);
  if (typeof listed === 'string') return listed;
  if (holdsDays(field)) return toDate(seconds);
  return (field.keyword('pattern') && allowedSpelling(field, seconds)) || toDateTime(seconds);
}

/** Whether a field that is read as a time has no time of day. */
export function holdsDays(field: Field): boolean {
  const format = field.keyword('format');
  if (format !== undefined) return format === 'date';
  if (field.values) return field.values.every((value) => typeof value !== 'string' || !value.includes(':'));
  if (!field.allows(toDate(MIDNIGHT))) return false;
  return describesDay(field.description) || allowedSpelling(field, MIDNIGHT) === undefined;
}

export function describesDay(description = ''): boolean {
  return /YYYY-MM-DD(?!.*HH)/i.test(description);
}

/** The seconds from one of the field's times to the next. */
export function stepOfTime(field: Field): number {
  if (holdsDays(field)) return DAY_SECONDS;
  return (field.keyword('pattern') && STEPS.find((step) => allowedSpelling(field, MIDNIGHT + step))) || 1;
}

function allowedSpelling(field: Field, seconds: number): string | undefined {
  for (const text of spellingsOf(seconds, field.keyword('pattern'))) if (field.allows(text)) return text;
  return undefined;
}
