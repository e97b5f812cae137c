import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { example, fixture, folderWith } from '../../test/support/files.js';
import { answering, generated, object, provider, suiteOf } from '../../test/support/jobs.js';
import { holdingAfter } from '../../test/support/provider-server.js';
import { dryRun } from '../app/dry-run.js';
import { loadSuite } from '../app/load-suite.js';

const returns = () => loadSuite(example('returns'));

test('a repeated job makes no call and gives the same bytes, and a dry run foresees both', async () => {
  const [suite, server] = [await loadSuite(fixture('shop')), await provider('openai')];
  const options = { ...server.options, cache: folderWith() };
  const foreseen = await dryRun(suite, options);
  const first = await generated(suite, options);
  const drafting = server.requests.filter(({ schema }) => 'not_expressible' in schema.properties).length;
  expect(foreseen.warnings).toContainEqual(expect.stringContaining('Those calls are not counted here'));
  expect([server.requests.length, server.rejected]).toEqual([first.usage.calls, []]);
  // This model conveys no fact, so many of its messages are written twice.
  expect(foreseen.calls + drafting).toSatisfy((calls) => calls < first.usage.calls && calls > first.usage.calls / 2);
  expect(first.usage.calls / first.cases.length).toBeLessThanOrEqual(0.75);
  const second = await generated(suite, { ...options, concurrency: 3, batch: 2 });
  expect([second.usage.calls, (await dryRun(suite, options)).calls, JSON.stringify(second.cases)]).toEqual([
    0,
    0,
    JSON.stringify(first.cases),
  ]);
});

test('another seed, model or address is not answered from the cache', async () => {
  const [server, other, cache] = [await provider('openai'), await provider('openai'), folderWith()];
  for (const change of [{}, { seed: 2 }, { model: 'openai:other' }, other.options]) {
    expect((await generated(returns(), { ...server.options, cache, count: 1, ...change })).usage.calls).toBe(2);
  }
});

test("after one spec changes, only that spec's cases are written again", async () => {
  const [server, cache] = [await provider('openai'), folderWith()];
  const input = object({
    user_message: { type: 'string' },
    intent: { enum: ['return', 'repair', 'chat'] },
    days: { type: 'integer', minimum: 0, maximum: 400 },
  });
  const spec = (id, limit) => ({
    id,
    text: `${id} within ${limit} days`,
    rule: { when: `intent == "${id}"`, expect: { allowed: `days <= ${limit}` } },
  });
  const write = async (limit) =>
    generated(suiteOf({ input, specs: [spec('repair', limit), spec('return', 30)] }), { ...server.options, cache });
  const wordsOf = ({ cases }) => cases.filter((one) => one.spec === 'return').map((one) => one.input.user_message);
  const [before, after] = [await write(90), await write(200)];
  expect(wordsOf(after)).toEqual(wordsOf(before));
  expect([after.usage.calls > 0, after.usage.cached >= wordsOf(before).length]).toEqual([true, true]);
});

test('when one call fails, the others are kept, and the next job pays for its cases alone', async () => {
  let fails = 1;
  const server = await provider(
    'openai',
    holdingAfter(4, () => (fails-- > 0 ? { status: 400 } : undefined)),
  );
  const options = { ...server.options, cache: folderWith(), count: 40 };
  const [first, second] = [await generated(returns(), options), await generated(returns(), options)];
  expect([first.made, second.made, second.usage.calls]).toEqual([32, 40, 2]);
});

test('cases that share a call each get their own reply', async () => {
  const server = await answering(({ prompt, arbitrary }) => ({
    message: `This is about ${/ORD-\d+/.exec(prompt)[0]}: ${arbitrary.message}`,
  }));
  const { cases, usage } = await generated(returns(), { ...server.options, count: 4 });
  expect([
    usage.calls,
    cases.map(({ input }) => input.user_message.startsWith(`This is about ${input.order_id}`)),
  ]).toEqual([2, Array(4).fill(true)]);
});

test('a budget stops the calls short of it, and keeps what was made', async () => {
  const server = await provider('openai');
  const { made, failures, usage } = await generated(returns(), {
    ...server.options,
    count: 200,
    batch: 1,
    budget: 2000,
    concurrency: 1,
  });
  const spent = usage.inputTokens + usage.outputTokens;
  expect([
    spent > 1500 && spent <= 2000,
    usage.calls - 2 * made <= 2,
    new Set(failures.map(({ code }) => code)),
  ]).toEqual([true, true, new Set(['budget_spent'])]);
});

test('a cache that cannot be read costs a warning, and no case', async () => {
  const cache = folderWith();
  writeFileSync(join(cache, 'cache.db'), 'not a database, but long enough to be taken for one at first sight');
  const { made, warnings } = await generated(returns(), { ...(await provider('openai')).options, cache });
  expect([made, warnings]).toEqual([9, [expect.stringMatching(/without the model cache.*cache\.db/)]]);
});

test('concurrency falls to what the quota allows', async () => {
  let [open, refused] = [0, 0];
  const server = await provider('openai', async () => {
    if (open >= 3) return ++refused && { status: 429, headers: { 'retry-after-ms': '20' } };
    open++;
    await new Promise((resolve) => setTimeout(resolve, 15));
    open--;
  });
  const { made } = await generated(returns(), { ...server.options, count: 120, batch: 1, concurrency: 32 });
  expect([made, refused < 120]).toEqual([120, true]);
});

test('a provider that errs on 30% of calls and stalls on some loses no case', async () => {
  const server = await provider('openai', ({ index }) => {
    if (index % 25 === 1) return new Promise(() => {});
    if (index % 10 < 3) return { status: [500, 503, 429][index % 10], headers: { 'retry-after-ms': '5' } };
  });
  const { cases, failures } = await generated(returns(), { ...server.options, count: 120, modelTimeout: 2 });
  expect([new Set(cases.map(({ id }) => id)).size, failures]).toEqual([120, []]);
});
