// Times `generate --model none` on large and hard suites, beside an earlier build. The unit is the time that the
// earlier build takes for a one-line rule.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ONE_LINE, SUITES } from './planning-suites.mjs';
import { CLI, measure, median, printTable, readArguments, scratchFolder } from './support.mjs';

const usage = 'node bench/planning.mjs EARLIER_BUILD [--runs N] [--only WORD] [--no-baseline]';
const {
  folder,
  runs = '3',
  only = '',
  'no-baseline': skipsBaseline,
} = readArguments(usage, { runs: { type: 'string' }, only: { type: 'string' }, 'no-baseline': { type: 'boolean' } });
const EARLIER = join(folder, 'dist/cli/main.js');
const cwd = join(scratchFolder(), 'suite');

function write(files) {
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(cwd, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
}

/** One run in an empty folder, or in one where only `before` has been generated. */
async function generate(cli, { files, before }) {
  const run = () => measure([cli, 'generate', '--model', 'none'], { cwd });
  rmSync(cwd, { recursive: true, force: true });
  mkdirSync(cwd);
  if (before) {
    write(before);
    await run();
  }
  write(files);
  const result = await run();
  const cases = result.code === 0 ? readFileSync(join(cwd, 'cases.jsonl'), 'utf8').split('\n').length - 1 : 0;
  return { ...result, cases };
}

const rows = [];
for (const suite of SUITES.filter(({ name }) => name.includes(only))) {
  // Each run has a unit of its own, taken just before it, so that a busy machine slows both alike.
  const pairs = [];
  for (let run = 0; run < Number(runs); run++)
    pairs.push([await generate(EARLIER, ONE_LINE), await generate(CLI, suite)]);
  const failed = pairs.flat().find(({ code }) => code !== 0);
  if (failed) throw new Error(`${suite.name}: ${failed.output}`);
  const unit = median(pairs.map(([{ seconds }]) => seconds));
  const earlier = skipsBaseline ? undefined : await generate(EARLIER, suite);
  rows.push([
    suite.name,
    pairs[0][1].cases,
    unit.toFixed(1),
    earlier?.code === 0 ? `${(earlier.seconds / unit).toFixed(1)} (${earlier.cases} cases)` : '-',
    median(pairs.map(([one, { seconds }]) => seconds / one.seconds)).toFixed(1),
    median(pairs.map(([one, { cpuSeconds }]) => cpuSeconds / one.cpuSeconds)).toFixed(1),
    suite.atMost,
    Math.max(...pairs.map(([, { megabytes }]) => megabytes)),
  ]);
}
printTable(['suite', 'cases', 'unit, s', 'earlier build, units', 'units', 'units of CPU', 'at most', 'peak MB'], rows);
