// Drafts a whole suite from each of tau2-bench's three policies, writes its cases, and counts the statements that they test.
// WORK_FOLDER holds tools/NAME.json, and gets the suites, so that their rules can be read against the policies.
import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { generateJob } from '../dist/app/generate-job.js';
import { initPolicyJob } from '../dist/app/init-policy-job.js';
import { policyJob } from '../dist/app/policy-job.js';
import { loadSuite } from '../dist/index.js';
import { startReplay } from './replay.mjs';
import { percent, printTable, readArguments } from './support.mjs';

const { folder, work, model, only } = readArguments(
  'node bench/long-policies.mjs TAU2_FOLDER --work WORK_FOLDER [--model ID] [--only NAME]',
  { work: { type: 'string', default: '.' }, only: { type: 'string' } },
);
const replay = model === undefined ? await startReplay(resolve(work, 'replies')) : undefined;

const rows = [];
for (const name of only ? [only] : ['airline', 'retail', 'telecom']) {
  const out = resolve(work, 'suites', name, 'casewright.yaml');
  rmSync(join(out, '..'), { recursive: true, force: true });
  const waiting = replay?.waiting.size;
  const { statements, background, specs, drafts, warnings } = await initPolicyJob({
    ...(replay?.options ?? { model }),
    policy: join(folder, 'policies', `${name}.md`),
    tools: resolve(work, 'tools', `${name}.json`),
    out,
    // Until the outline is whole, the prompts for its rules would be answered for nothing.
    onStep(step) {
      if (step.startsWith('Wrote') && replay?.waiting.size > waiting) throw new Error('waiting');
    },
  }).catch((error) => (error.message === 'waiting' ? {} : Promise.reject(error)));
  if (replay?.waiting.size > waiting) continue;
  for (const warning of warnings) console.log(`${name}: ${warning}`);
  const suite = await loadSuite(out);
  const { written } = await generateJob(suite, { model: 'none' });
  const { tested, untested, testedBy } = await policyJob(suite);
  rows.push([name, statements, background, specs, drafts, written, percent(tested, tested + untested), testedBy.draft]);
}
printTable(['policy', 'statements', 'background', 'specs', 'rules', 'cases', 'statements tested', 'by a rule'], rows);
replay?.close();
