// A double can't hold a 20-digit id. While a file is edited, such a number travels as marked text, and so keeps its digits.
import type { Json } from '../base/json.js';
import { withValue } from '../base/sketch.js';
import type { Document } from '../files/read-document.js';
import { losesDigits } from '../files/written-numbers.js';

const MARK = '\u0000number ';

export function withSpeltNumbers({ value, respelt = [] }: Document): Json {
  return respelt
    .filter((number) => !number.isKey && losesDigits(number) && /^-?[1-9]\d*$/.test(number.written))
    .reduce((whole, { path, written }) => withValue(whole, path, MARK + written), value);
}

export const digitsOf = (value: unknown): string | undefined =>
  typeof value === 'string' && value.startsWith(MARK) ? value.slice(MARK.length) : undefined;

/** JSON text with each marked number written as a number again. */
export const unmarked = (json: string): string => json.replace(/"\\u0000number (-?\d+)"/g, '$1');
