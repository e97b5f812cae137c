import { DAY_SECONDS } from '../core/time.js';
import type { Field } from '../schema/field.js';
import { arg, type Expr } from './expression.js';

/** The smallest change of a field: `multipleOf`, else 1 for integers and 0.01 for other numbers. */
export function stepOfNumber(field: Field): number {
  const isWhole = !field.types.includes('number');
  const step = field.keyword('multipleOf') ?? (isWhole ? 1 : 0.01);
  return isWhole && !Number.isInteger(step) ? 1 : step;
}

export function stepOfTime(field: Field): number {
  return field.keyword('format') === 'date' ? DAY_SECONDS : 1;
}

/** About the smallest change of an expression's value. Infinity for a constant. */
export function stepOf(expr: Expr): number {
  const { op, args, ref } = expr;
  if (op === 'literal') return Infinity;
  if (ref) return stepOfNumber(ref.field);
  if (op === 'call' && expr.name === 'timestamp') return args[0]?.ref ? stepOfTime(args[0].ref.field) : 1;
  if (op === '?:') return Math.min(stepOf(arg(expr, 1)), stepOf(arg(expr, 2)));
  if (op === '+' || op === '-' || op === '%') return Math.min(...args.map(stepOf));
  if (op !== '*' && op !== '/') return 1;
  const factor = args.find((side) => typeof side.value === 'number' && side.value !== 0);
  const smallest = Math.min(...args.map(stepOf));
  if (op === '*') return smallest * Math.abs(Number(factor?.value ?? 1));
  return factor === args[1] ? smallest / Math.abs(Number(factor?.value)) : 0.001;
}
