import type { Scalar } from '../../base/json.js';
import { toSeconds } from '../../base/time.js';
import { functionOf } from '../functions/functions.js';
import { over } from '../functions/lists.js';
import { instantOf, onClockOf } from '../functions/time-zone.js';
import { add, toPlain } from '../language/exact.js';
import {
  ARITHMETIC,
  arg,
  COMPARISONS,
  call,
  compute,
  conditionsIn,
  type Expr,
  FALSE,
  isConstant,
  isOneOf,
  literal,
  MACROS,
  nodesOf,
  ORDERINGS,
  TRUE,
  test,
  withArguments,
} from '../language/expression.js';
import { expressionsOf, type Rule } from '../language/rule.js';
import { show, spelledOut } from '../language/show.js';
import { lastDigitOf } from '../language/step.js';
import { nearMissesOf } from '../solver/text-tests.js';
import { combinationsOf } from './combinations.js';
import { unnamedToTry, valueTest } from './listed-values.js';
import { narrowingsOf } from './overrides.js';
import { oversightsIn } from './oversights.js';

/** The rule with one small mistake in it. */
export interface Mutant {
  node: Expr;
  becomes: Expr;
  description: string;
  /** A mistake in a test of text, such as ignoring letter case. */
  isNearMiss?: boolean;
}

const SWAPPED_OPERATORS = { '+': '-', '-': '+', '*': '+', '/': '*', '%': '/' } as const;
const SWAPPED_MACROS: Partial<Record<Expr['op'], Expr['op'][]>> = {
  all: ['exists'],
  exists: ['all', 'exists_one'],
  exists_one: ['exists'],
};

export function conditionsOf(rule: Rule): Expr[] {
  return conditionsIn(expressionsOf(rule));
}

export function isQuantity({ type }: Expr): boolean {
  return type === 'number' || type === 'time' || type === 'duration';
}

/** A macro or an aggregate, on a list that differs from case to case. An aggregate of a macro leaves it to the macro. */
export function goesThroughList(node: Expr): boolean {
  const [list] = node.args;
  if (!list || list.op === 'list') return false;
  const isAggregate = functionOf(node)?.isAggregate && node.args.length === 1;
  return isAggregate ? !isOneOf(MACROS, list.op) : isOneOf(MACROS, node.op);
}

export function mutantsOf(rule: Rule): Mutant[] {
  const conditions = new Set(conditionsOf(rule));
  const nodes = nodesOf(expressionsOf(rule));
  const results = rule.outputs.map(({ expr }) => ({ expr, nodes: new Set(nodesOf([expr])) }));
  const constants = new Set(nodes.map(({ value }) => value));
  const describe = (node: Expr): string => {
    const parent = node.op === 'literal' ? nodes.find(({ args }) => args.includes(node)) : undefined;
    return parent ? `${show(node)} in ${spelledOut(parent)}` : spelledOut(node);
  };
  return nodes.flatMap((node) => {
    const mutant = (becomes: Expr, replaced = node): Mutant => ({
      node: replaced,
      becomes,
      description: `${describe(node)} → ${show(becomes)}`,
    });
    const dependent = results.filter((result) => result.nodes.has(node)).map(({ expr }) => expr);
    // A looser equality in `when` only lets more payloads in, and the rule grades nothing of those.
    const nearMisses = dependent.length > 0 || functionOf(node) ? nearMissesOf(node) : [];
    const own = nearMisses.length > 0 ? [] : (functionOf(node)?.mutants?.(node, dependent) ?? []);
    const inResult = dependent.length > 0 ? [...combinationsOf(node, conditions.size), ...oversightsIn(node)] : [];
    return [
      ...(conditions.has(node) ? [TRUE, FALSE, test('!', node)] : []).map((becomes) => mutant(becomes)),
      ...mistakesIn(node, rule, constants).map((becomes) => mutant(becomes)),
      ...fromToday(node, rule).map((becomes) => mutant(becomes)),
      ...[...own, ...inResult].map((variant) => mutant(variant.becomes, variant.node)),
      ...nearMisses.map(({ becomes }) => ({ ...mutant(becomes), isNearMiss: true })),
      ...(dependent.length > 0 ? narrowingsOf(node, conditions.size) : []).map(({ exception, narrowed, becomes }) => ({
        node,
        becomes,
        description: `${spelledOut(exception)} → ${show(narrowed)}`,
      })),
    ];
  });
}

function mistakesIn(node: Expr, rule: Rule, constants: Set<Scalar | undefined>): Expr[] {
  const { op, args } = node;
  const as = (other: Expr['op']): Expr => ({ ...withArguments(node, ...args), op: other });
  if (valueTest(node)) return otherValueSets(node, rule, constants);
  if (goesThroughList(node))
    return [...(SWAPPED_MACROS[op] ?? []).map(as), over('onlyFirst', node), over('onlyLast', node)];
  if (isOneOf(MACROS, op)) return [...(SWAPPED_MACROS[op] ?? []).map(as), over('onlyFirst', node)];
  if (op === 'literal') return shifted(node);
  if (op === '&&' || op === '||') return [as(op === '&&' ? '||' : '&&')];
  if (isOneOf(COMPARISONS, op) && args.every(isQuantity)) {
    return [...ORDERINGS, '==' as const].filter((other) => other !== op).map(as);
  }
  if (op === 'in') {
    const list = arg(node, 1);
    const without = (item: Expr): Expr => withArguments(list, ...list.args.filter((other) => other !== item));
    return list.args.map((item) => test('in', arg(node, 0), without(item)));
  }
  if (op === 'index') {
    const list = arg(node, 0);
    const positions = [literal(0), compute(call('size', 'number', list), '-', 1)];
    return positions.map((position) => withArguments(node, list, position));
  }
  if (isOneOf(ARITHMETIC, op) && isQuantity(node)) {
    return [as(SWAPPED_OPERATORS[op]), ...args.filter((side) => side.type === node.type && side.op !== 'literal')];
  }
  return [];
}

/** A span between two of the case's times, such as an age at joining, counted up to or from today. */
function fromToday(node: Expr, { parser }: Rule): Expr[] {
  const { args, type } = node;
  const isSpan = args.length === 2 && type !== 'bool' && type !== 'time' && type !== 'list';
  const isToday = (side: Expr): boolean => isConstant(side) || show(side) === 'now';
  if (!isSpan || args.some((side) => side.type !== 'time' || isToday(side))) return [];
  const now = { ...literal(toSeconds(parser.now), 'time'), alias: 'now' };
  return args.map((side, index) => {
    const isOnClock = side.isDay || instantOf(side) !== side;
    return withArguments(node, ...args.with(index, isOnClock ? onClockOf(now, literal(parser.timezone)) : now));
  });
}

/** A constant that the user wrote, with its last digit one more and one less. */
function shifted({ value, type, at }: Expr): Expr[] {
  if (typeof value !== 'number' || type === 'time' || !at) return [];
  const unit = lastDigitOf(value);
  return [unit, -unit].map((shift) => literal(toPlain(add(value, shift)) ?? value + shift, type));
}

/** A test of a listed field that lets one more value through, or one fewer. */
function otherValueSets(node: Expr, rule: Rule, constants: Set<Scalar | undefined>): Expr[] {
  const { subject, named, others } = valueTest(node) as NonNullable<ReturnType<typeof valueTest>>;
  const unnamed = others.filter((value) => !constants.has(value));
  const tried = [...others.filter((value) => constants.has(value)), ...unnamedToTry(rule, subject, unnamed)];
  const sets = [
    ...tried.map((other) => [...named, other]),
    ...(named.length > 1 ? named.map((one) => named.filter((value) => value !== one)) : []),
  ];
  return sets.map((values) => {
    const among = test('in', subject, { op: 'list', args: values.map((value) => literal(value)), type: 'list' });
    return node.op === '!=' ? test('!', among) : among;
  });
}
