import type { SpecCoverage, TargetCoverage } from '../../formats/coverage.js';
import type { Scene } from '../../schema/scene.js';
import { isMet, requires } from '../language/claim.js';
import { Evaluator } from '../language/evaluate.js';
import { shutsOutIn } from '../language/gates.js';
import type { Rule } from '../language/rule.js';
import { type Goal, isGoal, isImpossible, type Missed } from './goals.js';

/** Counts, case by case, which of a rule's targets the written cases meet. It trusts the evaluator alone. */
export class CoverageMeter {
  private readonly open: Set<Goal>;
  /** The goals that a case outside the rule's scope could meet. */
  private readonly openOutside: Set<Goal>;
  private readonly coveredBy = new Map<Goal, string>();

  constructor(
    readonly rule: Rule,
    private readonly targets: (Goal | Missed)[],
  ) {
    this.open = new Set(targets.filter(isGoal));
    this.openOutside = new Set([...this.open].filter(({ claim }) => !requires(claim, rule.when)));
  }

  get isFull(): boolean {
    return this.open.size === 0;
  }

  add(id: string, scene: Scene): void {
    if (this.open.size === 0) return;
    const goals = this.rule.gates.some(shutsOutIn(scene)) ? this.openOutside : this.open;
    if (goals.size === 0) return;
    const evaluator = new Evaluator(scene);
    for (const goal of goals) {
      if (!isMet(goal.claim, evaluator)) continue;
      this.open.delete(goal);
      this.openOutside.delete(goal);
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
