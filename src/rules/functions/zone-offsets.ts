import { memoized } from '../../base/memo.js';
import { DAY_SECONDS, toDate, toSeconds } from '../../base/time.js';

/** Seconds that a zone's clocks are ahead of UTC, at a time. */
export type OffsetAt = (seconds: number) => number;

/** No zone has changed its offset and changed it back within this time. */
const PROBE_SECONDS = 6 * DAY_SECONDS;

export const ZONE_ADVICE = 'write a name such as "Europe/Paris", or an offset such as "+02:00"';

function readOffset(text: string): number | undefined {
  const [, sign, hours, minutes, seconds = 0] = /^([+-]?)(\d\d):([0-5]\d)(?::(\d\d))?$/.exec(text) ?? [];
  if (hours === undefined || Number(hours) > 23) return undefined;
  return (sign === '-' ? -1 : 1) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
}

/** For an IANA name such as Europe/Paris, or an offset such as +02:00. Undefined for other text. */
export const offsetsOf = memoized((zone: string): OffsetAt | undefined => {
  const fixed = zone === 'UTC' ? 0 : readOffset(zone);
  if (fixed !== undefined) return () => fixed;
  try {
    const format = new Intl.DateTimeFormat('en-US', { timeZone: zone, timeZoneName: 'longOffset', year: 'numeric' });
    return (seconds) => readOffset(format.format(seconds * 1000).replace(/.*GMT/, '')) ?? 0;
  } catch {
    return undefined;
  }
});

export function isTimeZone(name: string): boolean {
  return offsetsOf(name) !== undefined;
}

export function offsetText(seconds: number): string {
  const clock = new Date(Math.abs(seconds) * 1000).toISOString().slice(11, 16);
  return `${seconds < 0 ? '-' : '+'}${clock}`;
}

export interface ZonePeriod {
  from: number;
  offset: number;
}

const knownPeriods = new Map<string, ZonePeriod[]>();

/** The stretches of one offset between two times, in order. */
export function periodsOf(zone: string, start: number, end: number): ZonePeriod[] {
  const key = `${zone} ${start} ${end}`;
  const periods = knownPeriods.get(key) ?? findPeriods(offsetsOf(zone) as OffsetAt, start, end);
  knownPeriods.set(key, periods);
  return periods;
}

function findPeriods(offsetAt: OffsetAt, start: number, end: number): ZonePeriod[] {
  const periods = [{ from: start, offset: offsetAt(start) }];
  for (let low = start; low < end; ) {
    const current = periods.at(-1)?.offset;
    let high = low + PROBE_SECONDS;
    if (offsetAt(high) !== current) {
      while (high - low > 1) {
        const middle = Math.floor((low + high) / 2);
        if (offsetAt(middle) === current) low = middle;
        else high = middle;
      }
      periods.push({ from: high, offset: offsetAt(high) });
    }
    low = high;
  }
  return periods;
}

/** The time as the zone's clocks show it, counted as if those were UTC's. */
export function clockIn(zone: string, seconds: number): number {
  return seconds + (offsetsOf(zone)?.(seconds) ?? 0);
}

export function dateIn(zone: string, seconds: number): string {
  return toDate(clockIn(zone, seconds));
}

/**
 * The offset with which the zone's clocks show a time. One that they show twice is the first of the two, and one that they
 * skip is read as if they had not changed yet.
 */
export function offsetOnClock(offsetAt: OffsetAt, onClock: number): number {
  const offsets = [-DAY_SECONDS, DAY_SECONDS].map((shift) => offsetAt(onClock + shift));
  return Math.max(...offsets.filter((offset) => offsetAt(onClock - offset) >= offset));
}

/** The same stretches, counted by the zone's own clocks as in `offsetOnClock`. */
export function periodsOnClock(periods: ZonePeriod[]): ZonePeriod[] {
  return periods.map(({ from, offset }, index) => ({
    from: from + Math.max(offset, periods[index - 1]?.offset ?? offset),
    offset,
  }));
}

/** The time at which a day such as 2026-06-15 begins in the zone. The default is the zone's today. */
export function midnightIn(zone: string, day?: string): number {
  const onClock = toSeconds(day ?? dateIn(zone, Date.now() / 1000));
  return onClock - offsetOnClock(offsetsOf(zone) as OffsetAt, onClock);
}
