import { roundDecimal } from '../base/decimal.js';
import { getOwn, isObject, type Json } from '../base/json.js';
import { toSeconds } from '../base/time.js';

/** Numbers agree to nine decimals, and times by the instant. With `isLoose`, an object may have more, and case and outer spaces don't count. */
export function sameValue(expected: Json, actual: Json | undefined, isLoose = false): boolean {
  if (typeof expected === 'number' && typeof actual === 'number') {
    return roundDecimal(expected) === roundDecimal(actual);
  }
  if (typeof expected === 'string' && typeof actual === 'string') {
    const isAlike = isLoose && expected.trim().toLowerCase() === actual.trim().toLowerCase();
    return expected === actual || isAlike || toSeconds(expected) === toSeconds(actual);
  }
  if (Array.isArray(expected) && Array.isArray(actual)) {
    return (
      expected.length === actual.length && expected.every((item, index) => sameValue(item, actual[index], isLoose))
    );
  }
  if (isObject(expected) && isObject(actual)) {
    const fits = isLoose || Object.keys(expected).length === Object.keys(actual).length;
    return fits && Object.entries(expected).every(([key, member]) => sameValue(member, getOwn(actual, key), isLoose));
  }
  return expected === actual;
}

export const shown = (value: Json | undefined): string => JSON.stringify(value)?.slice(0, 200) ?? 'nothing';
