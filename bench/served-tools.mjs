// 1,000 three-turn conversations with served tools, against an agent that takes 100 ms a turn, at concurrency 20.
// The baseline is a bare loop that sends the same requests, answers the tools with a constant, and grades nothing.
import { writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { startAgent } from '../test/support/agent-server.js';
import { CLI, measure, median, printTable, readArguments, readLines, scratchFolder, stopwatch } from './support.mjs';

const [CONVERSATIONS, TURNS, CONCURRENCY, TURN_MS] = [1000, 3, 20, 100];
const IDEAL_SECONDS = (CONVERSATIONS * TURNS * TURN_MS) / CONCURRENCY / 1000;

const SUITE = `
product: The desk of a lending library.
input:
  type: object
  required: [user_message, loan_id]
  properties: { user_message: { type: string }, loan_id: { type: string, pattern: '^L[0-9]{6}$' } }
facts:
  type: object
  required: [weeks, renewals]
  properties:
    weeks: { type: integer, minimum: 1, maximum: 52, x-casewright-is-told: true }
    renewals: { type: integer, minimum: 0, maximum: 400 }
tools:
  file: tools.json
  results:
    get_loan: { if: args.loan_id == loan_id, returns: { renewals: renewals } }
specs:
  - id: renew
    text: Renew a loan that has had fewer than 300 renewals, once the reader agrees.
    rule:
      calls:
        - { tool: renew_loan, if: renewals < 300, with: { loan_id: loan_id, weeks: weeks }, after: [get_loan, confirmation] }
agent:
  url: \${AGENT_URL}
`;

const tool = (name, properties) => ({
  name,
  inputSchema: { type: 'object', required: Object.keys(properties), properties },
});
const TOOLS = [
  tool('get_loan', { loan_id: { type: 'string' } }),
  tool('renew_loan', { loan_id: { type: 'string' }, weeks: { type: 'integer' } }),
];

const BARE_LOOP = `
import { once } from 'node:events';
import { createServer } from 'node:http';
const server = createServer((request, response) => request.resume().on('end', () => response.end('{}')));
await once(server.listen(0, '127.0.0.1'), 'listening');
const body = JSON.stringify({ user_message: 'weeks: 3', loan_id: 'L123456' });
let next = 0;
await Promise.all(Array.from({ length: ${CONCURRENCY} }, async () => {
  while (next < ${CONVERSATIONS}) {
    const headers = { 'x-casewright-tools-url': 'http://127.0.0.1:' + server.address().port + '/' + next++ };
    for (let turn = 0; turn < ${TURNS}; turn++) {
      await (await fetch(process.env.AGENT_URL, { method: 'POST', headers, body })).json();
    }
  }
}));
server.close().closeAllConnections();
`;

/** With node:http, since the agent shares the machine's cores with what is measured. */
function post(url, body) {
  const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };
  return new Promise((done, fail) => {
    const sent = request(url, { method: 'POST', headers }, (response) => done(json(response)));
    sent.on('error', fail).end(JSON.stringify(body));
  });
}

const overHttp = (address, name, args) => post(`${address}/tools/${name}`, args);
const overMcp = (address, name, args) =>
  post(`${address}/mcp`, { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: args } });

const { rounds } = readArguments(
  'node bench/served-tools.mjs [--rounds N]',
  { rounds: { type: 'string', default: '3' } },
  0,
);
const watch = stopwatch();
const sessions = new Map();
let call;
// A call's time comes on top of the turn's 100 ms.
const agent = await startAgent(async ({ user_message: message, loan_id }, { request: { headers } }) => {
  const address = headers['x-casewright-tools-url'];
  const session = sessions.get(address) ?? { turn: 0 };
  sessions.set(address, session);
  const turn = ++session.turn;
  if (turn === 1) await call(address, 'get_loan', { loan_id });
  if (turn === 2) session.weeks = Number(/weeks: (\d+)/.exec(message)[1]);
  if (turn === 3) await call(address, 'renew_loan', { loan_id, weeks: session.weeks });
  await watch.around(TURN_MS);
  return { reply: ['For how many weeks?', `Shall I renew ${loan_id}?`, `I have renewed ${loan_id}.`][turn - 1] };
});

const cwd = scratchFolder();
const env = { AGENT_URL: agent.url };
writeFileSync(join(cwd, 'casewright.yaml'), SUITE);
writeFileSync(join(cwd, 'tools.json'), JSON.stringify(TOOLS));
writeFileSync(join(cwd, 'bare-loop.mjs'), BARE_LOOP);
await measure([CLI, 'generate', '--model', 'none', '--count', '2500'], { cwd, env });
const granted = readLines(join(cwd, 'cases.jsonl'))
  .filter(({ expected, story }) => expected.calls?.[0].must === 'once' && !story.failing_tool)
  .slice(0, CONVERSATIONS);
writeFileSync(join(cwd, 'cases.jsonl'), granted.map((one) => JSON.stringify(one)).join('\n'));

const run = [CLI, 'run', '--model', 'none', '--concurrency', String(CONCURRENCY)];
const rows = [];
for (const [name, words, way] of [
  ['a bare loop', ['bare-loop.mjs'], overHttp],
  ['Casewright, tools over HTTP', run, overHttp],
  ['Casewright, tools over MCP', run, overMcp],
]) {
  call = way;
  const runs = [];
  for (let round = 0; round < Number(rounds); round++) {
    sessions.clear();
    const whole = await measure(words, { cwd, env });
    const { calls, seconds: playing } = watch.take();
    if (whole.code !== 0 || calls !== CONVERSATIONS * TURNS) {
      throw new Error(`${name} took ${calls} turns, and ended with ${whole.code}:\n${whole.output.slice(-2000)}`);
    }
    runs.push({ ...whole, playing });
  }
  const middle = (key) => median(runs.map((one) => one[key]));
  const withRatio = (key) => `${middle(key).toFixed(2)} (${(middle(key) / IDEAL_SECONDS).toFixed(2)})`;
  rows.push([name, withRatio('playing'), withRatio('seconds'), middle('cpuSeconds').toFixed(1), middle('megabytes')]);
}
await agent.close();
console.log(`The ideal is ${IDEAL_SECONDS} s. In brackets is the ratio to it.\n`);
printTable(['', 'first reply to last, s', 'whole command, s', 'CPU, s', 'peak MB'], rows);
