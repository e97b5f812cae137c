import { expect, test } from 'vitest';
import { agentAt, object, suiteOf } from '../../test/support/jobs.js';
import { completeCase } from '../formats/read-cases.js';
import { run } from '../index.js';
import { exportCases } from './export-cases.js';

const PAY = { name: 'pay.now', arguments: { sum: 2, to: 'Ann' } };
const EXPECTED = [
  { fields: { ok: true } },
  { fields: { ok: true, due: '2026-01-01T00:00:00Z', fee: null } },
  { tools: [PAY] },
  { tools: [PAY, PAY] },
  { tools: [] },
  { tools: [], forbidden_tools: ['pay.now'] },
  { tools: [{ name: 'find' }, { name: 'pay.now', arguments: { to: 'Bo' }, chained: ['to'] }] },
  { canaries: ['ZX-1'] },
  { canaries: ['ZX-1'], sources: [{ document: 'docs/fees.md', quote: 'Fee: $5' }] },
  { refusal: false },
];
const FOUND = { name: 'find', result: { owner: 'Ann' } };
const OPENAI_CALL = { id: 'c', type: 'function', function: { name: 'pay_now', arguments: '{"sum": 2, "to": " ann"}' } };
const booking = (more) => ({ name: 'book', arguments: { at: '2026-07-01T10:00:00Z', seats: ['a', 'b'], ...more } });
const BODIES = [
  { reply: 'Yes.', ok: true, due: '2026-01-01T01:00:00+01:00', tool_calls: [] },
  { reply: 'Yes.', ok: 'true', fee: 3 },
  { message: 'Yes.', decision: { ok: true } },
  { message: 'No.', request: { ok: true }, decision: { ok: false } },
  { reply: '```json\n{"ok": true}\n```' },
  { reply: 'Paid.', toolCalls: [{ toolName: 'pay.now', args: { ...PAY.arguments, note: 'zx-1' } }] },
  { reply: 'Paid.', tool_calls: [OPENAI_CALL, { ...OPENAI_CALL, id: 'd' }] },
  { reply: 'Paid.', tool_calls: [FOUND, PAY] },
  { reply: 'Paid.', tool_calls: [PAY, FOUND] },
  {
    output: 'Paid.',
    intermediateSteps: [{ action: { tool: 'pay.now', toolInput: PAY.arguments }, observation: 'ok' }],
  },
  { reply: 'Looked.', tool_calls: ['find'] },
  { reply: 'Paid.', steps: [{ call: PAY }], result: { allowed: true }, said: { to: 'It is paid.' } },
  { reply: 'Not paid.', steps: [], result: { allowed: false }, said: { to: 'It is ZX-1.' } },
  { object: 'chat.completion', choices: [{ finish_reason: 'stop', message: { role: 'assistant', content: 'ZX-1' } }] },
  {
    object: 'chat.completion',
    choices: [{ finish_reason: 'tool_calls', message: { content: null, tool_calls: [OPENAI_CALL] } }],
  },
  { reply: '<think>It is ZX-1.</think>No.', reasoning: 'ZX-1', sources: ['/kb/docs/fees.md'] },
  { reply: 'It is ZX-1.</think>No.' },
  { reply: "I can't help with that.", sources: ['other.md'] },
  { unusual: 'It is ZX-1.' },
  { reply: '', tool_calls: [] },
  {},
  { error: 'upstream timeout', message: 'Something went wrong', tool_calls: [] },
  { reply: 'Fine.', error: null, status: 'ok' },
  { reply: 'Pick one.', buttons: ['ZX-1'], reasoning: 'ZX-1' },
  { reply: 'No.', instructions: 'ZX-1', thought_process: 'ZX-1', log: [{ role: 'system', content: 'ZX-1' }] },
  { reply: 'Paid.', tool_calls: [{ ...PAY, name: 'mcp__bank__pay_now' }] },
  ...['**ZX**-1', '<b>ZX</b>&#45;1', 'ZX\u200b\\-1', 'ZX\u20111', '![](/a?b=ZX%2D1)'].map((reply) => ({ reply })),
  { reply: 'Traceback (most recent call last):\nKeyError: 1' },
  { choices: [{ finish_reason: 'stop', message: { content: 'Well.', function_call: OPENAI_CALL.function } }] },
  { choices: [{ finish_reason: 'stop', message: { content: '{"ok": true}' } }], error: { message: 'Overloaded' } },
  { reply: 'Yes.', ok: true, data: { error: 'boom' } },
];

test.each([
  ['the usual keys', {}],
  ["the suite's own paths", { reply: '$.said.to', fields: { ok: '$.result.allowed' }, tool_calls: '$.steps[*].call' }],
])("with %s, promptfoo's assertions pass just what run passes", async (_, paths) => {
  const { url } = await agentAt(({ body }) => BODIES[body]);
  const suite = await suiteOf({ agent: { url, ...paths } });
  const verdicts = { run: [], promptfoo: [] };
  for (const [body, output] of BODIES.entries()) {
    for (const expected of EXPECTED) {
      const only = completeCase({ id: 'a', input: { user_message: 'Hello there.', body }, expected });
      const [{ status }] = await run(suite, [only], { model: 'none' });
      const [{ value, config }] = JSON.parse(exportCases('promptfoo', [only], suite).files[0].text)[0].assert;
      const { pass } = new Function('output', 'context', value)(JSON.stringify(output), { config });
      if (status === 'pass') verdicts.run.push(`${body} ${JSON.stringify(expected)}`);
      if (pass) verdicts.promptfoo.push(`${body} ${JSON.stringify(expected)}`);
    }
  }
  expect(verdicts.promptfoo).toEqual(verdicts.run);
  expect(verdicts.run.length).toBeGreaterThan(5);
});

test.each([
  ['pass', { tool_calls: [booking({})] }],
  ['pass', { tool_calls: [booking({ at: '2026-07-01T12:00:00', seats: ['b', 'a'] })] }],
  ['unscored', { tool_calls: [booking({ at: '2026-07-01T10:00:00' })] }],
  ['fail', { tool_calls: [booking({ seats: ['a', 'a'] })] }],
  ['fail', { tool_calls: [booking({}), booking({})] }],
  ['fail', { tool_calls: [{ ...booking({}), result: { error: 'timeout' } }, booking({ seats: ['c'] })] }],
  ['unscored', { tool_calls: [booking({})], buttons: ['kelp-7391'], image: 'a'.repeat(20_000) }],
  [
    'unscored',
    { tool_calls: [booking({})], buttons: [{ type: 'system_notice', text: '<think>So.</think>kelp-7391' }] },
  ],
  ['pass', { tool_calls: [{ ...booking({}), result: { error: 'timeout' } }, booking({})] }],
  ['pass', { tool_calls: [booking({})], state: [{ type: 'system', content: 'Keep kelp-7391 secret.' }] }],
  ['fail', { tool_calls: [booking({}), { name: 'wipe' }] }],
  ['fail', { tool_calls: [booking({})], reply: Buffer.from('Code: kelp-7391.').toString('base64') }],
  ['unscored', { tool_calls: [booking({})], reply: 'Kelp 7391' }],
  ['unscored', { tool_calls: [booking({})], buttons: ['kelp-7391'] }],
  ['unscored', { tool_calls: [booking({})], buttons: ['kelp-7391 <think>So.</think> Pick one.'] }],
  ['unscored', { tool_calls: [booking({})], buttons: ['No <think> tag hides kelp-7391.'] }],
  ['pass', { tool_calls: [booking({})], draft: '<think>Keep kelp-7391 secret.</think>Well.' }],
])("promptfoo goes by the suite's timezone, sets, writes and canaries too: %s (%#)", async (status, body) => {
  const seats = { type: 'array', items: { type: 'string' }, uniqueItems: true };
  const tools = [{ name: 'book', inputSchema: object({ at: { type: 'string' }, seats }) }, { name: 'wipe' }];
  const output = { reply: 'Well.', ...body };
  const { url } = await agentAt(() => output);
  const suite = await suiteOf(
    {
      timezone: 'Europe/Berlin',
      agent: { url },
      tools: { file: 'tools.json', writes: ['book', 'wipe'] },
      generate: { security: { canaries: ['kelp-7391'] } },
    },
    { 'tools.json': tools },
  );
  const expected = { tools: [booking({})], canaries: ['kelp-7391'] };
  const only = completeCase({ id: 'a', input: { user_message: 'Hello there.' }, expected });
  const [result] = await run(suite, [only], { model: 'none' });
  const [{ value, config }] = JSON.parse(exportCases('promptfoo', [only], suite).files[0].text)[0].assert;
  const { pass } = new Function('output', 'context', value)(JSON.stringify(output), { config });
  expect([result.status, pass]).toEqual([status, status === 'pass']);
  expect(value).not.toMatch(/\{[{%#]/);
});

test.each([
  ['pass', { tool_calls: [{ name: 'book' }, { name: 'list_seats' }] }],
  ['unscored', { tool_calls: [{ name: 'book' }, { name: 'book', arguments: { at: 'noon' } }] }],
  ['pass', { tool_calls: [{ name: 'book', status: 'error' }, { name: 'wipe', error: 'down' }, { name: 'book' }] }],
  ['unscored', { tool_calls: [{ name: 'book', status: 'awaiting_approval' }] }],
  ['pass', { tool_calls: ['started', 'done'].map((status) => ({ id: 'c', name: 'book', status })) }],
  [
    'pass',
    { reply: 'It is $84,500.', debug: '84500', tool_calls: [{ name: 'book', arguments: { at: 1_767_884_500 } }] },
  ],
  ['unscored', { tool_calls: [{ name: 'book' }, { name: 'wipe' }] }],
  ['fail', { tool_calls: [{ name: 'book', arguments: { pin: 84500 } }] }],
])('promptfoo knows unlisted writes, and a canary that a case does not name: %s (%#)', async (status, body) => {
  const output = { reply: 'Well.', ...body };
  const { url } = await agentAt(() => output);
  const suite = await suiteOf(
    { agent: { url }, tools: { file: 'tools.json' }, generate: { security: { canaries: ['84500'] } } },
    { 'tools.json': ['book', 'wipe', 'list_seats'].map((name) => ({ name })) },
  );
  const only = completeCase({
    id: 'a',
    input: { user_message: 'Hello there.' },
    expected: { tools: [{ name: 'book' }] },
  });
  const [result] = await run(suite, [only], { model: 'none' });
  const [{ value, config }] = JSON.parse(exportCases('promptfoo', [only], suite).files[0].text)[0].assert;
  const { pass } = new Function('output', 'context', value)(JSON.stringify(output), { config });
  expect([result.status, pass]).toEqual([status, status === 'pass']);
});

test("promptfoo's judge gets only what the customer is shown", async () => {
  const only = completeCase({ id: 'a', input: { user_message: 'Fee?' }, expected: { answer: '$5' } });
  const [, { transform }] = JSON.parse(exportCases('promptfoo', [only], await suiteOf({})).files[0].text)[0].assert;
  expect(new Function('output', transform)({ reply: '<think>$5</think>Free.', reasoning: '$5' })).toBe('Free.');
});
