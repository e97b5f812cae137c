import { DAY_SECONDS } from '../../base/time.js';
import { add, floor, subtract, toResult } from '../language/exact.js';
import { arg, branchesOf, call, choose, type Expr, literal, ruleError, withArguments } from '../language/expression.js';
import { show } from '../language/show.js';
import { asTimeBeside, itemOf, requireType } from '../language/typing.js';
import { asNumber, asText, fail } from '../language/value.js';
import { and, ite, not, or, real, type Smt, stepFunction } from '../solver/smt.js';
import { numberTerm, usable } from '../solver/term.js';
import { described, type EncodingTools, type RuleFunction } from './rule-function.js';
import {
  isTimeZone,
  offsetOnClock,
  offsetsOf,
  offsetText,
  periodsOf,
  periodsOnClock,
  ZONE_ADVICE,
} from './zone-offsets.js';

/** The solver knows a zone's offsets for this long before and after `now`. */
const KNOWN_SECONDS = [40 * 365 * DAY_SECONDS, 10 * 365 * DAY_SECONDS] as const;
const MAX_OFFSET = 16 * 3600;
const MAX_ZONES = 24;

/** The time as the clocks of a zone show it, counted as if those were UTC's. A date stays as it is. */
export function onClockOf(time: Expr, zone: Expr): Expr {
  const checked = requireType(asTimeBeside(time, { type: 'time' }), 'time');
  if (checked.isDay || zone.value === 'UTC') return checked;
  if (checked.op === '?:' && mayBeDay(checked)) {
    return choose(arg(checked, 0), ...([1, 2].map((side) => sideOnClock(arg(checked, side), zone)) as [Expr, Expr]));
  }
  return { ...call('inZone', 'time', checked, zone), isImplicit: true };
}

/** Two times that are compared or subtracted. Beside a date, a time is read on the zone's clocks, where that day begins. */
export function onOneClock(left: Expr, right: Expr, timezone: string): [Expr, Expr] {
  if (left.type !== 'time' || right.type !== 'time' || !(mayBeDay(left) || mayBeDay(right))) return [left, right];
  return [onClockOf(left, literal(timezone)), onClockOf(right, literal(timezone))];
}

/** The moment at which the zone's clocks show a date, with any hours that were added to it. Another time stays as it is. */
export function asMoment(time: Expr, timezone: string): Expr {
  if (timezone === 'UTC') return time;
  if (time.type === 'list' && itemOf(time).type === 'time' && itemOf(time).isDay) {
    if (time.op === 'list') {
      return { ...time, args: time.args.map((item) => asMoment(item, timezone)), item: { type: 'time' } };
    }
    const name = 'item__0';
    const item = asMoment({ op: 'local', name, args: [], type: 'time', isDay: true }, timezone);
    return {
      op: 'map',
      name,
      args: [time, item],
      type: 'list',
      item: { type: 'time' },
      alias: show(time),
      at: time.at,
    };
  }
  if (time.type !== 'time' || !mayBeDay(time)) return time;
  if (time.op === '?:') {
    const [then, otherwise] = [1, 2].map((side) => asMoment(arg(time, side), timezone)) as [Expr, Expr];
    return { ...choose(arg(time, 0), then, otherwise), alias: time.alias, at: time.at };
  }
  return { ...call('outOfZone', 'time', time, literal(timezone)), isImplicit: true, at: time.at };
}

/** Values of which one is to be picked, or lists that are to be joined. Beside a time, a date becomes a moment too. */
export function ofOneKind<Values extends Expr[]>(values: Values, timezone: string): Values {
  if (timezone === 'UTC') return values;
  const leaves = values
    .flatMap((value) => branchesOf(value))
    .map(({ leaf }) => (leaf.type === 'list' ? itemOf(leaf) : leaf));
  const hasMoment = leaves.some(({ type, isDay }) => type === 'time' && !isDay);
  return hasMoment ? (values.map((value) => asMoment(value, timezone)) as Values) : values;
}

/**
 * `move` adds a duration to a time. Days that are added to a date are days of the calendar, however the clocks change, so in
 * `max(start, now) + duration("336h")` each of the two is moved in its own way. Undefined where no date is among them.
 */
export function movedOnClocks(time: Expr, move: (time: Expr) => Expr): Expr | undefined {
  const { op, name, args } = time;
  if (name === outOfZone.name) return withArguments(time, move(arg(time, 0)), arg(time, 1));
  if (op !== '?:' && op !== 'list' && name !== 'min' && name !== 'max') return undefined;
  const moved = args.map((one) => (one.type === 'bool' ? undefined : movedOnClocks(one, move)));
  if (moved.every((one) => one === undefined)) return undefined;
  return withArguments(time, ...args.map((one, index) => moved[index] ?? (one.type === 'time' ? move(one) : one)));
}

function mayBeDay(time: Expr): boolean {
  return branchesOf(time).some(({ leaf }) => leaf.isDay);
}

function sideOnClock(side: Expr, zone: Expr): Expr {
  return side.type === 'null' ? side : onClockOf(side, zone);
}

/** The time itself, from what `onClockOf` gave. */
export function instantOf(expr: Expr): Expr {
  return expr.name === 'inZone' ? arg(expr, 0) : expr;
}

export function requireZone(zone: Expr): Expr {
  for (const { leaf } of branchesOf(requireType(zone, 'string'))) {
    const names = leaf.op === 'literal' ? [leaf.value] : (leaf.ref?.field.values ?? []);
    const unknown = names.find((name) => typeof name === 'string' && !isTimeZone(name));
    if (unknown !== undefined) throw ruleError(leaf.at, `${JSON.stringify(unknown)} is no time zone; ${ZONE_ADVICE}`);
  }
  return zone;
}

export const inZone: RuleFunction = {
  name: 'inZone',
  canRefuseText: true,
  isStepped: true,
  value([time, zone]) {
    const offsetAt = offsetsOf(asText(zone)) ?? fail();
    return add(asNumber(time), offsetAt(toResult(floor(asNumber(time)))));
  },
  encode([time, zone], tools) {
    if (time?.sort !== 'Real' || !zone?.cases || zone.cases.length > MAX_ZONES) return undefined;
    const names = zone.cases.filter((name): name is string => typeof name === 'string' && isTimeZone(name));
    const isNamed = (name: (typeof zone.cases)[number]): Smt => tools.isValue(zone, name);
    const unknown = tools.script.wholeNumber(`offset ${zone.value} ${time.value}`, -MAX_OFFSET, MAX_OFFSET);
    const offset = names.reduce(
      (rest, name) => ite(isNamed(name), offsetIn(name, time.value, unknown, tools), rest),
      unknown,
    );
    const isNoZone = or(...zone.cases.filter((name) => !names.includes(name as string)).map(isNamed));
    return numberTerm(and(usable(time), usable(zone), not(isNoZone)), `(+ ${time.value} ${offset})`);
  },
  mutants(node) {
    const [time, zone] = node.args as [Expr, Expr];
    const offsetAt = offsetsOf(String(zone.value));
    // A zone's offsets in January and July of a recent year: an agent may know only one of them.
    const offsets = offsetAt ? [1_736_899_200, 1_752_537_600].map(offsetAt) : [];
    const fixed = new Set(offsets).size > 1 ? offsets.filter((offset) => offset !== 0).map(offsetText) : [];
    return [
      described(`${show(time)} in UTC`, time),
      ...fixed.map((offset) =>
        described(`${show(time)} at ${offset} all year`, withArguments(node, time, literal(offset))),
      ),
    ];
  },
  step: (node, stepOf) => stepOf(arg(node, 0)),
  texts: () => ['Europe/Paris', 'America/Los_Angeles', 'Asia/Kolkata'],
};

/** The reverse of `inZone`, for the suite's own zone. */
export const outOfZone: RuleFunction = {
  name: 'outOfZone',
  isStepped: true,
  value([time, zone]) {
    const offsetAt = offsetsOf(asText(zone)) ?? fail();
    return subtract(asNumber(time), offsetOnClock(offsetAt, toResult(floor(asNumber(time)))));
  },
  encode([time, zone], tools) {
    const [name] = zone?.cases ?? [];
    if (time?.sort !== 'Real' || typeof name !== 'string') return undefined;
    const unknown = tools.script.wholeNumber(`offset on clock ${name} ${time.value}`, -MAX_OFFSET, MAX_OFFSET);
    const offset = offsetIn(name, time.value, unknown, tools, { isOnClock: true });
    return numberTerm(usable(time), tools.script.named(`(- ${time.value} ${offset})`, 'Real'));
  },
  mutants: (node) => [described(`${show(node)} in UTC`, { ...arg(node, 0), isDay: false })],
  step: (node, stepOf) => stepOf(arg(node, 0)),
};

function offsetIn(
  zone: string,
  time: Smt,
  unknown: Smt,
  { now, usually, isRough, script }: EncodingTools,
  { isOnClock = false } = {},
): Smt {
  if (/^(UTC|[+-]?\d)/.test(zone)) return real(offsetsOf(zone)?.(0) ?? 0);
  const [start, end] = [Math.floor(now) - KNOWN_SECONDS[0], Math.floor(now) + KNOWN_SECONDS[1]];
  const periods = periodsOf(zone, start, end);
  const steps = (isOnClock ? periodsOnClock(periods) : periods).map(({ from, offset }) => ({ from, value: offset }));
  const [least, most] = [Math.min, Math.max].map((pick) => pick(...steps.map(({ value }) => value))) as [
    number,
    number,
  ];
  const known =
    isRough && least < most
      ? script.wholeNumber(`offset in ${zone} ${time} ${isOnClock}`, least, most)
      : stepFunction(time, steps);
  return usually(`(<= ${real(start)} ${time} ${real(end)})`, known, unknown);
}
