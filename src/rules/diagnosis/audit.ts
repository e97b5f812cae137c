import type { Finding } from '../../formats/coverage.js';
import type { Claim } from '../language/claim.js';
import { type Expr, ruleError, test } from '../language/expression.js';
import { breaks, expressionsOf } from '../language/rule.js';
import type { Rulebook } from '../language/rulebook.js';
import { show } from '../language/show.js';
import { Solver } from '../solver/solver.js';
import { Space } from '../solver/space.js';
import { findConflicts } from './conflicts.js';
import { mayLackValue, refuseGaps } from './gaps.js';

/**
 * Throws for contradictory assumptions and for a rule that can read a value that isn't there. Notes the rules that can
 * disagree, and those that can lack an answer for another reason. Most suites need no solver for any of it.
 */
export async function auditRules(rulebook: Rulebook): Promise<Finding[]> {
  const { rules, assumptions } = rulebook;
  const using = <T>(expressions: Expr[], use: (solver: Solver) => Promise<T>): Promise<T> => {
    const scope = { expressions: [...expressions, ...assumptions], given: [], withoutRows: true };
    return Solver.with(new Space(rulebook, scope), undefined, use);
  };
  if (assumptions.length > 0) await using([], (solver) => auditAssumptions(solver, assumptions));

  const assumed: Claim[] = assumptions.map((holds) => ({ holds }));
  const findings = await findConflicts(rulebook, assumed, using);
  for (const rule of rules) {
    const expressions = expressionsOf(rule);
    if (!mayLackValue(expressions)) continue;
    const finding = await using(expressions, (solver) => refuseGaps(solver, expressions, breaks(rule), assumed));
    if (!finding) continue;
    rulebook.partialRules.push(rule);
    findings.push({ ...finding, specs: [rule.spec], message: `The rule of "${rule.spec}" ${finding.message}` });
  }
  return findings;
}

async function auditAssumptions(solver: Solver, assumptions: Expr[]): Promise<void> {
  const indexes = await solver.contradictionAmong(assumptions.map((holds) => ({ holds })));
  const last = indexes.pop();
  if (last !== undefined) {
    const others = indexes.map((index) => `assume[${index}] (${show(assumptions[index] as Expr)})`).join(' and ');
    const fault = `no payload can satisfy this beside ${others || 'the schema'}; correct or remove one of them`;
    throw ruleError(assumptions[last]?.at, fault);
  }
  const noneIsFalse = assumptions.map((assumption) => ({ not: { holds: test('!', assumption) } }));
  for (const assumption of assumptions) await refuseGaps(solver, [assumption], { fails: assumption }, noneIsFalse);
}
