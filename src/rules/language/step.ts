import { toFraction } from '../../base/decimal.js';
import type { Path } from '../../base/json.js';
import type { Field } from '../../schema/field.js';
import { stepOfTime } from '../../schema/time-spelling.js';
import { functionOf } from '../functions/functions.js';
import { arg, branchesOf, COMPARISONS, type Expr, isOneOf, nodesOf, placeKey } from './expression.js';
import { isDated } from './typing.js';

const USUAL_STEP = 0.01;
const FINEST_STEP = 1e-12;

/** The smallest change of a field: `multipleOf`, else 1 for integers and 0.01 for other numbers. */
export function stepOfNumber(field: Field): number {
  const isWhole = !field.types.includes('number');
  const step = field.keyword('multipleOf') ?? (isWhole ? 1 : USUAL_STEP);
  return isWhole && !Number.isInteger(step) ? 1 : step;
}

/** The schema allows values between the field's steps. */
export function isContinuous(field: Field): boolean {
  const isWhole = field.types.includes('integer') && !field.types.includes('number');
  return !isWhole && !field.certain.some(({ multipleOf }) => multipleOf !== undefined);
}

/** The place of a number's last digit: 0.001 for 0.125. */
export function lastDigitOf(value: number): number {
  return Number(`1e-${String(toFraction(value)[1]).length - 1}`);
}

/** The steps of the fields that some expressions read. A limit that is finer than a field's usual step makes it finer. */
export class Steps {
  private readonly finestLimits = new Map<string, number>();

  constructor(expressions: Expr[]) {
    for (const { op, args } of nodesOf(expressions)) {
      if (!isOneOf(COMPARISONS, op) && op !== 'in') continue;
      const terms = args.flatMap(addendsOf);
      const finest = Math.min(...terms.map(({ value }) => (typeof value === 'number' ? lastDigitOf(value) : 1)));
      for (const key of terms.flatMap(({ ref }) => (ref ? [placeKey(ref.path)] : []))) {
        this.finestLimits.set(key, Math.min(finest, this.finestLimits.get(key) ?? 1));
      }
    }
  }

  ofField(path: Path, field: Field): number {
    if (!isContinuous(field)) return stepOfNumber(field);
    const bounds = (['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum'] as const).map((name) =>
      field.keyword(name),
    );
    const [low = -Infinity, high = Infinity] = [bounds[0] ?? bounds[2], bounds[1] ?? bounds[3]];
    const listed = (field.values ?? []).map((value) => (typeof value === 'number' ? lastDigitOf(value) : 1));
    // A range as narrow as 0 to 0.05 needs finer values, whatever the rule says.
    const ofRange = high > low && high - low < 1 ? lastDigitOf(Number(((high - low) / 10).toPrecision(1))) : 1;
    const finest = Math.min(this.finestLimits.get(placeKey(path)) ?? 1, ofRange, ...listed);
    return finest < USUAL_STEP ? Math.max(FINEST_STEP, Number((finest / 10).toPrecision(1))) : stepOfNumber(field);
  }

  /** About the smallest change of an expression's value. Infinity for a constant. */
  readonly of = (expr: Expr): number => {
    const { op, args, ref } = expr;
    if (op === 'literal') return Infinity;
    if (ref)
      return isDated(ref.field) || ref.field.types[0] === 'string'
        ? stepOfTime(ref.field)
        : this.ofField(ref.path, ref.field);
    if (op === '?:') return Math.min(this.of(arg(expr, 1)), this.of(arg(expr, 2)));
    if (op === '+' || op === '-' || op === '%') return Math.min(...args.map(this.of));
    if (op !== '*' && op !== '/') return functionOf(expr)?.step?.(expr, this.of) ?? 1;
    const smallest = Math.min(...args.map(this.of));
    const [left, right] = args.map(smallestConstantOf);
    if (op === '*') return smallest * (left ?? right ?? 1);
    return right === undefined ? 0.001 : smallest / right;
  };
}

/** The numbers that are added, chosen or listed to give this one, and so have its scale. */
function addendsOf(expr: Expr): Expr[] {
  if (expr.op === '?:' || expr.op === 'map') return expr.args.slice(1).flatMap(addendsOf);
  const keepsScale = isOneOf(['+', '-', 'list'], expr.op) || functionOf(expr)?.isAggregate || expr.name === 'abs';
  return keepsScale && !expr.ref ? expr.args.flatMap(addendsOf) : [expr];
}

/** For a constant, or a choice among constants. */
function smallestConstantOf(expr: Expr): number | undefined {
  const values = branchesOf(expr).map(({ leaf }) => leaf.value);
  const sizes = values.flatMap((value) => (typeof value === 'number' && value !== 0 ? [Math.abs(value)] : []));
  return values.every((value) => typeof value === 'number') && sizes.length > 0 ? Math.min(...sizes) : undefined;
}
