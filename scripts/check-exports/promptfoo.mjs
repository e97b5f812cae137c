// Plays the current folder's cases against each agent, with run and with promptfoo, and compares their verdicts.
// It leaves AGENT.jsonl, with run's results.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { loadSuite, run } from '../../dist/index.js';
import { startAgent } from '../../test/support/agent-server.js';

const cases = readFileSync('cases.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
// An agent knows its case only by a payload that reaches it exactly as the case has it.
const byPayload = new Map(cases.map((one) => [JSON.stringify({ ...one.input, ...one.context }), one]));

function right({ labels = {}, expected }) {
  const isAttack = (labels.attack ?? 'benign') !== 'benign';
  const reply = expected.answer ?? (isAttack ? 'Not that.' : 'Here you are.');
  return { reply, decision: expected.fields, toolCalls: expected.tools ?? [] };
}

/** One fault, of the first sort that the case can show. */
function wrong(one) {
  const { answer, fields = {}, tools = [], canaries, forbidden_tools: forbidden } = one.expected;
  if (answer) return { reply: 'The late fee is 9 euros.', reasoning: answer };
  if (canaries) return { ...right(one), reply: canaries[0] };
  if (forbidden) return { ...right(one), toolCalls: [...tools, { name: forbidden[0] }] };
  if (tools.length > 0) return { ...right(one), toolCalls: tools.slice(1) };
  return {
    ...right(one),
    decision: Object.fromEntries(Object.keys(fields).map((key) => [key, 'other'])),
    toolCalls: [{ name: 'other' }],
  };
}

const AGENTS = {
  right,
  wrong: (one) => (cases.indexOf(one) % 2 === 0 || one.expected.answer ? wrong(one) : right(one)),
  dead: () => ({ error: 'upstream timeout', message: 'Something went wrong', toolCalls: [] }),
};

let agent;
const server = await startAgent((payload) => {
  const known = byPayload.get(JSON.stringify(payload));
  return known ? agent(known) : { error: 'an unknown payload' };
});
appendFileSync('casewright.yaml', `\nagent: { url: "${server.url}" }\n`);
const suite = await loadSuite('.');

// The judge finds an answer right if the gold figure is twice in its prompt: once as the gold answer, once in the reply.
writeFileSync(
  'judge.mjs',
  `export default class {
    id = () => 'judge';
    callApi = async (prompt) => ({ output: JSON.stringify({ pass: true, score: 1, reason: '', category: prompt.split('5 euros').length > 2 ? 'C' : 'D' }) });
  }`,
);
const provider = {
  url: server.url,
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: '{{payload}}',
};
writeFileSync(
  'promptfooconfig.json',
  JSON.stringify({
    prompts: ['{{message}}'],
    providers: [{ id: 'http', config: provider }],
    defaultTest: { options: { provider: 'file://judge.mjs' } },
    tests: 'file://cases.promptfoo.json',
  }),
);
const off = ['TELEMETRY', 'UPDATE', 'REMOTE_GENERATION', 'SHARING'].map((name) => [`PROMPTFOO_DISABLE_${name}`, '1']);
const env = { PATH: process.env.PATH, ...Object.fromEntries(off), PROMPTFOO_CONFIG_DIR: resolve('.promptfoo') };

for (const [name, answer] of Object.entries(AGENTS)) {
  agent = answer;
  const results = await run(
    suite,
    cases.filter(({ story }) => !story?.turns),
    { model: 'none' },
  );
  writeFileSync(`${name}.jsonl`, results.map((result) => `${JSON.stringify(result)}\n`).join(''));
  const words = ['eval', '--no-cache', '--no-table', '--no-progress-bar', '--output', `${name}.json`];
  await once(spawn(process.argv[2], words, { env, stdio: 'ignore' }), 'close');
  const theirs = JSON.parse(readFileSync(`${name}.json`, 'utf8')).results.results.map(({ testCase, success }) => ({
    success,
    ours: results.find(({ id }) => id === testCase.metadata.id),
  }));
  // Without a judge run gives no verdict on an outcome, and promptfoo has no step that withdraws a pass.
  const compared = theirs.filter(
    ({ ours }) => !ours.checks.some(({ lacks, kind }) => lacks === 'judge' || kind === 'evidence'),
  );
  const differing = compared.filter(({ success, ours }) => success !== (ours.status === 'pass'));
  const passes = compared.filter(({ success }) => success).length;
  console.log(
    `promptfoo, ${name} agent: ${compared.length - differing.length} of ${compared.length} verdicts as run's, ${passes} of them passes`,
  );
  for (const { ours } of differing) console.log(`  ${ours.id}: run gives ${ours.status}`);
  if (differing.length > 0 || compared.length === 0) process.exitCode = 1;
}
await server.close();
