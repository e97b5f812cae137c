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
