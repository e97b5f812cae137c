import { roundDecimal, timesStep } from '../core/decimal.js';
import { type Scalar, uniqueValues } from '../core/json.js';
import { Random } from '../core/random.js';
import { ABSENT } from '../core/sketch.js';
import { DAY_SECONDS } from '../core/time.js';
import { Conflict } from '../schema/conflict.js';
import { patternOf } from '../schema/pattern.js';
import { textMatching } from '../schema/pattern-text.js';
import { type Occasion, plainWord, plausibleMoment } from '../schema/plausible-text.js';
import { Sampler } from '../schema/sample.js';
import { usualRange } from '../schema/sample-number.js';
import { Shape } from '../schema/shape.js';
import { type Expr, nodesOf } from './expression.js';
import { constantsIn, type Variable } from './variables.js';
import { type Cell, toCell, toValue } from './world.js';

/** Values worth trying for each variable: those that real data would hold, and those that the rules single out. */
export class Candidates {
  private readonly numbers: number[];
  private readonly shapes = new Map<Variable, Shape>();
  private readonly texts = new Map<Variable, Scalar[]>();

  constructor(
    variables: Variable[],
    expressions: Expr[],
    private readonly now: string,
    valuesInRows: (variable: Variable) => Scalar[],
  ) {
    this.numbers = constantsIn(expressions, 'number', 'time', 'duration') as number[];
    const free = variables.filter(({ kind, values }) => kind === 'symbol' && !values);
    const random = new Random('texts');
    const samples = new Map(
      free.map((variable) => [
        variable,
        [...[1, 2, 3].flatMap(() => this.sample(variable, random) ?? []), ...valuesInRows(variable)],
      ]),
    );
    const shared = [
      ...constantsIn(expressions, 'string', 'number', 'bool'),
      ...[...samples.values()].flat(),
    ] as Scalar[];
    for (const [variable, own] of samples) {
      const texts = uniqueValues([...own, ...shared, ...this.craftedTexts(String(own[0] ?? ''), expressions, random)]);
      this.texts.set(
        variable,
        texts.filter((text) => this.allows(variable, text)),
      );
    }
  }

  /** Every value that the solver may give a symbol. */
  domainOf(variable: Variable): Scalar[] {
    return variable.values ?? this.texts.get(variable) ?? [];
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
    if (kind === 'time') return Math.floor(plausibleMoment(this.occasion(variable, random)) / step) * step;
    const sample = this.sample(variable, random);
    if (kind === 'number') return typeof sample === 'number' ? timesStep(Math.round(sample / step), step) : step;
    return sample ?? this.domainOf(variable)[0] ?? '';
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
    const { kind, step } = variable;
    const missing: Cell[] = [
      ...(variable.mayBeAbsent ? [ABSENT] : []),
      ...(variable.mayBeNull ? [null] : []),
    ] as Cell[];
    let near: Cell[] = [this.plausible(variable, random)];
    if (kind === 'bool') near = [true, false];
    else if (kind === 'symbol' || variable.values) near = this.domainOf(variable);
    else if (typeof cell === 'number') {
      near = [1, -1].map((sign) => roundDecimal(cell + sign * (kind === 'list' ? 1 : step)));
    }
    return [...near, ...missing].filter((other) => other !== cell && this.allows(variable, other));
  }

  /** Any value that might matter, for a blind search. */
  anyValue(variable: Variable, cell: Cell, random: Random): Cell {
    const { kind, step } = variable;
    const isOrdered = (kind === 'number' || kind === 'time') && !variable.values && typeof cell === 'number';
    const way = random.integer(0, isOrdered ? 4 : 1);
    if (way === 0 || !isOrdered) {
      return way === 0
        ? this.plausible(variable, random, true)
        : (random.pick(this.neighbours(variable, cell, random)) ?? cell);
    }
    const unit =
      kind === 'time' ? random.pick([1, 60, 3600, DAY_SECONDS, 30 * DAY_SECONDS]) : step * 10 ** random.integer(0, 3);
    const from = way === 1 && kind === 'number' ? (random.pick(this.numbers) ?? cell) : cell;
    return timesStep(
      Math.round((from + random.integer(-7, 7) * (way <= 2 && kind === 'number' ? step : unit)) / step),
      step,
    );
  }

  allows(variable: Variable, cell: Cell): boolean {
    if (cell === ABSENT || cell === null) return cell === null ? variable.mayBeNull : variable.mayBeAbsent;
    if (variable.kind === 'list') return Number(cell) >= 0 && Number(cell) <= variable.maxLength;
    return variable.kind === 'object' || variable.kind === 'unread' || variable.field.allows(toValue(variable, cell));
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

  private sample(variable: Variable, random: Random): Scalar | undefined {
    if (variable.values) return random.pick(variable.values);
    const sampler = new Sampler({ now: this.now, locale: 'en' });
    const shape =
      variable.kind === 'symbol' && variable.field.types.length === 0
        ? this.shapeOf(variable).with({ type: ['string'] })
        : this.shapeOf(variable);
    const value = sampler.tryValueFor({
      shape,
      path: variable.path.slice(1),
      fixed: undefined,
      wish: undefined,
      random,
    });
    return value instanceof Conflict || typeof value === 'object' ? undefined : (toCell(variable, value) as Scalar);
  }

  /** Texts that pass the tests which the solver can't read: a prefix, a pattern, a length. */
  private craftedTexts(sample: string, expressions: Expr[], random: Random): string[] {
    return nodesOf(expressions).flatMap(({ op, name, args }) => {
      const text = args[1]?.value;
      if (op === 'call' && name === 'size' && args[0]?.type === 'string') {
        const lengths = this.numbers
          .filter((count) => Number.isInteger(count) && count <= 5000)
          .flatMap((count) => [count - 1, count, count + 1]);
        return lengths
          .filter((length) => length >= 0)
          .map((length) => sample.padEnd(length, ` ${sample || 'a'}`).slice(0, length));
      }
      if (op !== 'method') return [];
      if (typeof text !== 'string') {
        return constantsIn(expressions, 'string').map((constant) => String(constant).toUpperCase());
      }
      if (name === 'matches') {
        return [1, 2].map(() =>
          textMatching(patternOf(text), { random, minLength: 0, maxLength: 80, word: () => plainWord(random) }),
        );
      }
      const user = sample.replace(/@.*/, '');
      return [
        text + sample.slice(text.length),
        sample.slice(0, -text.length) + text,
        text + sample,
        sample + text,
        `${sample} ${text}`,
        user + text,
        `${user}@${text}`,
      ];
    });
  }
}
