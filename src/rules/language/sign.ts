import { type Expr, isFailure, isOneOf } from './expression.js';
import { itemOf } from './typing.js';

const NEVER_NEGATIVE = ['abs', 'size'];
const KEEPS_SIGN = ['sum', 'min', 'round', 'floor', 'ceil', 'int', 'wholeSeconds'];

/** False where the schema's bounds alone show that a number, or every item of a list, is zero or more. */
export function mayBeNegative(expr: Expr): boolean {
  const { op, name = '', args, ref, value } = expr;
  if (op === 'literal') return Number(value) < 0;
  if (op === '?:' || op === 'map') return args.slice(1).some(mayBeNegative);
  if (expr.type === 'list' && op !== 'list') return mayBeNegative({ op: 'local', args: [], ...itemOf(expr) });
  if (ref) {
    const isBoundedBelow = ref.field.certain.some((node) => (node.minimum ?? node.exclusiveMinimum ?? -1) >= 0);
    return ref.field.values?.some((one) => Number(one) < 0) ?? !isBoundedBelow;
  }
  if (op === 'call' && (isFailure(expr) || NEVER_NEGATIVE.includes(name))) return false;
  if (op === 'call' && name === 'max') return args.every(mayBeNegative);
  const keepsSign = isOneOf(['+', '*', '/', '%', 'list'], op) || (op === 'call' && KEEPS_SIGN.includes(name));
  return !keepsSign || args.some(mayBeNegative);
}
