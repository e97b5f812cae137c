import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../../support/files.js';
import { lacks } from '../../support/needs.js';
import { listen } from './listen.js';

export const BIN = join(ROOT, '.frameworks/bin');
export const LACKS_PYTHON = lacks(
  existsSync(join(ROOT, '.frameworks/requirements.txt')),
  'The Python frameworks are not installed; run scripts/get-test-frameworks.sh.',
);

/** Runs a server of the frameworks' on a free port, with nothing of this environment, and nothing that calls home. */
export async function startPython(wordsFor, { env, cwd } = {}) {
  const probe = await listen(() => {});
  await probe.close();
  const scratch = mkdtempSync(join(tmpdir(), 'casewright-'));
  const quiet = { LANGGRAPH_NO_VERSION_CHECK: '1', LANGGRAPH_CLI_NO_ANALYTICS: '1', LOG_LEVEL: 'warning' };
  const [program, ...words] = wordsFor(new URL(probe.url).port);
  const child = spawn(join(BIN, program), words, { cwd: cwd ?? scratch, env: { HOME: scratch, ...quiet, ...env } });
  let said = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (said = (said + text).slice(-4000)));
  const exit = once(child, 'exit');
  const close = async () => {
    child.kill('SIGKILL');
    await exit;
    rmSync(scratch, { recursive: true, force: true });
  };
  while (!(await fetch(probe.url).catch(() => undefined))) {
    if (child.exitCode !== null) throw new Error(`${words[0]} ended: ${said}`);
    await sleep(200);
  }
  return { url: probe.url, close };
}
