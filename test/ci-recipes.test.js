import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { casewright } from './support/cli.js';
import { folderWith, ROOT, readLines } from './support/files.js';
import { lacks } from './support/needs.js';

const PYTEST = process.env.CASEWRIGHT_TEST_PYTEST ?? join(ROOT, '.frameworks/bin/pytest');
const LACKS_PYTEST = lacks(existsSync(PYTEST), 'pytest is not installed; run scripts/get-test-frameworks.sh.');

/** The returns example, in a project that has installed Casewright. */
async function project() {
  const cwd = folderWith({ 'package.json': {} });
  for (const name of ['returns/casewright.yaml', 'returns/agent.mjs', 'ci/test_agent.py']) {
    cpSync(join(ROOT, 'examples', name), join(cwd, name.split('/')[1]));
  }
  mkdirSync(join(cwd, 'node_modules/.bin'), { recursive: true });
  symlinkSync(join(ROOT, 'bin/casewright.js'), join(cwd, 'node_modules/.bin/casewright'));
  await casewright(['generate', '--model', 'none'], { cwd });
  const late = readLines(join(cwd, 'cases.jsonl')).find(({ labels }) => /just above 30/.test(labels.target));
  const start = (program, words, env) =>
    new Promise((resolve) => {
      const options = { cwd, env: { PATH: process.env.PATH, HOME: cwd, npm_config_offline: 'true', ...env } };
      execFile(program, words, options, (error, stdout) => resolve({ code: error?.code ?? 0, stdout }));
    });
  const addToSuite = (text) => writeFileSync(join(cwd, 'casewright.yaml'), text, { flag: 'a' });
  return { cwd, late, start, addToSuite };
}

test('the workflow is green on main, red for a pull request with a bug, and green once that is known', async () => {
  const { cwd, late, start, addToSuite } = await project();
  const { steps } = parse(readFileSync(join(ROOT, 'examples/ci/casewright.yml'), 'utf8')).jobs.agent;
  const summary = join(cwd, 'step-summary');
  /** The steps that are scripts, run as GitHub runs them. The baseline stays in the folder, as the cache would keep it. */
  const job = async (event, env) => {
    let isGreen = true;
    writeFileSync(summary, '');
    for (const step of steps.filter(({ run }) => run && run !== 'npm ci')) {
      const isDue = step.if?.includes('!cancelled()') || (isGreen && (step.if?.includes(`'${event}'`) ?? true));
      const ran = isDue && (await start('bash', ['-e', '-c', step.run], { ...env, GITHUB_STEP_SUMMARY: summary }));
      isGreen &&= !ran.code;
    }
    return [isGreen, readFileSync(summary, 'utf8')];
  };

  expect(await job('push')).toEqual([true, expect.stringContaining('## Casewright: passed')]);
  const [isGreen, text] = await job('pull_request', { EXAMPLE_BUG: '1' });
  expect([isGreen, text]).toEqual([
    false,
    expect.stringContaining(`### Regressions\n\n- \`${late.id}\`: pass, now fail`),
  ]);
  expect(text).toContain('the limit is 30');

  addToSuite(`gate:\n  known_failures: { ${late.id}: SHOP-412, gone: old }\n`);
  const known = await casewright(['run', '--model', 'none', '--baseline', 'baseline.jsonl'], {
    cwd,
    env: { EXAMPLE_BUG: '1' },
  });
  expect(known).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`Known failures:\n  ${late.id}: SHOP-412`),
    stderr: expect.stringContaining('No case has the id gone'),
  });
  const slow = await casewright(['run', '--model', 'none', '--max-latency', '0.001'], { cwd });
  expect([slow.code, slow.stdout]).toEqual([1, expect.stringMatching(/that now pass[\s\S]*above the latency limit/)]);
}, 300_000);

test.skipIf(LACKS_PYTEST)('pytest shows each case as a test', { timeout: 300_000 }, async () => {
  const { late, start, addToSuite } = await project();
  const pytest = (words, env) =>
    start(PYTEST, ['-v', ...words], { CASEWRIGHT: 'node_modules/.bin/casewright', ...env });
  const name = `test_case[who-may-return-${late.id}]`;
  const buggy = await start(PYTEST, ['-v'], { EXAMPLE_BUG: '1' });
  expect([buggy.code, buggy.stdout]).toEqual([1, expect.stringContaining(`${name} FAILED`)]);
  expect(buggy.stdout).toMatch(/the limit is 30[\s\S]* 1 failed, \d+ passed/);

  addToSuite(`gate:\n  known_failures: { ${late.id}: SHOP-412 }\n`);
  expect(await pytest([], { EXAMPLE_BUG: '1' })).toEqual({ code: 0, stdout: expect.stringContaining(`${name} XFAIL`) });
  expect(await pytest(['-k', late.id])).toEqual({
    code: 0,
    stdout: expect.stringMatching(/ 1 passed, \d+ deselected/),
  });
});
