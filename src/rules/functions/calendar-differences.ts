import { DAY_SECONDS } from '../../base/time.js';
import {
  arg,
  call,
  choose,
  compute,
  conditionsIn,
  constantsIn,
  type Expr,
  isConstant,
  literal,
  method,
  nodesOf,
  test,
  withArguments,
} from '../language/expression.js';
import { show } from '../language/show.js';
import { and, mirrored, type Smt } from '../solver/smt.js';
import { numberTerm, usable } from '../solver/term.js';
import { CivilTerms, dateOf, nudgesInTime } from './civil-date.js';
import { argumentsOf, described, type RuleFunction, type Variant } from './rule-function.js';
import { instantOf, onClockOf } from './time-zone.js';

const WITHOUT_YEARS = 'the same without the years';
const SHORT_SPAN_DAYS = 14;

function difference(
  name: string,
  between: (from: Date, to: Date) => number,
  encoded: (from: CivilTerms, to: CivilTerms) => Smt,
  shortcuts: (from: Expr, to: Expr, limits: number[]) => Variant[],
): RuleFunction {
  return {
    name,
    isStepped: true,
    check: (written) =>
      call(name, 'number', ...argumentsOf(written, 2).map((time) => onClockOf(time, literal(written.timezone)))),
    value: ([from, to]) => between(dateOf(from), dateOf(to)) + 0,
    encode([from, to], tools) {
      if (from?.sort !== 'Real' || to?.sort !== 'Real') return undefined;
      const count = encoded(new CivilTerms(from.value, tools), new CivilTerms(to.value, tools));
      return numberTerm(and(usable(from), usable(to)), count);
    },
    mutants(node, results) {
      const [from, to] = node.args as [Expr, Expr];
      return [
        ...shortcuts(from, to, limitsOn(node, results)),
        { becomes: compute(node, '+', 1) },
        { becomes: compute(node, '-', 1) },
        { becomes: withArguments(node, to, from) },
        { becomes: call('abs', 'number', node) },
      ];
    },
    nudges: nudgesInTime,
  };
}

const dayNumber = (date: Date): number => Math.floor(date.getTime() / (DAY_SECONDS * 1000));

export const daysBetween = difference(
  'days_between',
  (from, to) => dayNumber(to) - dayNumber(from),
  (from, to) => `(- ${to.days} ${from.days})`,
  (from, to, limits) => {
    const inOneYear = daysInOneYear(from, to, limits);
    if (from.isDay && to.isDay) return inOneYear;
    const days: Expr = { ...compute(compute(instantOf(to), '-', instantOf(from)), '/', DAY_SECONDS), type: 'number' };
    return [
      ...inOneYear,
      described('clock hours / 24', days),
      described('clock hours / 24, rounded down', call('floor', 'number', days)),
      described('clock hours / 24, rounded up', call('ceil', 'number', days)),
      described('clock hours / 24, rounded', call('roundHalfUp', 'number', days)),
    ];
  },
);

/** A month is whole once its day of the month has come, so one born on 29 February is a year older on 1 March. */
function wholeMonths(from: Date, to: Date): number {
  if (dayNumber(to) < dayNumber(from)) return -wholeMonths(to, from);
  const months = (to.getUTCFullYear() - from.getUTCFullYear()) * 12 + to.getUTCMonth() - from.getUTCMonth();
  return to.getUTCDate() < from.getUTCDate() ? months - 1 : months;
}

/** Whole periods of `length` months. */
function wholePeriods(length: number): (from: CivilTerms, to: CivilTerms) => Smt {
  return (from, to) => mirrored(`(- ${to.evenDays} ${from.evenDays})`, (days) => from.divided(days, 31 * length));
}

function byDays(from: Expr, to: Expr, length: number): Variant {
  const days = call('days_between', 'number', from, to);
  return described(`days / ${length}`, call('int', 'number', compute(days, '/', length)));
}

function yearsApart(from: Expr, to: Expr): Expr {
  return compute(method('getFullYear', 'number', to), '-', method('getFullYear', 'number', from));
}

/** An agent that takes one day or month of the year from the other is right until a New Year lies between them. */
function withoutYears(count: Expr, perYear: number): Expr {
  return compute(count, '-', compute(yearsApart(arg(count, 0), arg(count, 1)), '*', perYear));
}

/** A stay over New Year shows it as well as one of 500 nights. A span up to today may have to be longer. */
function daysInOneYear(from: Expr, to: Expr, limits: number[]): Variant[] {
  const longest = Math.max(SHORT_SPAN_DAYS, ...limits.map((limit) => 2 * Math.abs(limit)));
  // The cases at so long a limit reach over a New Year anyway.
  if (limits.some((limit) => limit >= 365)) return [];
  const days = call('days_between', 'number', from, to);
  const isShort = test('<=', call('abs', 'number', days), literal(longest));
  const hasFixedEnd = [from, to].some((end) => isConstant(end) || show(end) === 'now');
  const wrong = withoutYears(days, 365);
  return [described(WITHOUT_YEARS, hasFixedEnd ? wrong : choose(isShort, wrong, days))];
}

/** The numbers that the results compare the call with. */
function limitsOn(node: Expr, results: Expr[]): number[] {
  const tests = conditionsIn(results).filter((condition) => nodesOf([condition]).includes(node));
  return constantsIn(tests, 'number') as number[];
}

/** The count turns at the hour of the first time, and not at midnight. */
function byTheClock(name: string, from: Expr, to: Expr): Variant[] {
  if (from.isDay) return [];
  const hour = compute(from, '-', call('startOfDay', 'time', from));
  return [described('the same by the clock', call(name, 'number', from, compute(to, '-', hour)))];
}

export const monthsBetween = difference('months_between', wholeMonths, wholePeriods(1), (from, to) => {
  const months = compute(method('getMonth', 'number', to), '-', method('getMonth', 'number', from));
  return [
    described('the difference of the months', compute(compute(yearsApart(from, to), '*', 12), '+', months)),
    described(WITHOUT_YEARS, withoutYears(call('months_between', 'number', from, to), 12)),
    byDays(from, to, 30),
    ...byTheClock('months_between', from, to),
  ];
});

export const yearsBetween = difference(
  'years_between',
  (from, to) => Math.trunc(wholeMonths(from, to) / 12),
  wholePeriods(12),
  (from, to) => [
    described('the difference of the years', yearsApart(from, to)),
    byDays(from, to, 365),
    byDays(from, to, 365.25),
    ...byTheClock('years_between', from, to),
  ],
);
