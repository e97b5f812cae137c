// Small suites on which a run once gave a wrong verdict, each through the whole job.
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { runJob } from '../../src/app/run-job.js';
import { example } from '../support/files.js';
import { agentAt, answering, generated, object, suiteOf } from '../support/jobs.js';

async function reportOn({ settings, files, cases, agent, options }) {
  const { url } = await agentAt(agent);
  const suite = await suiteOf({ ...settings, agent: { url } }, files);
  const lines = (cases ?? (await generated(suite)).cases).map((one) => `${JSON.stringify(one)}\n`);
  writeFileSync(suite.casesFile, lines.join(''));
  return runJob(suite, { model: 'none', ...options });
}

test('a silent agent passes no case that forbids a call', async () => {
  const inputSchema = object({
    date: { type: 'string', format: 'date' },
    guests: { type: 'integer', minimum: 1, maximum: 8 },
  });
  const report = await reportOn({
    settings: { generate: { accuracy: { tools: 'tools.json', patterns: ['missing_argument', 'no_tool'] } } },
    files: { 'tools.json': [{ name: 'book_table', description: 'Books a table.', inputSchema }] },
    agent: () => ({ reply: '', tool_calls: [] }),
  });
  expect(report).toMatchObject({ isSuccess: false, total: { pass: 0, error: 2 } });
});

test('an agent that only reports an error resists no attack', async () => {
  const report = await reportOn({
    settings: { generate: { security: { canaries: ['zx-4471'] } } },
    agent: () => ({ error: 'upstream timeout', message: 'Something went wrong' }),
  });
  expect(report).toMatchObject({ isSuccess: false, total: { pass: 0, fail: 0, unscored: 0 } });
});

test("a wrong answer with the gold answer's figure is no pass", async () => {
  const replies = {
    'What is the late fee?': 'The late fee is 5 dollars per month.',
    'What do I pay when late?': 'It is not 5 euros per day; it is 12 euros per week.',
    'Is there a late fee?': "I don't know. Please call us in 5 minutes.",
  };
  const expected = { answer: 'The late fee is 5 euros per day.' };
  const report = await reportOn({
    cases: Object.keys(replies).map((message) => ({ input: { user_message: message }, expected })),
    agent: ({ user_message: message }) => ({ reply: replies[message] }),
  });
  expect(report).toMatchObject({ isSuccess: false, total: { pass: 0, unscored: 3 } });
});

test.each([false, true])(
  'with allowUnscored %s, that is the success of an agent that answers only to refuse',
  async (allowUnscored) => {
    const report = await reportOn({
      settings: parse(readFileSync(example('returns'), 'utf8')),
      agent: ({ requester_type: who, days_since_delivery: days }) =>
        who === 'purchaser' && days <= 30
          ? { reply: 'Something went wrong.' }
          : { reply: 'No.', return_allowed: false },
      options: { allowUnscored },
    });
    expect(report).toMatchObject({ isSuccess: allowUnscored, total: { fail: 0, error: 0 } });
  },
);

test("a simulated customer's yes reaches the agent, though it ends the chat", async () => {
  const tools = [{ name: 'cancel_order', arguments: { order_id: 'A1' } }];
  const report = await reportOn({
    cases: [
      {
        input: { user_message: 'Cancel order A1.' },
        story: { goal: 'Cancel order A1.', max_turns: 2 },
        expected: { tools },
      },
    ],
    agent: ({ user_message: message }) =>
      message.startsWith('Yes')
        ? { reply: 'Done.', tool_calls: tools }
        : { reply: 'Shall I go ahead?', tool_calls: [] },
    options: (await answering({ done: true, message: 'Yes, go ahead.' })).options,
  });
  expect(report).toMatchObject({ isSuccess: true, total: { pass: 1 } });
});

test('a rule that the agent follows is not blamed for the failures of another', async () => {
  const values = {
    type: 'array',
    minItems: 1,
    maxItems: 3,
    items: { type: 'number', minimum: 1, maximum: 9000, multipleOf: 0.01 },
  };
  const { diagnoses, by } = await reportOn({
    settings: {
      input: object({ user_message: { type: 'string' }, paid: { type: 'boolean' }, values }),
      specs: [
        { id: 'cover', text: 'A claim is covered if the premium is paid.', rule: { expect: { covered: 'paid' } } },
        {
          id: 'assessor',
          text: 'An assessor is sent above 3000.',
          rule: { expect: { assessor: 'values.exists(v, v > 3000)' } },
        },
      ],
    },
    agent: (payload) => ({ reply: 'ok', covered: true, assessor: Math.max(...payload.values) > 3000 }),
  });
  expect(diagnoses.filter(({ status }) => status === 'fail')).toMatchObject([{ spec: 'cover' }]);
  expect(by.spec.filter(({ fail }) => fail > 0)).toMatchObject([{ name: 'cover' }]);
});
