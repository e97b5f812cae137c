import { timesStep } from '../../base/decimal.js';
import { pause } from '../../base/pause.js';
import type { Random } from '../../base/random.js';
import { DAY_SECONDS } from '../../base/time.js';
import type { Claim } from '../language/claim.js';
import type { Assignment, Cell } from './assignment.js';
import { linkedVariables, usualRanges } from './linked.js';
import type { Solver } from './solver.js';
import type { Space } from './space.js';
import { isOrdered, type Variable } from './variables.js';

const TRIES = 10;
const DAYS_BACK = [45, 100, 200, 400, 800];
const WEEK_SECONDS = 7 * DAY_SECONDS;
const FAR = 800 * DAY_SECONDS;
const VERY_FAR = 30 * 365 * DAY_SECONDS;

/**
 * A solver left alone picks 0.01 dollars and the year 1900. This gives an assignment that still meets the claim, with
 * values such as real data has. The solver moves values that depend on each other, and the evaluator tidies each one.
 */
export async function plausibleAssignment(
  solver: Solver,
  start: Assignment,
  claim: Claim,
  random: Random,
): Promise<Assignment> {
  const { space } = solver;
  const fields = space.variables.filter(({ path, isBound }) => path.length > 1 && !isBound);
  const wished = new Map<Variable, Cell>(
    fields.map((variable) => [variable, space.candidates.plausible(variable, random, true)]),
  );
  const linked = linkedVariables(space).toSorted(
    (a, b) => Number(b.field.name === 'now') - Number(a.field.name === 'now'),
  );
  const ranges = usualRanges(space, solver.usual);
  // Where values are rounded, the solver's answer to an exact wish would be slow and mostly wrong.
  const exact = (space.isStepped ? [] : linked).map((variable) =>
    solver.usual.unknowns.is(variable, wished.get(variable) as Cell),
  );
  const assignment = (ranges.length > 0 && (await solver.findNear(start, claim, [...ranges, ...exact]))) || start;
  return varied(solver, assignment, claim, random, wished);
}

/** The assignment with each value redrawn where the claim allows it. */
async function varied(
  { space, signal }: Solver,
  start: Assignment,
  claim: Claim,
  random: Random,
  wished: Map<Variable, Cell>,
): Promise<Assignment> {
  const { candidates } = space;
  let current = start;
  const accept = (changes: (readonly [Variable, Cell])[]): boolean => {
    if (changes.every(([variable, cell]) => current.get(variable) === cell)) return true;
    const next = current.with(changes);
    if (!space.confirms(claim, next)) return false;
    current = next;
    return true;
  };
  for (const rows of space.tables) Array.from({ length: TRIES }).some(() => accept(rows.randomCells(random)));
  // Times that depend on each other can leave the year 1900 only together.
  const far = [...wished].flatMap(([variable, wish]) => {
    const time = current.get(variable);
    if (variable.kind !== 'time' || typeof time !== 'number' || typeof wish !== 'number') return [];
    return wish - time > VERY_FAR && current.isLive(variable) ? [{ variable, time, wish }] : [];
  });
  const [first, second] = far;
  if (first && second) {
    alikeNear(first.time, first.wish).some((moved) => {
      const changes = far.map(({ variable, time }) => [variable, time + moved - first.time] as const);
      return changes.every(([variable, time]) => candidates.allows(variable, time)) && accept(changes);
    });
  }
  for (const [variable, wish] of wished) {
    await pause(signal);
    const cell = current.get(variable);
    if (!current.isLive(variable)) {
      // It may come to life in a twin.
      current = current.with([[variable, candidates.plausible(variable, random)]]);
      continue;
    }
    const equals = [...wished.keys()].filter(
      (other) => other.kind === variable.kind && current.get(other) === cell && !other.values,
    );
    const movesWithOthers = equals.length > 1 && variable.kind !== 'bool' && variable.kind !== 'object';
    const tried = new Set<Cell>();
    const moveAll = (option: Cell): boolean => accept(equals.map((other) => [other, option]));
    // A net that always equals its gross would pass an agent that reads the wrong one.
    const staysApart = movesWithOthers && variable.kind === 'number';
    const hasMoved = (): boolean => {
      for (const option of optionsFor(space, variable, cell, wish, random)) {
        if (tried.has(option) || !candidates.allows(variable, option)) continue;
        tried.add(option);
        if (accept([[variable, option]]) || (movesWithOthers && !staysApart && moveAll(option))) return true;
      }
      return false;
    };
    if (!hasMoved() && staysApart) [...tried].some(moveAll);
  }
  return current;
}

function* optionsFor(
  { candidates }: Space,
  variable: Variable,
  cell: Cell,
  wish: Cell,
  random: Random,
): Generator<Cell> {
  yield wish;
  for (let draw = 0; draw < TRIES && variable.kind !== 'bool'; draw++) yield candidates.plausible(variable, random);
  if (!isOrdered(variable) || typeof cell !== 'number') return;
  // The solver's first thought for "long ago" is 1970.
  if (variable.kind === 'time' && cell < candidates.usualRange(variable)[0] && typeof wish === 'number') {
    yield* DAYS_BACK.map((days) => wish - days * DAY_SECONDS).filter((time) => time > cell);
  }
  if (variable.kind === 'time' && typeof wish === 'number' && Math.abs(cell - wish) > FAR) yield* alikeNear(cell, wish);
  if (variable.kind === 'number' && cell === 0) yield* belowUsual(variable, candidates.usualRange(variable)[0]);
  yield* roundValuesNear(variable, cell, random);
}

/** The solver's first thought for "under 18" is 0. */
function belowUsual({ step }: Variable, low: number): number[] {
  return [0.75, 0.5, 0.25].map((share) => timesStep(Math.round((low * share) / step), step));
}

/** Times with the same hour and weekday, or the same day of the year. The clocks may have changed in between. */
function alikeNear(time: number, wish: number): number[] {
  const weeks = Math.round((wish - time) / WEEK_SECONDS);
  const year = new Date(wish * 1000).getUTCFullYear();
  const alike = [
    ...[0, -1, 1, -2, 2].map((more) => time + (weeks + more) * WEEK_SECONDS),
    ...[0, -1, 1].map((more) => new Date(time * 1000).setUTCFullYear(year + more) / 1000),
  ];
  return [0, 3600, -3600].flatMap((shift) => alike.map((one) => one + shift));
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
