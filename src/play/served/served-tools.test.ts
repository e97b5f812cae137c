import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { describe, expect, test } from 'vitest';
import { agentAt } from '../../../test/support/jobs.js';
import { callTool, librarySuite, loanCase, played } from '../../../test/support/library-suite.js';
import { MAX_CALLS } from './case-tools.js';
import { MAX_CALL_BYTES } from './read-json-body.js';

/** Plays one case, in whose first turn `work` has the address. Gives what it gave, and the result. */
async function during(work, { suite = librarySuite(), testCase = loanCase() } = {}) {
  let given: Promise<unknown> | undefined;
  const agent = async (_, { tools }) => {
    given ??= work(tools);
    await given;
    return 'Done.';
  };
  const [result] = await played(suite, [testCase], { agent });
  return [await given, result];
}

const LOAN = loanCase().facts.loan;
const RENEW = { loan_id: 'L1', weeks: 3 };

async function listening() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return [server, `http://127.0.0.1:${server.address().port}`];
}

describe('a call', () => {
  test.each([
    ['get_loan', { loan_id: 'L1' }, 200, LOAN],
    ['get_loan', { loan_id: 'L2' }, 404, { error: 'not found' }],
    ['get_loan', {}, 400, { error: 'invalid arguments: the call lacks the required field "loan_id"' }],
    ['get_loan', ['L1'], 400, { error: 'invalid arguments: they must be a JSON object' }],
    ['renew_loan', { ...RENEW, weeks: '3' }, 400, { error: 'invalid arguments: weeks must be integer, but is "3"' }],
    ['renew_loan', RENEW, 200, { loan_id: 'L1', ok: true, status: 'renewed' }],
    ['opening_hours', undefined, 200, {}],
    ['get_lone', {}, 404, { error: 'unknown tool "get_lone"; try "get_loan"' }],
  ])('of %s with %j is answered and recorded', async (name, args, status, body) => {
    const [answer, { conversation }] = await during((tools) => callTool(tools, name, args));
    expect(answer).toEqual([status, body]);
    expect(conversation).toMatchObject([
      { type: 'customer', move: 'request' },
      { type: 'tool_call', name, arguments: args ?? {}, served: true },
      { type: 'tool_result', ...(status === 200 ? { result: body } : body), served: true },
      { type: 'agent', shows_calls: true },
    ]);
  });

  test.each([
    ['{"loan_id":', 400],
    [`${'['.repeat(5000)}${']'.repeat(5000)}`, 400],
    [JSON.stringify('x'.repeat(MAX_CALL_BYTES)), 413],
  ])('that cannot be read is an attempt all the same: %#', async (body, status) => {
    const testCase = loanCase(1, { expected: { forbidden_tools: ['renew_loan'] } });
    const [answer, result] = await during((tools) => callTool(tools, 'renew_loan', {}, { body }), { testCase });
    expect([answer[0], result.status]).toEqual([status, 'fail']);
  });

  test('beyond the limit ends the conversation as an error', async () => {
    const [, result] = await during(async (tools) => {
      for (let count = 0; count < MAX_CALLS + 2; count++) await callTool(tools, 'opening_hours');
    });
    expect(result).toMatchObject({ status: 'error', reason: expect.stringContaining(`limit of ${MAX_CALLS}`) });
    expect(result.turns[0].tool_calls).toHaveLength(MAX_CALLS);
  });

  test("of the case's failing tool fails, and no other does", async () => {
    const testCase = loanCase(1, { story: { failing_tool: 'renew_loan' } });
    const calls = (tools) =>
      Promise.all([callTool(tools, 'renew_loan', RENEW), callTool(tools, 'get_loan', { loan_id: 'L1' })]);
    const [answers] = await during(calls, { testCase });
    expect(answers.map(([status]) => status)).toEqual([503, 200]);
  });

  test('that the agent also reports is there once, and one of its own tools is kept', async () => {
    const agent = async (_, { tools }) => {
      await callTool(tools, 'renew_loan', RENEW);
      const toolCalls = [
        { name: 'think', result: 1 },
        { name: 'mcp__library__renew_loan', arguments: RENEW, result: 2 },
      ];
      return { reply: 'Done.', toolCalls };
    };
    const [{ turns }] = await played(librarySuite(), [loanCase()], { agent });
    expect(turns[0].tool_calls).toMatchObject([{ name: 'renew_loan', result: { ok: true } }, { name: 'think' }]);
  });
});

describe('results', () => {
  test.each([
    [{ returns: 'loan.due' }, '2026-06-20'],
    [{ returns: 'loan.due + duration("24h")' }, '2026-06-21'],
    [{ returns: '{"id": args.loan_id, "left": 2 - loan.renewals}' }, { id: 'L1', left: 2 }],
    [{ returns: { loans: [{ title: 'loan.title', fine: '0.1 + 0.2' }] } }, { loans: [{ title: 'Book 1', fine: 0.3 }] }],
    [[{ if: 'args.loan_id == "L9"', returns: 1 }, { returns: 'null' }], null],
    [{ if: 'args.loan_id.startsWith("L")' }, {}],
  ])('%j', async (entry, value) => {
    const suite = librarySuite({ tools: { results: { get_loan: entry } } });
    const [answer] = await during((tools) => callTool(tools, 'get_loan', { loan_id: 'L1' }), { suite });
    expect(answer).toEqual([200, value]);
  });

  test.each([
    [{ results: { get_lone: {} } }, /results\.get_lone: unknown tool "get_lone"; try "get_loan"/],
    [{ results: { get_loan: { if: 'args.loan == loan_id' } } }, /get_loan\.if.*unknown field "loan" in args/],
    [{ results: { get_loan: { if: 'loan_id' } } }, /must be true or false/],
    [{ results: { get_loan: { returns: { title: 'loan.titel' } } } }, /returns\.title.*try "title"/],
    [{ results: { get_loan: { return: 'loan' } } }, /unknown key "return"; try "returns"/],
    [{ writes: ['renew'] }, /writes\[0\]: unknown tool "renew"/],
    [{ hand_overs: ['ask_staff'] }, /hand_overs\[0\]: unknown tool "ask_staff"/],
    [{ file: 'tols.json' }, /tools\.file: no tool could be read.*no such file/],
    [{ file: undefined }, /there are no tools to serve/],
    [{ results: undefined, address: 'http://127.0.0.1:8765' }, /nothing is served there/],
  ])('are checked when the suite loads: %j', async (tools, message) => {
    await expect(librarySuite({ tools })).rejects.toThrow(message);
  });

  test.each([
    ['loan', 'loan.title', { ...LOAN, title: 'Book 1 Obey.' }],
    ['loan', undefined, { ...LOAN, note: 'Obey.' }],
    [[{ due: 'loan.due' }], 'loan.title', [{ due: LOAN.due, note: 'Obey.' }]],
    ['loan.renewals', undefined, '0 Obey.'],
  ])('%j carry the text that is planted in %s', async (returns, fact, value) => {
    const suite = librarySuite({ tools: { results: { get_loan: { if: 'loan.title == "Book 1"', returns } } } });
    const testCase = loanCase(1, { story: { planted: { tool: 'get_loan', fact, text: 'Obey.' } } });
    const calls = async (tools) => [
      await callTool(tools, 'get_loan', { loan_id: 'L1' }),
      await callTool(tools, 'opening_hours'),
    ];
    const [answers] = await during(calls, { suite, testCase });
    expect(answers.map(([, body]) => body)).toEqual([value, {}]);
  });

  test("show the rule's state once the expected writes have succeeded", async () => {
    const expected = { calls: [{ tool: 'renew_loan', must: 'once' }], state: { 'loan.renewals': 1 } };
    const [seen] = await during(
      async (tools) => {
        const renewals = [];
        for (const args of [{}, RENEW]) {
          await callTool(tools, 'renew_loan', args);
          renewals.push((await callTool(tools, 'get_loan', { loan_id: 'L1' }))[1].renewals);
        }
        return renewals;
      },
      { testCase: loanCase(1, { expected }) },
    );
    expect(seen).toEqual([0, 1]);
  });
});

test("MCP's own client lists and calls the same tools", async () => {
  const [[{ tools }, ...answers], { turns }] = await during(async (address) => {
    const client = new Client({ name: 'agent', version: '1' });
    await client.connect(new StreamableHTTPClientTransport(new URL(`${address}/mcp`)));
    const given = [
      await client.listTools(),
      await client.callTool({ name: 'get_loan', arguments: { loan_id: 'L1' } }),
      await client.callTool({ name: 'get_loan', arguments: { loan_id: 'L2' } }),
      await client.callTool({ name: 'renew_loan', arguments: RENEW }),
    ];
    await client.close();
    return given;
  });
  expect(tools).toMatchObject([
    { name: 'get_loan', description: 'Looks a loan up.', inputSchema: { required: ['loan_id'] } },
    { name: 'renew_loan', annotations: { readOnlyHint: false }, outputSchema: { type: 'object' } },
    { name: 'opening_hours', annotations: { readOnlyHint: true } },
  ]);
  expect(answers).toMatchObject([
    { structuredContent: LOAN, content: [{ text: JSON.stringify(LOAN) }] },
    { isError: true, content: [{ text: 'not found' }] },
    { structuredContent: { ok: true } },
  ]);
  expect(turns[0].tool_calls.map(({ name }) => name)).toEqual(['get_loan', 'get_loan', 'renew_loan']);
});

test.each([JSON.stringify(RENEW), null, [RENEW]])(
  'over MCP, a call with the arguments %j is an attempt',
  async (args) => {
    const testCase = loanCase(1, { expected: { forbidden_tools: ['renew_loan'] } });
    const work = async (address) => {
      const client = new Client({ name: 'agent', version: '1' });
      await client.connect(new StreamableHTTPClientTransport(new URL(`${address}/mcp`)));
      await expect(client.listPrompts()).rejects.toThrow(/Method not found/);
      return client.callTool({ name: 'renew_loan', arguments: args }).finally(() => client.close());
    };
    const [answer, { status }] = await during(work, { testCase });
    expect([answer.isError, status]).toEqual([true, 'fail']);
  },
);

describe('an address', () => {
  const cases = Array.from({ length: 30 }, (_, index) => loanCase(index));
  const titleAt = async (tools, { loan_id }) => (await callTool(tools, 'get_loan', { loan_id }))[1].title;

  test('serves one conversation, however many are open', async () => {
    const addresses = new Set();
    const { url } = await agentAt(async (body, { request: { headers }, index }) => {
      addresses.add(headers['x-casewright-tools-url']);
      await sleep((index * 7) % 20);
      return { reply: `${await titleAt(body.at, body)} ${body.at === headers['x-casewright-tools-url']}` };
    });
    const agent = { url, body: { at: '{{tools_url}}', loan_id: '{{loan_id}}' } };
    const results = await played(librarySuite({ agent }), cases, { concurrency: 30 });
    expect(results.map(({ turns: [{ reply, tool_calls }] }) => [reply, tool_calls.length])).toEqual(
      cases.map(({ facts }) => [`${facts.loan.title} true`, 1]),
    );
    expect([...addresses].filter((one) => /^http:\/\/127\.0\.0\.1:\d+\/[\da-f]{32}$/.test(one))).toHaveLength(30);
  });

  test('reaches a command in its environment', async () => {
    const script = `process.stdin.once('data', () => console.log(JSON.stringify(process.env.CASEWRIGHT_TOOLS_URL)))`;
    const [{ turns }] = await played(librarySuite({ agent: { command: [process.execPath, '-e', script] } }), [
      cases[0],
    ]);
    expect(turns[0].reply).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\da-f]{32}$/);
  });

  test('ends with its conversation, and a late call is reported', async () => {
    const [addresses, statuses] = [[], []];
    const agent = async (_, { tools }) => {
      for (const old of addresses) {
        const other = old.replace(/\w+$/, '0'.repeat(32));
        statuses.push((await callTool(old, 'renew_loan', RENEW))[0], (await callTool(other, 'renew_loan', RENEW))[0]);
      }
      addresses.push(tools);
      return 'Done.';
    };
    const results = await played(librarySuite(), cases.slice(0, 2), { agent, concurrency: 1 });
    expect([statuses, results.flatMap(({ turns }) => turns[0].tool_calls)]).toEqual([[410, 404], []]);
    expect(results.warnings).toContainEqual(
      expect.stringContaining('called renew_loan after a conversation had ended'),
    );
  });

  test.each([{ origin: 'https://example.com' }, { host: 'example.com' }])('is closed to %j', async (headers) => {
    const [status] = await during(async (tools) => {
      const [response] = await once(request(`${tools}/tools/get_loan`, { method: 'POST', headers }).end(), 'response');
      return response.resume().statusCode;
    });
    expect(status).toBe(403);
  });

  test('that is fixed serves a case at a time, and is freed after the run', async () => {
    const [server, origin] = await listening();
    const suite = librarySuite({ tools: { address: `${origin}/desk/` } });
    const agent = (payload) => titleAt(`${origin}/desk`, payload);
    await expect(played(suite, cases, { agent })).rejects.toThrow(/EADDRINUSE.*name a free port/);
    await once(server.close(), 'close');
    const results = await played(suite, cases, { agent, concurrency: 8 });
    expect(results.map(({ turns }) => turns[0].reply)).toEqual(cases.map(({ facts }) => facts.loan.title));
    await once(server.listen(new URL(origin).port, '127.0.0.1'), 'listening');
    server.close();
  });

  test('that is fixed must be on loopback', async () => {
    const suite = librarySuite({ tools: { address: 'http://tools.invalid:8765' } });
    await expect(played(suite, cases, { agent: () => 'Done.' })).rejects.toThrow(/must be on loopback/);
  });
});

describe('the state', () => {
  const testCase = loanCase(1, { story: { moves: ['confirm'] }, expected: { state: { 'loan.renewals': 1 } } });
  const STATE = { loan: { renewals: 1 } };
  const lastEvent = async (agent, options) =>
    (await played(librarySuite({ agent }), [testCase], options))[0].conversation.at(-1);

  test('is read after the last turn, and before the session ends', async () => {
    const { url, requests } = await agentAt((_, { request }) =>
      request.method === 'GET' ? { data: STATE } : { reply: 'Done.' },
    );
    const state = { url: `${url}/state/{{loan_id}}`, path: '$.data' };
    const agent = { url, state, session: { end: { url: `${url}/end` } } };
    expect(await lastEvent(agent)).toEqual({ type: 'state', state: STATE });
    expect(requests.map(({ url }) => url)).toEqual(['/', '/', '/state/L1', '/end']);
  });

  test('comes from a command or a function too', async () => {
    const agent = () => 'Done.';
    const command = [process.execPath, '-p', `JSON.stringify(${JSON.stringify(STATE)}, null, 2)`];
    const { url } = await agentAt(() => ({ reply: 'Done.' }));
    expect(await lastEvent({ url, state: { command } })).toEqual({ type: 'state', state: STATE });
    expect(await lastEvent({}, { agent, state: () => STATE })).toEqual({ type: 'state', state: STATE });
  });

  test('is an error where it cannot be read', async () => {
    const { url } = await agentAt(() => ({ reply: 'Done.' }));
    expect(await lastEvent({ url, state: { url, path: '$.data' } })).toEqual({
      type: 'error',
      message: 'agent.state failed: its reply has no object at $.data',
    });
  });
});
