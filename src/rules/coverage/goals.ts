import { pause } from '../../base/pause.js';
import { type Claim, expressionsIn } from '../language/claim.js';
import { breaks, demandsOf, disagree, expressionsOf, type Rule } from '../language/rule.js';
import type { Rulebook } from '../language/rulebook.js';
import { type Miss, NO_PAYLOAD, type Solver } from '../solver/solver.js';
import type { Scope } from '../solver/space.js';
import type { Target } from './target.js';

/** Gets the share of the work that is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** A target that some scene meets. */
export interface Goal {
  target: Target;
  /** One of the target's ways. */
  claim: Claim;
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

/** The scenes for one spec. Another spec's rule comes in only where it can spoil a case, to keep clear of those scenes. */
export function scopeFor({ conflicts, partialRules, assumptions, doubts }: Rulebook, rule?: Rule): Scope {
  const own = rule ? [rule] : [];
  const doubted = own.flatMap(({ spec }) => doubts.get(spec) ?? []);
  const partial = partialRules.filter((other) => other !== rule);
  const fieldsOf = (a: Rule, b: Rule): string[] => [...demandsOf(a).keys()].filter((name) => demandsOf(b).has(name));
  // The rule's own conflicts come first, as the likelier cause of a gap.
  const pairs = conflicts.toSorted((a, b) => Number(b.includes(rule as Rule)) - Number(a.includes(rule as Rule)));
  return {
    expressions: [
      ...[...new Set([...own, ...partial, ...pairs.flat()])].flatMap(expressionsOf),
      ...assumptions,
      ...doubted.flatMap(expressionsIn),
    ],
    given: [...assumptions.map((holds) => ({ holds })), ...own.map((one) => ({ not: breaks(one) }))],
    avoided: [
      ...doubted.map((claim) => ({ claim, reason: 'the answer there is an open question' })),
      ...pairs.map(([a, b]) => ({
        claim: disagree(a, b) as Claim,
        reason: `"${a.spec}" and "${b.spec}" conflict there, over ${fieldsOf(a, b).join(', ')}`,
      })),
      ...partial.map((other) => ({ claim: breaks(other), reason: `the rule of "${other.spec}" has no answer there` })),
    ],
  };
}

/** Each target, with the way in which some scene meets it or the reason why none does. */
export async function resolveTargets(
  solver: Solver,
  targets: Target[],
  onProgress?: OnProgress,
): Promise<(Goal | Missed)[]> {
  const results: (Goal | Missed)[] = [];
  for (const target of targets) {
    onProgress?.(results.length / targets.length);
    await pause(solver.signal);
    results.push(await resolve(solver, target));
  }
  return results;
}

async function resolve(solver: Solver, target: Target): Promise<Goal | Missed> {
  let miss: Miss = { status: 'given_up', reason: 'one case for each would add nothing' };
  for (const claim of target.ways) {
    const attempt = await solver.find(claim);
    if (attempt.status === 'found') return { target, claim };
    miss = attempt;
    // A farther value is no stand-in for one that a conflict blocks, that the rows lack, or that may yet exist.
    if (attempt.lacksRow || attempt.status !== 'unsatisfiable') return { target, ...miss };
  }
  const { claim, reason } = target.shortOfIt ?? {};
  if (reason === undefined || (claim && (await solver.find(claim)).status === 'unsatisfiable'))
    return { target, ...miss };
  return { target, ...miss, reason: miss.reason.replace(NO_PAYLOAD, reason) };
}
