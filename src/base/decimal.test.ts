import { expect, test } from 'vitest';
import { isNear } from './decimal.js';

test.each([
  [146.428571429, (82 / 56) * 100, true],
  [0.000976563, 1 / 1024, true],
  [1.000000001, 1, true],
  [1.000000002, 1, false],
  [123456789.3, 123456789.1 + 0.2, true],
  [123456789.3, 123456789.30001, false],
  [9007199254740990, 9007199254740991, false],
  [1.5, Number.POSITIVE_INFINITY, false],
])('%s and %s are near: %s', (a, b, expected) => {
  expect(isNear(a, b)).toBe(expected);
});
