import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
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
    expect.stringMatching(`${cause}[\\s\\S]*6 passed, 1 failed, 0 errors, 1 unscored[\\s\\S]*1 regression`),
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
  const agent = await agentAt(() => ({ answer: 'Hello.' }));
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
  ).toBe('bbbbbbbbssss');
  expect(await command('export --format deepeval')).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(
      /note: .*\nExported 12 cases to cases.deepeval.goldens.json, cases.deepeval.conversations.json/s,
    ),
  });
  await command('export --format csv');
  expect((await command('run . cases.csv')).stdout).toContain('11 passed');
  expect(await command('export --format promtfoo')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('try "promptfoo"'),
  });
});
