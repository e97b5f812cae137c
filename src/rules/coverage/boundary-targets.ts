import { functionOf } from '../functions/functions.js';
import type { Limit } from '../functions/rule-function.js';
import type { Claim } from '../language/claim.js';
import {
  allOf,
  arg,
  branchesOf,
  COMPARISONS,
  choose,
  compute,
  type Expr,
  isClosed,
  isConstant,
  isOneOf,
  literal,
  nodesOf,
  rewrite,
  test,
} from '../language/expression.js';
import { expressionsOf, type Rule } from '../language/rule.js';
import { show, spelledOut } from '../language/show.js';
import { Steps } from '../language/step.js';
import { changesAt, decidesWhere, ifClosed, isReached, mattersWhere, merely, replacing } from './change.js';
import { conditionsOf, isQuantity } from './mutants.js';
import type { Target } from './target.js';

const MAX_LIMITS_PER_COMPARISON = 12;
/** Where no scene lies within one step of a limit, the nearest that does will do. */
const STEPS_AWAY = [1, 10, 100, 10_000];

export function boundaryTargets(rule: Rule): Target[] {
  const steps = new Steps(expressionsOf(rule));
  const conditions = conditionsOf(rule);
  const calls = nodesOf(expressionsOf(rule)).filter((node) => functionOf(node) && !isConstant(node));
  return [
    ...calls.flatMap((node) => nudgeTargets(rule, node, conditions)),
    ...conditions.flatMap((condition) => comparisonTargets(rule, condition, steps)),
    ...calls.flatMap((node) => functionTargets(rule, node, steps)),
  ];
}

function comparisonTargets(rule: Rule, comparison: Expr, steps: Steps): Target[] {
  const { op, args } = comparison;
  const decides = (guard: Expr): Claim => decidesWhere(rule, comparison, guard);
  if (op === 'in') {
    const [subject, { args: listed }] = args as [Expr, Expr];
    const isNumeric = isQuantity(subject) && !subject.ref?.field.values && listed.length <= MAX_LIMITS_PER_COMPARISON;
    const limits = isNumeric ? listed.filter(isQuantity) : [];
    return limits.flatMap((limit) =>
      around(rule, comparison, { subject, limit, step: steps.of(subject) }, [], decides),
    );
  }
  if (!isOneOf(COMPARISONS, op) || !args.every(isQuantity) || args.some((side) => side.ref?.field.values)) return [];
  const sides = (arg(comparison, 0).op === 'literal' ? args.toReversed() : args) as [Expr, Expr];
  // A limit that depends on another field, such as 30 or 60 days, is a boundary for each of its values.
  const pairs = branchesOf(sides[0]).flatMap((a) =>
    branchesOf(sides[1]).map((b) => ({
      subject: a.leaf,
      limit: b.leaf,
      conditions: [...a.conditions, ...b.conditions],
    })),
  );
  const limits =
    pairs.length <= MAX_LIMITS_PER_COMPARISON ? pairs : [{ subject: sides[0], limit: sides[1], conditions: [] }];
  return limits.flatMap(({ subject, limit, conditions }) => {
    const step = Math.min(steps.of(subject), steps.of(limit));
    return around(rule, comparison, { subject, limit, step }, conditions, decides);
  });
}

/** The limits that a function has of its own: the half in a rounding, the cap in a `min`. */
function functionTargets(rule: Rule, node: Expr, steps: Steps): Target[] {
  const unit = steps.of(node);
  const shows = (guard: Expr): Claim =>
    mattersWhere(rule, node, guard, Number.isFinite(unit) ? Number(unit.toPrecision(2)) : 1);
  return (functionOf(node)?.limits?.(node, steps.of) ?? []).flatMap((limit) => around(rule, node, limit, [], shows));
}

/** At, just above and just below a limit. `shows` claims that the node makes a difference where a guard holds. */
function around(rule: Rule, node: Expr, bound: Limit, conditions: Expr[], shows: (guard: Expr) => Claim): Target[] {
  const { subject, limit } = bound;
  if (isConstant(subject) && isConstant(limit)) return [];
  const step = Number.isFinite(bound.step) && bound.step > 0 ? bound.step : 1;
  const within = (low: Expr, high: Expr): Expr[] =>
    STEPS_AWAY.map((count) => {
      const distance: Expr = { ...compute(high, '-', low), type: 'number' };
      return allOf([test('<', low, high), test('<=', distance, literal(Number((step * count).toPrecision(12))))]);
    });
  const positions: [string, Expr[]][] = [
    ['at', [test('==', subject, limit)]],
    ['just above', within(limit, subject)],
    ['just below', within(subject, limit)],
  ];
  return positions.map(([position, nearness]): Target => {
    const guards = nearness.map((near) => allOf([...conditions, near])) as [Expr, ...Expr[]];
    return {
      kind: 'boundary',
      description: `${show(subject)} ${position} ${show(limit)}`,
      ways: [...guards.map(shows), isReached(rule, node, guards[0]), ...merely(rule, guards[0])],
      node,
      shortOfIt: { claim: ifClosed(nearness[0] as Expr), reason: 'it never decides the result there' },
    };
  });
}

/** A calendar boundary is two adjacent days or seconds: a birthday, and its eve. */
function nudgeTargets(rule: Rule, node: Expr, conditions: Expr[]): Target[] {
  const around = conditions.filter((condition) => nodesOf([condition]).includes(node));
  const innermost = around.filter(
    (outer) => !around.some((inner) => inner !== outer && nodesOf([outer]).includes(inner)),
  );
  const isOnlyTested = (expr: Expr): boolean =>
    around.includes(expr) || (expr !== node && expr.args.every(isOnlyTested));
  const affected = expressionsOf(rule).every(isOnlyTested) ? innermost : [...innermost, node];
  return affected.flatMap((part) =>
    (functionOf(node)?.nudges?.(node) ?? []).map(({ becomes, description, preferred }): Target => {
      const nudged = preferred ? [choose(preferred, becomes, node), becomes] : [becomes];
      return {
        kind: 'boundary',
        description: `${spelledOut(part)} would change if ${description}`,
        ways: nudged.map((one) => turns(rule, part, node, one)),
        node: part,
        shortOfIt: { reason: 'that would never change the result' },
      };
    }),
  );
}

/** The nudged call would turn a part of the rule around it, and change the result. */
function turns(rule: Rule, part: Expr, node: Expr, nudged: Expr): Claim {
  const turned = rewrite(part, replacing(node, nudged));
  return isClosed(part)
    ? { all: [{ differ: [part, turned] }, changesAt(rule, node, nudged)] }
    : changesAt(rule, part, turned);
}
