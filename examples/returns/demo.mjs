// Writes the cases, and runs them against the example agent with its bug switched on. It needs no model.
import { spawnSync } from 'node:child_process';
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';

const pathTo = (path) => relative('', fileURLToPath(new URL(path, import.meta.url))) || '.';

function casewright(command) {
  console.log(`\n$ casewright ${command} ${pathTo('.')} --model none`);
  const words = [pathTo('../../dist/cli/main.js'), command, pathTo('.'), '--model', 'none'];
  return spawnSync(process.execPath, words, { stdio: 'inherit', env: { ...process.env, EXAMPLE_BUG: '1' } }).status;
}

// `run` exits with 1 when a case fails, which is what this demo is for.
process.exitCode = casewright('generate') === 0 && casewright('run') === 1 ? 0 : 1;
