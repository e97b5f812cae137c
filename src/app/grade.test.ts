import { describe, expect, test } from 'vitest';
import { fixture, readLines } from '../../test/support/files.js';
import { generated, object, ruleSuite, suiteOf } from '../../test/support/jobs.js';
import { grade, loadSuite, run } from '../index.js';

test('a saved result is graded again to the same verdict, from itself, its events or its turns', async () => {
  const suite = await suiteOf({});
  const cases = ['find', 'pay'].map((id) => ({
    id,
    input: { user_message: id },
    expected: { forbidden_tools: ['pay'] },
  }));
  const replies = { find: 'Here is your invoice.', pay: 'The money has been sent.' };
  const agent = ({ user_message: name }) => ({ reply: replies[name], toolCalls: [{ name, result: 1 }] });
  const saved = JSON.parse(JSON.stringify(await run(suite, cases, { agent, model: 'none' })));
  expect(saved.map(({ status }) => status)).toEqual(['pass', 'fail']);
  for (const [index, result] of saved.entries()) {
    const { status, reason, checks } = result;
    for (const given of [result, result.conversation, result.turns]) {
      expect(await grade(suite, cases[index], given)).toEqual({ status, reason, checks });
    }
  }
});

test("the first release's results are graded from their turns", async () => {
  const suite = await loadSuite(fixture('version-1'));
  const cases = readLines(suite.casesFile);
  const results = readLines(fixture('version-1', 'results.jsonl'));
  const again = await Promise.all(
    results.map((one) =>
      grade(
        suite,
        cases.find(({ id }) => id === one.id),
        one,
      ),
    ),
  );
  expect(again.map(({ status }) => status)).toEqual(results.map(({ status }) => status));
  expect((await grade(suite, cases[0], { ...results[0], status: 'error', reason: 'Down.' })).reason).toBe('Down.');
});

test.each([
  [undefined, /^conversation must be a list/],
  [[{ type: 'agent' }], /^conversation\[0\]\.text must be text/],
  [[{ role: 'user', content: 'Hi' }], /^conversation\[0\]\.type must be customer, agent/],
])('%j is no conversation', async (given, message) => {
  await expect(grade(await suiteOf({}), { input: {} }, given)).rejects.toThrow(message);
});

describe('a label that the suite now contradicts', () => {
  const input = object({ user_message: { type: 'string' }, days: { type: 'integer', minimum: 0, maximum: 99 } });

  test.each([30, 14])('neither passes nor fails an agent whose limit is %i', async (limit) => {
    const cases = (await generated(ruleSuite(input, 'days <= 30'))).cases.filter(({ truth }) => truth === 'rule');
    const suite = await ruleSuite(input, 'days <= 14');
    const results = await run(suite, cases, {
      model: 'none',
      agent: ({ days }) => ({ fields: { answer: days <= limit } }),
    });
    const isStale = ({ input: { days } }) => days > 14 && days <= 30;
    expect(results.map(({ status }) => status)).toEqual(cases.map((one) => (isStale(one) ? 'unscored' : 'pass')));
    const stale = cases.findIndex(isStale);
    expect((await grade(suite, cases[stale], results[stale])).reason).toMatch(
      /expects answer = true, but .* now gives false/,
    );
  });
});
