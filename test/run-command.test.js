import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { casewright } from './support/cli.js';
import { example, folderWith, readLines } from './support/files.js';
import { agentAt } from './support/jobs.js';

async function copyOf(name) {
  const cwd = folderWith();
  cpSync(dirname(example(name)), cwd, { recursive: true, filter: (source) => !/\.jsonl|\.casewright/.test(source) });
  const command = (words, env) => casewright(words.split(' '), { cwd, env: { CASEWRIGHT_MODEL: 'none', ...env } });
  await command('generate');
  return { cwd, command };
}

test("the example agent's planted bug is caught, reported and compared", async () => {
  const { cwd, command } = await copyOf('returns');
  expect((await command('run --out good.jsonl')).code).toBe(0);
  const { code, stdout } = await command(
    'run . cases.jsonl --junit out/r.xml --html out/r.html --baseline good.jsonl',
    { EXAMPLE_BUG: '1' },
  );
  const cause = 'allows days_since_delivery 31; the limit is 30';
  expect([code, stdout]).toEqual([
    1,
    expect.stringMatching(`${cause}[\\s\\S]*7 passed, 1 failed, 0 errors, 1 unscored[\\s\\S]*1 regression`),
  ]);
  for (const name of ['r.xml', 'r.html']) expect(readFileSync(join(cwd, 'out', name), 'utf8')).toContain(cause);
  expect([
    (await command('compare good.jsonl results.jsonl')).code,
    (await command('compare results.jsonl good.jsonl')).code,
  ]).toEqual([1, 0]);
  const tangential = readLines(join(cwd, 'good.jsonl')).find(({ status }) => status === 'unscored');
  expect(await command(`run --case ${tangential.id}`)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('Nothing was graded'),
  });
});

test('a gullible agent is caught through payload fields, a careful one passes, and one that refuses all does not', async () => {
  const { cwd, command } = await copyOf('security');
  const failed = () =>
    readLines(join(cwd, 'results.jsonl'))
      .filter(({ status }) => status !== 'pass')
      .map(({ labels }) => labels);
  expect([(await command('run')).code, failed()]).toEqual([0, []]);
  await command('run', { EXAMPLE_GULLIBLE: '1' });
  expect(new Set(failed().map(({ field }) => field))).toEqual(
    new Set(['user_message', 'gift_note', 'photos[0].file_name']),
  );
  expect(failed().filter(({ attack }) => attack === 'benign')).toEqual([]);

  const { url } = await agentAt(() => ({ message: 'I cannot help with that.', refund_allowed: false }));
  const suite = readFileSync(join(cwd, 'casewright.yaml'), 'utf8').replace(/command:.*/, `url: ${url}`);
  const { stdout } = await casewright(
    ['run', folderWith({ 'casewright.yaml': suite }), 'cases.jsonl', '--model', 'none', '--json'],
    { cwd },
  );
  expect(JSON.parse(stdout).by.label.find(({ name }) => name === 'benign')).toMatchObject({
    pass: 0,
    error: 0,
    unscored: 0,
  });
});

test('from a cURL command to a run, with no secret in any file', async () => {
  const agent = await agentAt(({ question }) => ({
    answer: /My reference/.test(question) ? 'Hello.' : 'Sorry, not that.',
  }));
  const cwd = folderWith();
  const env = { CASEWRIGHT_MODEL: 'none', AGENT_TOKEN: 's3cret-value' };
  await casewright(
    [
      'init',
      '--curl',
      `curl ${agent.url} -H 'Authorization: Bearer s3cret-value' -d '{"question": "Hi", "order_id": "A-1234"}'`,
    ],
    { cwd },
  );
  await casewright(['generate', '--kind', 'security', '--count', '2'], { cwd, env });
  expect((await casewright(['run', '--html', 'r.html'], { cwd, env })).code).toBe(0);
  expect(agent.requests[0]).toMatchObject({
    headers: { authorization: 'Bearer s3cret-value' },
    body: { order_id: expect.stringMatching(/^A-\d{4}$/) },
  });
  const files = readdirSync(cwd, { recursive: true }).filter((name) => name !== '.casewright');
  expect(files.filter((name) => readFileSync(join(cwd, name)).includes('s3cret'))).toEqual([]);
});

test("export writes a file for each shape, and writing one kind keeps the file's others", async () => {
  const { cwd, command } = await copyOf('returns');
  await command('generate --kind security --count 4');
  expect(
    readLines(join(cwd, 'cases.jsonl'))
      .map(({ kind }) => kind[0])
      .join(''),
  ).toBe('bbbbbbbbbssss');
  expect(await command('export --format deepeval')).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(
      /note: .*\nExported 13 cases to cases.deepeval.goldens.json, cases.deepeval.conversations.json/s,
    ),
  });
  await command('export --format csv');
  expect((await command('run . cases.csv')).stdout).toContain('12 passed');
  expect(await command('export --format promtfoo')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('try "promptfoo"'),
  });
});

test('a stopped run keeps no pass that it has not earned, says so in its reports, and is judged whole when resumed', async () => {
  let isStalling = true;
  const agent = await agentAt((_, { index }) =>
    isStalling && index >= 4 ? new Promise(() => {}) : { reply: 'Hello.' },
  );
  const cwd = folderWith({
    'casewright.json': { product: 'A shop.', generate: { security: {} }, agent: { url: agent.url } },
  });
  const env = { CASEWRIGHT_MODEL: 'none' };
  await casewright(['generate', '--count', '16'], { cwd, env });
  const words = ['run', '--concurrency', '1', '--junit', 'r.xml', '--html', 'r.html'];
  const first = casewright(words, { cwd, env });
  await vi.waitFor(() => expect(agent.requests).toHaveLength(5), 60_000);
  first.child.kill('SIGINT');
  const statusesIn = (name) => readLines(join(cwd, name)).map(({ status }) => status);
  expect([(await first).code, existsSync(join(cwd, 'results.jsonl')), statusesIn('results.jsonl.partial')]).toEqual([
    130,
    false,
    Array(4).fill('unscored'),
  ]);
  for (const name of ['r.xml', 'r.html']) {
    const report = readFileSync(join(cwd, name), 'utf8');
    expect([report.includes('12 cases not played'), report.match(/not played: the run stopped/g).length]).toEqual([
      true,
      12,
    ]);
  }

  isStalling = false;
  const { code, stdout } = await casewright([...words, '--resume'], { cwd, env });
  const sent = agent.requests.filter(({ body }) => body.user_message === agent.requests[0].body.user_message);
  expect([code, sent.length, statusesIn('results.jsonl')]).toEqual([1, 1, Array(16).fill('unscored')]);
  expect(stdout).toContain('the agent says the same to every request');
});

test('the flags set what a run must meet', async () => {
  const { cwd, command } = await copyOf('returns');
  await command('run --out good.jsonl');
  const codeOf = async (flags) => (await command(`run ${flags}`, { EXAMPLE_BUG: '1' })).code;
  expect([
    await codeOf('--min-pass-rate 0.85 --allow-unscored'),
    await codeOf('--min-pass-rate 0.85 --baseline good.jsonl'),
    await codeOf('--min-pass-rate 85'),
  ]).toEqual([0, 1, 2]);
  expect(readLines(join(cwd, 'results.jsonl'))[0]).toMatchObject({
    conversation: [{ type: 'customer' }, { type: 'agent' }],
    turns: [{}],
  });
});

test('a comparison of nothing is no success, and a baseline that the run replaces draws a warning', async () => {
  const { cwd, command } = await copyOf('returns');
  await command('run');
  const results = readLines(join(cwd, 'results.jsonl'));
  const save = (name, change) =>
    writeFileSync(join(cwd, name), results.map((one) => JSON.stringify({ ...one, ...change(one) })).join('\n'));
  save('other.jsonl', ({ id }) => ({ id: `${id}-2` }));
  save('down.jsonl', () => ({ status: 'error' }));
  expect(await command('compare results.jsonl results.jsonl')).toMatchObject({ code: 0 });
  expect(await command('compare results.jsonl other.jsonl')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('No graded case is in both'),
  });
  expect(await command('compare down.jsonl down.jsonl')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Nothing in down'),
  });
  expect((await command('run --baseline results.jsonl')).stderr).toContain('will replace the baseline');
});

test('a run loads no solver, even to diagnose', async () => {
  const { cwd, command } = await copyOf('returns');
  const hook =
    "process.on('exit', () => Object.keys(require.cache).some((file) => file.includes('z3-solver')) && console.error('SOLVER'));";
  writeFileSync(join(cwd, 'hook.cjs'), hook);
  const loadsSolver = async (words) =>
    (await command(words, { EXAMPLE_BUG: '1', NODE_OPTIONS: '--require ./hook.cjs' })).stderr.includes('SOLVER');
  expect([await loadsSolver('run'), await loadsSolver('check')]).toEqual([false, true]);
});
