import { add, compare, divide, type Exact, multiply, remainder, subtract } from './exact.js';
import type { Expr } from './expression.js';
import { areEqual, asList, asNumber, asText, fail, order, type Value } from './value.js';

/** CEL's times run from the year 1 to the year 9999. */
export const FIRST_SECOND = -62_135_596_800;
export const LAST_SECOND = 253_402_300_799;

export function asTime(seconds: Exact): Exact {
  return compare(seconds, FIRST_SECOND) >= 0 && compare(seconds, LAST_SECOND + 1) < 0 ? seconds : fail();
}

function asDivisor(value: Value): Exact {
  return areEqual(value, 0) ? fail() : asNumber(value);
}

function plus(a: Value, b: Value): Value {
  if (typeof a === 'string') return a + asText(b);
  return Array.isArray(a) ? [...a, ...asList(b)] : add(asNumber(a), asNumber(b));
}

const OPERATORS: Partial<Record<Expr['op'], (a: Value, b: Value) => Value>> = {
  '==': areEqual,
  '!=': (a, b) => !areEqual(a, b),
  '<': (a, b) => order(a, b) < 0,
  '<=': (a, b) => order(a, b) <= 0,
  '>': (a, b) => order(a, b) > 0,
  '>=': (a, b) => order(a, b) >= 0,
  in: (a, b) => asList(b).some((item) => areEqual(a, item)),
  '+': plus,
  '-': (a, b) => subtract(asNumber(a), asNumber(b)),
  '*': (a, b) => multiply(asNumber(a), asNumber(b)),
  '/': (a, b) => divide(asNumber(a), asDivisor(b)),
  '%': (a, b) => remainder(asNumber(a), asDivisor(b)),
  '!': (a) => (typeof a === 'boolean' ? !a : fail()),
  index: (list, position) => {
    const item = asList(list)[typeof position === 'number' ? position : -1];
    return item === undefined ? fail() : item;
  },
};

/** An operator that needs all of its operands. */
export function operatorOf({ op, type }: Expr): (operands: Value[]) => Value {
  const operator = OPERATORS[op] ?? fail;
  return (operands) => {
    const result = operator(operands[0] ?? null, operands[1] ?? null);
    return type === 'time' && result !== null ? asTime(asNumber(result)) : result;
  };
}
