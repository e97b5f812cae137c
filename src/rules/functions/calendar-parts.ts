import { DAY_SECONDS } from '../../base/time.js';
import { divide, floor, multiply, remainder, subtract, symmetrically } from '../language/exact.js';
import { arg, call, compute, type Expr, literal, method, test } from '../language/expression.js';
import { show } from '../language/show.js';
import { asNumber } from '../language/value.js';
import { exactFloor, type Smt } from '../solver/smt.js';
import { numberTerm, usable } from '../solver/term.js';
import { CivilTerms, dateOf, nudgesInTime } from './civil-date.js';
import { argumentsOf, type RuleFunction } from './rule-function.js';
import { onClockOf, requireZone } from './time-zone.js';

/** `ofDuration` gives the method's value for a duration, where it has one. */
function calendarPart(
  name: string,
  read: (date: Date) => number,
  encoded: (civil: CivilTerms) => Smt,
  ofDuration?: (duration: Expr) => Expr,
): RuleFunction {
  return {
    name,
    isStepped: true,
    check(written) {
      const [time, zone] = argumentsOf(written, 1, written.args[0]?.type === 'duration' ? 1 : 2);
      if (ofDuration && time.type === 'duration') return { ...ofDuration(time), alias: `(${show(time)}).${name}()` };
      return method(name, 'number', onClockOf(time, zone ? requireZone(zone) : literal(written.timezone)));
    },
    value: ([time]) => read(dateOf(time)),
    encode: ([time], tools) =>
      time?.sort === 'Real' ? numberTerm(usable(time), encoded(new CivilTerms(time.value, tools))) : undefined,
    mutants: (node) => [{ becomes: compute(node, '+', 1) }, { becomes: compute(node, '-', 1) }],
    // The hour turns at midnight too, and that is not the limit which `getHours() < 14` names.
    nudges: (node) =>
      nudgesInTime(node).map((nudge) => ({
        ...nudge,
        preferred: test('<=', call('abs', 'number', compute(nudge.becomes, '-', node)), literal(1)),
      })),
  };
}

function inUnitsOf(seconds: number): (duration: Expr) => Expr {
  return (duration) =>
    call(seconds === 1 ? 'wholeSeconds' : 'int', 'number', {
      ...compute(duration, '/', literal(seconds, 'duration')),
      type: 'number',
    });
}

function dayOfYear(date: Date): number {
  const newYear = new Date(date).setUTCMonth(0, 1);
  return (date.getTime() - newYear) / (DAY_SECONDS * 1000);
}

const milliseconds: RuleFunction = {
  ...calendarPart(
    'getMilliseconds',
    () => 0,
    () => '0',
    (duration) => method('getMilliseconds', 'number', duration),
  ),
  value([value], node) {
    const seconds = asNumber(value);
    const past = arg(node, 0).type === 'duration' ? remainder(seconds, 1) : subtract(seconds, floor(seconds));
    return symmetrically(multiply(past, 1000), floor);
  },
  encode: undefined,
};

export const CALENDAR_PARTS = [
  calendarPart(
    'getFullYear',
    (date) => date.getUTCFullYear(),
    (civil) => `(+ 1970.0 ${civil.divided(civil.evenDays, 12 * 31)})`,
  ),
  calendarPart(
    'getMonth',
    (date) => date.getUTCMonth(),
    (civil) => civil.divided(civil.remainder(civil.evenDays, 12 * 31), 31),
  ),
  calendarPart(
    'getDate',
    (date) => date.getUTCDate(),
    (civil) => `(+ 1.0 ${civil.remainder(civil.evenDays, 31)})`,
  ),
  calendarPart(
    'getDayOfMonth',
    (date) => date.getUTCDate() - 1,
    (civil) => civil.remainder(civil.evenDays, 31),
  ),
  calendarPart(
    'getDayOfWeek',
    (date) => date.getUTCDay(),
    (civil) => civil.remainder(`(+ ${civil.days} 4.0)`, 7),
  ),
  calendarPart('getDayOfYear', dayOfYear, (civil) => civil.dayOfYear),
  calendarPart(
    'getHours',
    (date) => date.getUTCHours(),
    (civil) => civil.divided(civil.secondOfDay, 3600),
    inUnitsOf(3600),
  ),
  calendarPart(
    'getMinutes',
    (date) => date.getUTCMinutes(),
    (civil) => civil.divided(civil.remainder(civil.secondOfDay, 3600), 60),
    inUnitsOf(60),
  ),
  calendarPart(
    'getSeconds',
    (date) => date.getUTCSeconds(),
    (civil) => civil.divided(civil.remainder(civil.secondOfDay, 60), 1),
    inUnitsOf(1),
  ),
  milliseconds,
];

/** A time that goes into a date field, without its hour. */
export const startOfDay: RuleFunction = {
  name: 'startOfDay',
  value: ([time = null]) => time && multiply(floor(divide(asNumber(time), DAY_SECONDS)), DAY_SECONDS),
  encode: ([time]) =>
    time?.sort === 'Real'
      ? { ...time, cases: undefined, value: `(* ${DAY_SECONDS}.0 ${exactFloor(`(/ ${time.value} ${DAY_SECONDS}.0)`)})` }
      : undefined,
  step: () => DAY_SECONDS,
};
