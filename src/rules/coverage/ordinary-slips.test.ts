import { expect, test } from 'vitest';
import { generated, object, ruleSuite } from '../../../test/support/jobs.js';

const money = { type: 'number', minimum: 0, maximum: 5000, multipleOf: 0.01 };
const readings = { type: 'array', minItems: 1, items: { type: 'integer', minimum: -40, maximum: 30 } };
const whole = (maximum) => ({ type: 'integer', minimum: 0, maximum });
const [flag, date] = [{ type: 'boolean' }, { type: 'string', format: 'date' }];
const dayOfYear = (text) => (new Date(text) - new Date(text.slice(0, 4))) / 86_400_000;
const stay = [{ from: date, to: date }, { assume: ['from <= to'] }];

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
  [
    'takes 0 days for none',
    { days_ago: whole(400) },
    'days_ago <= 30',
    ({ days_ago: days }) => Boolean(days) && days <= 30,
  ],
  [
    'takes 0 claims for none',
    { priorClaims: whole(9) },
    '3 > priorClaims',
    ({ priorClaims }) => (priorClaims || 99) < 3,
  ],
  [
    'gives one discount twice',
    { student: flag, senior: flag },
    'student || senior ? 7 : 12',
    ({ student, senior }) => 12 - 5 * student - 5 * senior,
  ],
  [
    'charges one extra of two',
    { express: flag, gift: flag, member: flag },
    '4 + (express ? 6 : 0) + (gift ? 3 : 0) + (member ? 0 : 9)',
    ({ express, gift, member }) => 4 + (express ? 6 : 0) + (member ? (gift ? 3 : 0) : 9),
  ],
  [
    'adds up two percentages',
    { early: flag, group: flag },
    '200 * (early ? 0.9 : 1) * (group ? 0.8 : 1)',
    ({ early, group }) => 200 * (1 - 0.1 * early - 0.2 * group),
  ],
  [
    'caps each item',
    { bills: { type: 'array', items: money } },
    'min(sum(bills), 500)',
    ({ bills }) => bills.reduce((total, bill) => total + Math.min(bill, 500), 0),
  ],
  [
    'counts days within a year',
    stay[0],
    'days_between(from, to) <= 14',
    ({ from, to }) => dayOfYear(to) - dayOfYear(from) <= 14,
    stay[1],
  ],
  [
    'counts months within a year',
    stay[0],
    'months_between(from, to) >= 3',
    ({ from, to }) => to.slice(5, 7) - from.slice(5, 7) - (to.slice(8) < from.slice(8)) >= 3,
    stay[1],
  ],
  [
    'misses a stay around a closure',
    { ...stay[0], closes: date, opens: date },
    'from < opens && to > closes',
    ({ from, to, closes, opens }) => (from >= closes && from < opens) || (to > closes && to <= opens),
    { assume: ['from < to', 'closes < opens'] },
  ],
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

test('no case has an age of 0, or a stay of over a year, only to catch a slip', async () => {
  for (const seed of [1, 2, 3]) {
    const ages = await graded({ age: whole(120) }, 'age < 18', seed);
    expect(ages.filter(([{ age }]) => age === 0)).toEqual([]);
    const stays = await graded(stay[0], 'days_between(from, to) * 80', seed, stay[1]);
    expect(stays.filter(([, price]) => price > 365 * 80)).toEqual([]);
  }
});
