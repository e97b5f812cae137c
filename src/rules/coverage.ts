import type { SpecCoverage, TargetCoverage } from '../core/coverage.js';
import type { Scene } from '../schema/scene.js';
import { isMet } from './claim.js';
import { Evaluator } from './evaluate.js';
import { type Goal, isGoal, isImpossible, type Missed } from './goals.js';

/** Counts, case by case, which of a rule's targets the written cases meet. It trusts the evaluator alone. */
export class CoverageMeter {
  private readonly open: Set<Goal>;
  private readonly coveredBy = new Map<Goal, string>();

  constructor(private readonly targets: (Goal | Missed)[]) {
    this.open = new Set(targets.filter(isGoal));
  }

  get isFull(): boolean {
    return this.open.size === 0;
  }

  add(id: string, scene: Scene): void {
    if (this.open.size === 0) return;
    const evaluator = new Evaluator(scene);
    for (const goal of this.open) {
      if (!isMet(goal.claim, evaluator)) continue;
      this.open.delete(goal);
      this.coveredBy.set(goal, id);
    }
  }

  report(): Pick<SpecCoverage, 'targets' | 'mutants'> {
    const targets = this.targets.map((result): TargetCoverage => {
      const { kind, description: target } = result.target;
      if (!isGoal(result)) return { kind, target, status: result.status, reason: result.reason };
      const id = this.coveredBy.get(result);
      return id === undefined ? { kind, target, status: 'left_out' } : { kind, target, status: 'covered', case: id };
    });
    const mutants = this.targets.filter((result) => result.target.kind === 'mutant' && !isImpossible(result));
    return {
      targets,
      mutants: {
        caught: mutants.filter((result) => isGoal(result) && this.coveredBy.has(result)).length,
        total: mutants.length,
      },
    };
  }
}
