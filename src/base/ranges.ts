import { CasewrightError } from './errors.js';

const SHARED = { concurrency: 256, budget: Number.MAX_SAFE_INTEGER, modelTimeout: 86_400 };

/** Checks the options that count something, each against its greatest value, and the seed. */
export function requireWholeNumbers(options: object, greatest: Record<string, number>): void {
  const { seed, ...given } = options as Record<string, unknown>;
  if (seed !== undefined && !Number.isSafeInteger(seed)) {
    throw new CasewrightError('option_invalid', `seed must be a whole number, not ${seed}`);
  }
  for (const [name, max] of Object.entries({ ...SHARED, ...greatest })) {
    const value = given[name] as number | undefined;
    if (value === undefined || (Number.isInteger(value) && value >= 1 && value <= max)) continue;
    const range = max === Number.MAX_SAFE_INTEGER ? 'above 0' : `from 1 to ${max}`;
    throw new CasewrightError('option_invalid', `${name} must be a whole number ${range}, not ${value}`);
  }
}
