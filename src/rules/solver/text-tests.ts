import { double } from '../functions/conversions.js';
import { functionOf } from '../functions/functions.js';
import type { Variant } from '../functions/rule-function.js';
import { looserEqualities } from '../functions/text.js';
import { Evaluator } from '../language/evaluate.js';
import { add, toResult } from '../language/exact.js';
import { type Expr, isClosed, literal, nodesOf, pathsReadBy, placeKey, rewrite } from '../language/expression.js';

/** The mutants of a node that tests or changes text. */
export function nearMissesOf(node: Expr): Variant[] {
  const called = functionOf(node);
  if (!called) return looserEqualities(node);
  return called.texts && node.args[0]?.type === 'string' && node.type !== 'number'
    ? (called.mutants?.(node, []) ?? [])
    : [];
}

/** The places of the fields that an expression reads. */
export function placesReadBy(expr: Expr): string[] {
  return [...new Set(pathsReadBy([expr]).map(placeKey))];
}

/** An expression that reads only the text at one place, as a function of that text. */
export function asFunctionOfText(expr: Expr, place: string): ((text: unknown) => unknown) | undefined {
  const subject: Expr = {
    op: 'member',
    name: 'text',
    type: 'string',
    args: [{ op: 'root', name: 'payload', type: 'object', args: [] }],
  };
  const alone = rewrite(expr, ({ ref }) => (ref && placeKey(ref.path) === place ? subject : undefined));
  if (!isClosed(alone) || nodesOf([alone]).some(({ ref }) => ref)) return undefined;
  return (text) => new Evaluator({ payload: { text: text as string } }).valueOf(alone);
}

/** The condition, and each version of it with a near miss in it. */
export function versionsOf(condition: Expr): Expr[] {
  const hasCents = nodesOf([condition]).some((node) => functionOf(node) === double);
  const shifts = [2, 1, -1, -2, ...(hasCents ? [0.02, 0.01, -0.01, -0.02] : [])];
  const changed = nodesOf([condition]).flatMap((node) => [
    ...nearMissesOf(node).map(({ becomes }) => ({ node, becomes })),
    ...(typeof node.value === 'number' ? shifts : []).map((shift) => ({
      node,
      becomes: literal(toResult(add(Number(node.value), shift))),
    })),
  ]);
  return [
    condition,
    ...changed.map(({ node, becomes }) => rewrite(condition, (one) => (one === node ? becomes : undefined))),
  ];
}
