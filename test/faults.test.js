import { spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { casewright, modelFlags } from './support/cli.js';
import { example, folderWith, ROOT, readLines } from './support/files.js';
import { agentAt, provider } from './support/jobs.js';
import { holdingAfter } from './support/provider-server.js';

const returnsSuite = readFileSync(example('returns'), 'utf8').replace(/\nagent:[\s\S]*/, '\n');
const linesIn = (file) => (existsSync(file) ? readFileSync(file, 'utf8').split('\n').length - 1 : 0);
const never = () => new Promise(() => {});

test.each([[[]], [['--no-cache']]])(
  'after kill -9, --resume %j pays for nothing twice, and loses and doubles nothing',
  async (flags) => {
    let isStalling = true;
    const model = await provider(
      'compatible',
      holdingAfter(2, () => (isStalling ? never() : undefined)),
    );
    const cwd = folderWith({ 'casewright.yaml': returnsSuite, 'cases.jsonl': '{"input": "old"}\n' });
    const [file, partial] = ['cases.jsonl', 'cases.jsonl.partial'].map((name) => join(cwd, name));
    const words = ['generate', '--count', '40', '--concurrency', '1', ...modelFlags(model), ...flags];
    const first = casewright(words, { cwd });
    await vi.waitFor(() => expect([linesIn(partial), model.requests.length]).toEqual([16, 5]), 60_000);

    const second = await casewright(words, { cwd });
    expect([second.code, second.stderr]).toEqual([
      2,
      expect.stringMatching(/cases\.jsonl is being written by process \d+/),
    ]);
    first.child.kill('SIGKILL');
    await first;
    const finished = readLines(partial);
    appendFileSync(partial, '{"id": "half a li');
    expect(readLines(file)).toEqual([{ input: 'old' }]);

    isStalling = false;
    expect((await casewright([...words, '--resume'], { cwd })).code).toBe(0);
    // The old file's case was added by hand, so it stays beside these.
    const cases = readLines(file).filter(({ input }) => input !== 'old');
    expect([cases.length, new Set(cases.map(({ id }) => id)).size, cases.slice(0, 16), model.requests.length]).toEqual([
      40,
      40,
      finished,
      11,
    ]);
    expect(readdirSync(cwd).filter((name) => name.startsWith('cases.jsonl.'))).toEqual([]);
  },
);

test('populate resumes too', async () => {
  let isStalling = true;
  const model = await provider('compatible', ({ index }) => (isStalling && index >= 2 ? never() : undefined));
  const cwd = folderWith({
    'in.json': { properties: { city: { type: 'string' } }, required: ['city'] },
    'rows.txt': 'One.\nTwo.\nThree.',
  });
  const words = [
    'populate',
    '--schema',
    'in.json',
    '--cases',
    'rows.txt',
    '--out',
    'o.jsonl',
    '--no-cache',
    '--concurrency',
    '1',
    ...modelFlags(model),
  ];
  const first = casewright(words, { cwd });
  await vi.waitFor(
    () => expect([linesIn(join(cwd, 'o.jsonl.partial')), model.requests.length]).toEqual([2, 3]),
    60_000,
  );
  first.child.kill('SIGKILL');
  await first;
  isStalling = false;
  await casewright([...words, '--resume'], { cwd });
  expect([linesIn(join(cwd, 'o.jsonl')), model.requests.length]).toEqual([3, 4]);
});

test('a killed run keeps its results, and plays only the rest', async () => {
  let isStalling = true;
  const agent = await agentAt((_, { index }) => (isStalling && index >= 5 ? never() : { return_allowed: true }));
  const cwd = folderWith({ 'casewright.yaml': `${returnsSuite}agent: { url: "${agent.url}" }` });
  await casewright(['generate', '--model', 'none'], { cwd });
  const words = ['run', '--model', 'none', '--concurrency', '1'];
  const first = casewright(words, { cwd });
  await vi.waitFor(() => expect(agent.requests).toHaveLength(6), 60_000);
  first.child.kill('SIGKILL');
  await first;
  isStalling = false;
  await casewright([...words, '--resume'], { cwd });
  const idsIn = (name) => readLines(join(cwd, name)).map(({ id }) => id);
  expect([idsIn('results.jsonl'), agent.requests.length]).toEqual([idsIn('cases.jsonl'), 10]);
});

// A limit on the size of files fails a write part-way, as a full disk does, and needs no root.
test.skipIf(process.platform === 'win32')(
  'a full disk leaves the old file whole, and whole lines in the partial one',
  () => {
    const cwd = folderWith({ 'casewright.yaml': returnsSuite, 'cases.jsonl': '{"input": "old"}\n' });
    const command = [process.execPath, join(ROOT, 'dist/cli/main.js'), 'generate', '--model', 'none', '--count', '200'];
    const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 40; exec "$@"', 'sh', ...command], {
      cwd,
      encoding: 'utf8',
      env: { PATH: process.env.PATH },
    });
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/\nerror: cannot write cases\.jsonl\.partial: [^\n]*\n$/),
    ]);
    expect([readLines(join(cwd, 'cases.jsonl')), readLines(join(cwd, 'cases.jsonl.partial')).length > 10]).toEqual([
      [{ input: 'old' }],
      true,
    ]);
    expect(readdirSync(cwd).sort()).toEqual(['.casewright', 'cases.jsonl', 'cases.jsonl.partial', 'casewright.yaml']);
  },
);

test('two commands share a folder and its cache when they write different files', async () => {
  const model = await provider('compatible');
  const cwd = folderWith({ 'casewright.yaml': returnsSuite });
  const write = (seed) =>
    casewright(
      ['generate', '--count', '100', '--seed', seed, '--out', `${seed}.jsonl`, '--json', ...modelFlags(model)],
      { cwd },
    );
  const reports = async () =>
    (await Promise.all(['1', '2'].map(write)))
      .map(({ stdout }) => JSON.parse(stdout))
      .map(({ made, usage, warnings }) => [made, usage.calls, warnings]);
  expect([await reports(), await reports()]).toEqual([Array(2).fill([100, 26, []]), Array(2).fill([100, 0, []])]);
});
