import { pause } from '../../base/pause.js';
import type { Random } from '../../base/random.js';
import type { Claim } from '../language/claim.js';
import { type Expr, isOneOf, nodesOf, ORDERINGS } from '../language/expression.js';
import { expressionsOf, type Rule } from '../language/rule.js';
import type { Assignment } from '../solver/assignment.js';
import { plausibleAssignment } from '../solver/plausible.js';
import type { Found, Solver } from '../solver/solver.js';
import type { Goal, OnProgress } from './goals.js';
import { areTwins, isEdge, type Packed } from './packed.js';

/** Of a large rule's open goals, only this many of the nearest are offered to one case. */
const GOALS_OFFERED = 30;
const NEIGHBOURS_PER_VARIABLE = 30;

/** Packs goals into few cases: greedily, each as full as the solver can make it, with a twin for each condition. */
export class Packer {
  private cases: Packed[] = [];
  private readonly open: Set<Goal>;
  private readonly twinned = new Map<Expr, [Packed, Packed]>();
  private readonly positions: Map<Expr | undefined, number>;

  constructor(
    private readonly solver: Solver,
    private readonly rule: Rule,
    private readonly goals: Goal[],
    private readonly random: Random,
  ) {
    this.open = new Set(goals);
    this.positions = new Map(nodesOf(expressionsOf(rule)).map((node, index) => [node, index]));
  }

  async pack(onProgress: OnProgress): Promise<Packed[]> {
    for (const goal of this.goals) {
      // Each outcome gets a plain case of its own, even when an edge case has it already.
      const isDone =
        goal.target.kind === 'outcome'
          ? this.cases.some(({ seed, meets }) => seed.target.kind === 'outcome' && meets.has(goal))
          : !this.open.has(goal);
      if (isDone) continue;
      onProgress(1 - this.open.size / this.goals.length);
      const packed = this.add(await this.assignmentFor(goal), goal);
      if (goal.target.kind !== 'outcome') await this.addTwins(packed, true);
    }
    for (const packed of this.cases) await this.addTwins(packed, false);
    this.dropRedundant();
    return this.cases;
  }

  private add(assignment: Assignment, seed?: Goal): Packed {
    const meets = this.goals.filter(({ claim }) => assignment.meets(claim));
    const telling =
      meets.find((goal) => this.open.has(goal)) ?? meets.find(isEdge) ?? meets.find(({ target }) => target.condition);
    const packed = { assignment, seed: seed ?? (telling as Goal), meets: new Set(meets) };
    for (const goal of meets) this.open.delete(goal);
    this.cases.push(packed);
    return packed;
  }

  private async assignmentFor(seed: Goal): Promise<Assignment> {
    const { solver } = this;
    const claims: Claim[] = [seed.claim];
    let { assignment } = (await solver.find(seed.claim)) as Found;
    const meets = ({ claim }: Goal): boolean => assignment.meets(claim);

    const isPlain = seed.target.kind === 'outcome' || seed.target.kind === 'scope';
    if (isPlain) {
      const edges = this.goals.filter(isEdge);
      // No other case lies well inside or beyond a limit, while each listed value gets a case anyway.
      const limits = this.nearest(
        seed,
        [...this.open].filter(({ target }) => isOneOf(ORDERINGS, target.condition?.op ?? '')),
      );
      const aLimitDecides = { any: limits.map(({ claim }) => claim) };
      const clear = edges.map(({ claim }) => ({ not: claim }));
      assignment = await plausibleAssignment(solver, assignment, seed.claim, this.random);
      if (edges.some(meets) || (seed.target.kind === 'outcome' && limits.length > 0 && !limits.some(meets))) {
        assignment = (await solver.findNear(assignment, seed.claim, [...clear, aLimitDecides])) ?? assignment;
      }
      claims.push(...edges.filter((edge) => !meets(edge)).map(({ claim }) => ({ not: claim })));
    }
    // Mutants are many and mostly fall to the other targets, so those are packed first. A shifted limit would pull a
    // plain case up to the boundary.
    const others = [...this.open].filter((goal) => goal !== seed && !(isPlain && (isEdge(goal) || isMutant(goal))));
    for (const kind of [others.filter((goal) => !isMutant(goal)), others.filter(isMutant)]) {
      for (let rest = kind; rest.length > 0; ) {
        if (!rest.some(meets)) {
          const oneMore = { any: this.nearest(seed, rest).map(({ claim }) => claim) };
          const fuller = await solver.findNear(assignment, { all: [...claims, oneMore] });
          if (!fuller) break;
          assignment = fuller;
        }
        const met = new Set(rest.filter(meets));
        claims.push(...[...met].map(({ claim }) => claim));
        rest = rest.filter((goal) => !met.has(goal));
      }
    }
    return plausibleAssignment(solver, assignment, { all: claims }, this.random);
  }

  private nearest(seed: Goal, goals: Goal[]): Goal[] {
    if (goals.length <= GOALS_OFFERED) return goals;
    const positionOf = ({ target }: Goal): number => this.positions.get(target.node) ?? 0;
    const distance = (goal: Goal): number => Math.abs(positionOf(goal) - positionOf(seed));
    return goals.toSorted((a, b) => distance(a) - distance(b)).slice(0, GOALS_OFFERED);
  }

  /** For each condition that decides the case and has no twins yet: the case with one value changed, so that it flips. */
  private async addTwins(packed: Packed, onlyIfTelling: boolean): Promise<void> {
    const { assignment } = packed;
    let neighbours: Assignment[] | undefined;
    for (const goal of packed.meets) {
      const { condition } = goal.target;
      if (!condition || this.twinned.has(condition)) continue;
      const opposite = this.goals.find((other) => other !== goal && other.target.condition === condition);
      if (!opposite) continue;
      await pause(this.solver.signal);
      let twin = this.cases.find(
        (other) => other.meets.has(opposite) && areTwins(this.rule, assignment, other.assignment),
      );
      if (!twin) {
        neighbours ??= this.neighboursOf(assignment);
        const [best] = neighbours
          .filter((other) => other.meets(opposite.claim) && this.solver.space.isPossible(other))
          .map((other) => ({ other, gain: [...this.open].filter(({ claim }) => other.meets(claim)).length }))
          .sort((a, b) => b.gain - a.gain);
        if (!best || (onlyIfTelling && best.gain === 0)) continue;
        twin = this.add(best.other);
      }
      this.twinned.set(condition, [packed, twin]);
    }
  }

  private neighboursOf(assignment: Assignment): Assignment[] {
    const { candidates } = this.solver.space;
    const all = assignment.live.flatMap((variable) =>
      candidates
        .neighbours(variable, assignment.get(variable), this.random)
        .slice(0, NEIGHBOURS_PER_VARIABLE)
        .map((cell) => assignment.with([[variable, cell]])),
    );
    return all.filter((other) => areTwins(this.rule, assignment, other));
  }

  private dropRedundant(): void {
    const twins = new Set([...this.twinned.values()].flat());
    for (const packed of this.cases.toReversed()) {
      if (twins.has(packed) || packed.seed.target.kind === 'outcome') continue;
      const others = this.cases.filter((other) => other !== packed);
      if ([...packed.meets].every((goal) => others.some(({ meets }) => meets.has(goal)))) this.cases = others;
    }
  }
}

function isMutant({ target }: Goal): boolean {
  return target.kind === 'mutant';
}
