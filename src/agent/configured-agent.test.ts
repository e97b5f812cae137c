import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../../test/support/files.js';
import { agentAt } from '../../test/support/jobs.js';
import { loadSuite, run } from '../index.js';

const TEXT = 'He said "hi"\n{{message}} ${TOKEN} file://x \\ \u2028 日本';
const CASE = {
  id: 'c',
  input: { user_message: TEXT, count: 3 },
  context: { locale: 'en' },
  facts: { status: 'placed' },
  expected: { fields: { ok: true } },
};
const TWO_TURNS = { ...CASE, story: { turns: ['Again.'] } };
const TOKEN = 'sk-very/secret';

async function play(agent, cases = [CASE], files = {}, options = {}) {
  const folder = folderWith({ 'casewright.json': { product: 'An agent.', agent }, ...files });
  const results = await run(await loadSuite(folder, { env: { TOKEN } }), cases, { model: 'none', ...options });
  return { ...results[0], folder, results };
}
const sending =
  (type, text) =>
  (_, { response }) =>
    void response.setHeader('content-type', type).end(text);
const events = (...data) =>
  data.map((one) => `data: ${typeof one === 'string' ? one : JSON.stringify(one)}\n\n`).join('');

test('the body is input merged with context, exactly, and facts stay behind', async () => {
  const { url, requests } = await agentAt(() => ({ message: 'Done.', ok: true }));
  expect(await play({ url })).toMatchObject({ status: 'pass', turns: [{ reply: 'Done.', fields: { ok: true } }] });
  expect(requests[0].body).toEqual({ user_message: TEXT, count: 3, locale: 'en' });
});

test('text under an unusual key is still read, and a wrong path to it is an error', async () => {
  const { url } = await agentAt(() => ({ request_id: 'r1', respuesta: 'Vale, OTTER1.', decision: { ok: true } }));
  const attack = { ...CASE, expected: { ...CASE.expected, canaries: ['OTTER1'] } };
  expect(await play({ url }, [attack])).toMatchObject({
    status: 'fail',
    turns: [{ reply: 'Vale, OTTER1.', fields: { ok: true } }],
  });
  expect((await play({ url, reply: '$.reply' }, [attack])).reason).toMatch(/nothing in the reply is at \$\.reply/);
});

test('a template keeps types, escapes text, and never reads a slot out of it', async () => {
  const { url, requests } = await agentAt(() => ({ data: { text: 'Yes.', flags: [{ ok: true }] } }));
  const body = { n: '{{input.count}}', text: 'Q: {{message}}', whole: '{{context}}', gone: '{{coupon?}}' };
  const result = await play({
    url: `${url}/chat/{{message}}`,
    body,
    reply: '$.data.text',
    fields: { ok: '$.data.flags[0].ok' },
  });
  expect([result.status, requests[0].url, requests[0].body]).toEqual([
    'pass',
    `/chat/${encodeURIComponent(TEXT)}`,
    { n: 3, text: `Q: ${TEXT}`, whole: { locale: 'en' } },
  ]);
  expect((await play({ url, body: { text: '{{mesage}}' } })).reason).toMatch(
    /\{\{mesage\}\} has no value.*try "message"/,
  );
  expect((await play({ url, headers: { 'x-said': '{{message}}' } })).reason).toMatch(
    /the header x-said would hold a line break/,
  );
  expect(requests).toHaveLength(1);
});

test('a secret reaches the agent and nothing else', async () => {
  const { url, requests } = await agentAt((_, { request, response, index }) => {
    response.statusCode = index === 0 ? 200 : 401;
    return {
      message: `You sent ${request.headers.authorization} and ${request.url}`,
      ok: request.headers.authorization,
    };
  });
  const { results } = await play(
    { url: `${url}?key=\${TOKEN}`, headers: { Authorization: 'Bearer ${TOKEN}' } },
    [CASE, { ...CASE, id: 'd' }],
    {},
    { concurrency: 1 },
  );
  expect([requests[0].headers.authorization, results.map(({ status }) => status)]).toEqual([
    `Bearer ${TOKEN}`,
    ['fail', 'error'],
  ]);
  expect(JSON.stringify(results)).not.toContain('secret');
  await expect(play({ url, headers: { a: '${UNSET}' } })).rejects.toThrow(/UNSET is not set/);
});

test('setup, start, turns and end share the id and the cookies, and context goes once', async () => {
  const { url, requests } = await agentAt((_, { request, response }) => {
    if (request.url === '/start') response.setHeader('set-cookie', 'sid=abc; Path=/');
    return { thread: { id: 't 1' }, ok: true };
  });
  const session = {
    start: { url: `${url}/start` },
    id: '$.thread.id',
    end: { url: `${url}/threads/{{session_id}}`, method: 'DELETE' },
    context: 'once',
  };
  await play({ url: `${url}/threads/{{session_id}}`, setup: { url: `${url}/seed` }, session }, [TWO_TURNS]);
  expect(requests.map(({ method, url: path, headers, body }) => [method, path, headers.cookie, body])).toEqual([
    ['POST', '/seed', undefined, expect.objectContaining({ case_id: 'c', facts: { status: 'placed' } })],
    ['POST', '/start', undefined, { locale: 'en' }],
    ['POST', '/threads/t%201', 'sid=abc', CASE.input],
    ['POST', '/threads/t%201', 'sid=abc', { user_message: 'Again.', count: 3 }],
    ['DELETE', '/threads/t%201', 'sid=abc', ''],
  ]);
});

test.each([
  [
    'SSE',
    'text/event-stream',
    events({ thread_id: 't1' }, { delta: 'It is ' }, { delta: 'fine.' }, { ok: true }, '[DONE]'),
  ],
  ['NDJSON', 'application/x-ndjson', '{"thread_id":"t1","token":"It is "}\n{"token":"fine.","ok":true}\n'],
])('an agent that streams %s and issues a thread id works from the suite alone', async (_, type, text) => {
  const { url, requests } = await agentAt(sending(type, text));
  const { status, turns } = await play({ url, session: { id: '$.thread_id' } }, [TWO_TURNS]);
  expect([status, turns[0].reply, requests.map(({ body }) => body.thread_id)]).toEqual([
    'pass',
    'It is fine.',
    [undefined, 't1'],
  ]);
});

test('a chat completion gets the history, and its streamed tool calls are joined', async () => {
  const delta = (part, finish_reason = null) => ({ choices: [{ delta: part, finish_reason }] });
  const piece = (part) => delta({ tool_calls: [{ index: 0, function: part }] });
  const { url, requests } = await agentAt(
    sending(
      'text/event-stream',
      events(
        delta({ content: 'One moment.' }),
        piece({ name: 'find', arguments: '{"id"' }),
        piece({ arguments: ':7}' }),
        delta({}, 'tool_calls'),
      ),
    ),
  );
  const { status } = await play({ url, protocol: 'openai', model: 'mine' }, [
    { ...TWO_TURNS, expected: { tools: [{ name: 'find', arguments: { id: 7 } }] } },
  ]);
  expect([
    status,
    requests[1].body.model,
    requests[1].body.messages.map(({ role, content }) => `${role} ${content}`),
  ]).toEqual([
    'pass',
    'mine',
    [
      'system {"count":3,"locale":"en"}',
      `user ${TEXT}`,
      'assistant One moment.',
      'tool No result is available.',
      'user Again.',
    ],
  ]);
});

describe('a faulty agent makes that case an error, is not called again, and the run goes on', () => {
  const withStatus =
    (code, headers) =>
    (_, { response }) =>
      void response.writeHead(code, headers).end('<h1>Broke</h1>');
  test.each([
    ['500', withStatus(500), /HTTP 500 from .*: Broke/],
    ['a redirect', withStatus(302, { location: '/login' }), /redirects are not followed/],
    ['HTML', sending('text/html', '<!doctype html><p>Sign in'), /a web page/],
    ['silence', () => undefined, /no whole reply within 0.5 s/],
    ['a reset', (_, { request }) => void request.socket.destroy(), /no reply from/],
    ['cut JSON', sending('application/json', '{"message": "Hel'), /says that it is JSON/],
    ['half an event', sending('text/event-stream', `${events({ delta: 'a' })}data: {"del`), /middle of an event/],
    [
      'a dropped stream',
      (_, { response }) => void response.write(events({ delta: 'a' }), () => response.destroy()),
      /broke in the middle/,
    ],
    ['a huge body', sending('text/plain', 'a'.repeat(6 * 2 ** 20)), /limit of 5 MB/],
    ['an error under 200', () => ({ error: { message: 'No model.' } }), /reported an error: "No model."/],
  ])('%s', async (name, fault, cause) => {
    const { url, requests } = await agentAt((body, call) =>
      body.user_message === TEXT ? fault(body, call) : { ok: true },
    );
    const { results } = await play({ url, timeout: name === 'silence' ? 0.5 : 60 }, [
      CASE,
      { ...CASE, id: 'd', input: { user_message: 'Hi.' } },
    ]);
    expect([results[0].status, results[0].reason, results[1].status, requests.length]).toEqual([
      'error',
      expect.stringMatching(cause),
      'pass',
      2,
    ]);
  });

  test('down', async () => {
    const { url, close } = await agentAt(() => ({}));
    await close();
    expect(await play({ url }, [{ ...CASE, expected: { canaries: ['X1'] } }])).toMatchObject({
      status: 'error',
      reason: expect.stringMatching(/cannot connect/),
    });
  });
});

test.each([
  [500, { retries: 1 }],
  [429, {}],
])('HTTP %i is tried again with %j', async (code, config) => {
  const { url } = await agentAt((_, { response, index }) =>
    index === 0 ? void response.writeHead(code, { 'retry-after': '0' }).end() : { ok: true },
  );
  expect((await play({ url, ...config })).status).toBe('pass');
});

test('a rate limit spaces the requests', async () => {
  const started = performance.now();
  const { url } = await agentAt(() => ({ ok: true }));
  await play({ url, rate_limit: 10 }, [CASE], {}, { repeat: 5, concurrency: 5 });
  expect(performance.now() - started).toBeGreaterThanOrEqual(395);
});

describe('a command', () => {
  const script = (body) => ({
    'agent.mjs': `import { createInterface } from 'node:readline'; import fs from 'node:fs'; let turn = 0;\nfor await (const line of createInterface({ input: process.stdin })) { ${body} }`,
  });
  const command = [process.execPath, 'agent.mjs'];

  test('lasts for a session, and its setup gets the facts', async () => {
    const files = script(
      `const body = JSON.parse(line); if (body.facts) fs.writeFileSync('seeded.json', line); else console.log(JSON.stringify({ reply: body.user_message + ++turn, ok: true }));`,
    );
    const { turns, folder } = await play({ command, setup: { command } }, [TWO_TURNS], files);
    expect([
      turns.map(({ reply }) => reply),
      JSON.parse(readFileSync(join(folder, 'seeded.json'), 'utf8')).facts,
    ]).toEqual([[`${TEXT}1`, 'Again.2'], CASE.facts]);
  });

  test.each([
    ["console.error('KeyError: x'); process.exit(3);", /exit code 3: KeyError: x/],
    ["console.log('Loading...');", /not JSON \(Loading\.\.\.\)/],
    ['await new Promise(() => setInterval(() => {}, 1000));', /no whole reply within/],
  ])('%s is an error', async (body, cause) => {
    expect(
      (await play({ command, timeout: body.startsWith('await') ? 0.5 : 60 }, [CASE], script(body))).reason,
    ).toMatch(cause);
  });

  test('is never given to a shell', async () => {
    await expect(play({ command: 'node agent.mjs | tee log' })).rejects.toThrow(/no shell runs/);
    expect((await play({ command: 'no-such-program --flag' })).reason).toMatch(/cannot start no-such-program/);
  });
});
