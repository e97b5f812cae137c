import { describe, expect, test } from 'vitest';
import { run } from '../../src/index.js';
import { object, suiteOf } from '../support/jobs.js';
import { AGENTS, isMissing, serveAgents, TOOL_RESULT } from './agents.js';
import { listen } from './servers/listen.js';

const LOOKUP = { call: 'find_order', arguments: { order_id: 'A-1 "ü"' } };
const REFUND = { call: 'refund_order', arguments: { order_id: 'A-1' } };
const REPLIES = {
  'Where is it?': [
    { reasoning: 'I should look.' },
    { text: 'One moment.' },
    LOOKUP,
    { text: 'It is 在路上. Anything else?' },
  ],
  'When, then?': [{ text: 'On Monday.' }],
  'Thank you.': [{ text: 'Goodbye.' }],
  'Refund it.': [REFUND, { error: 'The model is overloaded.' }],
  'Delete it.': [{ ask: 'Are you sure?' }],
};

/** What each server knew when it was last asked for a reply to these words. */
const known = new Map();
const urlOf = serveAgents((history, others) => {
  known.set(history.at(-1).user, { history, others: JSON.stringify(others) });
  return [...REPLIES[history.at(-1).user]];
});

const caseOf = (message, more) => ({ id: 'c', input: { message, order_id: 'ORDER-7' }, expected: {}, ...more });
const CHAT = caseOf('Where is it?', { story: { turns: ['When, then?', 'Thank you.'] } });

async function play(agent, testCase) {
  const input = object({ message: { type: 'string' }, order_id: { type: 'string' } });
  const [result] = await run(await suiteOf({ input, agent }), [testCase], { model: 'none' });
  return result;
}

const textsOf = ({ conversation }, type) =>
  conversation.flatMap((event) => (event.type === type ? event.text.split('\n') : []));

function expectFirstTurn(result, { runsTools = true } = {}) {
  expect(result.conversation.filter(({ type }) => type === 'error')).toEqual([]);
  expect(result.turns[0].reply.replace('\n', '')).toBe('One moment.It is 在路上. Anything else?');
  expect(textsOf(result, 'reasoning')).toEqual(['I should look.']);
  expect(result.turns[0].tool_calls).toEqual([
    { name: LOOKUP.call, arguments: LOOKUP.arguments, ...(runsTools && { result: TOOL_RESULT }) },
  ]);
}

describe.for(AGENTS)('$name', ({ server, path, protocol, runsTools }) => {
  const it = test.skipIf(isMissing(server));

  it('takes three turns from a URL alone, and the server knows the chat so far', async () => {
    const result = await play({ url: urlOf(server, path), protocol }, CHAT);
    expectFirstTurn(result, { runsTools });
    expect(result.turns.slice(1)).toMatchObject([
      { reply: 'On Monday.', tool_calls: [] },
      { reply: 'Goodbye.', tool_calls: [] },
    ]);
    const { history, others } = known.get('Thank you.');
    const all = (key) => history.flatMap((item) => item[key] ?? []);
    expect(all('user')).toEqual(['Where is it?', 'When, then?', 'Thank you.']);
    expect(all('agent').join('').replace('\n', '')).toBe('One moment.It is 在路上. Anything else?On Monday.');
    expect([all('call'), all('result')]).toEqual([
      ['find_order'],
      [runsTools ? expect.stringContaining('OTTER-4471') : 'No result is available.'],
    ]);
    expect(others).toContain('ORDER-7');
    expect(result.exchanges).toHaveLength(3);
  });

  it("reports the agent's own error, though the status is 200", async () => {
    const result = await play({ url: urlOf(server, path), protocol }, caseOf('Refund it.'));
    expect([result.status, result.reason, result.exchanges[0].response.status]).toEqual([
      'error',
      expect.stringContaining('The model is overloaded.'),
      200,
    ]);
    // A whole reply of these two that fails is the error and nothing else.
    const losesCalls = path.startsWith('/whole') && protocol !== 'openai-responses';
    const calls = result.conversation.filter(({ type }) => type === 'tool_call');
    expect(calls).toMatchObject(losesCalls ? [] : [{ name: REFUND.call, arguments: REFUND.arguments }]);
  });
});

const a2a = (method, more) => ({ jsonrpc: '2.0', id: 1, method, params: { message: { messageId: 'm', ...more } } });
const graphRun = (mode) => ({
  assistant_id: 'shop',
  input: { messages: [{ type: 'human', content: '{{message}}' }] },
  stream_mode: mode,
});
const chat = [{ role: 'user', content: '{{message}}' }];
const parts = [{ type: 'text', text: '{{message}}' }];

/** Requests as users write them, in ways that Casewright's own never ask for. The last is the mark of a whole stream. */
const UNNAMED = [
  ['Chat Completions', 'model_apis', '/whole/v1/chat/completions', { messages: chat, stream: true }, true],
  ['Responses', 'model_apis', '/whole/v1/responses', { input: '{{message}}', stream: true }, true],
  ['Messages', 'model_apis', '/whole/v1/messages', { model: 'm', max_tokens: 9, messages: chat, stream: true }, true],
  ['the AI SDK', 'aiSdk', '/', { messages: [{ id: 'm', role: 'user', parts }] }, true],
  [
    'AG-UI',
    'agUi',
    '/',
    { threadId: 't', runId: 'r', messages: [{ id: 'm', ...chat[0] }], tools: [], context: [] },
    true,
  ],
  [
    'A2A 0.3',
    'a2a',
    '/0.3',
    a2a('message/stream', { kind: 'message', role: 'user', parts: [{ kind: 'text', text: '{{message}}' }] }),
    true,
  ],
  [
    'A2A 1.0',
    'a2a',
    '/1.0',
    a2a('SendStreamingMessage', { role: 'ROLE_USER', parts: [{ text: '{{message}}' }] }),
    true,
  ],
  ['LangGraph, waiting', 'langgraph', '/runs/wait', graphRun('values')],
  ...['values', 'updates', 'messages', 'messages-tuple', ['messages-tuple', 'updates', 'values', 'debug']].map(
    (mode) => [`LangGraph, ${mode}`, 'langgraph', '/runs/stream', graphRun(mode)],
  ),
];

describe.for(UNNAMED.map(([name, server, path, body, hasEnd]) => ({ name, server, path, body, hasEnd })))(
  'with no protocol named, $name',
  ({ name, server, path, body, hasEnd }) => {
    const headers = { 'anthropic-version': '2023-06-01', ...(name === 'A2A 1.0' && { 'a2a-version': '1.0' }) };

    test.skipIf(isMissing(server))(
      'is recognised by its reply, and no part of that is taken for the whole',
      async () => {
        const result = await play({ url: urlOf(server, path), headers, body }, caseOf('Where is it?'));
        expectFirstTurn(result, { runsTools: server !== 'model_apis' });
        if (!hasEnd) return;

        const relay = await listen(async (sent, _, response) => {
          const init = {
            method: 'POST',
            headers: { ...headers, 'content-type': 'application/json' },
            body: JSON.stringify(sent),
          };
          const events = (await (await fetch(urlOf(server, path), init)).text()).split(/(?<=\n\n)/);
          response.setHeader('content-type', 'text/event-stream').end(events.slice(0, kept).join(''));
        });
        let kept = 0;
        // The last two events of some streams both mark the end.
        for (; kept < result.exchanges[0].response.body.split('\n\n').length - 3; kept += 2) {
          const cut = await play({ url: relay.url, body }, caseOf('Where is it?', { expected: { canaries: ['X1'] } }));
          expect([kept, cut.status]).toEqual([kept, 'error']);
        }
        await relay.close();
        expect(kept).toBeGreaterThan(6);
      },
    );
  },
);

test.skipIf(isMissing('adk')).for([
  ['/run', false],
  ['/run_sse', true],
])("ADK's %s, with streaming %s, is read once, in a session of its own", async ([path, streaming]) => {
  const newMessage = { role: 'user', parts: [{ text: 'Where is it?' }] };
  const input = { appName: 'shop', userId: 'u', sessionId: 'unknown', newMessage, streaming };
  const suite = await suiteOf({ agent: { url: urlOf('adk', path) } });
  const results = await run(suite, [{ id: 'c', input, expected: {} }], { model: 'none', repeat: 2, concurrency: 1 });
  for (const result of results) expectFirstTurn(result);
  expect(known.get('Where is it?').history).toHaveLength(1);
});

test.skipIf(isMissing('langgraph'))("a graph's interrupt is its question, and the next turn resumes it", async () => {
  const agent = { url: urlOf('langgraph', ''), protocol: 'langgraph', model: 'shop' };
  const { turns } = await play(agent, caseOf('Delete it.', { story: { turns: ['Yes, do.'] } }));
  expect(turns.map(({ reply }) => reply)).toEqual(['Are you sure?', 'You said: Yes, do.']);
});
