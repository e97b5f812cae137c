import { expect, test } from 'vitest';
import { toDateTime, toSeconds } from './time.js';

test.each(['2026-02-29', '2026-04-31', '2026-13-01', '2026-02-30T10:00:00Z', '31/12/2026'])('%s is no time', (text) => {
  expect(toSeconds(text)).toBeNaN();
});

test.each([
  ['2024-02-29', '2024-02-29T00:00:00Z'],
  ['2026-03-31T23:30:00-02:00', '2026-04-01T01:30:00Z'],
  ['1970-01-01 00:00:01.001', '1970-01-01T00:00:01.001Z'],
])('%s is %s', (text, time) => {
  expect(toDateTime(toSeconds(text))).toBe(time);
});
