import type { Finding } from '../../formats/coverage.js';
import type { Claim } from '../language/claim.js';
import { type Expr, pathsReadBy } from '../language/expression.js';
import { areApart } from '../language/gates.js';
import { demandsOf, disagree, expressionsOf, type Rule } from '../language/rule.js';
import type { Rulebook } from '../language/rulebook.js';
import type { Assignment } from '../solver/assignment.js';
import type { Solver } from '../solver/solver.js';

type WithSolver = <T>(expressions: Expr[], use: (solver: Solver) => Promise<T>) => Promise<T>;

/** Adds to the rulebook's `conflicts` each pair of rules that demand different answers for some payload. */
export async function findConflicts(rulebook: Rulebook, assumed: Claim[], using: WithSolver): Promise<Finding[]> {
  const { rules } = rulebook;
  const findings: Finding[] = [];
  for (const [index, rule] of rules.entries()) {
    let suspects = rules.slice(index + 1).flatMap((other) => {
      const claim = areApart(rule.gates, other.gates) ? undefined : disagree(rule, other);
      return claim ? [{ other, claim }] : [];
    });
    if (suspects.length === 0) continue;
    await using([rule, ...suspects.map(({ other }) => other)].flatMap(expressionsOf), async (solver) => {
      // One question clears all the rules that agree with this one.
      const together = await solver.find({ all: [{ any: suspects.map(({ claim }) => claim) }, ...assumed] });
      if (together.status === 'unsatisfiable') suspects = [];
      for (const { other, claim } of suspects) {
        const found = await solver.find({ all: [claim, ...assumed] });
        if (found.status !== 'found') continue;
        rulebook.conflicts.push([rule, other]);
        findings.push(conflictOf(rule, other, found.assignment));
      }
    });
  }
  return findings;
}

function conflictOf(a: Rule, b: Rule, assignment: Assignment): Finding {
  const demand = (rule: Rule): string => {
    const values = [...demandsOf(rule)].map(
      ([name, expr]) => `${name} = ${JSON.stringify(assignment.evaluator.valueOf(expr))}`,
    );
    return `"${rule.spec}" demands ${values.join(', ')}`;
  };
  const where = assignment.describe(pathsReadBy([a, b].flatMap(expressionsOf)));
  const sharesTool = [...demandsOf(a).keys()].some((name) => name.startsWith('calls ') && demandsOf(b).has(name));
  const fix = `narrow one rule's "when"${sharesTool ? ", or put a tool's entries in one rule" : ''}`;
  const message = `Two specs disagree: where ${where}, ${demand(a)} and ${demand(b)}. No such case is written; ${fix}.`;
  return { kind: 'conflict', specs: [a.spec, b.spec], message };
}
