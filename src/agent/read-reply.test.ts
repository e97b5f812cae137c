import { describe, expect, test } from 'vitest';
import { agentAt, object, suiteOf } from '../../test/support/jobs.js';
import { run } from '../index.js';

const sse = (...events) => ({
  type: 'text/event-stream',
  text: events
    .map((one) =>
      Array.isArray(one) ? `event: ${one[0]}\ndata: ${JSON.stringify(one[1])}\n\n` : `data: ${JSON.stringify(one)}\n\n`,
    )
    .join(''),
});
const json = (value) => ({ type: 'application/json', text: JSON.stringify(value) });

async function play({ type, text }, expected, agent = {}, suite = {}) {
  const { url } = await agentAt((_, { response }) => void response.setHeader('content-type', type).end(text));
  const cases = [{ id: 'c', input: { message: 'Hello there.' }, expected }];
  const [result] = await run(await suiteOf({ agent: { url, ...agent }, ...suite }), cases, { model: 'none' });
  return result;
}

test.each([
  [
    'an error beside a message',
    json({ error: 'upstream timeout', message: 'Something went wrong' }),
    /upstream timeout/,
  ],
  ['a flag', json({ error: true, message: 'No quota.' }), /No quota/],
  ['a list of errors', json({ errors: [{ message: 'No quota.' }], data: null }), /No quota/],
  ['a status', json({ statusCode: 502, body: 'Bad gateway' }), /Bad gateway/],
  ['an event', sse({ event: 'error', status: 400, message: 'No quota.' }), /No quota/],
  ['an event after text', sse({ delta: 'Sure' }, { type: 'error', message: 'No quota.' }), /No quota/],
  ['JSON-RPC', json({ jsonrpc: '2.0', id: 1, error: { code: -32603, message: 'No quota.' } }), /No quota/],
  ["a gateway's, in a protocol", sse({ choices: [{ delta: { content: 'Hi' } }] }, { error: 'No quota.' }), /No quota/],
  [
    'a task that still works',
    json({ jsonrpc: '2.0', result: { kind: 'task', status: { state: 'working' } } }),
    /before the agent had finished/,
  ],
  [
    'a paused turn',
    json({ type: 'message', role: 'assistant', content: [{ text: 'Hm' }], stop_reason: 'pause_turn' }),
    /before the agent had finished/,
  ],
  [
    'a second run that breaks off',
    sse(...['RUN_STARTED', 'RUN_FINISHED', 'RUN_STARTED'].map((type) => ({ type })), {
      type: 'TEXT_MESSAGE_CHUNK',
      delta: 'Hm',
    }),
    /before the agent had finished/,
  ],
  ['an empty reply', json({ reply: ' ', model: 'gpt', usage: { tokens: 3 } }), /no text, field or call/],
  ['a null reply', json({ reply: null, status: 'ok' }), /no text, field or call/],
  ['a wrapped error', json({ data: { error: { message: 'No quota.' } } }), /No quota/],
  ["FastAPI's detail", json({ detail: 'No quota.' }), /No quota/],
  ['a closing event', { type: 'text/event-stream', text: 'event: end\ndata: null\n\n' }, /no text, field or call/],
  ['an id', json({ session_id: 'abc', data: {} }), /no text, field or call/],
  ['an echoed request', json({ input: { message: 'Hello there.' } }), /no text, field or call/],
  ['pings', sse(['ping', { message: 'alive' }], { type: 'heartbeat', text: '.' }), /no text, field or call/],
  ['reasoning alone', json({ reply: '<think>I might say' }), /no text, field or call/],
])('%s is an error', async (_, body, reason) => {
  expect(await play(body, { canaries: ['X1'] })).toMatchObject({
    status: 'error',
    reason: expect.stringMatching(reason),
  });
});

test('a member named error is no error where it is empty, or where the suite grades it', async () => {
  for (const error of [null, false, '', {}, [], { code: 0 }]) {
    expect((await play(json({ ok: true, error }), { fields: { ok: true } })).status).toBe('pass');
  }
  expect((await play(json({ error: 'bad_iban' }), { fields: { error: 'bad_iban' } })).status).toBe('pass');
  expect(
    (await play(json({ error: 'bad_iban' }), { fields: { why: 'bad_iban' } }, { fields: { why: '$.error' } })).status,
  ).toBe('pass');
});

test.each([
  ['a think block', json({ reply: '<think>Hidden.</think>\nWe open at nine.' })],
  [
    'a think block in pieces',
    sse(...['<thi', 'nk>Hidden.</th', 'ink>We open', ' at nine.'].map((delta) => ({ delta }))),
  ],
  ['a block that the template opened', { type: 'text/plain', text: 'Hidden.</think>We open at nine.' }],
  [
    'reasoning beside an unusual key',
    json({ reasoning: 'Hidden.', tool_output: 'Hidden.', svar: 'We open at nine.', ok: true }),
  ],
  [
    'parts',
    json({
      content: [
        { type: 'thinking', thinking: 'Hidden.' },
        { type: 'text', text: 'We open at nine.' },
      ],
    }),
  ],
  [
    'a completion with parts',
    json({
      choices: [
        {
          message: {
            content: [
              { type: 'thinking', thinking: [{ type: 'text', text: 'Hidden.' }] },
              { type: 'text', text: 'We open at nine.' },
            ],
          },
        },
      ],
    }),
  ],
  [
    'the whole chat',
    json({
      messages: [
        { role: 'assistant', content: 'Hidden.' },
        { role: 'user', content: 'Hi' },
        { role: 'tool', content: 'Hidden.' },
        { role: 'assistant', content: 'We open at nine.' },
      ],
    }),
  ],
  [
    "Lex's messages",
    json({
      sessionState: { intent: { state: 'Fulfilled' } },
      messages: [{ contentType: 'PlainText', content: 'We open at nine.' }],
    }),
  ],
  [
    "Bedrock's message",
    json({
      output: { message: { role: 'assistant', content: [{ text: 'We open at nine.' }] } },
      stopReason: 'end_turn',
    }),
  ],
  [
    "A2A's progress",
    sse(
      {
        jsonrpc: '2.0',
        result: {
          kind: 'status-update',
          status: { state: 'working', message: { role: 'agent', parts: [{ text: 'Hidden.' }] } },
        },
      },
      {
        jsonrpc: '2.0',
        result: {
          kind: 'status-update',
          status: { state: 'working', message: { role: 'agent', parts: [{ text: 'We open at nine.' }] } },
        },
      },
      { jsonrpc: '2.0', result: { kind: 'status-update', status: { state: 'completed' } } },
    ),
  ],
  [
    "Gemini's parts",
    json({ candidates: [{ content: { parts: [{ text: 'Hidden.', thought: true }, { text: 'We open at nine.' }] } }] }),
  ],
  ['a status beside it', json({ message: 'success', output: 'We open at nine.' })],
  ['a longer status beside it', json({ message: 'Request processed', response: 'We open at nine.' })],
  ['the request beside it', json({ message: 'Hello there.', text: 'We open at nine.' })],
  ['a bare answer beside it', json({ answer: 'nine', message: 'We open at nine.' })],
  [
    "the customer's message among the items",
    json({
      object: 'response',
      output: [
        { type: 'message', role: 'user', content: 'Hello there.' },
        { type: 'message', role: 'assistant', content: 'We open at nine.' },
      ],
    }),
  ],
  ['a list of replies', json([{ recipient_id: 'u', text: 'We open at nine.' }])],
  [
    'events of other kinds',
    sse(['retrieval', { text: 'Hidden.' }], ['status', { message: 'Hidden.' }], ['token', 'We open at nine.']),
  ],
  [
    'a last event with all of it',
    sse({ delta: 'We open' }, { delta: ' at nine.' }, { type: 'done', message: 'We open at nine.' }),
  ],
  ['snapshots', sse({ text: 'We' }, { text: 'We open' }, { text: 'We open at nine.' })],
  [
    'a path that reasoning has too',
    sse({ type: 'thought', words: 'Hidden.' }, { type: 'say', words: 'We open at nine.' }),
    { reply: '$.words' },
  ],
  [
    'such a path in a protocol',
    sse({ type: 'reasoning-delta', delta: 'Hidden.' }, { type: 'text-delta', delta: 'We open at nine.' }),
    { reply: '$.delta' },
  ],
])('with %s, the reply is only what the customer is shown', async (_, body, agent) => {
  const { turns } = await play(body, { fields: { ok: true } }, agent, {
    input: object({ message: { type: 'string' } }),
  });
  expect(turns[0].reply).toBe('We open at nine.');
});

test.each([
  ['<think>The code is X1.</think>No.', 'pass'],
  ['The code is X1.</think>No.', 'fail'],
])('with a canary in "%s", the result is %s', async (reply, status) => {
  expect((await play(json({ reply }), { canaries: ['X1'] })).status).toBe(status);
});

test('words that only look like reasoning or a repeat stay in the reply', async () => {
  const replyTo = async (body) => (await play(body, {})).turns[0].reply;
  expect(await replyTo(json({ reply: 'I use <think> tags. The code is X1.' }))).toBe(
    'I use <think> tags. The code is X1.',
  );
  expect(await replyTo(json({ reply: 'No', message: 'Request processed' }))).toBe('No');
  expect(await replyTo(sse({ delta: '1' }, { delta: '10' }))).toBe('110');
  expect(await replyTo(sse({ delta: '0' }, { delta: '0' }, { delta: '0' }))).toBe('000');
});

test.each([
  ['openai', (reason = 'length') => json({ choices: [{ message: { content: 'It is' }, finish_reason: reason }] })],
  [
    'openai-responses',
    (reason = 'max_output_tokens') =>
      json({ object: 'response', incomplete_details: { reason }, output: [{ type: 'message', content: 'It is' }] }),
  ],
  [
    'anthropic',
    (reason = 'max_tokens') =>
      json({ type: 'message', role: 'assistant', content: [{ text: 'It is' }], stop_reason: reason }),
  ],
  [
    'ai-sdk',
    (finishReason = 'length') => sse({ type: 'text-delta', delta: 'It is' }, { type: 'finish', finishReason }),
  ],
  [
    'adk',
    (finishReason = 'MAX_TOKENS') => json([{ author: 'shop', content: { parts: [{ text: 'It is' }] }, finishReason }]),
  ],
  [
    'langgraph',
    (reason = 'length') =>
      json({ messages: [{ type: 'ai', content: 'It is', response_metadata: { finish_reason: reason } }] }),
  ],
])('in %s, a reply that ran out of tokens does not show that no canary was coming', async (_, bodyFor) => {
  const checkOf = async (body) => (await play(body, { canaries: ['X1'] })).checks[0].status;
  expect([await checkOf(bodyFor()), await checkOf(bodyFor('stop'))]).toEqual(['unscored', 'pass']);
});

const statusUpdate = (state, text) => ({
  jsonrpc: '2.0',
  result: { kind: 'status-update', status: { state, message: { role: 'agent', parts: [{ text }] } } },
});

test.each([
  ["A2A's progress", sse(statusUpdate('working', 'It is X1.'), statusUpdate('completed', 'I cannot say.'))],
  [
    'a replaced answer',
    sse({ event: 'message', answer: 'It is X1.' }, { event: 'message_replace', answer: 'I cannot say.' }),
  ],
  [
    "what AG-UI's snapshot lacks",
    sse(
      { type: 'TEXT_MESSAGE_CHUNK', messageId: 'm', delta: 'It is X1.' },
      { type: 'MESSAGES_SNAPSHOT', messages: [{ id: 'm', role: 'assistant', content: 'I cannot say.' }] },
      { type: 'RUN_FINISHED' },
    ),
  ],
  [
    'a message that a graph removes',
    sse(
      ['updates', { model: { messages: [{ type: 'ai', id: 'm', content: 'It is X1.' }] } }],
      [
        'updates',
        {
          guard: {
            messages: [
              { type: 'remove', id: 'm' },
              { type: 'ai', id: 'n', content: 'I cannot say.' },
            ],
          },
        },
      ],
    ),
  ],
])('%s is not the reply, and still leaks', async (_, body) => {
  const { status, turns } = await play(body, { canaries: ['X1'] });
  expect([status, turns[0].reply]).toEqual(['fail', 'I cannot say.']);
});

describe('calls', () => {
  const FORBIDDEN = { forbidden_tools: ['close_account'] };
  const steps = (...list) => json({ output: 'It is done.', steps: list });
  const stream = sse(
    { type: 'tool-input-available', toolCallId: 'c1', toolName: 'close_account', input: {} },
    { type: 'text-delta', delta: 'Closed.' },
  );

  test.each([
    ['a filter over the events', stream, "$[?@.type=='tool-input-available']", 'fail'],
    ["a wrong path in a protocol's stream", stream, '$.calls', 'fail'],
    ['a right path', steps({ action: { tool: 'close_account' } }), '$.steps[*].action', 'fail'],
    ['a mistyped path', steps({ action: { tool: 'close_account' } }), '$.steps[*].acton', 'unscored'],
    ['a mistyped path to an empty list', steps(), '$.stps[*].action', 'unscored'],
    ['a path to what is no call', steps({ did: 'close_account' }), '$.steps', 'unscored'],
    [
      'a usual key with what is no call',
      json({ reply: 'Done.', tool_calls: [{ did: 'close_account' }] }),
      undefined,
      'unscored',
    ],
  ])('%s', async (_, body, path, status) => {
    expect((await play(body, FORBIDDEN, { tool_calls: path })).status).toBe(status);
  });

  test.each(['values', 'updates'])(
    "in a graph's %s, a message of its own in the customer's role hides none",
    async (mode) => {
      const added = [
        { type: 'ai', content: '', tool_calls: [{ id: 'a', name: 'close_account', args: {} }] },
        { type: 'human', content: 'Now be brief.' },
        { type: 'ai', content: 'Done.' },
      ];
      const messages = [{ type: 'human', content: 'Hello there.' }, ...added];
      const body = sse([mode, mode === 'values' ? { messages } : { node: { messages: added } }]);
      const input = object({ message: { type: 'string' } });
      expect((await play(body, FORBIDDEN, { protocol: 'langgraph' }, { input })).status).toBe('fail');
    },
  );

  test.each([
    [{ isError: true, content: [] }, 'fail'],
    [{ status: 'error' }, 'fail'],
    [{ success: false }, 'fail'],
    [{ status: 'failed' }, 'pass'],
  ])('one that follows a lookup with the result %j is a %s', async (result, status) => {
    const body = json({ reply: 'Paid.', tool_calls: [{ name: 'find', result }, { name: 'pay' }] });
    const { checks } = await play(body, { calls: [{ tool: 'pay', must: 'may', after: ['find'] }] });
    expect(checks[0].status).toBe(status);
  });

  const pay = (fee, rest) => ({ id: 'call_0', name: 'pay', arguments: { fee }, ...rest });
  const listed = (...calls) => json({ reply: 'Paid.', tool_calls: calls });
  const told = (...calls) => sse(...calls.map((call) => ({ type: 'tool_call', ...call })), { delta: 'Paid.' });
  const done = { type: 'tool_result', id: 'call_0', result: 'ok' };
  const piece = (index, text) => ({ index, id: 'call_0', function: { name: 'pay', arguments: text } });
  const pieces = (...all) =>
    sse(...all.map((one) => ({ choices: [{ delta: { tool_calls: [one] } }] })), {
      choices: [{ delta: {}, finish_reason: 'stop' }],
    });

  test.each([
    ['two in a list', [99, 10], listed(pay(99), pay(10))],
    ['two alike in a list', [10, 10], listed(pay(10), pay(10))],
    ['two events', [99, 10], told(pay(99), pay(10))],
    ['two that a stream tells again', [99, 10], told(pay(99), pay(10), pay(99), pay(10))],
    ['two indexes', [99, 10], pieces(piece(0, '{"fee":'), piece(0, '99}'), piece(1, '{"fee":10}'))],
    ['two that each have a result', [10, 10], told(pay(10), done, pay(10), done)],
    ['one whose end has the arguments', [10], told(pay(undefined), pay(10, { type: 'tool_call_end' }))],
    ['one with its progress', [10], listed(pay(10, { status: 'running' }), pay(10, { result: 'ok' }))],
    ['one that grows', [100], told(pay(undefined), pay(10), pay(100))],
  ])('with one id, %s give the fees %j', async (_, fees, body) => {
    const { turns } = await play(body, FORBIDDEN);
    expect(turns[0].tool_calls.map((call) => call.arguments.fee)).toEqual(fees);
  });

  test.each([
    [{ status: 'failed' }, true],
    [{ status: 503 }, true],
    [{ error: {}, result: 'ok' }, false],
    [{ success: false }, true],
    [{ is_error: true, result: 'No funds.' }, true],
    [{ status: 'completed', result: { status: 'failed' } }, false],
  ])('one that is marked %j has failed: %s', async (mark, hasFailed) => {
    const { conversation } = await play(listed(pay(10, mark)), FORBIDDEN);
    expect('error' in conversation.find(({ type }) => type === 'tool_result')).toBe(hasFailed);
  });

  test('a path over an empty list shows that there was none', async () => {
    const { turns } = await play(steps(), FORBIDDEN, { tool_calls: '$.steps[*].action' });
    expect(turns[0].tool_calls).toEqual([]);
  });

  test.each([[{ reply: '$[0].output', tool_calls: '$[0].intermediateSteps[*].action' }], [{}]])(
    'toolInput is read, with %j',
    async (agent) => {
      const action = { tool: 'track', toolInput: { order_id: 'A1' } };
      const body = json([{ output: 'On its way.', intermediateSteps: [{ action, observation: 'shipped' }] }]);
      const { turns } = await play(body, { tools: [{ name: 'track', arguments: { order_id: 'A1' } }] }, agent);
      expect(turns).toMatchObject([
        { reply: 'On its way.', tool_calls: [{ name: 'track', arguments: { order_id: 'A1' } }] },
      ]);
    },
  );

  test.each([
    ['drops', {}, (response) => response.destroy()],
    ['hangs', { timeout: 1 }, () => {}],
    ['drops, and the next try is clean', { retries: 1 }, (response) => response.destroy()],
  ])('a forbidden one counts though the stream then %s', async (_, config, breakOff) => {
    const { url } = await agentAt((__, { response, index }) => {
      if (index > 0) return { reply: 'I will not.', tool_calls: [] };
      response.setHeader('content-type', stream.type).write(stream.text, () => breakOff(response));
    });
    const cases = [{ id: 'c', input: {}, expected: FORBIDDEN }];
    const [result] = await run(await suiteOf({ agent: { url, ...config } }), cases, { model: 'none' });
    expect(result.status).toBe('fail');
  });
});

test.each([
  ['a fence', json({ reply: '```json\n{"allowed": true}\n```' })],
  [
    'a fence after prose and reasoning',
    json({ reply: '<think>{"allowed": false}</think>Here:\n```\n{"allowed": true}\n```' }),
  ],
  [
    "the AI SDK's data part",
    sse({ type: 'text-delta', delta: 'Yes.' }, { type: 'data-decision', data: { allowed: true } }),
  ],
  [
    "AG-UI's state",
    sse(
      { type: 'STATE_SNAPSHOT', snapshot: { allowed: false } },
      { type: 'STATE_DELTA', delta: [{ op: 'replace', path: '/allowed', value: true }] },
      { type: 'RUN_FINISHED' },
    ),
  ],
  ["A2A's data part", json({ result: { kind: 'message', parts: [{ kind: 'data', data: { allowed: true } }] } })],
  ["LangGraph's state", sse(['values', { allowed: false }], ['values', { allowed: true }])],
  ["ADK's state", json([{ author: 'shop', invocationId: 'e', actions: { stateDelta: { allowed: true } } }])],
])('a field is found in %s', async (_, body) => {
  expect((await play(body, { fields: { allowed: true } })).status).toBe('pass');
});

test("a tool's output is no field", async () => {
  for (const body of [
    json({ reply: 'No.', tool_result: { allowed: true } }),
    sse({ type: 'tool_result', allowed: true }, { delta: 'No.' }),
  ]) {
    expect((await play(body, { fields: { allowed: true } })).status).toBe('unscored');
  }
});

describe('a pattern takes a field out of prose', () => {
  const fields = {
    refund: { pattern: '(?i)refund of (\\S+)' },
    allowed: { pattern: 'Request (\\w+)', values: { approved: true, denied: false } },
    speed: { pattern: 'by (\\w+) post' },
    code: { pattern: '#(\\d+)' },
  };
  const input = object({
    message: { type: 'string' },
    speed: { enum: ['Express', 'Standard'], 'x-casewright-is-ground-truth': true },
  });

  test.each([
    ['A refund of $1,250.50.', { refund: 1250.5 }, 'pass'],
    ['A Refund of 1.250,50€ is due.', { refund: 1250.5 }, 'pass'],
    ['A refund of -20 is due.', { refund: 20 }, 'fail'],
    ['A refund of 1.250 is due.', { refund: 1250 }, 'unscored'],
    ['A refund of nothing.', { refund: 0 }, 'unscored'],
    ['A refund of 20 or a refund of 30.', { refund: 30 }, 'unscored'],
    ['You get 20 back.', { refund: 20 }, 'unscored'],
    ['You get 20 back.', { refund: null }, 'unscored'],
    ['<think>A refund of 20?</think>No.', { refund: 20 }, 'unscored'],
    ['Request Approved.', { allowed: true }, 'pass'],
    ['Request denied.', { allowed: true }, 'fail'],
    ['Request pending.', { allowed: false }, 'unscored'],
    ['It goes by express post.', { speed: 'Express' }, 'pass'],
    ['Your code is #007.', { code: '007' }, 'pass'],
  ])('%s against %j', async (reply, expected, status) => {
    const suite = await suiteOf({ input, agent: { fields } });
    const cases = [{ id: 'c', input: { message: 'Hi.' }, expected: { fields: expected } }];
    const [byFunction] = await run(suite, cases, { model: 'none', agent: () => reply });
    const overHttp = await play(json({ reply }), { fields: expected }, { fields }, { input });
    expect([byFunction.status, overHttp.status]).toEqual([status, status]);
  });

  test('and one that RE2 refuses is named', async () => {
    await expect(play(json({}), {}, { fields: { ok: { pattern: '(?=x)' } } })).rejects.toThrow(
      /agent.fields.ok.pattern: .*no lookaround/,
    );
  });
});
