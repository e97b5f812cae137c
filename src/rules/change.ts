import type { Claim } from './claim.js';
import { choose, type Expr, failure, rewrite, TRUE, test } from './expression.js';
import { breaks, type Rule } from './rule.js';

/** An edit of a rule: the node's replacement, or undefined to keep it. Every target asks whether some edit shows. */
export type Change = (node: Expr) => Expr | undefined;

export function replacing(target: Expr, replacement: Expr): Change {
  return (node) => (node === target ? replacement : undefined);
}

export function changed(rule: Rule, change: Change): Rule {
  return {
    ...rule,
    when: rewrite(rule.when, change),
    outputs: rule.outputs.map((output) => ({ ...output, expr: rewrite(output.expr, change) })),
  };
}

/** The change makes a difference: to an answer, or to whether the rule applies. */
export function changes(rule: Rule, change: Change): Claim {
  const other = changed(rule, change);
  const answers = rule.outputs.flatMap(({ expr }, index): Claim[] => {
    const otherExpr = other.outputs[index]?.expr as Expr;
    return otherExpr === expr ? [] : [{ differ: [expr, otherExpr] }];
  });
  const inAnswer: Claim = { all: [{ holds: rule.when }, { any: answers }] };
  return other.when === rule.when ? inAnswer : { any: [{ differ: [rule.when, other.when] }, inAnswer] };
}

/** The condition decides the result on its own, at a point where `guard` holds. This works inside a macro too. */
export function decidesWhere(rule: Rule, condition: Expr, guard: Expr): Claim {
  return changes(rule, replacing(condition, choose(guard, test('!', condition), condition)));
}

/** The result depends on evaluating the node, at a point where `guard` holds. */
export function isReached(rule: Rule, node: Expr, guard: Expr = TRUE): Claim {
  return breaks(changed(rule, replacing(node, choose(guard, failure(node.type), node))));
}
