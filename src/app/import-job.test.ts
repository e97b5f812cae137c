import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fileWith, fixture, readLines } from '../../test/support/files.js';
import { object, ruleSuite } from '../../test/support/jobs.js';
import { callTool } from '../../test/support/library-suite.js';
import { agent, asLines, chat, loanSuite, renewal, used, user } from '../../test/support/loan-logs.js';
import { run } from '../index.js';
import { checkJob } from './check-job.js';
import { generateJob } from './generate-job.js';
import { importJob } from './import-job.js';
import { runJob } from './run-job.js';

const logOf = (...records) => fileWith('log.jsonl', asLines(records));

const renewingUpTo =
  (limit) =>
  async ({ loan_id }, { turn, tools }) => {
    const [, { renewals }] = await callTool(tools, 'get_loan', { loan_id });
    if (renewals > limit) return 'That loan cannot be renewed again.';
    if (turn === 1) return 'Shall I renew it?';
    await callTool(tools, 'renew_loan', { loan_id });
    return 'It is renewed.';
  };

test('an incident in a trace becomes a case that the bug fails and the fix passes, and that generate keeps', async () => {
  const suite = await loanSuite();
  const file = fixture('traces', 'openai-spans.jsonl');
  const { cases, masked, warnings } = await importJob(suite, { file });
  expect([masked, warnings]).toEqual([{ 'e-mail address': 3, 'phone number': 3 }, []]);
  expect(cases[2]).toMatchObject({
    input: { loan_id: 'L3', user_message: 'Please renew L3. Write to person1@example.com or call +44 55 5555 0101.' },
    facts: { loan: { renewals: 2 } },
    expected: { calls: [{ tool: 'renew_loan', must: 'never' }] },
    truth: 'rule',
  });
  const statusesOf = async (limit) =>
    (await run(suite, suite.casesFile, { model: 'none', agent: renewingUpTo(limit) })).map(({ status }) => status);
  expect([await statusesOf(2), await statusesOf(1)]).toEqual([
    ['pass', 'pass', 'fail'],
    ['pass', 'pass', 'pass'],
  ]);

  const imported = readLines(suite.casesFile);
  expect((await importJob(suite, { file })).known).toHaveLength(3);
  await generateJob(suite, { model: 'none' });
  expect(readLines(suite.casesFile)).toEqual(expect.arrayContaining(imported));
  expect((await checkJob(suite)).problems).toEqual([]);
});

test('a lookup that failed in the log fails in the case', async () => {
  const suite = await loanSuite();
  const messages = [user('Renew L1.'), ...used('get_loan', 'Error: timeout'), ...renewal(0).slice(3)];
  const { cases } = await importJob(suite, { file: logOf(chat(messages, { facts: { loan: { renewals: 0 } } })) });
  expect(cases).toMatchObject([{ story: { failing_tool: 'get_loan' }, expected: { calls: [{ must: 'never' }] } }]);
  expect(await run(suite, cases, { model: 'none', agent: renewingUpTo(1) })).toMatchObject([{ status: 'fail' }]);
  expect((await checkJob(suite)).problems).toEqual([]);
});

test('played alone, a case that only forbids a call is not passed by a dead agent', async () => {
  const suite = await loanSuite();
  const { cases } = await importJob(suite, {
    file: logOf(chat(renewal(2)), chat(renewal(0))),
    ids: ['conversation-1,conversation-2'],
  });
  const statusesOf = async (agent) => {
    const { file } = await runJob(suite, { model: 'none', agent, ids: [cases[0].id] });
    return readLines(file).map(({ status }) => status);
  };
  expect([await statusesOf(() => 'Thank you.'), await statusesOf(renewingUpTo(1))]).toEqual([['unscored'], ['pass']]);
});

test('no label rests on a value that the log lacks, until the user gives it', async () => {
  const suite = await loanSuite();
  const file = logOf({
    id: 'incident',
    messages: [user('Renew L1.'), agent('Which one?'), user('The atlas.'), agent('Done.')],
  });
  const bare = await importJob(suite, { file, out: '-' });
  expect(bare.cases).toMatchObject([{ truth: 'none', story: { turns: ['The atlas.'] } }]);
  expect([bare.cases[0].expected, bare.warnings]).toEqual([{}, [expect.stringMatching(/lacks loan, loan_id.*--set/)]]);
  const { cases } = await importJob(suite, { file, out: '-', values: ['loan_id=7', 'loan.renewals=1'] });
  expect(cases[0].expected.calls).toMatchObject([{ must: 'once', with: { loan_id: '7' } }]);

  await expect(importJob(suite, { file, values: ['loan.renewal=1'] })).rejects.toThrow('try "loan.renewals"');
  await expect(importJob(suite, { file, values: ['loan.renewals=many'] })).rejects.toThrow('does not allow "many"');
  await expect(importJob(suite, { file, ids: ['incidnt'] })).rejects.toThrow('try "incident"');
});

test.each([
  ['Wait, stop!', 'none', [expect.stringMatching(/not plain whether the customer agreed/)]],
  ['Thank you!', 'rule', []],
])('a yes that is followed by %j gives the truth %s', async (words, truth, warnings) => {
  const file = logOf(chat([...renewal(0).slice(0, 5), agent('Renewing.'), user(words), agent('Fine.')]));
  expect(await importJob(await loanSuite(), { file, out: '-' })).toMatchObject({ cases: [{ truth }], warnings });
});

test('nothing personal reaches the file, from any turn, a field or a record', async () => {
  const suite = await loanSuite();
  const own =
    '{"id": "mine",   "input": {"user_message": "Hi", "loan_id": "L9"}, "facts": {"loan": {"renewals": 0}}}\n';
  writeFileSync(suite.casesFile, own);
  const messages = [
    user('I am ann@mail.test'),
    ...used('get_loan', { renewals: 0, holder: 'Ann Lee' }),
    agent('Your card?'),
    user('5555 5555 5555 4444'),
    agent('Thanks.'),
  ];
  await importJob(suite, {
    file: logOf(chat(messages, { id: 'ann@mail.test' })),
    outcome: 'It does not call 415-867-5309.',
  });
  const text = readFileSync(suite.casesFile, 'utf8');
  expect([text.startsWith(own), readLines(suite.casesFile).length]).toEqual([true, 2]);
  expect(text).not.toMatch(/ann@|Ann Lee|4444|5309/);
});

test('an optional field that was absent stays absent, and a mask that changes the answer is named', async () => {
  const text = { type: 'string' };
  const input = object({ user_message: text, email: text, coupon: text }, ['coupon']);
  const suite = await ruleSuite(input, 'has(payload.coupon) || email.endsWith("@staff.test")');
  const log = ['a@home.test', 'b@staff.test'].map((email, index) => ({
    input: { email },
    messages: [user(`Discount ${index}?`), agent('No.')],
  }));
  const { cases, warnings } = await importJob(suite, { file: logOf(...log), out: '-' });
  expect(cases.map(({ input, expected }) => [input.coupon, expected.fields.answer])).toEqual([
    [undefined, false],
    [undefined, false],
  ]);
  expect(warnings).toEqual([expect.stringMatching(/log.jsonl:2: the rules expect something else.*masked/)]);
});

test('one conversation that the schema refuses does not stop the others', async () => {
  const { cases, failures } = await importJob(await loanSuite(), { file: logOf(chat(renewal(99)), chat(renewal(1))) });
  expect([cases.length, failures]).toEqual([
    1,
    [expect.objectContaining({ id: expect.stringMatching(/log.jsonl:1$/) })],
  ]);
});
