import { timesStep } from '../core/decimal.js';
import type { Random } from '../core/random.js';
import { DAY_SECONDS } from '../core/time.js';
import type { Claim } from './claim.js';
import type { Problem } from './problem.js';
import { real, type Smt } from './smt.js';
import type { Variable } from './variables.js';
import type { Cell, World } from './world.js';

const TRIES = 10;

/**
 * A solver left alone picks 0.01 dollars and the year 1900. This gives a world that still meets the claim, with values
 * such as real data has. The solver moves values that depend on each other, and the evaluator then tidies each one.
 */
export function plausibleWorld(problem: Problem, start: World, claim: Claim, random: Random): World {
  const { unknowns, candidates } = problem;
  const variables = problem.variables.filter(({ path }) => path.length > 1);
  const wished = new Map<Variable, Cell>(
    variables.map((variable) => [variable, candidates.plausible(variable, random, true)]),
  );
  const ranges = variables.filter(isOrdered).flatMap((variable) => {
    const [low, high] = candidates.usualRange(variable);
    return [`(>= ${unknowns.valueOf(variable)} ${real(low)})`, `(<= ${unknowns.valueOf(variable)} ${real(high)})`];
  });

  const exact = (variable: Variable): Smt => unknowns.is(variable, wished.get(variable) as Cell);
  const lists = variables.filter(({ kind }) => kind === 'list');
  const shortest = lists.flatMap(({ id, maxLength }) =>
    [6, 5, 4, 3, 2].filter((length) => length < maxLength).map((length) => `(<= ${id} ${length})`),
  );
  const ordered = variables
    .filter(isOrdered)
    .sort((a, b) => Number(b.field.name === 'now') - Number(a.field.name === 'now'));
  const solved = problem.solvePreferring(
    [problem.encode(claim), ...problem.nearRowsOf(start)],
    [...shortest, ...ranges, ...ordered.map(exact)],
  )?.world;
  const world = solved?.meets(claim) && problem.isPossible(solved) ? solved : start;
  return varied(problem, world, claim, random, wished);
}

/** The world with each value redrawn where the claim allows it. */
function varied(problem: Problem, start: World, claim: Claim, random: Random, wished: Map<Variable, Cell>): World {
  const { candidates } = problem;
  let world = start;
  const accept = (changes: (readonly [Variable, Cell])[]): boolean => {
    if (changes.every(([variable, cell]) => world.get(variable) === cell)) return true;
    if (!changes.every(([variable, cell]) => candidates.allows(variable, cell))) return false;
    const next = world.with(changes);
    if (!next.meets(claim) || !problem.isPossible(next)) return false;
    world = next;
    return true;
  };
  for (const rows of problem.tables) Array.from({ length: TRIES }).some(() => accept(rows.randomCells(random)));
  const bound = new Set(problem.tables.flatMap((rows) => rows.variables));
  for (const variable of problem.variables.filter((one) => one.path.length > 1 && !bound.has(one))) {
    const cell = world.get(variable);
    const first = wished.get(variable) as Cell;
    if (!world.isLive(variable)) {
      // It may come to life in a twin.
      world = world.with([[variable, candidates.plausible(variable, random)]]);
      continue;
    }
    const draws: Cell[] = Array.from({ length: variable.kind === 'bool' ? 0 : TRIES }, () =>
      candidates.plausible(variable, random),
    );
    const options: Cell[] = [
      ...new Set<Cell>([
        first,
        ...draws,
        ...(isOrdered(variable) && typeof cell === 'number' ? roundValuesNear(variable, cell, random) : []),
      ]),
    ];
    const equals = problem.variables.filter(
      (other) => other.kind === variable.kind && world.get(other) === cell && !other.values,
    );
    const movesWithOthers = equals.length > 1 && variable.kind !== 'bool' && variable.kind !== 'object';
    options.some(
      (option) => accept([[variable, option]]) || (movesWithOthers && accept(equals.map((other) => [other, option]))),
    );
  }
  return world;
}

function isOrdered({ kind, values }: Variable): boolean {
  return (kind === 'number' || kind === 'time') && !values;
}

/** For a value that the claim forces out of its usual range: 30,000 reads better than 25,002. */
function roundValuesNear({ kind, step }: Variable, value: number, random: Random): number[] {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(Math.abs(value), step)));
  const units = kind === 'time' ? [DAY_SECONDS, 3600] : [magnitude / 2, magnitude / 10, magnitude / 100];
  return units
    .filter((unit) => unit >= step)
    .flatMap((unit) =>
      random
        .shuffle([1, 2, 3, -1, -2, -3])
        .map((offset) => timesStep(Math.round(((Math.round(value / unit) + offset) * unit) / step), step)),
    );
}
