import { roundDecimal, toFraction } from '../core/decimal.js';
import type { Scalar } from '../core/json.js';
import { isScalar } from '../core/sketch.js';
import {
  ARITHMETIC,
  arg,
  COMPARISONS,
  call,
  type Expr,
  FALSE,
  isOneOf,
  literal,
  MACROS,
  nodesOf,
  ORDERINGS,
  TRUE,
  test,
} from './expression.js';
import { expressionsOf, type Rule } from './rule.js';
import { show, spelledOut } from './show.js';

/** The rule with one small mistake in it. */
export interface Mutant {
  node: Expr;
  becomes: Expr;
  description: string;
}

/** Of a longer enum, the values that the rule names and this many others are tried. */
export const MAX_UNNAMED_VALUES = 12;

/** The smallest parts that are true or false. */
export function conditionsOf(rule: Rule): Expr[] {
  const nodes = nodesOf(expressionsOf(rule));
  const looksOnly = new Set(nodes.filter(({ op }) => op === 'has').map((node) => arg(node, 0)));
  return nodes.filter(
    (node) => node.type === 'bool' && !isOneOf(['literal', '!', '&&', '||', '?:'], node.op) && !looksOnly.has(node),
  );
}

export function isQuantity({ type }: Expr): boolean {
  return type === 'number' || type === 'time' || type === 'duration';
}

/** A condition that tests a listed field against constants: `tier == "gold"`, `cause in [...]`. */
export function valueTest({ op, args }: Expr): { subject: Expr; named: Scalar[]; others: Scalar[] } | undefined {
  if (!isOneOf(['==', '!=', 'in'], op)) return undefined;
  const [subject, constants] = (args[0]?.op === 'literal' ? args.toReversed() : args) as [Expr, Expr];
  const literals = constants.op === 'list' ? constants.args : [constants];
  const values = subject.ref?.field.values;
  if (!values || subject.type === 'bool' || literals.some((node) => node.op !== 'literal')) return undefined;
  const named = literals.map(({ value }) => value ?? null);
  return {
    subject,
    named,
    others: values.filter((value): value is Scalar => isScalar(value) && !named.includes(value)),
  };
}

export function mutantsOf(rule: Rule): Mutant[] {
  const conditions = conditionsOf(rule);
  const nodes = nodesOf(expressionsOf(rule));
  const named = new Set(nodes.map(({ value }) => value));
  return nodes.flatMap((node) => {
    const dropped = conditions.includes(node) ? [TRUE, FALSE, test('!', node)] : [];
    const parent = node.op === 'literal' ? nodes.find(({ args }) => args.includes(node)) : undefined;
    const original =
      node.op === 'literal' ? `${show(node)}${parent ? ` in ${spelledOut(parent)}` : ''}` : spelledOut(node);
    return [...dropped, ...slipsIn(node, named)].map((becomes) => ({
      node,
      becomes,
      description: `${original} → ${show(becomes)}`,
    }));
  });
}

function slipsIn(node: Expr, namedInRule: Set<Scalar | undefined>): Expr[] {
  const { op, args } = node;
  const as = (other: Expr['op']): Expr => ({ ...node, op: other, alias: undefined });
  const listed = valueTest(node);
  if (listed) {
    const { subject, named, others } = listed;
    const among = (values: Scalar[]): Expr =>
      test('in', subject, { op: 'list', args: values.map((value) => literal(value)), type: 'list' });
    const tried = [
      ...others.filter((value) => namedInRule.has(value)),
      ...others.filter((value) => !namedInRule.has(value)).slice(0, MAX_UNNAMED_VALUES),
    ];
    const sets = [
      ...tried.map((other) => [...named, other]),
      ...(named.length > 1 ? named.map((one) => named.filter((value) => value !== one)) : []),
    ];
    return sets.map((values) => (op === '!=' ? test('!', among(values)) : among(values)));
  }
  if (op === 'literal' && typeof node.value === 'number') {
    const unit = 1 / Number(toFraction(node.value)[1]);
    return node.type === 'time'
      ? []
      : [unit, -unit].map((shift) => literal(roundDecimal(Number(node.value) + shift), node.type));
  }
  if (isOneOf(COMPARISONS, op) && args.every(isQuantity)) {
    return [...ORDERINGS, '==' as const].filter((other) => other !== op).map(as);
  }
  if (op === 'in') {
    const list = arg(node, 1);
    return list.args.map((item) =>
      test('in', arg(node, 0), { ...list, alias: undefined, args: list.args.filter((other) => other !== item) }),
    );
  }
  if (op === 'index') {
    const list = arg(node, 0);
    const last: Expr = { op: '-', args: [call('size', 'number', list), literal(1)], type: 'number' };
    return [literal(0), last].map((position) => ({ ...as(op), args: [list, position] }));
  }
  if (op === '&&' || op === '||') return [as(op === '&&' ? '||' : '&&')];
  if (isOneOf(ARITHMETIC, op) && isQuantity(node)) {
    const swapped = { '+': '-', '-': '+', '*': '+', '/': '*', '%': '/' } as const;
    return [as(swapped[op]), ...args.filter((side) => side.type === node.type && side.op !== 'literal')];
  }
  if (isOneOf(MACROS, op)) {
    const quantifiers =
      op === 'all'
        ? (['exists'] as const)
        : op === 'exists'
          ? (['all', 'exists_one'] as const)
          : op === 'exists_one'
            ? (['exists'] as const)
            : [];
    return [...quantifiers.map(as), over('onlyFirst', node)];
  }
  return [];
}

/** The macro over a part of its list. */
export function over(part: 'onlyFirst' | 'withoutFirst' | 'withoutLast', macro: Expr): Expr {
  return { ...macro, alias: undefined, args: [call(part, 'list', arg(macro, 0)), arg(macro, 1)] };
}
