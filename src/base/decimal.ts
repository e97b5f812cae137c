/** Numbers are compared to nine decimals, so that 0.1 + 0.2 equals 0.3. */
export function roundDecimal(value: number): number {
  // Past a million, a double no longer holds nine decimals; fifteen digits is what it can be trusted for.
  if (Number.isInteger(value)) return value + 0;
  return Number(Math.abs(value) < 1e6 ? value.toFixed(9) : value.toPrecision(15)) + 0;
}

/** Within 1e-9, or for a number too large to hold nine decimals, within the last of its fifteen digits. */
export function isNear(a: number, b: number): boolean {
  const noise = 4 * Number.EPSILON * Math.max(Math.abs(a), Math.abs(b));
  // Two whole numbers may be ids, and those are never near.
  if (!Number.isFinite(noise) || (Number.isInteger(a) && Number.isInteger(b))) return a === b;
  return Math.abs(a - b) <= 1e-9 + noise;
}

/** The number as it is written, as a fraction: 19.99 is 1999/100. */
export function toFraction(value: number): [numerator: bigint, denominator: bigint] {
  const [digits = '0', exponent = '0'] = value.toExponential().split('e');
  const shift = Number(exponent) - (digits.split('.')[1]?.length ?? 0);
  const numerator = BigInt(digits.replace('.', ''));
  return shift >= 0 ? [numerator * 10n ** BigInt(shift), 1n] : [numerator, 10n ** BigInt(-shift)];
}

/** Judged in decimals: 19.99 is a multiple of 0.01, though binary division says otherwise. */
export function isMultipleOf(value: number, step: number): boolean {
  // Most are whole numbers or cents.
  if (step === 1 || step === 0.01) return Number.isInteger(value) || (step < 1 && Number(value.toFixed(2)) === value);
  const [a, b] = toFraction(value);
  const [c, d] = toFraction(step);
  return (a * d) % (b * c) === 0n;
}

/** `count` steps, without binary noise. */
export function timesStep(count: number, step: number): number {
  return Number.isInteger(step) ? count * step + 0 : Number((count * step).toPrecision(15)) + 0;
}

export function leastCommonMultiple(first: number, second: number): number {
  const divisor = (x: bigint, y: bigint): bigint => (y === 0n ? x : divisor(y, x % y));
  const [a, b] = toFraction(first);
  const [c, d] = toFraction(second);
  const [x, y] = [a * d, c * b];
  return Number((x * y) / divisor(x, y)) / Number(b * d);
}
