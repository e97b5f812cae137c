import { timesStep } from '../../base/decimal.js';
import { pause } from '../../base/pause.js';
import { DAY_SECONDS } from '../../base/time.js';
import { functionOf } from '../functions/functions.js';
import { type Claim, expressionsIn } from '../language/claim.js';
import { COMPARISONS, type Expr, isClosed, isOneOf, nodesOf } from '../language/expression.js';
import type { Assignment } from './assignment.js';
import type { Space } from './space.js';
import { USUAL_TIMES } from './unknowns.js';
import { isOrdered, type Variable } from './variables.js';

const MAX_VARIABLES = 4;
/** Probes lie 1, 3, 9 and so on steps away, up to this many. */
const FARTHEST_STEPS = 4e9;
const TURNS_PER_GAUGE = 6;

/** Something that changes where a boundary is crossed. */
type Gauge = (assignment: Assignment) => unknown;

/**
 * From a start that nearly meets the claim, moves one number or time at a time. It halves the way to each point at which
 * a comparison or a calendar function turns, since that is where boundaries lie. It uses the evaluator alone.
 */
export async function searchAlongLines(
  space: Space,
  claim: Claim,
  start: Assignment,
  signal?: AbortSignal,
): Promise<Assignment | undefined> {
  const fits = (assignment: Assignment): boolean => space.confirms(claim, assignment);
  if (fits(start)) return start;
  const gauges = nodesOf(expressionsIn(claim)).flatMap(gaugeOf);
  const movable = start.live.filter((one) => isOrdered(one) && !one.isBound && typeof start.get(one) === 'number');
  const lines = movable
    .slice(0, MAX_VARIABLES)
    .map((variable) => new SearchLine(space, start, [variable], variable.step));
  // Moved together, times keep their distance, and fall in other seasons, months and days of the week.
  const times = movable.filter(({ kind }) => kind === 'time');
  if (times.some(({ step }) => step < DAY_SECONDS) || times.length > 1)
    lines.push(new SearchLine(space, start, times, DAY_SECONDS));
  for (const line of lines) {
    for (const steps of line.pointsOfInterest(gauges)) {
      await pause(signal);
      if (fits(line.at(steps))) return line.at(steps);
    }
  }
  return undefined;
}

function gaugeOf(node: Expr): Gauge[] {
  const isComparison =
    isOneOf(COMPARISONS, node.op) && node.args.every(({ type }) => type !== 'bool' && type !== 'string');
  if (!(isComparison || functionOf(node)?.nudges) || !isClosed(node)) return [];
  if (!isComparison) return [({ evaluator }) => evaluator.valueOf(node)];
  const below: Expr = { ...node, op: '<' };
  const above: Expr = { ...node, op: '>' };
  return [({ evaluator }) => Number(evaluator.valueOf(above) === true) - Number(evaluator.valueOf(below) === true)];
}

/** The assignments that differ from a start by some steps of the same variables. */
class SearchLine {
  private readonly points = new Map<number, Assignment>();

  constructor(
    private readonly space: Space,
    private readonly start: Assignment,
    private readonly variables: Variable[],
    private readonly step: number,
  ) {}

  at(steps: number): Assignment {
    const point = this.points.get(steps) ?? this.start.with(this.cellsAt(steps));
    this.points.set(steps, point);
    return point;
  }

  /** The probes, and then both sides of each turn between two of them, the nearest turns first. */
  *pointsOfInterest(gauges: Gauge[]): Generator<number> {
    const stretches = [1, -1].flatMap((sign) => this.stretches(sign)).sort(([a], [b]) => Math.abs(a) - Math.abs(b));
    for (const [, far] of stretches) yield far;
    for (const gauge of gauges) {
      const read = (steps: number): unknown => gauge(this.at(steps));
      let turns = 0;
      for (const [near, far] of stretches) {
        for (let from = near; turns < TURNS_PER_GAUGE && read(from) !== read(far); turns++) {
          const reading = read(from);
          const before = lastWhere((steps) => read(steps) === reading, from, far);
          from = before + Math.sign(far);
          yield* [before, from];
        }
      }
    }
  }

  /** From probe to probe in one direction, up to the last value that the schema allows. */
  private stretches(sign: number): [near: number, far: number][] {
    const isAllowed = (steps: number): boolean =>
      this.cellsAt(steps).every(
        ([variable, cell]) => isInReach(variable, cell) && this.space.candidates.allows(variable, cell),
      );
    const found: [number, number][] = [];
    for (let [near, far] = [0, sign]; Math.abs(far) < FARTHEST_STEPS; [near, far] = [far, far * 3]) {
      const end = isAllowed(far) ? far : lastWhere(isAllowed, near, far);
      if (end !== near) found.push([near, end]);
      if (end !== far) break;
    }
    return found;
  }

  private cellsAt(steps: number): [Variable, number][] {
    return this.variables.map((variable) => {
      const moved = Number(this.start.get(variable)) + steps * this.step;
      return [variable, timesStep(Math.round(moved / variable.step), variable.step)];
    });
  }
}

function isInReach({ kind }: Variable, value: number): boolean {
  return kind !== 'time' || (value >= USUAL_TIMES[0] && value <= USUAL_TIMES[1]);
}

/** Between a point where it holds and one where it doesn't: one where it holds, next to one where it doesn't. */
function lastWhere(holds: (steps: number) => boolean, from: number, to: number): number {
  let [yes, no] = [from, to];
  while (Math.abs(no - yes) > 1) {
    const middle = Math.round((yes + no) / 2);
    if (holds(middle)) yes = middle;
    else no = middle;
  }
  return yes;
}
