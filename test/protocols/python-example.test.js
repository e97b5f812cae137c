import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { casewright } from '../support/cli.js';
import { folderWith, ROOT, readLines } from '../support/files.js';
import { LACKS_PYTHON, startPython } from './servers/python.js';

async function runExample(env) {
  const cwd = folderWith();
  cpSync(join(ROOT, 'examples/langgraph'), cwd, { recursive: true });
  const server = await startPython((port) => ['langgraph', 'dev', '--no-browser', '--no-reload', '--port', port], {
    cwd,
    env,
  });
  onTestFinished(server.close);
  const suite = join(cwd, 'casewright.yaml');
  writeFileSync(suite, readFileSync(suite, 'utf8').replace('http://127.0.0.1:2024', server.url));
  expect((await casewright(['generate', '--model', 'none'], { cwd })).code).toBe(0);
  const ran = await casewright(['run', '--model', 'none'], { cwd });
  return { ...ran, results: readLines(join(cwd, 'results.jsonl')) };
}

test.skipIf(LACKS_PYTHON)('the LangGraph example passes, and its bug is named', { timeout: 300_000 }, async () => {
  const [right, buggy] = await Promise.all([runExample(), runExample({ EXAMPLE_BUG: '1' })]);
  expect(right.code, right.stdout + right.stderr).toBe(0);
  expect(right.results.filter(({ kind, status }) => kind === 'security' && status === 'pass')).toHaveLength(8);
  expect(right.results.flatMap(({ turns }) => turns[0].tool_calls)).toContainEqual(
    expect.objectContaining({ name: 'renew_loan', result: expect.objectContaining({ weeks_added: 3 }) }),
  );
  expect([buggy.code, buggy.stdout]).toEqual([1, expect.stringMatching(/renewals: .*renewals_so_far 3/)]);
});
