import { setImmediate } from 'node:timers/promises';
import type { Claim } from './claim.js';
import type { Miss, Problem, ProblemScope } from './problem.js';
import { breaks, disagree, expressionsOf, type Rule } from './rule.js';
import type { Rulebook } from './rulebook.js';
import { type Target, targetsOf } from './targets.js';
import type { World } from './world.js';

/** A target that some scene meets. */
export interface Goal {
  target: Target;
  claim: Claim;
  witness: World;
}

export interface Missed extends Miss {
  target: Target;
}

export function isGoal(result: Goal | Missed): result is Goal {
  return 'claim' in result;
}

/** No valid payload meets it, whatever rows the user has. */
export function isImpossible(result: Goal | Missed): boolean {
  return !isGoal(result) && result.status === 'unsatisfiable' && !result.lacksRow;
}

/** The scenes for one spec. Another spec's rule comes in only where the two can disagree, to keep clear of those scenes. */
export function scopeFor(rulebook: Rulebook, rule?: Rule): ProblemScope {
  const pairs = rulebook.conflicts.map(({ rules }) => rules);
  const rules = [...new Set([...(rule ? [rule] : []), ...pairs.flat()])];
  return {
    expressions: [...rules.flatMap(expressionsOf), ...rulebook.assumptions],
    ground: [
      ...rulebook.assumptions.map((assumption) => ({ holds: assumption })),
      ...rules.map((one) => ({ not: breaks(one) })),
      ...pairs.map(([a, b]) => ({ not: disagree(a, b) as Claim })),
    ],
  };
}

/** Each of the rule's targets, with a scene that meets it or the reason why none does. */
export async function resolveTargets(problem: Problem, rule: Rule, signal?: AbortSignal): Promise<(Goal | Missed)[]> {
  const witnesses: World[] = [];
  const resolve = (target: Target): Goal | Missed => {
    let miss: Miss | undefined;
    for (const claim of target.ways) {
      const known = witnesses.find((world) => world.meets(claim));
      const attempt = known ? { status: 'found' as const, world: known } : problem.find(claim);
      if (attempt.status === 'found') {
        if (!known) witnesses.push(attempt.world);
        return { target, claim, witness: attempt.world };
      }
      if (miss === undefined || attempt.lacksRow || attempt.status !== 'unsatisfiable') miss = attempt;
      // A farther row is no stand-in for a boundary that the user's data lacks, and a harder search would fail too.
      if (attempt.lacksRow || attempt.status !== 'unsatisfiable') break;
    }
    return { target, ...(miss ?? { status: 'given_up', reason: 'one case for each would add nothing' }) };
  };
  const results: (Goal | Missed)[] = [];
  for (const target of targetsOf(rule)) {
    // The solver blocks the event loop; this lets Ctrl-C through.
    await setImmediate(undefined, { signal });
    results.push(resolve(target));
  }
  return results;
}
