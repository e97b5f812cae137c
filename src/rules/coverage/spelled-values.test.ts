import { expect, test } from 'vitest';
import { generated, object, ruleSuite } from '../../../test/support/jobs.js';

const date = { type: 'string', format: 'date' };

async function answersFor(input, rule) {
  const { cases, coverage } = await generated(ruleSuite(input, rule), { kinds: ['behavior'] });
  expect(coverage.specs[0].targets.filter(({ status }) => status === 'given_up')).toEqual([]);
  return Object.fromEntries(cases.map(({ input, expected }) => [input.start, expected.fields.answer]));
}

test('a date that must be one of a few is covered on both sides, however far off they are', async () => {
  const start = { ...date, enum: ['2021-03-09', '2031-05-01'] };
  expect(await answersFor(object({ start }), 'start < now')).toEqual({ '2021-03-09': true, '2031-05-01': false });
});

test('a listed time keeps its offset', async () => {
  const [early, late] = ['2026-06-15T13:30:00+02:00', '2026-06-15T14:30:00+02:00'];
  const start = { type: 'string', format: 'date-time', enum: [early, late] };
  expect(await answersFor(object({ start }), 'start > now')).toEqual({ [early]: false, [late]: true });
});

test('dates that only a branch of the schema lists are covered too', async () => {
  const input = {
    ...object({ term: { enum: ['spring', 'autumn'] }, start: date }),
    oneOf: [
      { properties: { term: { const: 'spring' }, start: { const: '2023-02-06' } } },
      { properties: { term: { const: 'autumn' }, start: { const: '2029-09-03' } } },
    ],
  };
  expect(await answersFor(input, 'start < now')).toEqual({ '2023-02-06': true, '2029-09-03': false });
});

test('dates that only a condition lists are covered too', async () => {
  const input = {
    ...object({ is_repeat: { type: 'boolean' }, start: date }),
    if: { properties: { is_repeat: { const: true } } },
    then: { properties: { start: { enum: ['2023-02-06', '2029-09-03'] } } },
  };
  const { cases } = await generated(ruleSuite(input, 'is_repeat && start < now'), { kinds: ['behavior'] });
  const repeats = cases.filter((one) => one.input.is_repeat).map((one) => one.input.start);
  expect(new Set(repeats)).toEqual(new Set(['2023-02-06', '2029-09-03']));
});

const patterned = (pattern, rest) => ({ type: 'string', pattern: pattern.source, ...rest });

test.each([
  [patterned(/^\d{4}-\d\d-\d\d$/), '2026-06-15', '2026-06-16'],
  [{ type: 'string', description: 'The first day, as YYYY-MM-DD' }, '2026-06-15', '2026-06-16'],
  [{ type: 'string', description: "yyyy-MM-dd'T'HH:mm:ssZ" }, '2026-06-15T12:00:00Z', '2026-06-15T12:00:01Z'],
  [patterned(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d$/), '2026-06-15T12:00:00', '2026-06-15T12:00:01'],
  [patterned(/^\d{4}-\d\d-\d\d \d\d:\d\d$/), '2026-06-15 12:00', '2026-06-15 12:01'],
  [patterned(/\.\d{3}Z$/, { format: 'date-time' }), '2026-06-15T12:00:00.000Z', '2026-06-15T12:00:01.000Z'],
  [patterned(/:00:00Z$/, { format: 'date-time' }), '2026-06-15T12:00:00Z', '2026-06-15T13:00:00Z'],
  [patterned(/-03:00$/, { format: 'date-time' }), '2026-06-15T09:00:00-03:00', '2026-06-15T09:00:01-03:00'],
])('%j has its boundary at %s and %s', async (start, at, after) => {
  expect(await answersFor(object({ start }), 'timestamp(start) > now')).toMatchObject({ [at]: false, [after]: true });
});

test('a day that only a pattern describes keeps its date in every zone', async () => {
  const input = object({ start: patterned(/^\d{4}-\d\d-\d\d$/) });
  const suite = ruleSuite(input, 'days_between(timestamp(start), now) > 30', { timezone: 'America/New_York' });
  const { cases } = await generated(suite, { kinds: ['behavior'] });
  const answers = Object.fromEntries(cases.map((one) => [one.input.start, one.expected.fields.answer]));
  expect(answers).toMatchObject({ '2026-05-15': true, '2026-05-16': false });
});

test.each([
  ['>=', '49.99', '50.00'],
  ['>', '50.00', '50.01'],
])('an amount in a text that must be %s 50 is tried at %s and %s', async (op, below, above) => {
  const answers = await answersFor(object({ start: patterned(/^\d+\.\d\d$/) }), `double(start) ${op} 50`);
  expect(answers).toMatchObject({ [below]: false, [above]: true });
});
