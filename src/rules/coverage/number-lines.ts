import type { Scene } from '../../schema/scene.js';
import { isMet } from '../language/claim.js';
import { Evaluator, NO_VALUE } from '../language/evaluate.js';
import { arg, type Expr, FALSE, isOneOf, nodesOf, ORDERINGS, TRUE } from '../language/expression.js';
import type { Rule } from '../language/rule.js';
import { show } from '../language/show.js';
import { changes, replacing } from './change.js';
import { conditionsOf } from './mutants.js';

/** Where the cases lie around the limits of one quantity. */
export interface NumberLine {
  spec: string;
  subject: string;
  limits: number[];
  points: { value: number; outcome: string; case: string }[];
}

const MAX_POINTS = 60;
const MAX_LIMITS = 8;

export function numberLinesOf(rule: Rule, cases: { id: string; scene: Scene }[]): NumberLine[] {
  const seen = cases
    .map(({ id, scene }) => ({ id, evaluator: new Evaluator(scene) }))
    .filter(({ evaluator }) => evaluator.valueOf(rule.when) === true);
  const lines = new Map<string, NumberLine>();
  for (const comparison of conditionsOf(rule)) {
    if (!isOneOf(ORDERINGS, comparison.op) || nodesOf([comparison]).some(({ op }) => op === 'local')) continue;
    const [left, right] = (arg(comparison, 0).op === 'literal' ? comparison.args.toReversed() : comparison.args) as [
      Expr,
      Expr,
    ];
    const decides = { any: [TRUE, FALSE].map((value) => changes(rule, replacing(comparison, value))) };
    // A case that another condition decides would be a dot on the wrong side.
    const decided = seen.filter(({ evaluator }) => isMet(decides, evaluator));
    const pairs = decided.flatMap(({ id, evaluator }) => {
      const [value, limit, outcome] = [left, right, rule.outputs[0]?.expr as Expr].map((expr) =>
        evaluator.valueOf(expr),
      );
      return typeof value === 'number' && typeof limit === 'number' && outcome !== NO_VALUE
        ? [{ id, value, limit, outcome: JSON.stringify(outcome) }]
        : [];
    });
    // Where the limit differs from case to case, the distance from it is what they share.
    const isRelative = left.type === 'time' || new Set(pairs.map(({ limit }) => limit)).size > MAX_LIMITS;
    const subject = `${isRelative ? `${show(left)} − ${show(right)}` : show(left)}${left.type === 'number' ? '' : ' (hours)'}`;
    const scaled = (value: number): number => Number((left.type === 'number' ? value : value / 3600).toFixed(4));
    const line = lines.get(subject) ?? { spec: rule.spec, subject, limits: [], points: [] };
    for (const { id, value, limit, outcome } of pairs) {
      const [at, edge] = isRelative ? [scaled(value - limit), 0] : [scaled(value), scaled(limit)];
      if (!line.limits.includes(edge)) line.limits.push(edge);
      const isNew = !line.points.some((point) => point.value === at && point.outcome === outcome);
      if (isNew && line.points.length < MAX_POINTS) line.points.push({ value: at, outcome, case: id });
    }
    if (pairs.length > 0) lines.set(subject, line);
  }
  return [...lines.values()];
}
