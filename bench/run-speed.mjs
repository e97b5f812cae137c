// 1,000 single-turn cases against an agent that takes 100 ms, at concurrency 20, beside promptfoo on the exported cases.
import { readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startAgent } from '../test/support/agent-server.js';
import {
  CLI,
  inRepository,
  measure,
  median,
  printTable,
  readArguments,
  readLines,
  scratchFolder,
  stopwatch,
} from './support.mjs';

const { folder } = readArguments('node bench/run-speed.mjs FOLDER_WITH_PROMPTFOO_INSTALLED');
const cwd = scratchFolder();
const watch = stopwatch();
const agent = await startAgent(async ({ requester_type: who, days_since_delivery: days }) => {
  await watch.around(100);
  return { message: 'Noted.', return_allowed: who === 'purchaser' && days <= 30 };
});

writeFileSync(
  join(cwd, 'casewright.yaml'),
  readFileSync(inRepository('examples/returns/casewright.yaml'), 'utf8')
    .replace(/command:.*/, `url: ${agent.url}`)
    .replace('maximum: 365', 'maximum: 3650'),
);
await measure([CLI, 'generate', '--model', 'none', '--count', '2500'], { cwd });
const graded = readLines(join(cwd, 'cases.jsonl'))
  .filter(({ truth }) => truth === 'rule')
  .slice(0, 1000);
writeFileSync(join(cwd, 'cases.jsonl'), graded.map((one) => JSON.stringify(one)).join('\n'));
await measure([CLI, 'export', '--format', 'promptfoo', '--out', 'tests.json'], { cwd });
const provider = {
  id: 'http',
  config: { url: agent.url, method: 'POST', headers: { 'content-type': 'application/json' }, body: '{{payload}}' },
};
writeFileSync(
  join(cwd, 'promptfooconfig.json'),
  JSON.stringify({ prompts: ['{{payload}}'], providers: [provider], tests: 'file://tests.json' }),
);

const off = ['TELEMETRY', 'UPDATE', 'REMOTE_GENERATION', 'SHARING'].map((feature) => [
  `PROMPTFOO_DISABLE_${feature}`,
  '1',
]);
const tools = {
  Casewright: [[CLI, 'run', '--model', 'none', '--concurrency', '20']],
  promptfoo: [
    [
      realpathSync(join(folder, 'node_modules/.bin/promptfoo')),
      'eval',
      '-j',
      '20',
      '--no-cache',
      '--no-table',
      '--no-progress-bar',
    ],
    { ...Object.fromEntries(off), PROMPTFOO_CONFIG_DIR: join(cwd, '.promptfoo'), HOME: cwd },
  ],
};

const rows = [];
for (const [name, [words, env]] of Object.entries(tools)) {
  const runs = [];
  for (let round = 0; round < 3; round++) {
    const whole = await measure(words, { cwd, env });
    const played = watch.take();
    if (whole.code !== 0 || played.calls !== 1000) {
      throw new Error(`${name} did not pass 1,000 cases:\n${whole.output}`);
    }
    runs.push({ ...whole, playing: played.seconds });
  }
  const [playing, seconds, megabytes] = ['playing', 'seconds', 'megabytes'].map((key) =>
    median(runs.map((one) => one[key])),
  );
  rows.push([name, playing.toFixed(2), (playing / 5).toFixed(2), seconds.toFixed(2), megabytes]);
}
await agent.close();
printTable(['tool', 'first request to last reply, s', 'of the ideal 5 s', 'whole command, s', 'peak MB'], rows);
