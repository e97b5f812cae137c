import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { object } from '../../../test/support/jobs.js';
import { expectedOf, NOW, payloads, rules, SCHEMA, ZONES } from '../../../test/support/random-rules.js';
import { SceneSchema } from '../../schema/scene.js';
import { loadSchema } from '../../schema/source.js';
import { Evaluator, NO_VALUE } from './evaluate.js';
import { RuleParser } from './parse.js';

const schema = new SceneSchema(loadSchema(SCHEMA));

function resultOf(text, payload = {}, zone = 'UTC', known = schema) {
  const value = new Evaluator({ payload }).valueOf(new RuleParser(known, NOW, zone).parse({ text, place: 'test' }));
  return value === NO_VALUE ? undefined : value;
}

test.each([
  ['UTC', 0],
  ['America/Sao_Paulo', 180],
  ['Pacific/Chatham', -825],
])('random rules agree with a second evaluator, on a machine in %s', (machineZone, minutesBehind) => {
  vi.stubEnv('TZ', machineZone);
  expect(new Date(NOW).getTimezoneOffset()).toBe(minutesBehind);
  const kinds = new Set();
  fc.assert(
    fc.property(rules(4), payloads, fc.constantFrom(...ZONES), (rule, payload, zone) => {
      const expected = expectedOf(rule, payload, zone);
      kinds.add(typeof expected);
      expect(resultOf(rule.text, payload, zone), rule.text).toBe(expected);
    }),
    { seed: minutesBehind, numRuns: Number(process.env.RUNS ?? 700) },
  );
  expect([...kinds].sort()).toEqual(['boolean', 'number', 'undefined']);
});

test.each([
  ['82 / 56 * 100', 146.428571429],
  ['1 / 3 * 3 == 1', true],
  ['1e-10 > 0', true],
  ['0.1 + 0.2 == 0.3', true],
  ['123456789012.34 * 1000.001 - 123456789012340', 123456789.01234],
  ['[round(2.5), round(-2.5), round(1.005, 2), round(1250, -2)]', [3, -3, 1.01, 1300]],
  ['[floor(-1.5), ceil(-1.5), int(-1.5), abs(-1.5), -7 % 2]', [-2, -1, -1, 1.5, -1]],
  ['[sum([]), sum([0.1, 0.2]), min(3, 1, 2), max([1, 2.5])]', [0, 0.3, 1, 2.5]],
  ['max([])', undefined],
  ['days_between("2026-03-01T23:59:59Z", "2026-03-02T00:00:00Z")', 1],
  ['days_between("2026-03-02", "2026-02-27")', -3],
  ['[years_between("2008-02-29", "2026-02-28"), years_between("2008-02-29", "2026-03-01")]', [17, 18]],
  ['[months_between("2026-01-31", "2026-02-28"), months_between("2026-03-15", "2026-01-16")]', [0, -1]],
  ['timestamp("2026-06-15T23:30:00Z").getHours("+02:00")', 1],
  ['timestamp("2026-06-15").getDate("America/Los_Angeles")', 15],
  ['timestamp("2026-06-15T12:00:00.000001Z") > timestamp("2026-06-15T12:00:00Z")', true],
  ['string(timestamp("2026-06-15T14:00:00+02:00") + duration("1.5s"))', '2026-06-15T12:00:01.5Z'],
  [
    String.raw`["é".matches("^[[:alpha:]]$"), "e".matches("^[[:alpha:]]$"), "é".matches(r"^\pL$")]`,
    [false, true, true],
  ],
  ['["ab".matches("a(?=b)"), "ac".matches("a(?=b)")]', [true, false]],
  ['"ÉCOLE".lowerAscii() + "é".upperAscii()', 'Écoleé'],
  ['[size("😀"), int("-12"), double(".5") + .25]', [1, -12, 0.75]],
  ['"\\uFFFD" < "😀"', true],
  ['[1, 2, 3].map(n, n > 1, n * 2) + [7] == [4, 6, 7]', true],
  ['1 / 0 > 0 || true', true],
])('%s', (text, expected) => {
  expect(resultOf(text)).toEqual(expected);
});

describe('what cannot be computed is refused with its place', () => {
  const known = new SceneSchema(
    loadSchema(object({ ...SCHEMA.properties, zone: { enum: ['Europe/Paris', 'Paris'] }, code: { type: 'string' } })),
  );
  test.each([
    ['at.getHours("Mars/Olympus") > 9', /column 13: "Mars\/Olympus" is no time zone; write a name such as/],
    ['at.getHours(zone) > 9', /"Paris" is no time zone/],
    ['sum(items) > 9', /items holds objects; pick a member, as in items\.map\(/],
    ['round(price, 2.5)', /column 14: the digits to keep must be a whole number/],
    ['round(price, 2, 1)', /round takes 1 or 2 values/],
    ['max(price, born)', /price is a number, but born is a timestamp/],
    ['days_between(born, 3)', /3 is a number, but here it must be a timestamp/],
    ['timestamp("2026-02-30") < at', /"2026-02-30" is no time/],
    ['code.matches("[a-")', /correct the pattern/],
    ['{"a": 1, "a": 2}[code]', /column 10: the table has this key twice/],
    ['rond(price)', /unknown function "rond"; try "round"/],
  ])('%s', (text, message) => {
    expect(() => resultOf(text, {}, 'UTC', known)).toThrow(message);
  });
});
