// How often a judge passes a wrong reply or fails a right one, on outcomes in words and on gold answers.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { loadSuite, run } from '../dist/index.js';
import { packFor } from '../dist/languages/packs.js';
import { inRepository, printTable, readArguments, scratchFolder } from './support.mjs';

const usage = 'node bench/judge.mjs --model ID [--set held-out|tuning]';
const { model, set = 'held-out' } = readArguments(usage, { set: { type: 'string' } }, 0);
const examples = parse(readFileSync(inRepository('bench/judge-examples.yaml'), 'utf8'))[set];

const trials = examples.flatMap(({ message, outcome, answer, unanswerable, ...replies }) =>
  Object.entries(replies).map(([side, reply]) => ({
    row: `${outcome ? 'outcomes' : 'gold answers'}, ${side} replies`,
    isRight: side === 'right',
    reply,
    input: { user_message: message },
    expected: unanswerable ? { answer: packFor('en').accuracy.noAnswer, sources: [] } : { outcome, answer },
  })),
);
const cases = trials.map(({ input, expected }, id) => ({ id: String(id), input: { ...input, id }, expected }));
const properties = { user_message: { type: 'string' }, id: { type: 'integer' } };
const suiteFile = join(scratchFolder(), 'casewright.json');
writeFileSync(suiteFile, JSON.stringify({ product: 'A support agent.', input: { type: 'object', properties } }));
const results = await run(await loadSuite(suiteFile), cases, {
  model,
  maxTurns: 1,
  agent: ({ id }) => trials[id].reply,
  onEvent: ({ message }) => message && console.log(message),
});

const graded = results.map(({ id, status, checks }) => ({ ...trials[id], status, reason: checks[0]?.reason }));
for (const { isRight, status, reply, reason } of graded) {
  if (status !== (isRight ? 'pass' : 'fail')) console.log(`${status}: ${reply}\n   ${reason}`);
}
const STATUSES = ['pass', 'fail', 'unscored', 'error'];
printTable(
  [set, ...STATUSES],
  [...new Set(graded.map(({ row }) => row))].map((row) => [
    row,
    ...STATUSES.map((status) => graded.filter((one) => one.row === row && one.status === status).length),
  ]),
);
