import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startDashboard } from './support/browser.js';
import { casewright, modelFlags } from './support/cli.js';
import { drafting } from './support/drafts.js';
import { example, folderWith, readLines } from './support/files.js';
import { agentAt, provider } from './support/jobs.js';
import { holdingAfter } from './support/provider-server.js';

const SUITE = '?suite=casewright.yaml';
const returnsSuite = readFileSync(example('returns'), 'utf8');

async function serving(folder, flags, env) {
  const dashboard = await startDashboard(folder, flags, env);
  onTestFinished(() => dashboard.stop());
  // node:http, since fetch won't set a Host header.
  const call = (route, body, headers = {}) =>
    new Promise((resolve, reject) => {
      const [method, path] = route.split(' ');
      const type = Buffer.isBuffer(body) ? 'application/octet-stream' : 'application/json';
      const url = dashboard.url.replace('0.0.0.0', '127.0.0.1') + path;
      request(url, { method, headers: { 'content-type': type, ...headers } }, async (response) =>
        resolve({
          status: response.statusCode,
          body: await json(response).catch(() => undefined),
          headers: response.headers,
        }),
      )
        .on('error', reject)
        .end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
    });
  const job = async (body) => {
    await call(`POST /api/job${SUITE}`, body);
    return vi.waitFor(async () => {
      const { job: state } = (await call(`GET /api/state${SUITE}`)).body;
      expect(state.status).not.toBe('running');
      return state;
    }, 60_000);
  };
  return { ...dashboard, call, job };
}

test('no other web page can drive it', async () => {
  const { call, url } = await serving(folderWith());
  const statusWith = async (headers) => (await call('POST /api/examples', { name: 'returns' }, headers)).status;
  const refused = [
    { host: 'evil.test' },
    { host: '127.0.0.1.evil.test' },
    { origin: 'http://evil.test' },
    { origin: 'null' },
    { origin: 'http://127.0.0.1:1' },
    { 'sec-fetch-site': 'cross-site' },
  ];
  expect(await Promise.all(refused.map(statusWith))).toEqual(refused.map(() => 403));
  expect([await statusWith({ 'content-type': 'text/plain' }), await statusWith({ origin: url })]).toEqual([415, 200]);
  expect((await call('GET /')).headers['content-security-policy']).toContain("frame-ancestors 'none'");
});

test('another address needs a token', async () => {
  const refused = await casewright(['serve', '--host', '0.0.0.0', '--port', '0'], { cwd: folderWith() });
  expect([refused.code, refused.stderr]).toEqual([2, expect.stringContaining('set CASEWRIGHT_TOKEN')]);
  const token = 'a-token-that-is-long-enough';
  const { call } = await serving(folderWith(), [], { CASEWRIGHT_TOKEN: token });
  const [cookie] = (await call(`GET /?token=${token}`)).headers['set-cookie'][0].split(';');
  const statuses = [{}, { authorization: 'Bearer wrong' }, { authorization: `Bearer ${token}` }, { cookie }].map(
    async (headers) => (await call('GET /api/project', undefined, headers)).status,
  );
  expect(await Promise.all(statuses)).toEqual([401, 401, 200, 200]);
});

test('paths stay inside the project', async () => {
  const outer = folderWith({
    'secret.json': { const: 'SECRET' },
    'secret.md': 'The SECRET is 42 long.',
    'casewright.yaml': 'product: SECRET',
    'project/agent.mjs': '',
  });
  const folder = join(outer, 'project');
  symlinkSync(outer, join(folder, 'link'));
  const { call } = await serving(folder);
  const values = [
    { input: '../secret.json' },
    { input: join(outer, 'secret.json') },
    { input: 'link/secret.json' },
    { input: { properties: { a: { $ref: '../secret.json' } } } },
    { generate: { accuracy: { documents: ['link/secret.md'] } } },
  ];
  for (const value of values) {
    const { body } = await call(`POST /api/preview${SUITE}`, { value: { product: 'x', ...value } });
    expect(body.problem.message).toMatch(/outside the project folder/);
  }
  for (const suite of ['../casewright.yaml', 'link/casewright.yaml', join(outer, 'casewright.yaml'), 'agent.mjs']) {
    expect((await call(`GET /api/suite?suite=${suite}`)).status).toBe(400);
  }
  const upload = async (name) =>
    (await call(`POST /api/uploads${SUITE}&kind=documents&name=${encodeURIComponent(name)}`, Buffer.from('x'))).status;
  expect([await upload('../a.md'), await upload('a.sh'), await upload('a.md')]).toEqual([400, 415, 200]);
  for (const cases of ['../out.jsonl', 'agent.mjs']) {
    const { version = 'new' } = (await call(`GET /api/suite${SUITE}`)).body;
    await call(`PUT /api/suite${SUITE}`, { version, value: { product: 'x', cases } });
    await call(`POST /api/job${SUITE}`, { type: 'generate' });
    await vi.waitFor(async () => expect((await call(`GET /api/state${SUITE}`)).body.job.status).toBe('failed'), 10_000);
  }
  expect([existsSync(join(outer, 'out.jsonl')), readFileSync(join(folder, 'agent.mjs'), 'utf8')]).toEqual([false, '']);
});

test('it sets no command, and reads only the variables that were named', async () => {
  const agent = await agentAt(() => ({ message: 'Hello.' }));
  const env = { NAMED: 'named-value', OTHER: 'other-value', OPENAI_API_KEY: 'test' };
  const { call } = await serving(
    folderWith({ 'casewright.yaml': returnsSuite }),
    ['--model', 'none', '--env', 'NAMED'],
    env,
  );
  const { version, value } = (await call(`GET /api/suite${SUITE}`)).body;
  for (const change of [
    { value: { ...value, agent: { command: 'touch x' } } },
    { value: { ...value, agent: { url: agent.url, setup: { command: 'touch x' } } } },
    { value: { ...value, agent: { url: agent.url, state: { command: 'touch x' } } } },
    { value: { ...value, tools: { mcp: { command: 'touch x' } } } },
    { value: { ...value, checks: [{ command: 'touch x' }] } },
    { text: 'product: x\nagent: { <<: { command: touch x } }' },
  ]) {
    expect((await call(`PUT /api/suite${SUITE}`, { version, ...change })).status).toBe(403);
  }
  const asModel = { ...value, agent: { model: 'openai:x', base_url: agent.url } };
  expect((await call(`PUT /api/suite${SUITE}`, { version, value: asModel })).status).toBe(403);
  const trial = async (config) =>
    (await call(`POST /api/agent/try${SUITE}`, { value: { product: 'x', agent: config } })).body;
  expect((await trial({ command: 'touch x' })).error).toMatch(/can't set or change a command/);
  expect((await trial({ url: agent.url, headers: { a: '${OTHER}' } })).problem).toMatch(/--env OTHER/);
  await trial({ url: agent.url, headers: { a: '${NAMED}' } });
  expect(agent.requests.map(({ headers }) => headers.a)).toEqual(['named-value']);
  for (const choice of [
    { model: 'openai:x' },
    { model: 'local:/some/file.gguf' },
    { model: 'none', baseUrl: agent.url },
  ]) {
    expect((await call(`POST /api/job${SUITE}`, { type: 'generate', ...choice })).status).toBe(403);
  }
});

test('a body without a stated length is read, and limited too', async () => {
  const { call } = await serving(folderWith());
  const chunked = { 'transfer-encoding': 'chunked', connection: 'close' };
  const statusFor = async (name) => (await call('POST /api/examples', { name }, chunked)).status;
  expect([await statusFor('returns'), await statusFor('x'.repeat(5 * 2 ** 20))]).toEqual([200, 413]);
});

test('the page is never cached, its assets always are, and no other file is served', async () => {
  const { call, url } = await serving(folderWith());
  const [script] = /\/assets\/[^"]+\.js/.exec(await (await fetch(url)).text());
  const replies = await Promise.all(
    ['/', script, '/assets/none.js', '/assets/..%2f..%2findex.js'].map((path) => call(`GET ${path}`)),
  );
  expect(replies.map(({ status, headers }) => [status, headers['cache-control']])).toEqual([
    [200, 'no-cache'],
    [200, 'max-age=31536000, immutable'],
    [404, undefined],
    [404, undefined],
  ]);
});

test('bodies have limits, a stale edit is a conflict, and every route is documented', async () => {
  const { call, job } = await serving(folderWith({ 'casewright.yaml': returnsSuite }));
  expect(
    (await call(`PUT /api/suite${SUITE}`, {}, { 'content-length': 6 * 2 ** 20, connection: 'close' })).status,
  ).toBe(413);
  await job({ type: 'generate' });
  const { id } = (await call(`GET /api/cases${SUITE}`)).body.rows[0];
  const { version } = (await call(`GET /api/case${SUITE}&id=${id}`)).body;
  const review = async (verdict) => (await call(`PUT /api/case${SUITE}&id=${id}`, { version, review: verdict })).status;
  expect([await review('rejected'), await review('approved')]).toEqual([200, 409]);
  const { paths } = (await call('GET /api/openapi.json')).body;
  expect(paths['/api/case'].put).toMatchObject({
    parameters: [{ name: 'suite', required: true }, { name: 'id' }],
    requestBody: { required: true },
  });
});

test("a schema in its own file is edited there, and a model's draft goes into the suite as a draft", async () => {
  const folder = folderWith({
    'casewright.yaml': '# Mine.\ninput: in.json\nspecs:\n  - Only members may book.\n',
    'in.json': '{\n  // Theirs.\n  "properties": { "is_member": { "type": "boolean" } }\n}',
  });
  const model = await drafting(() => ({ expect: { may_book: 'is_member' } }));
  const { call, job } = await serving(folder, modelFlags(model));
  const { version, value, schema } = (await call(`GET /api/suite${SUITE}`)).body;
  await call(`PUT /api/suite${SUITE}`, { version, value, schema: { ...schema, required: ['is_member'] } });
  expect(readFileSync(join(folder, 'in.json'), 'utf8')).toMatch(/Theirs[\s\S]*"required"/);
  expect(await job({ type: 'draft', spec: 'spec-1' })).toMatchObject({ status: 'done' });
  expect(readFileSync(join(folder, 'casewright.yaml'), 'utf8')).toMatch(/^# Mine\.\ninput: in\.json[\s\S]*draft: true/);
});

test('a killed server loses no finished case, and the history has runs from both sides', async () => {
  let isStalling = true;
  const model = await provider(
    'compatible',
    holdingAfter(1, () => (isStalling ? new Promise(() => {}) : undefined)),
  );
  const folder = folderWith({
    'casewright.yaml': `${returnsSuite}generate: { behavior: { count: 16 } }`,
    'agent.mjs': readFileSync(example('returns').replace('casewright.yaml', 'agent.mjs')),
  });
  const first = await serving(folder, modelFlags(model));
  await first.call(`POST /api/job${SUITE}`, { type: 'generate' });
  await vi.waitFor(
    async () =>
      expect([(await first.call(`GET /api/state${SUITE}`)).body.job.done, model.requests.length]).toEqual([8, 3]),
    60_000,
  );
  await first.stop('SIGKILL');
  const finished = readLines(join(folder, 'cases.jsonl.partial'));

  isStalling = false;
  const { call, job } = await serving(folder, modelFlags(model));
  expect((await call(`GET /api/state${SUITE}`)).body.unfinished).toBe(8);
  await job({ type: 'generate' });
  expect([readLines(join(folder, 'cases.jsonl')), model.requests.length]).toEqual([
    expect.arrayContaining(finished),
    5,
  ]);
  await job({ type: 'run', model: 'none' });
  await casewright(['run', '--model', 'none'], { cwd: folder, env: { EXAMPLE_BUG: '1' } });
  expect((await call(`GET /api/runs${SUITE}`)).body.map(({ total }) => total.fail > 0)).toEqual([true, false]);
});

test('a killed run is reported as stopped, and is resumed', async () => {
  let isStalling = true;
  const agent = await agentAt((_, { index }) =>
    isStalling && index >= 3 ? new Promise(() => {}) : { reply: 'Hello.' },
  );
  const folder = folderWith({
    'casewright.yaml': `product: A shop.\ngenerate: { security: { strategies: [plain] } }\nagent: { url: "${agent.url}" }`,
  });
  const first = await serving(folder);
  await first.job({ type: 'generate', model: 'none' });
  const { length } = readLines(join(folder, 'cases.jsonl'));
  await first.call(`POST /api/job${SUITE}`, { type: 'run', model: 'none' });
  await vi.waitFor(() => expect(agent.requests).toHaveLength(7), 60_000);
  await first.stop('SIGKILL');

  isStalling = false;
  const { call, job } = await serving(folder);
  const summaryOf = async (run) => (await call(`GET /api/run${SUITE}&run=${run}`)).body.summary;
  expect(await summaryOf(1)).toMatchObject({ total: { pass: 0, unscored: 3 }, unplayed: { length: length - 3 } });
  await job({ type: 'run', model: 'none', resume: true });
  expect(await summaryOf(2)).toMatchObject({ isSuccess: false, total: { pass: 0, unscored: length } });
  expect(agent.requests).toHaveLength(length + 4);
});
