import type { Claim } from '../language/claim.js';
import {
  ARITHMETIC,
  allOf,
  arg,
  choose,
  compute,
  type Expr,
  failure,
  isClosed,
  isOneOf,
  MACROS,
  nodesOf,
  rewrite,
  TRUE,
  test,
} from '../language/expression.js';
import { breaks, expressionsOf, type Rule } from '../language/rule.js';

/** An edit of a rule: the node's replacement, or undefined to keep it. Every target asks whether some edit shows. */
export type Change = (node: Expr) => Expr | undefined;

export function replacing(target: Expr, replacement: Expr): Change {
  return (node) => (node === target ? replacement : undefined);
}

export function changed(rule: Rule, change: Change): Rule {
  return {
    ...rule,
    when: rewrite(rule.when, change),
    gates: [],
    outputs: rule.outputs.map((output) => ({ ...output, expr: rewrite(output.expr, change) })),
  };
}

/** The change makes a difference: to an answer, or to whether the rule applies. */
export function changes(rule: Rule, change: Change): Claim {
  const other = changed(rule, change);
  const answers = rule.outputs.flatMap(({ expr }, index): Claim[] => {
    const otherExpr = other.outputs[index]?.expr as Expr;
    return otherExpr === expr ? [] : [{ differ: [expr, otherExpr], through: changedLinks(expr, otherExpr) }];
  });
  const inAnswer: Claim = { all: [{ holds: rule.when }, { any: answers }] };
  return other.when === rule.when ? inAnswer : { any: [{ differ: [rule.when, other.when] }, inAnswer] };
}

/** In a long chain of `||` or of `&&`, the one link in which two versions part. It is far quicker to evaluate. */
function changedLinks(a: Expr, b: Expr, chain = a.op): [Expr, Expr] | undefined {
  if ((chain !== '||' && chain !== '&&') || a.op !== chain || b.op !== chain) return undefined;
  const [index, another] = changedPositions(a, b);
  if (index === undefined || another !== undefined) return undefined;
  const links: [Expr, Expr] = [arg(a, index), arg(b, index)];
  return changedLinks(...links, chain) ?? links;
}

function changedPositions(a: Expr, b: Expr): number[] {
  return a.args.flatMap((inner, position) => (inner === b.args[position] ? [] : [position]));
}

/** As `changes`, for one node. */
export function changesAt(rule: Rule, node: Expr, becomes: Expr): Claim {
  const change = replacing(node, becomes);
  const claim = changes(rule, change);
  if (isClosed(node)) return claim;
  const macros = nodesOf(expressionsOf(rule)).filter(
    (one) => isOneOf(MACROS, one.op) && nodesOf([arg(one, 1)]).includes(node),
  );
  const [map] = macros;
  if (!map || macros.length > 1 || map.op !== 'map' || !isClosed(map)) return claim;
  // This follows from the claim. Stated, it lets the solver look at one item at a time, and not at two whole sums.
  const [list, body] = map.args as [Expr, Expr];
  const anItemChanges = {
    ...test('exists', list, test('!=', ...whereTheyPart(body, rewrite(body, change)))),
    name: map.name,
  };
  return { all: [claim, { any: [{ holds: anItemChanges }, { fails: map }, { fails: rewrite(map, change) }] }] };
}

/** The smallest parts that must differ for two versions of an expression to differ. */
function whereTheyPart(a: Expr, b: Expr): [Expr, Expr] {
  const needsAllArguments = a.op === 'call' || isOneOf(ARITHMETIC, a.op);
  const isAlike = a.op === b.op && a.name === b.name && a.args.length === b.args.length;
  const [index, another] = changedPositions(a, b);
  if (!needsAllArguments || !isAlike || index === undefined || another !== undefined) return [a, b];
  return arg(a, index).type === 'list' ? [a, b] : whereTheyPart(arg(a, index), arg(b, index));
}

/** The condition decides the result on its own, at a point where `guard` holds. This works inside a macro too. */
export function decidesWhere(rule: Rule, condition: Expr, guard: Expr): Claim {
  return changesAt(rule, condition, choose(guard, test('!', condition), condition));
}

/** The result depends on evaluating the node, at a point where `guard` holds. */
export function isReached(rule: Rule, node: Expr, guard: Expr = TRUE): Claim {
  return breaks(changed(rule, replacing(node, choose(guard, failure(node.type), node))));
}

/** The result would be another if the number were, at a point where `guard` holds. */
export function mattersWhere(rule: Rule, node: Expr, guard: Expr, step: number): Claim {
  const shifted = (op: '+' | '-'): Claim => changesAt(rule, node, choose(guard, compute(node, op, step), node));
  return { any: [shifted('+'), shifted('-')] };
}

/** That the condition holds. Undefined inside a macro, where it has a value for each item. */
export function ifClosed(condition: Expr): Claim | undefined {
  return isClosed(condition) ? { holds: condition } : undefined;
}

/** The least that a target can ask: the rule applies, and the condition holds. */
export function merely(rule: Rule, condition: Expr): Claim[] {
  return isClosed(condition) ? [{ holds: allOf([rule.when, condition]) }] : [];
}
