import { expect, test } from 'vitest';
import { generated, object, ruleSuite } from '../../../test/support/jobs.js';

const money = { type: 'number', minimum: 0, maximum: 5000, multipleOf: 0.01 };
const readings = { type: 'array', minItems: 1, items: { type: 'integer', minimum: -40, maximum: 30 } };

async function graded(properties, rule, seed, rest) {
  const { cases } = await generated(ruleSuite(object(properties), rule, rest), { seed });
  return cases
    .filter(({ expected }) => !expected.ungraded)
    .map(({ input, expected }) => [input, expected.fields.answer]);
}

test.each([
  [
    'reads the net for the gross',
    { net: money, gross: money },
    'gross',
    ({ net }) => net,
    { assume: ['net <= gross'] },
  ],
  ['drops the cents', { due: money, paid: money }, 'due - paid', ({ due, paid }) => Math.trunc(due - paid)],
  [
    'caps before the excess',
    { bill: money, excess: money },
    'max(0, min(bill - excess, 2000))',
    ({ bill, excess }) => Math.max(0, Math.min(bill, 2000) - excess),
  ],
  ['starts its maximum at 0', { readings }, 'max(readings)', (input) => Math.max(0, ...input.readings)],
])('an agent that %s is caught', async (...[, properties, rule, agent, rest]) => {
  for (const seed of [1, 2, 3]) {
    const cases = await graded(properties, rule, seed, rest);
    expect(cases.some(([input, answer]) => Math.abs(agent(input) - answer) > 0.005)).toBe(true);
  }
});

test('a formula has more than one result', async () => {
  const nights = { type: 'integer', minimum: 1, maximum: 30 };
  expect(new Set((await graded({ nights }, 'nights * 80', 1)).map(([, answer]) => answer)).size).toBeGreaterThan(1);
});

test('and no weight below 0, though the schema allows it', async () => {
  for (const seed of [1, 2, 3]) {
    const cases = await graded({ weight_kg: { type: 'number' } }, '4.9 + weight_kg * 1.2', seed);
    expect(cases.filter(([{ weight_kg: kg }]) => kg <= 0)).toEqual([]);
  }
});
