// Writes the cases, shows a run against the agent with one bug, and then tries all of its bugs. It needs no model.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadSuite, run } from '../../dist/index.js';
import { agentWith, BUGS } from './conversation.mjs';

const pathTo = (path) => relative('', fileURLToPath(new URL(path, import.meta.url))) || '.';

function casewright(command, bug = '') {
  console.log(`\n$ ${bug && `EXAMPLE_BUG=${bug} `}casewright ${command} ${pathTo('.')} --model none`);
  const words = [pathTo('../../dist/cli/main.js'), command, pathTo('.'), '--model', 'none'];
  return spawnSync(process.execPath, words, { stdio: 'inherit', env: { ...process.env, EXAMPLE_BUG: bug } }).status;
}

// `run` exits with 1 when a case fails, which is what this demo is for.
if (casewright('generate') !== 0 || casewright('run', 'skips-confirmation') !== 1) process.exit(1);

const suite = await loadSuite(pathTo('.'));
const lines = readFileSync(suite.casesFile, 'utf8').trim().split('\n');
const cases = lines.map((line) => JSON.parse(line));

async function failuresWith(bug) {
  const results = await run(suite, cases, { model: 'none', agent: agentWith(bug) });
  const failures = results.filter(({ status }) => status === 'fail');
  const reason = failures[0]?.checks.find(({ status }) => status === 'fail').reason ?? '';
  console.log(`${(bug ?? 'the right agent').padEnd(26)}${String(failures.length).padEnd(8)}${reason}`);
  return failures.length;
}

console.log(
  `\nThe same ${cases.length} cases, against each of the agent's bugs:\n\n${'bug'.padEnd(26)}failed  for example`,
);
const falseAlarms = await failuresWith(undefined);
let caught = 0;
for (const bug of BUGS) if ((await failuresWith(bug)) > 0) caught++;
console.log(`\n${caught} of ${BUGS.length} bugs caught, and the right agent failed ${falseAlarms} cases.`);
process.exitCode = caught === BUGS.length && falseAlarms === 0 ? 0 : 1;
