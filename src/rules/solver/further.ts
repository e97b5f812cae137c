import { timesStep } from '../../base/decimal.js';
import { sha256 } from '../../base/json.js';
import { roundRobin } from '../../base/lists.js';
import type { Random } from '../../base/random.js';
import type { Claim } from '../language/claim.js';
import type { Assignment, Cell } from './assignment.js';
import type { Space } from './space.js';
import type { Variable } from './variables.js';

export interface Origin {
  assignment: Assignment;
  /** What every assignment that comes of it must meet. */
  claim: Claim;
}

/** After this many draws in a row that give nothing new, plausible values give way to any, and then the origin is spent. */
const PLAUSIBLE_MISSES = 12;
const MISSES = 80;
const FAR_STEPS = [30, 1000, 100_000];

/** Assignments that differ from all before, from each origin in turn. It needs no solver. */
export function furtherAssignments<From extends Origin>(
  space: Space,
  origins: From[],
  random: Random,
): Generator<[Assignment, From]> {
  // A number is a fraction of a key's size, which counts where there are a hundred thousand.
  const fingerprintOf = (assignment: Assignment): number => Number.parseInt(sha256(assignment.key).slice(0, 13), 16);
  const seen = new Set(origins.map(({ assignment }) => fingerprintOf(assignment)));

  function* walk(origin: From): Generator<[Assignment, From]> {
    let { assignment } = origin;
    for (let misses = 0, strain = 0; misses < MISSES; ) {
      const next = redrawn(space, assignment, random, misses + strain >= PLAUSIBLE_MISSES);
      const fingerprint = next && fingerprintOf(next);
      const isNew = fingerprint !== undefined && !seen.has(fingerprint);
      if (!next || !isNew || !next.meets(origin.claim) || !space.isPossible(next)) {
        misses++;
        continue;
      }
      // Once plausible values have run out, there is little point in trying them a dozen times for every case.
      strain = misses + strain >= PLAUSIBLE_MISSES ? PLAUSIBLE_MISSES - 2 : 0;
      misses = 0;
      seen.add(fingerprint);
      assignment = next;
      yield [assignment, origin];
    }
  }
  return roundRobin(origins.map(walk));
}

/** The assignment with a row, or a value or a few, drawn anew. */
function redrawn(
  { tables, candidates }: Space,
  assignment: Assignment,
  random: Random,
  goesFar: boolean,
): Assignment | undefined {
  const free = assignment.live.filter(({ isBound }) => !isBound);
  const draw = (variable: Variable): Cell => {
    const cell = assignment.get(variable);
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
  return rows.length + changes.length === 0 ? undefined : assignment.with([...rows, ...changes]);
}
