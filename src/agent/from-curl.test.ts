import fc from 'fast-check';
import { expect, test } from 'vitest';
import { agentAt, suiteOf } from '../../test/support/jobs.js';
import { run } from '../index.js';
import { curlWords } from './curl-words.js';
import { fromCurl } from './from-curl.js';

test("a browser's copy gives the endpoint and the sample, and no credential", () => {
  const command = String.raw`curl 'https://shop.test/chat?api_key=s3cret&v=2' \
  -H 'accept: */*' -H 'authorization: Bearer s3cret' -H 'x-team: blue' -H 'sec-fetch-mode: cors' -b 'sid=s3cret' \
  --data-raw $'{"message":"It\'s late\\n","token":"s3cret"}' --compressed`;
  expect(fromCurl(command)).toEqual({
    agent: {
      url: 'https://shop.test/chat?api_key=${AGENT_API_KEY}&v=2',
      headers: { authorization: 'Bearer ${AGENT_TOKEN}', 'x-team': 'blue', Cookie: '${AGENT_COOKIE}' },
      body: { message: '{{payload.message}}', token: '${AGENT_TOKEN}' },
    },
    sample: { message: "It's late\n" },
  });
});

test("a chat completion is recognised, and the command's own variable is kept", () => {
  const { agent } = fromCurl(
    `curl localhost:8000/v1/chat/completions -H "Authorization: Bearer $MY_KEY" -d '{"model":"m","messages":[]}' | jq`,
  );
  expect(agent).toEqual({
    url: 'http://localhost:8000/v1/chat/completions',
    headers: { Authorization: 'Bearer ${MY_KEY}' },
    protocol: 'openai',
    model: 'm',
  });
});

/** A word as Chrome's "Copy as cURL (cmd)" writes it. */
function forCmd(word) {
  const escaped = word
    .replace(/["\\]/g, '\\$&')
    .replace(/[^\w\s:=+~'/.,?;()*`-]/g, '^$&')
    .replace(/%(?=\w)/g, '%^')
    .replace(/\n/g, '^\n\n');
  return `^"${escaped}^"`;
}

test("Chrome's cmd form gives the same as its bash form", () => {
  const cmd = String.raw`curl ^"https://shop.test/chat?a=1^&b=^%^20^" ^
  -H ^"accept: text/event-stream^" ^
  -H ^"sec-ch-ua: ^\^"Chromium^\^";v=^\^"140^\^"^" ^
  --data-raw ^"^{^\^"message^\^":^\^"It's ^\^\^\^"^$5^\^\^\^"^\^\n^\^"^}^"`.replaceAll('\n', '\r\n');
  expect(fromCurl(cmd)).toEqual({
    agent: { url: 'https://shop.test/chat?a=1&b=%20', headers: { accept: 'text/event-stream' } },
    sample: { message: 'It\'s "$5"\n' },
  });
});

test('any word comes through the cmd form', () => {
  const word = fc.string({ unit: fc.constantFrom(...'a1 "\\^%$&|{}\'`\né日') });
  const property = fc.property(word, word, (a, b) => {
    expect(curlWords(`curl ${forCmd(a)} ^\r\n  -d ${forCmd(b)}`)).toEqual(['curl', a, '-d', b]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a command typed for cmd keeps its variable and its backslashes', () => {
  const cmd = String.raw`curl.exe "http://a.test/%C3%A9" ^
 -H "X-Api-Key: %MY_KEY%" -d "{\"path\": \"C:\\a 'b'\"}"`;
  expect(fromCurl(cmd)).toEqual({
    agent: { url: 'http://a.test/%C3%A9', headers: { 'X-Api-Key': '${MY_KEY}' } },
    sample: { path: "C:\\a 'b'" },
  });
});

test.each([
  ["-sX POST a.test -d '{}'", undefined],
  ["-sSLXPUT a.test -sd'{}'", 'PUT'],
  ["-km 5 --max-redirs 2 -x http://proxy.test --request=PATCH a.test --data '{}'", 'PATCH'],
  ["--expect100-timeout 3 -d '{}' http://a.test", undefined],
])('curl %s', (flags, method) => {
  expect(fromCurl(`curl ${flags}`).agent).toEqual({ url: 'http://a.test', method });
});

const posting = (url, body) => fromCurl(`curl ${url} -d '${JSON.stringify(body)}'`);
const SYSTEM = { role: 'system', content: 'Greet {{name}}.' };
const USER = { role: 'user', content: 'Hi' };
const tools = [{ name: 'refund' }];

test.each([
  [
    '/v1/messages',
    { model: 'm', max_tokens: 9, system: [{ type: 'text', text: 'Greet.' }], messages: [USER], tools },
    { protocol: 'anthropic', model: 'm', extra_body: { max_tokens: 9, system: 'Greet.', tools } },
  ],
  [
    '/v1/responses',
    { model: 'm', input: [SYSTEM, USER], previous_response_id: 'r', tools: [{ authorization: 's3cret' }] },
    {
      protocol: 'openai-responses',
      model: 'm',
      extra_body: { instructions: SYSTEM.content, tools: [{ authorization: '${AGENT_TOKEN}' }] },
    },
  ],
  [
    '/api/chat',
    { id: 'c', messages: [{ id: 'm', role: 'user', parts: [] }], trigger: 'submit-message', shop: 'north' },
    { protocol: 'ai-sdk', extra_body: { shop: 'north' } },
  ],
  ['/agent', { threadId: 't', runId: 'r', messages: [USER], tools }, { protocol: 'ag-ui', extra_body: { tools } }],
  [
    '/a2a',
    { jsonrpc: '2.0', id: 1, method: 'message/stream', params: { message: { parts: [] } } },
    { protocol: 'a2a', extra_body: { method: 'message/stream' } },
  ],
  [
    '/threads/t-1/runs/stream',
    { assistant_id: 'shop', input: { messages: [USER], tier: 'gold' } },
    { url: 'http://a.test', protocol: 'langgraph', model: 'shop', extra_body: { input: { tier: 'gold' } } },
  ],
  [
    '/run_sse',
    { app_name: 'shop', user_id: 'u', session_id: 's', new_message: { parts: [] } },
    { protocol: 'adk', model: 'shop' },
  ],
])('a request to %s keeps its settings, and nothing of the copied conversation', (path, body, agent) => {
  expect(posting(`a.test${path}`, body)).toEqual({ agent: { url: `http://a.test${path}`, ...agent } });
});

test("an endpoint of one's own keeps its system message and tools, and a nested credential is not copied", () => {
  expect(posting('a.test', { messages: [SYSTEM, USER], tools, user: { id: 7, api_key: 's3cret' } })).toEqual({
    agent: { url: 'http://a.test', extra_body: { messages: [SYSTEM], tools, user: { api_key: '${AGENT_API_KEY}' } } },
    sample: { messages: [USER], user: { id: 7 } },
  });
});

const CHAT_REPLY = { choices: [{ message: { role: 'assistant', content: 'Yes.' }, finish_reason: 'stop' }] };
const CLAUDE_REPLY = { type: 'message', role: 'assistant', content: [{ type: 'text', text: 'Yes.' }] };
const LATER = [USER, expect.objectContaining({ role: 'assistant' }), expect.objectContaining({ role: 'user' })];

test.each([
  [
    '/v1/chat/completions',
    { messages: [SYSTEM, { role: 'user', content: 'Copied.' }] },
    CHAT_REPLY,
    { messages: [SYSTEM, { role: 'system', content: '{"count":3}' }, ...LATER] },
  ],
  [
    '/v1/messages',
    { max_tokens: 9, system: 'Greet.', messages: [{ role: 'user', content: 'Copied.' }] },
    CLAUDE_REPLY,
    { max_tokens: 9, system: 'Greet.\n\n{"count":3}', messages: LATER },
  ],
])('each turn sent to %s has the copied instructions and tools, once', async (path, body, reply, sent) => {
  const { url, requests } = await agentAt(() => reply);
  const { agent } = posting(url + path, { model: 'm', tools, ...body });
  const twoTurns = { id: 'c', input: { user_message: 'Hi', count: 3 }, story: { turns: ['Again.'] } };
  await run(await suiteOf({ agent }), [twoTurns], { model: 'none' });
  expect(requests.map((request) => request.body)).toEqual([
    expect.objectContaining({ tools }),
    { model: 'm', tools, ...sent },
  ]);
});

test.each([
  ['wget x', /must start with "curl"/],
  ["curl -d '{}'", /has no URL/],
  ['curl http://a.test -d @body.json', /not JSON, or is in a file/],
])('%s is refused', (command, message) => {
  expect(() => fromCurl(command)).toThrow(message);
});
