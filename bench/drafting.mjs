// From a policy's text and its schema to cases, with no person in between: no question is answered, and no draft reviewed.
// It prints counts only, so that a held-out policy stays unread.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { draftJob } from '../dist/app/draft-job.js';
import { generate, loadSuite } from '../dist/index.js';
import { score } from '../test/fixtures/policies/score.mjs';
import { startReplay } from './replay.mjs';
import { collect, percent, printTable, readArguments, scratchFolder, textOnly } from './support.mjs';

const usage =
  'node bench/drafting.mjs POLICIES_FOLDER (--model ID | --replies FOLDER) [--only NAME,...] [--cache FOLDER] [--keep FOLDER]';
const text = { type: 'string' };
const flags = readArguments(usage, { replies: text, only: text, cache: text, keep: text });
const { folder, model, replies, only, cache, keep = scratchFolder() } = flags;
const replay = replies && (await startReplay(replies));
/** Prompts can hold dates, and a reply is found by its prompt. */
const NOW = '2026-06-15T12:00:00Z';

async function measure(name) {
  const path = join(folder, name);
  const source = parse(readFileSync(join(path, 'casewright.yaml'), 'utf8'));
  const agent = JSON.parse(readFileSync(join(path, 'agent.json'), 'utf8'));
  const written = await collect(generate(await loadSuite(path), { model: 'none' }));
  const file = join(keep, `${name}.json`);
  writeFileSync(file, JSON.stringify({ now: NOW, ...textOnly({ source, agent, cases: written }) }, null, 2));

  const [started, usedBefore] = [performance.now(), process.cpuUsage()];
  const { drafts } = await draftJob(await loadSuite(file), { model, cache, ...replay?.options, write: true });
  const seconds = Math.round((performance.now() - started) / 1000);
  const { user, system } = process.cpuUsage(usedBefore);
  const cpu = Math.round((user + system) / 1e6);
  const suite = await loadSuite(file);
  const cases = drafts > 0 ? await collect(generate(suite, { model: 'none' })) : [];
  const isGraded = ({ expected }) =>
    expected.fields?.[agent.field] !== undefined && !expected.ungraded?.includes(agent.field);
  const questions = suite.specs.flatMap(({ open }) => open).filter(({ answers }) => answers).length;
  return { name, drafts, seconds, cpu, questions, graded: cases.filter(isGraded).length, ...score(path, cases) };
}

const rowOf = ({ name, drafts, seconds, cpu, questions, graded, wrongLabels, caught, faults }) => [
  name,
  drafts,
  seconds,
  cpu,
  questions,
  percent(caught, faults),
  percent(graded - wrongLabels, graded),
];

const names = only?.split(',') ?? readdirSync(folder).filter((name) => existsSync(join(folder, name, 'faults.json')));
const results = [];
for (const name of names) {
  results.push(await measure(name));
  // An embedded model takes minutes for each.
  if (!replay) console.error(rowOf(results.at(-1)).join(' | '));
}
replay?.close();

if (!replay?.waiting.size) {
  const keys = ['drafts', 'seconds', 'cpu', 'questions', 'graded', 'wrongLabels', 'caught', 'faults'];
  const total = Object.fromEntries(keys.map((key) => [key, results.reduce((sum, result) => sum + result[key], 0)]));
  printTable(
    ['policy', 'usable drafts', 'seconds', 'CPU seconds', 'questions', 'faults caught', 'graded labels right'],
    [...results, { ...total, name: 'all' }].map(rowOf),
  );
}
