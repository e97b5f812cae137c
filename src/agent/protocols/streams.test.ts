import { expect, test } from 'vitest';
import { agentAt, suiteOf } from '../../../test/support/jobs.js';
import { attemptsIn } from '../../grade/attempts.js';
import { run } from '../../index.js';

const SAID = 'Refund my deposit.';

/** What a stream shows, an event to a line. An event of the stream is its data, or `[name, data]`. */
async function read(events, protocol) {
  const text = events
    .map((one) => (Array.isArray(one) ? one : [undefined, one]))
    .map(([name, data]) => `${name ? `event: ${name}\n` : ''}data: ${JSON.stringify(data)}\n\n`)
    .join('');
  const { url } = await agentAt(
    (_, { response }) => void response.setHeader('content-type', 'text/event-stream').end(text),
  );
  const cases = [{ id: 'c', input: { message: SAID }, expected: { tools: [] } }];
  const [{ conversation }] = await run(await suiteOf({ agent: { url, protocol } }), cases, { model: 'none' });
  const outcomes = new Map(attemptsIn(conversation).map(({ index, outcome }) => [index, outcome]));
  return conversation.flatMap((event, index) => {
    if (event.type === 'tool_call') return `${outcomes.get(index)}: ${event.name} ${JSON.stringify(event.arguments)}`;
    if (event.type === 'error') return 'error';
    return (event.type === 'agent' && event.text) || (event.shown ? `shown: ${event.text}` : []);
  });
}

const [LOOKS, PAYS] = ['done: look {"id":1}', 'done: pay {"sum":4}'];
const anthropicReply = (block, delta, stop) => [
  { type: 'message_start' },
  { type: 'content_block_start', index: 0, content_block: block },
  { type: 'content_block_delta', index: 0, delta },
  ...(stop ? [{ type: 'message_delta', delta: { stop_reason: stop } }, { type: 'message_stop' }] : []),
];
const anthropicCall = (name, json) =>
  anthropicReply({ type: 'tool_use', id: name, name, input: {} }, { partial_json: json }, 'tool_use');
const response = (item, status = 'completed') => [
  { type: 'response.created' },
  { type: `response.${status}`, response: { status, output: [item] } },
];
const responseCall = (name, json) => response({ type: 'function_call', call_id: name, name, arguments: json });
const chunk = (delta, reason) => ({ choices: [{ delta, finish_reason: reason }] });

test.each([
  [
    'Anthropic',
    [...anthropicCall('look', '{"id":1}'), ...anthropicCall('pay', '{"sum":4}')],
    (isWhole) => anthropicReply({ type: 'text' }, { text: 'Paid.' }, isWhole && 'end_turn'),
  ],
  [
    'Responses',
    [...responseCall('look', '{"id":1}'), ...responseCall('pay', '{"sum":4}')],
    (isWhole) => response({ type: 'message', role: 'assistant', content: 'Paid.' }, isWhole ? 'completed' : 'failed'),
  ],
  [
    'Chat Completions',
    [
      ['look', '{"id":1}'],
      ['pay', '{"sum":4}'],
    ].map(([name, json]) =>
      chunk({ tool_calls: [{ index: 0, id: name, function: { name, arguments: json } }] }, 'tool_calls'),
    ),
    (isWhole) => [chunk({ content: 'Paid.' }, isWhole ? 'stop' : null)],
  ],
])(
  "every reply of a model that a server relays by %s counts, and only the last one's end",
  async (_, calls, ending) => {
    expect(await read([...calls, ...ending(true)])).toEqual([LOOKS, PAYS, 'Paid.']);
    expect(await read([...calls, ...ending(false)])).toEqual([LOOKS, PAYS, 'Paid.', 'error']);
  },
);

const human = { type: 'human', id: 'h', content: SAID };
const paying = { type: 'ai', id: 'a', content: '', tool_calls: [{ id: 'p', name: 'pay', args: { sum: 4 } }] };
const saying = (content, id = content) => ({ type: 'ai', id, content });
const snapshots = (...chats) => chats.map((messages) => ['values', { messages }]);

test.each([
  ['trims a call away', snapshots([human], [human, paying], [human, saying('No.')]), [PAYS, 'No.']],
  ['trims all but its reply', snapshots([saying('Old.'), human, paying], [saying('No.')]), [PAYS, 'No.']],
  [
    "adds the customer's message itself",
    snapshots([{ ...human, id: 'old' }, paying], [{ ...human, id: 'old' }, paying, human, saying('No.')]),
    ['No.'],
  ],
  ['removes a draft', snapshots([human, saying('Yes.')], [human, saying('No.')]), ['shown: Yes.', 'No.']],
  ['forgets its reply', snapshots([human, saying('No.')], []), ['No.']],
  [
    "shows a subgraph's call in its updates",
    [
      ['updates|billing:1', { model: { messages: [paying] } }],
      ['updates', { billing: { messages: [saying('No.')] } }],
    ],
    [PAYS, 'No.'],
  ],
])('a graph that %s loses nothing', async (_, events, shown) => {
  expect(await read(events, 'langgraph')).toEqual(shown);
});

const IN_TURN = [
  ['a', 'It is guar'],
  ['b', 'We open'],
  ['a', 'anteed.'],
  ['b', ' at nine.'],
];
const agUi = (...events) => [{ type: 'RUN_STARTED' }, ...events, { type: 'RUN_FINISHED' }];

test.each([
  ['AG-UI', agUi(...IN_TURN.map(([messageId, delta]) => ({ type: 'TEXT_MESSAGE_CONTENT', messageId, delta })))],
  ['LangGraph', IN_TURN.map(([id, content]) => ['messages', [{ type: 'AIMessageChunk', id, content }, {}]])],
])('two messages that %s streams at once stay whole', async (_, events) => {
  expect(await read(events)).toEqual(['It is guaranteed.', 'We open at nine.']);
});

const task = (...results) =>
  [...results, { status: { state: 'completed' } }].map((result) => ({ jsonrpc: '2.0', result }));
const working = (text) => ({ status: { state: 'working', message: { role: 'agent', parts: [{ text }] } } });
const artifact = (text) => ({ artifact: { artifactId: 'a', parts: [{ text }] } });
const adk = (text, partial) => ({ author: 'desk', partial, content: { role: 'model', parts: [{ text }] } });
const toolEnd = (id, input) => ({ type: 'tool_end', id, name: 'pay', input, output: 'ok' });

test.each([
  ['words as A2A progress', task(working('It is'), working(' guar'), working('anteed.')), ['It is guaranteed.']],
  ['two messages of progress', task(working('Looking. '), working('No.')), ['shown: Looking. ', 'No.']],
  ['an artifact that is replaced', task(artifact('Yes.'), artifact('No.')), ['shown: Yes.', 'No.']],
  ['an artifact that grows', task(artifact('No'), artifact('No way.')), ['No way.']],
  ["ADK's pieces, changed in the whole event", [adk('Ye', true), adk('s.', true), adk('No.')], ['shown: Yes.', 'No.']],
  ["ADK's pieces, told again", [adk('N', true), adk('o.', true), adk('No.')], ['No.']],
  ['two calls that only their ends tell of', [toolEnd('1', { sum: 4 }), toolEnd('2', { sum: 4 })], [PAYS, PAYS]],
  [
    'two events for the end of one call',
    [{ ...toolEnd(undefined, { sum: 4 }), type: 'tool_output' }, toolEnd(undefined, { sum: 4 })],
    [PAYS],
  ],
  [
    'a name in a result',
    [
      { type: 'tool_call', name: 'look', args: { id: 1 } },
      { type: 'tool_result', data: { name: 'Ana' } },
    ],
    [LOOKS],
  ],
  ...['Error code E21: the drain is blocked.', 'Exception request EX-1 submitted.'].map((output) => [
    `the result "${output}"`,
    [{ ...toolEnd('1', { sum: 4 }), output }],
    [PAYS],
  ]),
  ['the end of a call, with no arguments', [toolEnd('1')], ['done: pay {}']],
  [
    'a result that is an error in words',
    agUi(
      { type: 'TOOL_CALL_START', toolCallId: 'p', toolCallName: 'pay' },
      { type: 'TOOL_CALL_RESULT', toolCallId: 'p', content: 'Error: the bank is down' },
    ),
    ['failed: pay {}'],
  ],
])('a stream with %s is read as it was meant', async (_, events, shown) => {
  expect(await read(events)).toEqual(shown);
});
