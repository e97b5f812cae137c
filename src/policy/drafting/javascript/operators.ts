import { DAY_SECONDS } from '../../../base/time.js';
import {
  ARITHMETIC,
  arg,
  call,
  compute,
  type Expr,
  isFailure,
  isOneOf,
  literal,
  ORDERINGS,
  test,
} from '../../../rules/language/expression.js';
import { untranslatable } from './bindings.js';
import { both, isThere, negated, truthOf } from './logic.js';

/** One of JavaScript's binary operators, in CEL. */
export function operated(left: Expr, operator: string, right: Expr): Expr {
  if (/^===?$/.test(operator)) return equal(left, right);
  if (/^!==?$/.test(operator)) return negated(equal(left, right));
  if (isOneOf(ORDERINGS, operator)) {
    const sides = isSpanOfDays(left) && !isMilliseconds(right) ? [daysIn(left), right] : [left, limitOn(left, right)];
    return both(isThere(compute(left, '-', right)), test(operator, ...sides));
  }
  if (!isOneOf(ARITHMETIC, operator)) throw untranslatable(`"${operator}"`);
  if (left.type === 'time' && right.type === 'time') return { ...compute(left, operator, right), type: 'duration' };
  if (left.isDay && left.type === 'time' && typeof right.value === 'number' && !isMilliseconds(right)) {
    return compute(left, operator, literal(right.value * DAY_SECONDS, 'duration'));
  }
  if (left.type === 'time') return compute(left, operator, asDuration(right));
  if (left.type === 'duration' && operator === '/') return inUnitsOf(left, right);
  if (left.value === 0 && operator === '+') return right;
  const isProduct = operator === '*' && Number.isInteger(left.value) && Number.isInteger(right.value);
  return isProduct ? literal(Number(left.value) * Number(right.value)) : compute(left, operator, right);
}

function equal(left: Expr, right: Expr): Expr {
  if (left.op === 'literal' && right.op === 'literal') return literal(left.value === right.value);
  if (right.type === 'null' || isFailure(right)) return negated(isThere(left));
  if (typeof right.value === 'boolean') return right.value ? truthOf(left) : negated(truthOf(left));
  return both(isThere(compute(left, '-', right)), test('==', left, right));
}

/** JavaScript counts time in milliseconds. A model that writes less than a second's means days or hours. */
function isMilliseconds({ value }: Expr): boolean {
  return typeof value === 'number' && value >= 1000;
}

function asDuration(length: Expr): Expr {
  if (length.type === 'duration') return length;
  if (length.value !== 0 && !isMilliseconds(length)) throw untranslatable('a time with no unit');
  return literal(Number(length.value) / 1000, 'duration');
}

function limitOn(quantity: Expr, limit: Expr): Expr {
  return quantity.type === 'duration' ? asDuration(limit) : limit;
}

function isSpanOfDays({ op, args }: Expr): boolean {
  return op === '-' && args.every(({ type }) => type === 'time') && args.some(({ isDay }) => isDay);
}

function daysIn(span: Expr): Expr {
  return call('days_between', 'number', arg(span, 1), arg(span, 0));
}

function inUnitsOf(span: Expr, milliseconds: Expr): Expr {
  const unit = asDuration(milliseconds);
  return unit.value === DAY_SECONDS && isSpanOfDays(span)
    ? daysIn(span)
    : { ...compute(span, '/', unit), type: 'number' };
}
