import { expect, test } from 'vitest';
import { answering, object, provider, suiteOf } from '../../test/support/jobs.js';
import { reviewRules } from './review-rules.js';

const input = object(
  {
    intent: { enum: ['return', 'chat'] },
    tier: { enum: ['gold', 'silver', 'basic'] },
    days: { type: 'integer', minimum: 0, maximum: 400 },
    'gift-wrapped': { type: ['boolean', 'null'] },
    bought_at: { type: 'string', format: 'date-time' },
    order_id: { type: 'string' },
    refund_id: { type: 'string' },
    cosigner: object({ score: { type: 'integer' } }),
    items: { type: 'array', items: object({ kind: { enum: ['a', 'b'] } }) },
    fee: { type: 'number', 'x-casewright-is-ground-truth': true },
  },
  ['cosigner'],
);

async function reviews(suite, server) {
  const all = [];
  for await (const review of reviewRules(await suite, server.options)) all.push(review);
  return all;
}

test('a tree becomes a rule, a table with examples, and a list of open points', async () => {
  const amount = (number, times = 'nothing') => [{ number, times }];
  const server = await answering({
    only_for: 'intent is return',
    rows: [
      { if_all: [{ field: 'tier', is: 'one of', values: ['gold'] }], then: amount(0) },
      {
        if_all: [
          { field: 'days', is: 'more than', number: 30, times: 'nothing' },
          { field: 'cosigner.score', is: 'less than', number: 2, times: 'days' },
        ],
        then: amount(2, 'days'),
      },
    ],
    otherwise: amount(5),
    open_questions: [],
    not_expressible: ['Be polite.'],
  });
  const [review] = await reviews(
    suiteOf({ input, specs: ['Gold pays no fee; basic pays 5, or 2 a day after 30 days. Be polite.'] }),
    server,
  );
  expect(review.draft).toEqual({
    draft: true,
    when: 'intent == "return"',
    expect: {
      fee: 'tier == "gold" ? 0 :\ndays > 30 && has(cosigner.score) && cosigner.score < 2 * days ? 2 * days :\n5',
    },
  });
  expect(review.rows.map(({ result }) => result)).toEqual(['0', '2 * days', '5']);
  expect(review.rows[0].example).toContain('tier = "gold"');
  expect(review.open).toEqual([expect.stringMatching(/Is exactly 30 included/), expect.stringMatching(/"silver"/)]);
  expect(review.inexpressible).toEqual(['Be polite.']);
});

test.each(['openai', 'azure', 'anthropic', 'google'])('whatever %s answers parses and type-checks', async (name) => {
  const short = (value) =>
    Array.isArray(value)
      ? value.slice(0, 2).map(short)
      : value?.constructor === Object
        ? Object.fromEntries(Object.entries(value).map(([key, member]) => [key, short(member)]))
        : value;
  const server = await provider(name, ({ arbitrary }) => ({ value: short(arbitrary) }));
  const all = await reviews(suiteOf({ input, specs: Array.from({ length: 6 }, (_, n) => `Policy ${n}.`) }), server);
  expect(all.map(({ error }) => error)).toEqual(Array(6).fill(undefined));
});
