import { describe, expect, test } from 'vitest';
import { generated, object, ruleSuite, suiteOf } from '../../../test/support/jobs.js';

const text = { type: 'string' };
const number = { type: 'number' };

describe('the advice for a value that may be missing works', () => {
  const optional = object({ coupon: text, order: object({ note: text }, ['note']) }, ['coupon']);
  test.each([
    ['payload', 'coupon == "X"', 'has(payload.coupon)'],
    ['facts', 'coupon == "X"', 'has(facts.coupon)'],
    ['facts', 'order.note == "X"', 'has(order.note)'],
  ])('in %s: %s', async (part, rule, guard) => {
    const suiteWith = (expression) =>
      part === 'facts' ? ruleSuite(object({}), expression, { facts: optional }) : ruleSuite(optional, expression);
    await expect(suiteWith(rule)).rejects.toThrow(`guard it with ${guard},`);
    const { cases } = await generated(suiteWith(`${guard} && ${rule}`));
    expect(cases.map(({ expected }) => expected.fields?.answer)).toEqual(expect.arrayContaining([true, false]));
  });

  test('a fact that is looked for in the payload is named', async () => {
    const suite = ruleSuite(object({}), 'has(payload.coupon)', { facts: optional });
    await expect(suite).rejects.toThrow('"coupon" is in facts, not in payload; write facts.coupon');
  });

  test('for the maximum of a list that may be empty', async () => {
    const input = object({ prices: { type: 'array', items: number } });
    await expect(ruleSuite(input, 'max(prices)')).rejects.toThrow('write size(prices) > 0 ? max(prices) : 0');
    expect((await ruleSuite(input, 'size(prices) > 0 ? max(prices) : 0')).findings).toEqual([]);
  });
});

test('text that a function cannot read is reported, and no case goes there', async () => {
  const { cases, coverage, failures } = await generated(ruleSuite(object({ floor: text }), 'int(floor) > 3'));
  expect([failures, coverage.findings.map(({ kind }) => kind)]).toEqual([[], ['no_answer']]);
  expect(cases.map(({ input }) => input.floor)).toEqual(expect.arrayContaining(['3', '4']));
});

test('a pattern that RE2 lacks still runs, with a warning', async () => {
  const { cases, warnings } = await generated(ruleSuite(object({ code: text }), 'code.matches("^(?!TEST)[A-Z]{4}$")'));
  expect(warnings).toEqual([expect.stringMatching(/rule\.expect\.answer.*RE2.*runs as JavaScript's/)]);
  expect(cases.map(({ expected }) => expected.fields?.answer)).toEqual(expect.arrayContaining([true, false]));
});

describe("the numbers in a spec's text and in its rule", () => {
  const input = object({ n: number, m: number, at: { ...text, format: 'date-time' } });
  const warningsFor = async (words, answer) =>
    (await suiteOf({ input, specs: [{ id: 'a', text: words, rule: { expect: { answer } } }] })).warnings.filter((one) =>
      one.includes('different numbers'),
    );

  test.each([
    ['Within 48 hours.', 'n <= 24', '48 only in the text; 24 only in the rule'],
    ['Within 48 hours.', 'now - at <= duration("24h")', '48 only in the text; duration("24h") only in the rule'],
    ['Within 48 hours, to 2 decimals.', 'n <= 24 ? round(m, 2) : 0', '48 only in the text; 24 only in the rule'],
    ['Within 31 days.', 'n <= 30', '31 only in the text; 30 only in the rule'],
    ['Take 20% off.', 'n * 0.85', '20 only in the text; 0.85 only in the rule'],
    ['Within 30 days, and under $500.', 'n <= 30', '500 only in the text'],
    ['Book 48 hours ahead, cancel 48 hours ahead.', 'n >= 48 && m >= 24', '24 only in the rule'],
    ['Bis 1.500,50 Euro.', 'n <= 1500', '1.500,50 only in the text; 1500 only in the rule'],
    ['خلال ٤٨ ساعة', 'n <= 24', '48 only in the text; 24 only in the rule'],
    ['４８時間以内', 'n <= 24', '48 only in the text; 24 only in the rule'],
    ['Refund up to 100 dollars.', 'n <= 200', '100 only in the text; 200 only in the rule'],
  ])('differ in "%s" and %s', async (words, rule, difference) => {
    expect(await warningsFor(words, rule)).toEqual([
      expect.stringContaining(`"a" hold different numbers: ${difference}.`),
    ]);
  });

  test.each([
    ['Follow the policy.', 'n <= 24'],
    ['15 Prozent Rabatt, o un 7 por ciento de recargo.', 'round(n * 0.85 * 1.07, 2)'],
    ['Within two weeks, and under €1,000.', 'n <= 14 && m < 1000'],
    ['Within 30 days.', 'now - at <= duration("720h")'],
    ['Within 2 days, or 3 weeks for members.', 'n <= 48 || m <= 21'],
    ['Take 15% off, and add 7,5 % tax.', 'round(n * 0.85 * 1.075, 2)'],
    ["Bis 1.500,50 Euro, jusqu'à 2 000 €, CHF 10'000, EUR250.", 'n <= 1500.5 || m in [2000, 10000, 250]'],
    ['From 2026-07-01 or 31/12/2026, on the A320: (1) 9:00 to 5 pm.', 'at.getHours() >= 9 && at.getHours() < 17'],
    ['1. At most 3万円.\n2. Up to ₹1,00,000.', 'n <= 30000 && m <= 100000'],
  ])('agree in "%s" and %s', async (words, rule) => {
    expect(await warningsFor(words, rule)).toEqual([]);
  });
});

test.each([
  [true, [{ when: 'n <= 30', calls: [{ tool: 'pay' }] }]],
  [
    true,
    [
      { when: 'kind == "a" && paid', calls: [{ tool: 'pay' }] },
      { when: 'kind == "b"', calls: [{ tool: 'pay', if: 'n > 2' }] },
    ],
  ],
  [false, [{ when: 'kind == "a"', calls: [{ tool: 'pay' }] }]],
  [false, [{ when: 'paid', calls: [{ tool: 'pay' }] }]],
  [false, [{ when: 'paid', calls: [{ tool: 'pay', if: 'n <= 30' }] }]],
  [
    false,
    [
      { when: 'n <= 30', calls: [{ tool: 'pay' }] },
      { when: 'n > 30', calls: [{ tool: 'hand_over' }] },
    ],
  ],
])('a limit that only ends a rule draws a warning: %s (%#)', async (isWarned, rules) => {
  const input = object({ n: number, paid: { type: 'boolean' }, kind: { enum: ['a', 'b'] } });
  const { warnings } = await suiteOf({ input, specs: rules.map((rule, at) => ({ id: `s${at}`, text: 'Pay.', rule })) });
  expect(warnings.some((one) => one.startsWith('The rule of "s0" never forbids pay'))).toBe(isWarned);
});
