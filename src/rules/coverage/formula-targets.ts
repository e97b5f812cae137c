import { nameOf } from '../../schema/scene.js';
import { allOf, compute, type Expr, isConstant, literal, test } from '../language/expression.js';
import { expressionsOf, isAnswer, type Rule } from '../language/rule.js';
import { mayBeNegative } from '../language/sign.js';
import { Steps } from '../language/step.js';
import type { Target } from './target.js';

/** A formula with no limit gets one case from its other targets, and an agent that always gives that number would pass. */
export function formulaTargets(rule: Rule): Target[] {
  const steps = new Steps(expressionsOf(rule));
  const formulas = rule.outputs.filter((output) => isAnswer(output) && output.expr.type === 'number');
  return formulas.flatMap(({ path, expr }) => {
    if (isConstant(expr)) return [];
    const [unit, even, odd] = steps.of(expr) < 1 ? [1, 'whole', 'not whole'] : [2, 'even', 'odd'];
    const kinds: [string, Expr][] = [
      [even, test('==', compute(expr, '%', unit), literal(0))],
      [odd, test('!=', compute(expr, '%', unit), literal(0))],
    ];
    if (mayBeNegative(expr))
      kinds.push(['below 0', test('<', expr, literal(0))], ['above 0', test('>', expr, literal(0))]);
    return kinds.map(
      ([kind, holds]): Target => ({
        kind: 'value',
        description: `${nameOf(path)} is ${kind}`,
        ways: [{ holds: allOf([rule.when, holds]) }],
        node: expr,
        shortOfIt: { reason: 'the formula never gives that' },
      }),
    );
  });
}
