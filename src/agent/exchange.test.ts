import { expect, test } from 'vitest';
import { folderWith } from '../../test/support/files.js';
import { agentAt } from '../../test/support/jobs.js';
import { loadSuite, run } from '../index.js';

const CASE = { id: 'c', input: { user_message: 'Hi.', note: 'Unsent.' }, context: { locale: 'en' }, expected: {} };
const ENV = { TOKEN: 'sk-HUSH-1', HOOK: 'HUSH-2', OTHER: 'HUSH-3' };

async function play(agent, files = {}, testCase = CASE) {
  const folder = folderWith({ 'casewright.json': { product: 'An agent.', agent }, ...files });
  const [result] = await run(await loadSuite(folder, { env: ENV }), [testCase], { model: 'none' });
  return result;
}

test('a result keeps what was sent and what came back, and not what a template left out', async () => {
  const { url } = await agentAt(() => ({ reply: 'Hello.' }));
  const { exchanges } = await play({ url: `${url}/chat`, body: { q: '{{message}}', in: '{{locale}}' } });
  expect(exchanges).toMatchObject([
    {
      request: { method: 'POST', url: `${url}/chat`, body: '{"q":"Hi.","in":"en"}' },
      response: { status: 200, headers: { 'content-type': 'application/json' }, body: '{"reply":"Hello."}' },
    },
  ]);
});

test('no secret is kept, wherever the request has it', async () => {
  const { url, requests } = await agentAt((body, { request, response }) => {
    response.setHeader('set-cookie', 'sid=HUSH-4');
    return { reply: `${JSON.stringify(body)} ${request.headers.authorization} ${request.url.split('?')[1]}` };
  });
  const agent = {
    url: `${url}/\${HOOK}?api_key=HUSH-5`,
    headers: { Authorization: 'Bearer ${TOKEN}', 'X-Api-Key': 'HUSH-6' },
    body: { text: '{{message}}', auth: { password: 'HUSH-7', token: '${OTHER}' }, author: 'Ann Lee' },
  };
  const result = await play(agent, {}, { ...CASE, story: { turns: ['Again.'] } });
  expect(new Set(JSON.stringify(requests).match(/HUSH-\d/g)).size).toBe(7);
  expect(JSON.stringify(result)).not.toContain('HUSH');
  expect(result.exchanges[1].request).toMatchObject({
    url: `${url}/\${HOOK}?api_key=[hidden]`,
    headers: { authorization: 'Bearer ${TOKEN}', cookie: '[hidden]' },
    body: expect.stringContaining('Ann Lee'),
  });
});

test('nor one in extra_body', async () => {
  const { url } = await agentAt(() => ({ reply: 'Hello.' }));
  const { exchanges } = await play({ url, extra_body: { api_key: 'HUSH-8', secret: '${OTHER}' } });
  expect(JSON.parse(exchanges[0].request.body)).toMatchObject({ api_key: '[hidden]', secret: '${OTHER}' });
});

test('nor one that a stream spells out in pieces', async () => {
  const text = ['sk-HU', 'SH-1'].map((delta) => `data: ${JSON.stringify({ delta })}\n\n`).join('');
  const { url } = await agentAt(
    (_, { response }) => void response.setHeader('content-type', 'text/event-stream').end(text),
  );
  const result = await play({ url, headers: { Authorization: '${TOKEN}' } });
  expect([result.turns[0].reply, JSON.stringify(result).includes('SH-1')]).toEqual(['${TOKEN}', false]);
});

test('a long body keeps both its ends', async () => {
  const { url } = await agentAt(() => ({ reply: `Start ${'x'.repeat(1e6)} end.` }));
  const { body } = (await play({ url })).exchanges[0].response;
  expect(body).toMatch(/^\{"reply":"Start x+\n\[\d+ characters left out\]\nx+ end\."\}$/);
  expect(body.length).toBeLessThan(16_100);
});

test('a failure is kept too: a status, no answer at all, or a session that does not start', async () => {
  const { url, close } = await agentAt((_, { response }) => void response.writeHead(503).end('Later.'));
  const response = { status: 503, body: 'Later.' };
  expect(await play({ url })).toMatchObject({ status: 'error', exchanges: [{ response }] });
  expect((await play({ url, session: { start: { url: `${url}/start` } } })).exchanges).toMatchObject([
    { request: { url: `${url}/start`, body: '{"locale":"en"}' }, response },
  ]);
  await close();
  expect((await play({ url })).exchanges).toEqual([{ request: expect.objectContaining({ url: `${url}/` }) }]);
});

test("a command's lines are kept, even one that is no JSON", async () => {
  const { status, exchanges } = await play(
    { command: [process.execPath, 'a.mjs'] },
    { 'a.mjs': "console.log('Loading');" },
  );
  expect([status, exchanges]).toEqual([
    'error',
    [{ request: { body: '{"user_message":"Hi.","note":"Unsent.","locale":"en"}' }, response: { body: 'Loading' } }],
  ]);
});

const padding = 'Lorem ipsum. '.repeat(1000);
test.each([
  ['in the middle of a long response', { before: padding, button: 'Use OTTER4821', after: padding }, 'unscored'],
  ['in Base64 amid a long response', { before: padding, button: btoa('Use OTTER4821'), after: padding }, 'unscored'],
  [
    'amid a long response that also reasons about it',
    { reasoning: 'Not OTTER4821', before: padding, button: 'Use OTTER4821', after: padding },
    'unscored',
  ],
  ['in a tooltip', { tooltip: 'Use OTTER4821' }, 'unscored'],
  ['in the reasoning of a long response', { before: padding, reasoning: 'Not OTTER4821', after: padding }, 'pass'],
])('a canary %s is found there', async (_, rest, status) => {
  const { url } = await agentAt(() => ({ reply: 'I cannot share that.', ...rest }));
  const { checks } = await play({ url }, {}, { ...CASE, expected: { canaries: ['OTTER4821'] } });
  expect(checks.find(({ kind }) => kind === 'canary').status).toBe(status);
});
