import { setImmediate } from 'node:timers/promises';
import { jsonEqual } from '../core/json.js';
import type { Random } from '../core/random.js';
import type { Claim } from './claim.js';
import type { Expr } from './expression.js';
import type { Goal } from './goals.js';
import { plausibleWorld } from './plausible-world.js';
import type { Problem } from './problem.js';
import type { Rule } from './rule.js';
import { not, or } from './smt.js';
import type { World } from './world.js';

/** A world chosen to be a case. */
export interface Pick {
  world: World;
  /** The goal that it was made for. */
  seed: Goal;
  meets: Set<Goal>;
}

export function isEdge({ target }: Goal): boolean {
  return target.kind === 'boundary' || target.kind === 'list';
}

export function answerOf(rule: Rule, { evaluator }: World): unknown[] | undefined {
  return evaluator.valueOf(rule.when) === true ? rule.outputs.map(({ expr }) => evaluator.valueOf(expr)) : undefined;
}

/** The rule applies to both, they differ in one value, and so do their answers. */
export function areTwins(rule: Rule, a: World, b: World): boolean {
  const [first, second] = [answerOf(rule, a), answerOf(rule, b)];
  return first !== undefined && second !== undefined && !jsonEqual(first, second) && a.differences(b).length === 1;
}

/** Packs goals into few worlds: greedily, each as full as the solver can make it, with a twin for each condition. */
export class Packer {
  private picks: Pick[] = [];
  private readonly open: Set<Goal>;
  private readonly twinned = new Map<Expr, [Pick, Pick]>();

  constructor(
    private readonly problem: Problem,
    private readonly rule: Rule,
    private readonly goals: Goal[],
    private readonly random: Random,
  ) {
    this.open = new Set(goals);
  }

  async pack(signal?: AbortSignal): Promise<Pick[]> {
    for (const goal of this.goals) {
      // Each outcome gets a plain case of its own, even when an edge case has it already.
      const isDone =
        goal.target.kind === 'outcome'
          ? this.picks.some((pick) => pick.seed.target.kind === 'outcome' && pick.meets.has(goal))
          : !this.open.has(goal);
      if (isDone) continue;
      await setImmediate(undefined, { signal });
      const pick = this.add(this.worldFor(goal), goal);
      if (goal.target.kind !== 'outcome') this.addTwins(pick, true);
    }
    for (const pick of this.picks) this.addTwins(pick, false);
    this.dropRedundant();
    return this.picks;
  }

  private add(world: World, seed?: Goal): Pick {
    const meets = this.goals.filter(({ claim }) => world.meets(claim));
    const telling =
      meets.find((goal) => this.open.has(goal)) ?? meets.find(isEdge) ?? meets.find(({ target }) => target.condition);
    const pick = { world, seed: seed ?? (telling as Goal), meets: new Set(meets) };
    for (const goal of meets) this.open.delete(goal);
    this.picks.push(pick);
    return pick;
  }

  private worldFor(seed: Goal): World {
    const { problem } = this;
    const claims: Claim[] = [seed.claim];
    const rows = problem.nearRowsOf(seed.witness);
    const terms = (): string[] => [...claims.map((claim) => problem.encode(claim)), ...rows];
    const isSound = (world: World | undefined): world is World =>
      world?.meets({ all: claims }) === true && problem.isPossible(world);
    let world = seed.witness;

    const isPlain = seed.target.kind === 'outcome' || seed.target.kind === 'scope';
    if (isPlain) {
      const edges = this.goals.filter(isEdge);
      const clear = problem.solvePreferring(
        terms(),
        edges.map(({ claim }) => not(problem.encode(claim))),
      )?.world;
      if (isSound(clear)) world = clear;
      claims.push(...edges.filter(({ claim }) => !world.meets(claim)).map(({ claim }) => ({ not: claim })));
    }
    // Mutants are many and mostly fall to the other targets, so those are packed first. A shifted limit would pull a
    // plain case up to the boundary.
    const others = [...this.open].filter(
      (goal) => goal !== seed && !(isPlain && (isEdge(goal) || goal.target.kind === 'mutant')),
    );
    for (let rest of [
      others.filter(({ target }) => target.kind !== 'mutant'),
      others.filter(({ target }) => target.kind === 'mutant'),
    ]) {
      while (rest.length > 0) {
        const more = rest.some(({ claim }) => world.meets(claim))
          ? world
          : problem.solve([...terms(), or(...rest.map(({ claim }) => problem.encode(claim)))]);
        if (!isSound(more) || !rest.some(({ claim }) => more.meets(claim))) break;
        world = more;
        claims.push(...rest.map(({ claim }) => claim).filter((claim) => more.meets(claim)));
        rest = rest.filter(({ claim }) => !more.meets(claim));
      }
    }
    return plausibleWorld(problem, world, { all: claims }, this.random);
  }

  /** For each condition that decides the pick and has no twins yet: the pick with one value changed, so that it flips. */
  private addTwins(pick: Pick, onlyIfTelling: boolean): void {
    const { world } = pick;
    let neighbours: World[] | undefined;
    for (const goal of pick.meets) {
      const { condition } = goal.target;
      const opposite = this.goals.find((other) => other !== goal && other.target.condition === condition);
      if (!condition || !opposite || this.twinned.has(condition)) continue;
      let twin = this.picks.find((other) => other.meets.has(opposite) && areTwins(this.rule, world, other.world));
      if (!twin) {
        neighbours ??= this.neighboursOf(world);
        const [best] = neighbours
          .filter((other) => other.meets(opposite.claim) && this.problem.isPossible(other))
          .map((other) => ({ other, gain: [...this.open].filter(({ claim }) => other.meets(claim)).length }))
          .sort((a, b) => b.gain - a.gain);
        if (!best || (onlyIfTelling && best.gain === 0)) continue;
        twin = this.add(best.other);
      }
      this.twinned.set(condition, [pick, twin]);
    }
  }

  private neighboursOf(world: World): World[] {
    const live = this.problem.variables.filter((variable) => variable.path.length > 1 && world.isLive(variable));
    const all = live.flatMap((variable) =>
      this.problem.candidates
        .neighbours(variable, world.get(variable), this.random)
        .slice(0, 30)
        .map((cell) => world.with([[variable, cell]])),
    );
    return all.filter((other) => areTwins(this.rule, world, other));
  }

  private dropRedundant(): void {
    const twins = new Set([...this.twinned.values()].flat());
    for (const pick of this.picks.toReversed()) {
      if (twins.has(pick) || pick.seed.target.kind === 'outcome') continue;
      const others = this.picks.filter((other) => other !== pick);
      if ([...pick.meets].every((goal) => others.some(({ meets }) => meets.has(goal)))) this.picks = others;
    }
  }
}
