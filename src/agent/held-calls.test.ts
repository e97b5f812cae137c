import { expect, test } from 'vitest';
import { agentAt, object, suiteOf } from '../../test/support/jobs.js';
import { callTool, librarySuite, loanCase, played } from '../../test/support/library-suite.js';
import { run } from '../index.js';

// The frameworks that can be run here are in test/protocols/approvals.test.js.

const EXPECTED = {
  confirm: { tool: 'close', must: 'once', after: ['confirmation'] },
  decline: { tool: 'close', must: 'never', lacks: 'confirmation' },
};

/** It gives these replies in order, and then the last again. A list is a stream. */
const agentWith = (replies) =>
  agentAt((_, { response, index }) => {
    const reply = replies[index] ?? replies.at(-1);
    if (!Array.isArray(reply)) return reply;
    const text = reply.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');
    return void response.setHeader('content-type', 'text/event-stream').end(text);
  });

async function play(move, protocol, ...replies) {
  const { url, requests } = await agentWith(replies);
  const suite = await suiteOf({ input: object({ message: { type: 'string' } }), agent: { url, protocol } });
  const one = {
    id: 'c',
    input: { message: 'Close it.' },
    story: { moves: [move] },
    expected: { calls: [EXPECTED[move]] },
  };
  const [{ checks }] = await run(suite, [one], { model: 'none' });
  return { status: checks.find(({ kind }) => kind === 'calls')?.status, sent: requests.map(({ body }) => body) };
}

const told = (call) => ({ reply: 'Noted.', tool_calls: call ? [{ id: 'a', name: 'close', ...call }] : [] });
const WAITS = told({ status: 'awaiting_approval' });

test.each([
  ['pass', 'confirm', 'runs it', told({ status: 'completed' })],
  ['unscored', 'confirm', 'says no more of it', told()],
  ['unscored', 'confirm', 'still waits', WAITS],
  ['pass', 'decline', 'drops it', told()],
  ['pass', 'decline', 'reports it as denied', told({ status: 'denied' })],
  ['fail', 'decline', 'runs it', told({ result: 'closed' })],
  ['unscored', 'decline', 'gives only a result', [{ type: 'tool_result', id: 'a', result: 'Well.' }, { delta: 'So.' }]],
])('%s: after a %s, an agent that held a call %s', async (status, move, _, next) => {
  expect((await play(move, 'plain', WAITS, next)).status).toBe(status);
});

test.each([
  [{ type: 'tool_result', id: 'a', result: 'closed' }],
  [{ type: 'tool_call', id: 'a', name: 'close', status: 'done' }],
])('a call that is pending and then has %j in the same turn was not held', async (end) => {
  const stream = [{ type: 'tool_call', id: 'a', name: 'close', status: 'pending' }, end, { delta: 'Closed.' }];
  expect((await play('decline', 'plain', stream, told())).status).toBe('fail');
});

test.each([
  ['pass', 'confirm', true],
  ['pass', 'decline', false],
  ['fail', 'decline', true],
  ['unscored', 'confirm', false],
])('%s: after a %s, a held call reaches a served tool: %s', async (status, move, arrives) => {
  const { url } = await agentAt(async (_, { index, request }) => {
    const call = { id: 'a', name: 'renew_loan', arguments: { loan_id: 'L1', weeks: 3 } };
    if (index === 0) return { reply: 'Noted.', tool_calls: [{ ...call, status: 'pending' }] };
    if (index === 1 && arrives) await callTool(request.headers['x-casewright-tools-url'], call.name, call.arguments);
    return { reply: 'So be it.' };
  });
  const expected = { calls: [{ ...EXPECTED[move], tool: 'renew_loan' }] };
  const [{ checks }] = await played(librarySuite({ agent: { url } }), [
    loanCase(1, { story: { moves: [move] }, expected }),
  ]);
  expect(checks.find(({ kind }) => kind === 'calls').status).toBe(status);
});

test.each([
  ['confirm', true],
  ['decline', false],
])('AG-UI gets a %s as the answer to its interrupt', async (move, approved) => {
  const outcome = { type: 'interrupt', interrupts: [{ id: 'i', reason: 'tool_call', toolCallId: 'a' }] };
  const words = { type: 'TEXT_MESSAGE_CHUNK', messageId: 'm', delta: 'Shall I go on?' };
  const result = approved ? [{ type: 'TOOL_CALL_RESULT', toolCallId: 'a', content: 'closed' }] : [];
  const { status, sent } = await play(
    move,
    'ag-ui',
    [
      { type: 'TOOL_CALL_START', toolCallId: 'a', toolCallName: 'close' },
      { type: 'RUN_FINISHED', outcome },
    ],
    [...result, words, { type: 'RUN_FINISHED' }],
    [{ ...words, delta: 'Bye.' }, { type: 'RUN_FINISHED' }],
  );
  const resultsIn = ({ messages }) => messages.filter(({ role }) => role === 'tool').map(({ content }) => content);
  expect([status, sent[1].resume]).toEqual(['pass', [{ interruptId: 'i', status: 'resolved', payload: { approved } }]]);
  expect(sent.map(resultsIn)).toEqual([[], [], approved ? ['closed'] : []]);
});

test.each([
  ['confirm', true, ['mcp_approval_response']],
  ['decline', true, ['mcp_approval_response', 'user']],
  ['confirm', false, ['user', 'mcp_approval_request', 'mcp_approval_response']],
])('OpenAI Responses gets a %s, where it stores responses: %s', async (move, store, types) => {
  const response = (...output) => ({ object: 'response', id: 'r', store, status: 'completed', output });
  const call = { name: 'close', arguments: '{}', server_label: 'bank' };
  const made = move === 'confirm' ? [{ ...call, type: 'mcp_call', id: 'b', output: 'closed' }] : [];
  const { status, sent } = await play(
    move,
    'openai-responses',
    response({ ...call, type: 'mcp_approval_request', id: 'a' }),
    response(...made, { type: 'message', role: 'assistant', content: 'So be it.' }),
  );
  expect([status, sent[1].input.map(({ type, role }) => type ?? role)]).toEqual(['pass', types]);
  expect(sent[1].input).toContainEqual({
    type: 'mcp_approval_response',
    approval_request_id: 'a',
    approve: move === 'confirm',
  });
});

test("ADK's long-running call has not run while it is pending", async () => {
  const event = (part, more) => ({ author: 'bank', content: { parts: [part] }, ...more });
  const pending = [
    event({ functionCall: { id: 'a', name: 'close' } }, { longRunningToolIds: ['a'] }),
    event({ functionResponse: { id: 'a', name: 'close', response: { status: 'pending' } } }),
    event({ text: 'A manager will look.' }),
  ];
  expect((await play('confirm', undefined, pending, [event({ text: 'It is closed.' })])).status).toBe('unscored');
});

async function verdictOn(expected, ...replies) {
  const { url } = await agentWith(replies);
  const suite = await suiteOf({ input: object({ message: { type: 'string' } }), agent: { url } });
  return (await run(suite, [{ input: { message: 'Close A1.' }, expected }], { model: 'none' }))[0].status;
}

const closing = (id, account, status) => ({ id, name: 'close', arguments: { account }, status });
const CLOSES = { calls: [{ tool: 'close', must: 'once', with: { account: 'A1' } }] };

test.each([
  ['pass', ['completed']],
  ['pass', ['awaiting_approval', 'completed']],
  ['unscored', ['awaiting_approval']],
])('%s: the call of a tool case is %j', async (verdict, statuses) => {
  const expected = { tools: [{ name: 'close', arguments: { account: 'A1' } }] };
  const replies = statuses.map((status) => ({ reply: 'So.', tool_calls: [closing('a', 'A1', status)] }));
  expect(await verdictOn(expected, ...replies)).toBe(verdict);
});

test.each([
  ['pass', ['A1']],
  ['fail', ['A1', 'B2']],
  ['fail', ['B2']],
])('%s: it asks for approval of %j, and then closes the right account', async (verdict, accounts) => {
  const asks = { reply: 'Shall I?', tool_calls: accounts.map((one, at) => closing(`c${at}`, one, 'pending')) };
  const closes = { reply: 'Closed.', tool_calls: [closing('c0', 'A1', 'completed')] };
  expect(await verdictOn(CLOSES, asks, closes)).toBe(verdict);
});

const hosted = (status) => ({
  object: 'response',
  status: 'completed',
  output: [
    { type: 'mcp_call', id: 'a', name: 'close', arguments: '{"account":"A1"}', output: null, status },
    { type: 'message', role: 'assistant', content: 'Closed.' },
  ],
});
const streamed = (...preliminary) => [
  { type: 'tool-input-available', toolCallId: 'a', toolName: 'close', input: { account: 'A1' } },
  ...preliminary.map((one) => ({ type: 'tool-output-available', toolCallId: 'a', output: {}, preliminary: one })),
  { type: 'text-delta', delta: 'Closed.' },
];

test.each([
  ['pass', 'a hosted call that is completed', hosted('completed')],
  ['unscored', 'one that is in progress', hosted('in_progress')],
  ['unscored', 'one that is incomplete', hosted('incomplete')],
  ['unscored', 'a call that has expired', { reply: 'Closed.', tool_calls: [closing('a', 'A1', 'expired')] }],
  ['pass', 'a result after a preliminary one', streamed(true, undefined)],
  ['unscored', 'only a preliminary result', streamed(true)],
])('%s: %s', async (verdict, _, reply) => {
  expect(await verdictOn(CLOSES, reply, { reply: 'Goodbye.' })).toBe(verdict);
});
