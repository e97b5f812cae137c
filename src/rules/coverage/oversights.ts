// Slips that lie far from every limit, so that no boundary's case shows them.
import { humanize } from '../../base/words.js';
import { SO_FAR } from '../../languages/packs/en/field-names.js';
import { described, type Variant } from '../functions/rule-function.js';
import { allOf, type Expr, isConstant, isOneOf, literal, ORDERINGS, test } from '../language/expression.js';
import { show } from '../language/show.js';

export function oversightsIn(node: Expr): Variant[] {
  return [...zeroForMissing(node), ...onlyEndsOverlap(node)];
}

/** The two sides of an ordering, the smaller first. */
function inOrder({ op, args }: Expr): [Expr, Expr] | [] {
  if (!isOneOf(ORDERINGS, op)) return [];
  return (op.startsWith('<') ? args : args.toReversed()) as [Expr, Expr];
}

/** `days && days <= 30` turns away a purchase of today. An age or a quantity of 0 would make a case that nobody keeps. */
function zeroForMissing(node: Expr): Variant[] {
  const [small, limit] = inOrder(node);
  if (!small?.ref || limit?.op !== 'literal') return [];
  const { field } = small.ref;
  if (!SO_FAR.test(humanize(field.name)) || !field.types.includes('integer') || field.keyword('minimum') !== 0)
    return [];
  return [described('0 taken for no value', allOf([test('!=', small, literal(0)), node]))];
}

/** An agent that asks whether either end of one period lies in another misses the period that lies around it. */
function onlyEndsOverlap(node: Expr): Variant[] {
  const ends = node.op === '&&' ? node.args.flatMap(inOrder) : [];
  const times = new Set(ends.filter(({ type }) => type === 'time').map(show));
  if (times.size < 4 || times.has('now') || ends.some(isConstant)) return [];
  const [start, otherEnd, otherStart, end] = ends as [Expr, Expr, Expr, Expr];
  return (['<', '>'] as const).map((op) => {
    const isNested = allOf([test(op, start, otherStart), test(op, otherEnd, end)]);
    const words = `false where ${show(start)} to ${show(end)} lies ${op === '<' ? 'around' : 'inside'} the other`;
    return described(words, allOf([node, test('!', isNested)]));
  });
}
