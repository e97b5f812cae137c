import { timesStep } from '../core/decimal.js';
import { sha256 } from '../core/json.js';
import { roundRobin } from '../core/lists.js';
import type { Random } from '../core/random.js';
import type { Claim } from './claim.js';
import type { Problem } from './problem.js';
import type { Variable } from './variables.js';
import type { Cell, World } from './world.js';

export interface Origin {
  world: World;
  /** What every world that comes of it must meet. */
  claim: Claim;
}

/** After this many draws in a row that give nothing new, plausible values give way to any, and then the origin is spent. */
const PLAUSIBLE_MISSES = 12;
const MISSES = 80;
const FAR_STEPS = [30, 1000, 100_000];

/** Worlds that differ from all before, from each origin in turn. It needs only the evaluator, so it outlives the solver. */
export function furtherWorlds<From extends Origin>(
  problem: Problem,
  origins: From[],
  random: Random,
): Generator<[World, From]> {
  // A number is a fraction of a key's size, which counts where there are a hundred thousand.
  const fingerprintOf = (world: World): number => Number.parseInt(sha256(world.key).slice(0, 13), 16);
  const seen = new Set(origins.map(({ world }) => fingerprintOf(world)));

  function* walk(origin: From): Generator<[World, From]> {
    let { world } = origin;
    for (let misses = 0, strain = 0; misses < MISSES; ) {
      const next = redrawn(problem, world, random, misses + strain >= PLAUSIBLE_MISSES);
      const fingerprint = next && fingerprintOf(next);
      const isNew = fingerprint !== undefined && !seen.has(fingerprint);
      if (!next || !isNew || !next.meets(origin.claim) || !problem.isPossible(next)) {
        misses++;
        continue;
      }
      // Once plausible values have run out, there is little point in trying them a dozen times for every case.
      strain = misses + strain >= PLAUSIBLE_MISSES ? PLAUSIBLE_MISSES - 2 : 0;
      misses = 0;
      seen.add(fingerprint);
      world = next;
      yield [world, origin];
    }
  }
  return roundRobin(origins.map(walk));
}

/** The world with a row, or a value or a few, drawn anew. */
function redrawn(
  { tables, variables, candidates }: Problem,
  world: World,
  random: Random,
  goesFar: boolean,
): World | undefined {
  const free = variables.filter(
    (one) => one.path.length > 1 && world.isLive(one) && !tables.some((rows) => rows.variables.includes(one)),
  );
  const draw = (variable: Variable): Cell => {
    const cell = world.get(variable);
    if (!goesFar || typeof cell !== 'number' || variable.kind === 'list' || variable.values) {
      return candidates.plausible(variable, random, true);
    }
    const reach = random.pick(FAR_STEPS);
    return timesStep(Math.round(cell / variable.step) + random.integer(-reach, reach), variable.step);
  };
  const rows = tables.flatMap((table) => (free.length === 0 || random.chance(0.5) ? table.randomCells(random) : []));
  const drawn = free.length === 0 ? [] : Array.from({ length: random.pick([1, 2, 2, 3]) }, () => random.pick(free));
  const changes = drawn
    .map((variable) => [variable, draw(variable)] as const)
    .filter(([variable, cell]) => candidates.allows(variable, cell));
  return rows.length + changes.length === 0 ? undefined : world.with([...rows, ...changes]);
}
