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

/** 0:00 of a day in New York, which is 4:00 or 5:00 UTC. */
const startOf = (day) => [4, 5].map((hour) => Date.parse(`${day}T0${hour}:00:00Z`)).find((ms) => dayOf(ms) === day);

test.each([
  'max(start, paid)',
  'max([start, paid])',
  'max([start] + [paid])',
  '(start > paid ? start : paid) + duration("0s")',
])('in %s too', async (later) => {
  const cases = await ruledCases({ start: date, paid: time, loss: time }, `loss >= ${later}`);
  const from = (begin) =>
    cases.map(([{ start, paid, loss }]) => Date.parse(loss) >= Math.max(begin(start), Date.parse(paid)));
  expect(cases.map(([, answer]) => answer)).toEqual(from(startOf));
  expect(from(Date.parse)).not.toEqual(from(startOf));
});

test.each([
  ['2026-01-10', 'day + duration("17h")', time, '2026-01-10T22:00:00Z'],
  ['2026-03-08', 'day + duration("17h")', time, '2026-03-08T21:00:00Z'],
  ['2026-11-01', 'day', time, '2026-11-01T04:00:00Z'],
  ['2026-07-10', 'day + duration("17h")', undefined, '2026-07-10T21:00:00Z'],
  ['2026-07-10', 'day + duration("48h")', date, '2026-07-12'],
  ['2026-07-10', 'moment + duration("48h")', date, '2026-07-11'],
  ['2026-07-10', 'moment', date, '2026-07-09'],
  ['2026-10-25', 'max(day, moment) + duration("336h")', date, '2026-11-08'],
  ['2026-11-01', 'duration("17h") + max([day, moment])', time, '2026-11-01T22:00:00Z'],
  ['2026-11-01', '(day > moment ? day : moment) + duration("17h")', time, '2026-11-01T22:00:00Z'],
  ['2026-11-01', 'min(day, moment) + duration("17h")', time, '2026-11-01T19:00:00Z'],
  ['2026-07-10', 'min(day, moment)', { type: 'string', pattern: '^\\d{4}-\\d\\d-\\d\\d$' }, '2026-07-09'],
  ['2026-07-10', 'day + duration("44h")', { type: 'string', description: 'As YYYY-MM-DD' }, '2026-07-11'],
  ['2026-07-10', 'moment', time, '2026-07-10T02:00:00Z'],
])('on %s, %s goes into %j by the zone, as an answer and as an argument', async (day, rule, field, wanted) => {
  const answer = field && { answer: { ...field, 'x-casewright-is-ground-truth': true } };
  const tools = [{ name: 'book', inputSchema: object({ at: field ?? { type: 'string' } }) }];
  const { rulebook } = await ruleSuite(
    object({ day: date, moment: time, ...answer }),
    rule,
    { timezone, tools: { file: 'tools.json' }, rule: { calls: [{ tool: 'book', with: { at: rule } }] } },
    { 'tools.json': tools },
  );
  const { answers, deeds } = rulebook.decide({ payload: { day, moment: `${day}T02:00:00Z` } });
  expect([answers[0].value, deeds.calls[0].with.at]).toEqual([wanted, wanted]);
});

test('a cut-off hour is tested to the second', async () => {
  const cases = await ruledCases({ ordered: time }, 'ordered.getHours() < 14');
  const clocks = cases.map(([{ ordered }]) => new Date(ordered).toLocaleTimeString('sv', { timeZone: timezone }));
  expect(clocks).toEqual(expect.arrayContaining(['13:59:59', '14:00:00']));
});

test('an age at an event is told from the age today', async () => {
  const now = '2026-06-15T12:00:00Z';
  const rest = { now, assume: ['born < joined', 'joined <= now'] };
  const cases = await ruledCases({ born: date, joined: date }, 'years_between(born, joined) < 18', rest);
  expect(cases.some(([{ born }, answer]) => answer !== born > '2008-06-15')).toBe(true);
});

test('the seconds of a span need no parts of a second, nor another century', async () => {
  const rule = 'round(ceil((left - came).getSeconds() / 3600) * 2.25, 1) + (came.getDayOfWeek() in [0, 6] ? 1 : 0)';
  const cases = await ruledCases({ came: time, left: time }, rule, { assume: ['came < left', 'left <= now'] });
  for (const [{ came, left }] of cases) expect(came + left).toMatch(/^(20[^.]*Z){2}$/);
});

test.each([
  [time, date, '2026-07-10T02:00:00Z', '2026-07-09'],
  [date, time, '2026-07-10', '2026-07-10T04:00:00Z'],
])('a null stays null on its way from %j to %j', async (from, to, given, wanted) => {
  const type = ['string', 'null'];
  const input = object({ at: { ...from, type }, answer: { ...to, type, 'x-casewright-is-ground-truth': true } });
  const { rulebook } = await ruleSuite(input, 'at', { timezone });
  expect([null, given].map((at) => rulebook.decide({ payload: { at } }).answers[0].value)).toEqual([null, wanted]);
});

test.each(['day in [moment, day]', 'day in [moment]', 'moment in [day]', 'moment in [day, now]'])(
  '%s, at midnight in the zone',
  async (rule) => {
    const { rulebook } = await ruleSuite(object({ day: date, moment: time }), rule, { timezone });
    expect(rulebook.decide({ payload: { day: '2026-07-10', moment: '2026-07-10T04:00:00Z' } }).answers[0].value).toBe(
      true,
    );
  },
);

test.each([
  ['America/Santiago', '2026-09-06', 0, '2026-09-06T04:00:00Z'],
  ['America/Havana', '2026-03-08', 0, '2026-03-08T05:00:00Z'],
  ['America/Havana', '2026-11-01', 0, '2026-11-01T04:00:00Z'],
  ['Asia/Beirut', '2026-03-29', 0, '2026-03-28T22:00:00Z'],
  ['Europe/Paris', '2026-10-25', 2, '2026-10-25T00:00:00Z'],
  ['Europe/Paris', '2026-10-25', 3, '2026-10-25T02:00:00Z'],
  ['Europe/Paris', '2026-03-29', 2, '2026-03-29T01:00:00Z'],
  ['Europe/Paris', '2026-03-29', 3, '2026-03-29T01:00:00Z'],
])('where the clocks of %s change on %s, hour %i is %s, to the solver too', async (timezone, day, hour, wanted) => {
  const rule = `max(day + duration("${hour}h"), moment) == timestamp("${wanted}")`;
  const assume = [`day == "${day}"`, 'moment < timestamp("2026-01-01T00:00:00Z")'];
  const cases = await ruledCases({ day: date, moment: time }, rule, { timezone, assume });
  expect(new Set(cases.map(([, answer]) => answer))).toEqual(new Set([true]));
});

test('an optional date that is only bounded where it is given gets cases with it and without it', async () => {
  const input = { type: 'object', required: ['wanted'], properties: { wanted: { type: 'boolean' }, due: date } };
  const assume = ['!has(due) || (days_between(now, due) >= 2 && days_between(now, due) <= 180)'];
  const suite = await ruleSuite(input, 'wanted && has(due) && days_between(now, due) <= 20', {
    timezone,
    assume,
  });
  for (const seed of [1, 2, 3]) {
    const { cases } = await generated(suite, { kinds: ['behavior'], seed });
    expect(new Set(cases.map((one) => 'due' in one.input))).toEqual(new Set([true, false]));
  }
});
