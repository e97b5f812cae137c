import type { Scalar } from '../../base/json.js';
import { Random } from '../../base/random.js';
import { ABSENT } from '../../base/sketch.js';
import type { Finding } from '../../formats/coverage.js';
import type { Claim } from '../language/claim.js';
import type { Rule } from '../language/rule.js';
import { Assignment } from '../solver/assignment.js';
import { type Miss, Solver } from '../solver/solver.js';
import type { Space } from '../solver/space.js';
import { type Analysis, analyse, type Watch } from './analyse-rule.js';
import { type Goal, isGoal, type Missed } from './goals.js';
import { Packer } from './pack.js';
import type { Packed } from './packed.js';
import type { Target } from './target.js';

/** All that the solver adds to a plan, as JSON, so that it can be kept. A target is named by its index. */
export interface SolvedRule {
  /** For each target, the index of the way in which it is met. */
  targets: (number | Miss)[];
  findings: Finding[];
  /** An absent value is an empty list. */
  cases: { cells: (Scalar | [])[]; seed: number; meets: number[] }[];
}

export function solveRule(
  space: Space,
  rule: Rule,
  wanted: Target[],
  { seed, signal, onProgress }: Watch & { seed: number },
): Promise<SolvedRule> {
  return Solver.with(space, signal, async (solver) => {
    const { targets, findings } = await analyse(solver, rule, wanted, (share) => onProgress?.(share / 2));
    const cases = await new Packer(solver, rule, targets.filter(isGoal), new Random(seed, rule.spec)).pack((share) =>
      onProgress?.((1 + share) / 2),
    );
    const indexes = new Map(targets.map((result, index) => [result, index]));
    const indexOf = (goal: Goal): number => indexes.get(goal) as number;
    return {
      targets: targets.map(({ target, ...result }) => ('claim' in result ? target.ways.indexOf(result.claim) : result)),
      findings,
      cases: cases.map((packed) => ({
        cells: packed.assignment.cells.map((cell) => (cell === ABSENT ? [] : cell)),
        seed: indexOf(packed.seed),
        meets: [...packed.meets].map(indexOf),
      })),
    };
  });
}

/** What was solved, joined again to the targets and variables that it speaks of. */
export function restore(
  solved: SolvedRule,
  space: Space,
  rule: Rule,
  wanted: Target[],
): Analysis & { cases: Packed[] } {
  const targets = wanted.map((target, index): Goal | Missed => {
    const result = solved.targets[index] as number | Miss;
    return typeof result === 'number' ? { target, claim: target.ways[result] as Claim } : { target, ...result };
  });
  const cases = solved.cases.map(({ cells, seed, meets }) => ({
    assignment: new Assignment(
      space.variables,
      cells.map((cell) => (Array.isArray(cell) ? ABSENT : cell)),
    ),
    seed: targets[seed] as Goal,
    meets: new Set(meets.map((index) => targets[index] as Goal)),
  }));
  return { rule, targets, findings: solved.findings, cases };
}
