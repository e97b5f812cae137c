// Document cases on a bank's knowledge base. With --model, it also prints 30 for a reader to judge.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate, loadSuite } from '../dist/index.js';
import {
  collect,
  inRepository,
  measure,
  median,
  percent,
  printTable,
  readArguments,
  scratchFolder,
} from './support.mjs';

const {
  folder,
  model,
  seed = '1',
} = readArguments('node bench/documents.mjs TAU2_FOLDER [--model ID] [--seed N]', { seed: { type: 'string' } });
const scratch = scratchFolder();
cpSync(join(folder, 'bank'), join(scratch, 'bank'), { recursive: true });
writeFileSync(
  join(scratch, 'casewright.yaml'),
  'product: Support agent of a retail bank.\ngenerate: { accuracy: { documents: bank } }',
);
const write = async (options) => generate(await loadSuite(scratch), { seed: Number(seed), ...options });

const questionOf = ({ input, story }) => [input.user_message, ...(story.turns ?? [])].join(' ');
const pairsOf = (text) =>
  new Set(
    text
      .toLowerCase()
      .match(/\w+/g)
      .map((word, index, words) => `${words[index - 1]} ${word}`),
  );
function isNear(a, b) {
  const [ours, theirs] = [a, b].map((one) => pairsOf(questionOf(one)));
  const shared = [...ours].filter((pair) => theirs.has(pair)).length;
  return shared / (ours.size + theirs.size - shared) >= 0.8;
}

function row(name, cases) {
  const sources = cases.flatMap(({ expected }) => expected.sources);
  const verbatim = sources.filter(({ document, quote }) =>
    readFileSync(join(scratch, document), 'utf8').includes(quote),
  );
  const repeats = cases.filter((one, index) => cases.slice(0, index).some((earlier) => isNear(one, earlier)));
  const distinct = (values) => new Set(values).size;
  return [
    name,
    cases.length,
    percent(verbatim.length, sources.length),
    distinct(cases.map(({ labels }) => labels.pattern)),
    distinct(sources.map(({ document }) => document)),
    percent(repeats.length, cases.length),
    cases.filter(({ provenance }) => provenance.flags).length,
  ];
}

const rows = [row('templates', await collect(await write({ model: 'none', count: 100 })))];
if (model) {
  const cases = [];
  for await (const one of await write({ model, count: 30 })) {
    const note = one.provenance.flags ? ` (template: ${one.provenance.flags})` : '';
    console.log(
      `${cases.push(one)}. ${one.labels.pattern}${note}: ${questionOf(one)}\n   ${one.expected.answer}\n   ${one.expected.sources.map(({ quote }) => quote).join(' | ')}`,
    );
  }
  rows.push(row('the model', cases));
}
printTable(
  ['written by', 'cases', 'quotes verbatim', 'patterns', 'documents', 'near-duplicates', 'replaced by a template'],
  rows,
);

const INDEX = `import { Corpus } from ${JSON.stringify(inRepository('dist/documents/corpus.js'))};
(await Corpus.index([process.argv[1] + '/0/' + process.argv[2]], '.', 1)).close();
const started = performance.now();
await Corpus.index([process.argv[1]], '.', 1);
console.log('ms', performance.now() - started);`;

const indexed = [];
for (const times of model ? [] : [1, 10, 50]) {
  const copies = join(scratch, `times-${times}`);
  for (let copy = 0; copy < times; copy++) {
    cpSync(join(folder, 'bank'), join(copies, String(copy)), { recursive: true });
  }
  const runs = [];
  // One document is indexed first, so that loading the code is not counted.
  for (let run = 0; run < 3; run++) {
    runs.push(await measure(['--input-type=module', '-e', INDEX, copies, 'checking-accounts-blue-account-001.md']));
  }
  indexed.push({
    times,
    ms: median(runs.map(({ output }) => Number(/ms (\S+)/.exec(output)[1]))),
    megabytes: median(runs.map(({ megabytes }) => megabytes)),
  });
}
if (!model) {
  printTable(
    ['corpus', 'indexing, ms', 'ratio', 'peak MB'],
    indexed.map(({ times, ms, megabytes }) => [
      `x${times}`,
      Math.round(ms),
      (ms / indexed[0].ms).toFixed(1),
      megabytes,
    ]),
  );
}
