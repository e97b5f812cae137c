import { DAY_SECONDS } from '../../base/time.js';
import { floor, toResult } from '../language/exact.js';
import { compute, type Expr, isConstant, withArguments } from '../language/expression.js';
import { show } from '../language/show.js';
import { asNumber, type Value } from '../language/value.js';
import { exactFloor, real, type Smt, stepFunction } from '../solver/smt.js';
import type { EncodingTools, Nudge } from './rule-function.js';
import { instantOf } from './time-zone.js';

/** Read it with the UTC methods only, so that the machine's own zone has no say. */
export function dateOf(seconds: Value | undefined): Date {
  return new Date(toResult(floor(asNumber(seconds))) * 1000);
}

const CYCLE_DAYS = 4 * 365 + 1;
/** The day on which each month of 1970 to 1973 begins. */
const MONTH_STARTS = Array.from({ length: 48 }, (_, month) => Date.UTC(1970, month, 1) / 1000 / DAY_SECONDS);
/** Between these two days, in 1900 and 2100, every fourth year is a leap year. */
const REGULAR_DAYS = [-25_508, 47_540] as const;
/** How far a cycle of four years drifts from the calendar by the year 1, or by 9999. */
const MAX_DRIFT = 62;

/** A time's place in the calendar, as Real terms. */
export class CivilTerms {
  /** Since 1970. */
  readonly days: Smt;

  constructor(
    private readonly seconds: Smt,
    private readonly tools: EncodingTools,
  ) {
    this.days = this.divided(seconds, DAY_SECONDS);
  }

  get secondOfDay(): Smt {
    return this.remainder(this.seconds, DAY_SECONDS);
  }

  /** Days since 1970 if every month had 31. Whole months between two dates are then one division. */
  get evenDays(): Smt {
    const day = this.regularDay();
    const { script, isRough } = this.tools;
    if (isRough)
      return script.named(
        `(+ (* (/ ${48 * 31}.0 ${CYCLE_DAYS}.0) ${day}) ${script.someFunctionOf('even days', day, -3, 3)})`,
        'Real',
      );
    const skipped = this.byMonth(day, (month) => 31 * month - (MONTH_STARTS[month] as number));
    return script.named(`(+ ${day} (* ${48 * 31 - CYCLE_DAYS}.0 ${this.divided(day, CYCLE_DAYS)}) ${skipped})`, 'Real');
  }

  /** From 0. */
  get dayOfYear(): Smt {
    const day = this.regularDay();
    return `(- ${this.remainder(day, CYCLE_DAYS)} ${this.byMonth(day, (month) => MONTH_STARTS[month - (month % 12)] as number)})`;
  }

  divided(value: Smt, divisor: number): Smt {
    return this.tools.script.named(exactFloor(`(/ ${value} ${divisor}.0)`), 'Real');
  }

  remainder(value: Smt, divisor: number): Smt {
    return this.tools.script.named(`(- ${value} (* ${divisor}.0 ${this.divided(value, divisor)}))`, 'Real');
  }

  /** Outside the regular years, the solver may choose the drift freely. */
  private regularDay(): Smt {
    const { script, usually } = this.tools;
    const isRegular = `(<= ${real(REGULAR_DAYS[0] * DAY_SECONDS)} ${this.seconds} ${real(REGULAR_DAYS[1] * DAY_SECONDS)})`;
    const drift = script.someFunctionOf('drift', this.days, -MAX_DRIFT, MAX_DRIFT);
    return script.named(usually(isRegular, this.days, `(+ ${this.days} ${drift})`), 'Real');
  }

  private byMonth(day: Smt, valueFor: (month: number) => number): Smt {
    const steps = MONTH_STARTS.map((from, month) => ({ from, value: valueFor(month) }));
    return stepFunction(this.remainder(day, CYCLE_DAYS), steps);
  }
}

/** The call with one of its times a step earlier and a step later: a day for a date, and else a second. */
export function nudgesInTime(node: Expr): Nudge[] {
  const movable = node.args.filter((time) => !isConstant(time));
  const time = movable.findLast(({ isDay }) => !isDay) ?? movable.at(-1);
  if (!time) return [];
  const [seconds, unit] = time.isDay ? [DAY_SECONDS, 'a day'] : [1, 'a second'];
  return (['-', '+'] as const).map((op) => ({
    becomes: withArguments(node, ...node.args.map((one) => (one === time ? compute(time, op, seconds) : one))),
    description: `${show(instantOf(time))} were ${unit} ${op === '+' ? 'later' : 'earlier'}`,
  }));
}
