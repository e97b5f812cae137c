import Fraction from 'fraction.js';
import { toFraction } from '../../base/decimal.js';

/** An exact number. A JavaScript number stands for the decimal that it prints as, so 0.1 is one tenth. */
export type Exact = number | Fraction;

const RESULT_DECIMALS = 9;

export function isExact(value: unknown): value is Exact {
  return typeof value === 'number' || value instanceof Fraction;
}

export function asFraction(value: Exact): Fraction {
  if (typeof value !== 'number') return value;
  return Number.isSafeInteger(value) ? new Fraction(BigInt(value), 1n) : new Fraction(...toFraction(value));
}

function simplest(value: Fraction): Exact {
  const whole = value.d === 1n ? Number(value.s * value.n) : Number.NaN;
  return Number.isSafeInteger(whole) ? whole : value;
}

/** The power of ten that makes a short decimal whole. NaN for any other value. */
function scaleOf(value: Exact): number {
  if (typeof value !== 'number') return Number.NaN;
  for (let scale = 1; scale <= 1e6; scale *= 100) if (Math.round(value * scale) / scale === value) return scale;
  return Number.NaN;
}

/** A decimal of up to fifteen digits survives as a JavaScript number. NaN for a longer one. */
function unscaled(digits: number, scale: number): number {
  return Math.abs(digits) < 1e15 ? digits / scale + 0 : Number.NaN;
}

/** Most numbers in a rule are short decimals, which need no fraction. `quickly` gives NaN where it cannot be exact. */
function operation(
  quickly: (a: number, b: number, scale: number) => number,
  slowly: (a: Fraction, b: Fraction) => Fraction,
) {
  return (a: Exact, b: Exact): Exact => {
    const scale = Math.max(scaleOf(a), scaleOf(b));
    const [x, y] = Number.isNaN(scale)
      ? [scale, scale]
      : [Math.round(Number(a) * scale), Math.round(Number(b) * scale)];
    const quick = Math.abs(x) < 1e15 && Math.abs(y) < 1e15 ? quickly(x, y, scale) : Number.NaN;
    return Number.isNaN(quick) ? simplest(slowly(asFraction(a), asFraction(b))) : quick;
  };
}

export const add = operation(
  (a, b, scale) => unscaled(a + b, scale),
  (a, b) => a.add(b),
);
export const subtract = operation(
  (a, b, scale) => unscaled(a - b, scale),
  (a, b) => a.sub(b),
);
export const multiply = operation(
  (a, b, scale) => unscaled(a * b, scale * scale),
  (a, b) => a.mul(b),
);
/** The divisor must not be 0. */
export const divide = operation(
  (a, b) => (a % b === 0 ? a / b + 0 : Number.NaN),
  (a, b) => a.div(b),
);
/** It has the sign of the dividend. The divisor must not be 0. */
export const remainder = operation(
  (a, b, scale) => unscaled(a % b, scale),
  (a, b) => a.mod(b),
);

/** Negative, zero or positive, as `a` is less than, equal to or greater than `b`. */
export function compare(a: Exact, b: Exact): number {
  return typeof a === 'number' && typeof b === 'number' ? a - b : asFraction(a).compare(asFraction(b));
}

export function floor(value: Exact): Exact {
  return typeof value === 'number' ? Math.floor(value) + 0 : simplest(value.floor());
}

export function negate(value: Exact): Exact {
  return subtract(0, value);
}

/** Applies a function of positive numbers to negative ones in the same way. */
export function symmetrically(value: Exact, apply: (magnitude: Exact) => Exact): Exact {
  return compare(value, 0) < 0 ? negate(apply(negate(value))) : apply(value);
}

export function powerOfTen(exponent: number): number {
  return Number(`1e${exponent}`);
}

/** Decimal digits, with a sign, a point and an exponent if any. Undefined for other text. */
export function parseExact(text: string): Exact | undefined {
  const [, whole, decimals = '', exponent = '0'] =
    /^([+-]?(?=\.?\d)\d*)(?:\.(\d*))?(?:e([+-]?\d{1,3}))?$/i.exec(text) ?? [];
  if (whole === undefined) return undefined;
  const scale = new Fraction(10n, 1n).pow(Number(exponent) - decimals.length);
  return simplest(new Fraction(BigInt(whole + decimals), 1n).mul(scale));
}

/** A final result: nine decimals, with halves rounded away from zero. */
export function toResult(value: Exact): number {
  if (Number.isInteger(value) || !Number.isNaN(scaleOf(value))) return (value as number) + 0;
  const { s: sign, n, d } = asFraction(value);
  const digits = (2n * n * 10n ** BigInt(RESULT_DECIMALS) + d) / (2n * d);
  return Number(`${sign * digits}e-${RESULT_DECIMALS}`);
}

/** The JavaScript number that stands for exactly this value, if a short one does. */
export function toPlain(value: Exact): number | undefined {
  if (typeof value === 'number') return value;
  const plain = toResult(value);
  return Number.isFinite(plain) && compare(plain, value) === 0 ? plain : undefined;
}
