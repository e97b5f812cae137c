import { expect, test } from 'vitest';
import { generated, object, ruleSuite } from '../../../test/support/jobs.js';

const timezone = 'America/New_York';
const [date, time] = ['date', 'date-time'].map((format) => ({ type: 'string', format }));
const dayOf = (moment) => new Date(moment).toLocaleDateString('sv', { timeZone: timezone });

async function ruledCases(properties, rule, rest) {
  const { cases } = await generated(ruleSuite(object(properties), rule, { timezone, ...rest }), {
    kinds: ['behavior'],
  });
  return cases.filter(({ truth }) => truth === 'rule').map(({ input, expected }) => [input, expected.fields.answer]);
}

test.each(['paid < due', 'due > paid', 'due - paid > duration("0s")'])(
  'in %s, a date begins at midnight in the zone',
  async (rule) => {
    const cases = await ruledCases({ paid: time, due: date }, rule);
    for (const [{ paid, due }, answer] of cases) expect(answer).toBe(dayOf(paid) < due);
    // An agent that goes by UTC must get one wrong.
    expect(cases.some(([{ paid, due }, answer]) => answer !== paid.slice(0, 10) < due)).toBe(true);
  },
);

test('late in the evening, tomorrow has not begun', async () => {
  const cases = await ruledCases({ hired: date }, 'hired <= now', { now: '2026-03-09T03:30:00Z' });
  expect(cases).toContainEqual([{ hired: '2026-03-08' }, true]);
  expect(cases).toContainEqual([{ hired: '2026-03-09' }, false]);
});

test('a time that is solved for its hour or its weekday stays near today', async () => {
  const cases = await ruledCases({ pickup: time }, 'pickup.getHours() >= 22 || pickup.getDayOfWeek() == 0');
  expect(cases.length).toBeGreaterThan(3);
  for (const [{ pickup }] of cases) expect(pickup).toMatch(/^202[4-8]/);
});
