import { roundDecimal } from '../../base/decimal.js';
import { nameInWords, withoutAccents } from '../../base/words.js';
import { RANGE_ENDS } from '../../languages/range-ends.js';
import { dayOf, onDay } from './days.js';
import type { Change, Members, Step } from './members.js';

const CLOCK = /^\d\d:\d\d/;

/** Two keys that differ only in a word such as "min" and "max". The lower one is first. */
export function rangesAmong(keys: string[]): [low: string, high: string][] {
  const byName = new Map(keys.map((key) => [withoutAccents(nameInWords(key)), key]));
  return RANGE_ENDS.flatMap(([low, high]) =>
    [...byName].flatMap(([name, key]): [string, string][] => {
      const other = name.includes(low) ? byName.get(name.replace(low, high)) : undefined;
      return other === undefined ? [] : [[key, other]];
    }),
  );
}

/** A range begins before it ends. Moving one end can upset a second range, so each has two turns. */
export function rangeSteps(keys: string[]): Step[] {
  const steps = rangesAmong(keys).map(
    ([low, high]): Step =>
      (members) => {
        orderNumbers(members, low, high);
        orderTimes(members, low, high);
        partChoices(members, low, high);
      },
  );
  return steps.length > 1 ? [...steps, ...steps] : steps;
}

function orderNumbers(members: Members, low: string, high: string): void {
  const [a, b] = [members.number(low), members.number(high)];
  if (a === undefined || b === undefined || a <= b || members.set([[low], b], [[high], a])) return;
  const [above, below] = [roundDecimal(a + (a - b)), b > 0 ? Math.floor(b / 2) : roundDecimal(b - (a - b))];
  members.setFirst([[high], above], [[low], below], [[high], a], [[low], b]);
}

function orderTimes(members: Members, low: string, high: string): void {
  const [a = '', b = ''] = [members.text(low), members.text(high)];
  if (CLOCK.test(a) && CLOCK.test(b) && a > b) members.set([[low], b], [[high], a]);
  const [first, last, today] = [dayOf(a), dayOf(b), dayOf(members.today)];
  if (!(first > last || (first === last && a > b)) || members.set([[low], b], [[high], a])) return;
  const gap = members.slot.random.integer(1, 7);
  // What has happened stays in the past.
  const later = first < today ? Math.min(first + gap, today) : first + gap;
  members.setFirst([[high], onDay(b, later)], [[low], onDay(a, last - gap)]);
}

/** Nothing is moved from a place to the same place. A hire car may well come back to where it was picked up. */
function partChoices(members: Members, low: string, high: string): void {
  const start = members.text(low);
  if (start === undefined || start !== members.text(high) || !/\bfrom\b/.test(nameInWords(low))) return;
  const others = (members.slot.shape.member(high).values ?? []).filter((value) => value !== start);
  members.setFirst(...others.map((value): Change => [[high], value]));
}
