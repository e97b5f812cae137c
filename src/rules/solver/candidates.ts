import { timesStep } from '../../base/decimal.js';
import type { Scalar } from '../../base/json.js';
import { Random } from '../../base/random.js';
import { ABSENT } from '../../base/sketch.js';
import { DAY_SECONDS } from '../../base/time.js';
import { Conflict } from '../../schema/conflict.js';
import { type Occasion, plausibleMoment } from '../../schema/plausible-text.js';
import { Sampler } from '../../schema/sample.js';
import { usualRange } from '../../schema/sample-number.js';
import { Shape } from '../../schema/shape.js';
import { add, toPlain } from '../language/exact.js';
import { constantsIn, type Expr } from '../language/expression.js';
import { FIRST_SECOND, LAST_SECOND } from '../language/operators.js';
import { type Cell, toCell, toValue } from './assignment.js';
import { Texts } from './texts.js';
import type { Variable } from './variables.js';

const TIME_UNITS = [1, 60, 3600, DAY_SECONDS, 30 * DAY_SECONDS];

/** Values worth trying for each variable: those that real data would hold, and those that the rules single out. */
export class Candidates {
  readonly texts: Texts;
  private readonly numbers: number[];
  private readonly shapes = new Map<Variable, Shape>();

  constructor(
    variables: Variable[],
    expressions: Expr[],
    private readonly now: string,
    valuesInRows: (variable: Variable) => Scalar[],
  ) {
    this.numbers = constantsIn(expressions, 'number', 'time', 'duration') as number[];
    this.texts = new Texts(variables, expressions, { valuesInRows, sample: (...args) => this.sample(...args) });
  }

  /** What real data might hold. The variable is present and not null, unless `maybeMissing`. */
  plausible(variable: Variable, random: Random, maybeMissing = false): Cell {
    const { kind, step, field } = variable;
    if (maybeMissing && variable.mayBeAbsent && random.chance(0.4)) return ABSENT;
    if (maybeMissing && variable.mayBeNull && random.chance(0.2)) return null;
    if (kind === 'object' || kind === 'unread') return true;
    if (kind === 'list') {
      return Math.min(variable.maxLength, Math.max(field.keyword('minItems') ?? 0, random.integer(1, 3)));
    }
    if (kind === 'bool') return random.chance(0.5);
    if (kind === 'time' && !variable.values)
      return Math.floor(plausibleMoment(this.occasion(variable, random)) / step) * step;
    const sample = this.sample(variable, random);
    if (kind === 'number' && !variable.values) {
      return typeof sample === 'number' ? timesStep(Math.round(sample / step), step) : step;
    }
    return sample ?? this.texts.domainOf(variable)[0] ?? '';
  }

  /** Where real values of a number or a time lie. */
  usualRange(variable: Variable): [low: number, high: number] {
    const occasion = this.occasion(variable, new Random('range'));
    if (variable.kind === 'time') {
      return [plausibleMoment(occasion) - 400 * DAY_SECONDS, plausibleMoment(occasion) + 400 * DAY_SECONDS];
    }
    const { low, high } = usualRange(this.shapeOf(variable), occasion);
    return [low, high];
  }

  /** The nearest other values, nearest first. */
  neighbours(variable: Variable, cell: Cell, random: Random): Cell[] {
    const missing: Cell[] = [ABSENT, null];
    const near = [...this.near(variable, cell, random), ...missing];
    return near.filter(
      (other) => other !== cell && (variable.values?.includes(other as Scalar) || this.allows(variable, other)),
    );
  }

  /** Any value that might matter, for a blind search. */
  anyValue(variable: Variable, cell: Cell, random: Random): Cell {
    const { kind, step } = variable;
    const isOrdered = (kind === 'number' || kind === 'time') && !variable.values && typeof cell === 'number';
    const way = random.integer(0, isOrdered ? 4 : 1);
    if (way === 0) return this.plausible(variable, random, true);
    if (!isOrdered) return random.pick(this.neighbours(variable, cell, random)) ?? cell;
    const unit = kind === 'time' ? random.pick(TIME_UNITS) : step * 10 ** random.integer(0, 3);
    const from = way === 1 && kind === 'number' ? (random.pick(this.numbers) ?? cell) : cell;
    // One of the rule's own numbers cancels out, as 365 days do in a year's interest.
    const count = from !== cell && random.chance(0.5) ? 0 : random.integer(-7, 7);
    const moved = from + count * (way <= 2 && kind === 'number' ? step : unit);
    return timesStep(Math.round(moved / step), step);
  }

  allows(variable: Variable, cell: Cell): boolean {
    const { kind, field } = variable;
    if (cell === ABSENT || cell === null) return cell === null ? variable.mayBeNull : variable.mayBeAbsent;
    if (kind === 'list') return Number(cell) >= 0 && (variable.mayBeLonger || Number(cell) <= variable.maxLength);
    if (kind === 'time' && !(Number(cell) >= FIRST_SECOND && Number(cell) <= LAST_SECOND)) return false;
    return kind === 'object' || kind === 'unread' || field.allows(toValue(variable, cell));
  }

  private near(variable: Variable, cell: Cell, random: Random): Cell[] {
    const { kind, step } = variable;
    if (kind === 'bool') return [true, false];
    if (kind === 'symbol' || variable.values) return this.texts.domainOf(variable);
    if (typeof cell !== 'number') return [this.plausible(variable, random)];
    return (kind === 'list' ? [1, -1] : [step, -step]).map((change) => toPlain(add(cell, change)) ?? cell);
  }

  private occasion({ path }: Variable, random: Random): Occasion {
    return { path: path.slice(1), random, now: this.now, locale: 'en' };
  }

  private shapeOf(variable: Variable): Shape {
    const { field, kind } = variable;
    const nodes = field.certain.length > 0 ? field.certain : field.possible.slice(0, 1);
    const shape =
      this.shapes.get(variable) ??
      new Shape([...nodes, kind === 'number' ? { type: ['number'] } : { not: { type: ['null'] } }]);
    this.shapes.set(variable, shape);
    return shape;
  }

  private sample(variable: Variable, random: Random, isNameless = false): Scalar | undefined {
    if (variable.values) return random.pick(variable.values);
    const isUntyped = variable.kind === 'symbol' && variable.field.types.length === 0;
    const value = new Sampler({ now: this.now, locale: 'en' }).tryValueFor({
      shape: isUntyped ? this.shapeOf(variable).with({ type: ['string'] }) : this.shapeOf(variable),
      path: isNameless ? [] : variable.path.slice(1),
      fixed: undefined,
      wish: undefined,
      random,
    });
    return value instanceof Conflict || typeof value === 'object' ? undefined : (toCell(variable, value) as Scalar);
  }
}
