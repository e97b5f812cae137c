import { DAY_SECONDS, toDateTime, toSeconds } from '../../base/time.js';
import { nameInWords } from '../../base/words.js';
import { inEnglish } from '../../languages/foreign-names.js';
import { dayOf, onDay } from './days.js';
import { keyNamed, keyOf, type Members, ownersOf, type Step } from './members.js';
import { rangesAmong } from './ranges.js';

// An agent may go by either the count or the date, so they must give the same answer.

const AGE = /\bage( years)?$/;
const BIRTH = /\b(birth ?(date|day)|date of birth|dob)$/;
const NIGHTS = /^((num|number of) )?nights$/;
const DAYS_FROM_NOW = /^days (since|until|till|before|to) (.+)/;
const SAYS_ONLY_TIME = /\b(the|date|day|time|at|on)\b/g;

export function spanSteps(keys: string[]): Step[] {
  const ages = ownersOf(keys, AGE).flatMap(([age, owner]): Step[] => {
    const birth = keyOf(keys, BIRTH, owner);
    return birth === undefined ? [] : [(members) => agreeOnAge(members, age, birth)];
  });
  const days = keys.flatMap((count): Step[] => {
    const [, way, event = ''] = DAYS_FROM_NOW.exec(inEnglish(count)) ?? [];
    const dates = way === undefined ? [] : keys.filter((key) => eventOf(key) === eventOf(event));
    return dates.map((date) => (members) => agreeOnDays(members, count, date, way === 'since' ? -1 : 1));
  });
  const nights = keyNamed(keys, NIGHTS);
  if (nights === undefined) return [...ages, ...days];
  // Beside nights, these are of a stay, and not of a flight.
  const [arrival, departure] = [/^arrival/, /^departure/].map((name) => keyNamed(keys, name));
  const stays: [string, string][] = arrival && departure ? [[arrival, departure]] : rangesAmong(keys);
  return [...ages, ...days, (members) => agreeOnNights(members, nights, stays)];
}

/** "delivery" and `delivered_at` are one event. */
function eventOf(name: string): string {
  return nameInWords(name)
    .replace(SAYS_ONLY_TIME, '')
    .replace(/(?<=\p{L}{5})\p{L}+|\s/gu, '');
}

function agreeOnAge(members: Members, age: string, birth: string): void {
  const [years, born = '', { today }] = [members.number(age), members.text(birth), members];
  if (years === undefined || Number.isNaN(dayOf(born))) return;
  const ageOn = (date: string): number =>
    Number(today.slice(0, 4)) - Number(date.slice(0, 4)) - Number(today.slice(5) < date.slice(5, 10));
  // It lies well between two birthdays.
  const date = onDay(born, dayOf(today) - Math.round(years * 365.25) - members.slot.random.integer(20, 340));
  if (ageOn(date) !== years || !members.set([[birth], date])) members.set([[age], ageOn(born)]);
}

function agreeOnDays(members: Members, count: string, date: string, sign: number): void {
  const [days, text = ''] = [members.number(count), members.text(date)];
  if (days === undefined || !Number.isInteger(days) || Math.abs(days) > 1e5 || Number.isNaN(dayOf(text))) return;
  // At this very hour, calendar days and spans of 24 hours agree.
  const moved = text.includes(':')
    ? toDateTime(toSeconds(members.now) + sign * days * DAY_SECONDS)
    : onDay(text, dayOf(members.today) + sign * days);
  const counted = sign * (dayOf(text) - dayOf(members.today)) + 0;
  if (members.set([[date], moved]) || (counted >= 0 && members.set([[count], counted]))) members.derived.add(date);
}

function agreeOnNights(members: Members, count: string, ranges: [string, string][]): void {
  const stays = ranges.filter((ends) => ends.every((key) => !Number.isNaN(dayOf(members.text(key)))));
  const [nights, [stay, another]] = [members.number(count), stays];
  if (nights === undefined || !stay || another) return;
  const [start, end] = stay;
  const [first = '', last = ''] = [members.text(start), members.text(end)];
  members.setFirst(
    [[end], onDay(last, dayOf(first) + nights)],
    [[start], onDay(first, dayOf(last) - nights)],
    [[count], Math.max(0, dayOf(last) - dayOf(first))],
  );
}
