import { add, compare, type Exact, negate } from '../language/exact.js';
import {
  arg,
  call,
  compute,
  type Expr,
  isConstant,
  literal,
  ruleError,
  type Type,
  withArguments,
} from '../language/expression.js';
import { show } from '../language/show.js';
import { mayBeNegative } from '../language/sign.js';
import { asRead, asTimeBeside, itemOf, matched, requireType } from '../language/typing.js';
import { asList, asNumber, fail } from '../language/value.js';
import { and, equal, ite, not, or, type Smt } from '../solver/smt.js';
import { type ListItem, numberTerm, totalOver, usable } from '../solver/term.js';
import { argumentsOf, type RuleFunction, signature } from './rule-function.js';
import { ofOneKind } from './time-zone.js';

const ORDERED: Type[] = ['number', 'time', 'duration'];

/** The list, with any dates in it read as times, once its items are known to be of one of the types. */
function listOf(list: Expr, types: Type[]): Expr {
  const name = 'item__0';
  const item = asRead({ op: 'local', name, args: [], ...itemOf(requireType(list, 'list')) });
  if (item.type === 'object') {
    throw ruleError(list.at, `${show(list)} holds objects; pick a member, as in ${show(list)}.map(item, item.price)`);
  }
  requireType({ ...item, alias: `an item of ${show(list)}`, at: list.at }, ...types);
  if (item.op === 'local') return list;
  const typing = { type: item.type, isDay: item.isDay };
  return { op: 'map', name, args: [list, item], type: 'list', item: typing, alias: show(list), at: list.at };
}

function resultOver(name: string, list: Expr): Expr {
  const { type, isDay } = itemOf(list);
  return { ...call(name, type === 'any' ? 'number' : type, list), isDay };
}

function areUsable(items: ListItem[]): Smt {
  return and(...items.map(({ isIn, term }) => or(not(isIn), usable(term))));
}

/** An item that can only be null or missing has no sort, and counts for nothing. */
function numbersAmong(items: ListItem[] | undefined): ListItem[] | undefined {
  return items?.every(({ term }) => term.sort === 'Real' || term.sort === undefined)
    ? items.filter(({ term }) => term.sort === 'Real')
    : undefined;
}

function stepOfItems(list: Expr, stepOf: (expr: Expr) => number): number {
  if (list.op === 'map') return stepOf(arg(list, 1));
  if (list.op === 'list') return Math.min(...list.args.map(stepOf));
  return stepOf({ op: 'local', args: [], ...itemOf(list) });
}

export const sum: RuleFunction = {
  name: 'sum',
  isAggregate: true,
  check: (written) => resultOver('sum', listOf(argumentsOf(written, 1)[0], ['number', 'duration'])),
  value: ([list]) => asList(list).map(asNumber).reduce<Exact>(add, 0),
  encode([list]) {
    const numbers = numbersAmong(list?.items);
    if (!list?.items || !numbers) return undefined;
    const total = totalOver(numbers, ({ value }) => value);
    return numberTerm(and(usable(list), areUsable(list.items)), total);
  },
  mutants: (node) => [{ becomes: { ...withArguments(node, ...node.args), name: 'max' } }],
  step: (node, stepOf) => stepOfItems(arg(node, 0), stepOf),
};

function extreme(name: 'min' | 'max', beats: '<' | '>'): RuleFunction {
  const sign = beats === '>' ? 1 : -1;
  return {
    name,
    isAggregate: true,
    check(written) {
      const args = argumentsOf(written, 1, Infinity);
      if (args.length === 1) return resultOver(name, listOf(args[0], ORDERED));
      const typed = args.find(({ type }) => ORDERED.includes(type)) ?? args[0];
      const checked = args.map((one) => matched(typed, requireType(asTimeBeside(one, typed), ...ORDERED))[1]);
      const values = ofOneKind(checked, written.timezone);
      const type = typed.type === 'any' ? 'number' : typed.type;
      return { ...call(name, type, ...values), isDay: values.every(({ isDay }) => isDay) };
    },
    value(args) {
      const [first = fail(), ...rest] = (args.length === 1 ? asList(args[0]) : args).map(asNumber);
      return rest.reduce((best, next) => (sign * compare(next, best) > 0 ? next : best), first);
    },
    encode(args, { script }) {
      const items = args.length === 1 ? args[0]?.items : args.map((term) => ({ isIn: 'true', term }));
      const numbers = numbersAmong(items);
      if (!items || !numbers) return undefined;
      const best = script.unknown(JSON.stringify([name, numbers.map(({ isIn, term }) => [isIn, term.value])]), 'Real');
      const hasAny = or(...numbers.map(({ isIn }) => isIn));
      const beatsAll = numbers.map(({ isIn, term }) => or(not(isIn), `(${beats}= ${best} ${term.value})`));
      const isOne = numbers.map(({ isIn, term }) => and(isIn, equal(best, term.value)));
      const value = script.provided(best, 'Real', and(...beatsAll, or(not(hasAny), ...isOne)));
      return numberTerm(and(...args.map(usable), areUsable(items), hasAny), value);
    },
    mutants(node) {
      const opposite = { ...withArguments(node, ...node.args), name: name === 'max' ? 'min' : 'max' };
      const without = (index: number): Expr => {
        const rest = node.args.toSpliced(index, 1);
        return rest.length === 1 ? (rest[0] as Expr) : withArguments(node, ...rest);
      };
      const others =
        node.args.length > 1
          ? node.args.map((_, index) => without(index))
          : [{ ...opposite, name: 'sum' }].filter(({ type }) => type === 'number');
      return [opposite, ...others, ...limitedEarly(node), ...startedAtZero(node)].map((becomes) => ({ becomes }));
    },
    limits: ({ args }, stepOf) =>
      args.slice(1).map((next, index) => {
        const pair = [args[index] as Expr, next];
        const [subject, limit] = (pair[0]?.op === 'literal' ? pair.toReversed() : pair) as [Expr, Expr];
        return { subject, limit, step: Math.min(...pair.map(stepOf)) };
      }),
    step: ({ args }, stepOf) =>
      args.length === 1 ? stepOfItems(args[0] as Expr, stepOf) : Math.min(...args.map(stepOf)),
  };
}

/** Of `min(bill - excess, 2000)`, an agent may cap the bill, and then take off the excess. Of a `sum`, it may cap each item. */
function limitedEarly(node: Expr): Expr[] {
  if (node.args.length !== 2 || node.type !== 'number') return [];
  return node.args.flatMap((side, index) => {
    const [first, second] = side.args;
    if (side.op === 'call' && side.name === 'sum' && first) {
      const item: Expr = { op: 'local', name: 'each__0', args: [], ...itemOf(first) };
      const limited = withArguments(node, ...node.args.with(index, item));
      return [withArguments(side, { op: 'map', name: item.name, args: [first, limited], type: 'list', item })];
    }
    const isSum = side.op === '+' || side.op === '-';
    if (!isSum || !first || !second || isConstant(first)) return [];
    return [withArguments(side, withArguments(node, ...node.args.with(index, first)), second)];
  });
}

/** A search for the greatest that starts at 0 is wrong where every item is below it. */
function startedAtZero(node: Expr): Expr[] {
  const isSearch = node.name === 'max' && node.args.length === 1 && node.type === 'number';
  return isSearch && mayBeNegative(node) ? [call('max', 'number', node, literal(0))] : [];
}

export const min = extreme('min', '<');
export const max = extreme('max', '>');

/** The greater of a number and its negative. */
export const abs: RuleFunction = {
  name: 'abs',
  check(written) {
    const [value] = argumentsOf(written, 1);
    return value.type === 'duration'
      ? call('abs', 'duration', value)
      : signature('call', ['number'], 'number')(written);
  },
  value: ([value]) => (compare(asNumber(value), 0) < 0 ? negate(asNumber(value)) : asNumber(value)),
  encode: ([term]) =>
    term?.sort === 'Real'
      ? numberTerm(usable(term), ite(`(< ${term.value} 0.0)`, `(- ${term.value})`, term.value))
      : undefined,
  mutants(node) {
    const value = arg(node, 0);
    return [{ becomes: value }, { becomes: compute(literal(0, node.type), '-', value) }];
  },
  limits: (node, stepOf) => [{ subject: arg(node, 0), limit: literal(0, node.type), step: stepOf(arg(node, 0)) }],
  step: (node, stepOf) => stepOf(arg(node, 0)),
};
