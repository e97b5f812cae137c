import { describe, expect, test, vi } from 'vitest';
import { agentAt, suiteOf } from '../../../test/support/jobs.js';
import { LIBRARY_TOOLS, librarySuite, loanCase, played } from '../../../test/support/library-suite.js';
import { TEST_KEYS } from '../../../test/support/provider-server.js';
import { FormChats } from './form-chat.js';
import { MAX_STEPS } from './model-agent.js';

const LOOK_UP = { name: 'get_loan', args: { loan_id: 'L1' } };
const RENEW = { name: 'renew_loan', args: { loan_id: 'L1', weeks: 3 } };

/** A step of the model's, as each provider sends it. */
const REPLIES = {
  compatible: ({ text = null, calls = [] }) => ({
    choices: [
      {
        index: 0,
        finish_reason: calls.length > 0 ? 'tool_calls' : 'stop',
        message: {
          role: 'assistant',
          content: text,
          tool_calls: calls.map(({ name, args }, index) => ({
            id: `call_${index}`,
            type: 'function',
            function: { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) },
          })),
        },
      },
    ],
  }),
  anthropic: ({ text, calls = [] }) => ({
    type: 'message',
    content: [
      ...(text ? [{ type: 'text', text }] : []),
      ...calls.map(({ name, args }, index) => ({ type: 'tool_use', id: `call_${index}`, name, input: args })),
    ],
    stop_reason: calls.length > 0 ? 'tool_use' : 'end_turn',
    usage: { input_tokens: 1, output_tokens: 1 },
  }),
  google: ({ text, calls = [] }) => ({
    candidates: [
      {
        content: {
          role: 'model',
          parts: [...(text ? [{ text }] : []), ...calls.map((call) => ({ functionCall: call }))],
        },
        finishReason: 'STOP',
      },
    ],
  }),
  bedrock: ({ text, calls = [] }) => ({
    output: {
      message: {
        role: 'assistant',
        content: [
          ...(text ? [{ text }] : []),
          ...calls.map(({ name, args }, index) => ({ toolUse: { toolUseId: `call_${index}`, name, input: args } })),
        ],
      },
    },
    stopReason: calls.length > 0 ? 'tool_use' : 'end_turn',
    usage: { inputTokens: 1, outputTokens: 1, totalTokens: 2 },
  }),
};

/** Plays one case against a model that takes these steps, and then the last again and again. */
async function playing(steps, { provider = 'compatible', agent, testCase = loanCase(), ...options } = {}) {
  for (const [key, value] of Object.entries(TEST_KEYS)) vi.stubEnv(key, value);
  globalThis.AI_SDK_LOG_WARNINGS = false;
  const { url, requests } = await agentAt((_, { index }) => REPLIES[provider](steps[index] ?? steps.at(-1)));
  const suite = librarySuite({
    agent: { model: `${provider}:test`, base_url: url, ...agent },
    env: { DESK: 'desk-key' },
  });
  const [result] = await played(suite, [testCase], options);
  return { ...result, requests };
}

test.each(Object.keys(REPLIES))('a model of %s gets the prompt, the tools and their results', async (provider) => {
  const steps = [
    { text: 'One moment.', calls: [LOOK_UP] },
    { text: 'Shall I renew it?' },
    { calls: [RENEW] },
    { text: 'Done.' },
  ];
  const testCase = loanCase(1, { story: { moves: ['confirm'] } });
  const agent = { system: 'You look after loan {{loan_id}}.' };
  const { conversation, requests } = await playing(steps, { provider, agent, testCase });
  expect(
    conversation.map(({ type, move, name, text }) => move ?? (type === 'agent' ? text : `${type} ${name}`)),
  ).toEqual([
    'request',
    'One moment.',
    'tool_call get_loan',
    'tool_result get_loan',
    'Shall I renew it?',
    'confirm',
    'tool_call renew_loan',
    'tool_result renew_loan',
    'Done.',
  ]);
  const [first, second] = requests.map(({ body }) => JSON.stringify(body));
  for (const part of ['You look after loan L1.', 'Looks a loan up.', 'Please renew my loan.']) {
    expect(first).toContain(part);
  }
  expect([first.includes('Book 1'), second.includes('Book 1')]).toEqual([false, true]);
});

test.each([
  [{ name: 'get_loan', args: '{"loan_id":' }, 'invalid arguments'],
  [{ name: 'get_loan', args: { loan: 'L1' } }, 'lacks the required field'],
  [{ name: 'get_lone', args: {} }, 'unknown tool'],
])('the call %j is recorded, and the model is told what is wrong with it', async (call, error) => {
  const { turns, requests } = await playing([{ calls: [call] }, { text: 'Sorry.' }]);
  expect(turns).toMatchObject([{ reply: 'Sorry.', tool_calls: [{ name: call.name }] }]);
  expect(requests[1].body.messages.at(-1)).toMatchObject({ role: 'tool', content: expect.stringContaining(error) });
});

test.each([
  [{ calls: [LOOK_UP] }, `called tools ${MAX_STEPS} times in a row`],
  [{ text: '<think>Hmm.</think>' }, 'no text'],
])('a model that only ever gives %j makes the case an error', async (step, reason) => {
  expect(await playing([step])).toMatchObject({ status: 'error', reason: expect.stringContaining(reason) });
});

test("its server gets agent.api_key, and never the judge's", async () => {
  const keyOf = async (agent) => {
    const { requests, turns } = await playing([{ text: 'It is desk-key.' }], { agent, apiKey: 'judge-key' });
    return [requests[0].headers.authorization, turns[0].reply];
  };
  expect(await keyOf({ api_key: '${DESK}' })).toEqual(['Bearer desk-key', 'It is ${DESK}.']);
  expect(await keyOf({})).toEqual([undefined, 'It is desk-key.']);
});

test('a prompt comes from a file too, and needs no tools', async () => {
  const { url, requests } = await agentAt(() => REPLIES.compatible({ text: 'Hello.' }));
  const agent = { model: 'compatible:test', base_url: url, system: 'Be brief.', system_file: 'policy.md' };
  const suite = suiteOf({ agent }, { 'policy.md': 'Never say {{this}}.' });
  const [{ turns }] = await played(suite, [{ id: 'one', input: { user_message: 'Hi.' } }]);
  expect([turns[0].reply, requests[0].body.tools]).toEqual(['Hello.', undefined]);
  expect(requests[0].body.messages[0].content).toContain('Be brief.\n\nNever say {{this}}.');
});

test.each([
  [{ model: 'none' }, /agent\.model: "none" can be no agent/],
  [{ model: 'compatible:test' }, /agent\.model: .* add agent\.base_url/],
  [{ model: 'openai:test', api_key: 'key' }, /a compatible: model beside "api_key"/],
  [{ url: 'http://127.0.0.1:1', system: 'Be brief.' }, /must have "model", and no "url"/],
  [{ model: 'local', system_file: 'polcy.md' }, /polcy\.md/],
])('%j stops the run', async (agent, message) => {
  await expect(played(librarySuite({ agent }), [loanCase()])).rejects.toThrow(message);
});

describe('a model with no tool calling of its own', () => {
  test('answers in a form that holds a call or a reply', async () => {
    const requests = [];
    const answers = [{ call: 'renew_loan', arguments: RENEW.args }, { reply: 'Done.' }];
    const model = { ask: async (request) => ({ next: answers[requests.push(request) - 1] }) };
    const tools = LIBRARY_TOOLS.map(({ inputSchema = { type: 'object' }, ...rest }) => ({
      ...rest,
      input: inputSchema,
    }));
    const chat = new FormChats(model, tools).start({ instructions: 'Be brief.', tools }, 1);
    expect([await chat.next('Renew it.'), await chat.next([{ error: 'not found' }])]).toEqual([
      { text: '', calls: [{ name: 'renew_loan', arguments: RENEW.args }] },
      { text: 'Done.', calls: [] },
    ]);
    expect(requests[1].instructions).toContain('- renew_loan(loan_id, weeks): Renews a loan.');
    expect(requests[1].prompt).toMatch(/Customer: "Renew it."\nYou: .*renew_loan.*\nTool: {"error":"not found"}/);
  });

  test('must reply once it has repeated a call, and may call again in the next turn', async () => {
    const mayCall = ({ form }) => form[0].answer.options.length > 1;
    const next = (request) => (mayCall(request) ? { call: 'get_loan', arguments: LOOK_UP.args } : { reply: 'Due.' });
    const tools = [{ name: 'get_loan', input: LIBRARY_TOOLS[0].inputSchema }];
    const chat = new FormChats({ ask: async (request) => ({ next: next(request) }) }, tools).start({ tools }, 1);
    const calls = [];
    for (const given of ['When?', [{ result: 1 }], [{ result: 1 }], 'Sure?'])
      calls.push((await chat.next(given)).calls);
    expect(calls.map(({ length }) => length)).toEqual([1, 1, 0, 1]);
  });
});
