import { allOf, compute, type Expr, isClosed, literal, nodesOf, test } from '../language/expression.js';
import { isAnswer, type Rule } from '../language/rule.js';
import { show } from '../language/show.js';
import { stepOfNumber } from '../language/step.js';
import type { Target } from './target.js';

/** A formula with no limit gets one case from its other targets, and an agent that always gives that number would pass. */
export function formulaTargets({ when, outputs }: Rule): Target[] {
  const formulas = outputs.filter((output) => isAnswer(output) && output.expr.type === 'number');
  const amount = nodesOf(formulas.map(({ expr }) => expr)).find(
    (node) => node.type === 'number' && node.ref && isClosed(node),
  );
  if (!amount?.ref) return [];
  const step = stepOfNumber(amount.ref.field);
  const unit = 2 * Math.max(1, step);
  const kinds: [string, Expr][] = [
    [`a multiple of ${unit}`, test('==', compute(amount, '%', unit), literal(0))],
    [`no multiple of ${unit}`, test('!=', compute(amount, '%', unit), literal(0))],
  ];
  if (step < 1) kinds.push(['no whole number', test('!=', compute(amount, '%', 1), literal(0))]);
  return kinds.map(([kind, holds]) => ({
    kind: 'value',
    description: `${show(amount)} is ${kind}`,
    // A schema often forgets that a weight is above 0.
    ways: [{ holds: allOf([when, holds, test('>', amount, literal(1))]) }, { holds: allOf([when, holds]) }],
    node: amount,
  }));
}
