import { pause } from '../../base/pause.js';
import type { Random } from '../../base/random.js';
import type { Claim } from '../language/claim.js';
import type { Assignment } from './assignment.js';
import type { Space } from './space.js';

const NEIGHBOURS = 4;

export interface SearchPlan {
  starts: Assignment[];
  steps: number;
  random: Random;
  signal?: AbortSignal;
}

/** The next target after "at 30" is mostly "just above 30", which is one step away. */
export function searchNeighbours(
  space: Space,
  claim: Claim,
  start: Assignment | undefined,
  random: Random,
): Assignment | undefined {
  for (const variable of start?.live.filter(({ isBound }) => !isBound) ?? []) {
    const from = start as Assignment;
    const cells = space.candidates.neighbours(variable, from.get(variable), random).slice(0, NEIGHBOURS);
    const found = cells.map((cell) => from.with([[variable, cell]])).find((next) => space.confirms(claim, next));
    if (found) return found;
  }
  return undefined;
}

/** A seeded search on the evaluator alone: it changes a few values of a starting point at a time. */
export async function search(space: Space, claim: Claim, plan: SearchPlan): Promise<Assignment | undefined> {
  const { candidates, tables } = space;
  const { starts, steps, random, signal } = plan;
  const movable = space.variables.filter(({ path, isBound }) => path.length > 1 && !isBound);
  let base = starts[0];
  for (let step = 0; base && step < steps; step++) {
    await pause(signal);
    const from: Assignment = base;
    const count = movable.length === 0 ? 0 : random.pick([1, 1, 2, 2, 3, movable.length]);
    const cells = Array.from({ length: count }, () => random.pick(movable))
      .map((variable) => [variable, candidates.anyValue(variable, from.get(variable), random)] as const)
      .filter(([variable, cell]) => candidates.allows(variable, cell));
    const rows = tables.flatMap((table) => (random.chance(0.5) ? table.randomCells(random) : []));
    const next = from.with([...cells, ...rows]);
    if (space.confirms(claim, next)) return next;
    // Mostly stay near a starting point, which has much of the claim right.
    base = random.chance(0.3) ? next : random.pick(starts);
  }
  return undefined;
}
