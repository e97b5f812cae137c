// Planning questions on documents whose sentences are all alike, where every search matches every passage.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../dist/base/random.js';
import { inRepository, measure, median, printTable, scratchFolder } from './support.mjs';

const [baseline] = process.argv.slice(2);
const SENTENCES = 60;
const random = new Random(1);
const word = () => Array.from({ length: 3 }, () => random.pick('bcdfglmnprst') + random.pick('aeiou')).join('');
const sentence = () => `The ${word()} fee for the ${word()} service is $${random.integer(100, 999)} each month.`;

function suiteWith(documents) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'docs'));
  for (let index = 0; index < documents; index++) {
    const text = [`# P${word()} Plan`, ...Array.from({ length: SENTENCES }, sentence)].join('\n\n');
    writeFileSync(join(folder, 'docs', `${index}.md`), text);
  }
  writeFileSync(
    join(folder, 'casewright.yaml'),
    'product: Support.\ngenerate: { accuracy: { count: 28, documents: docs } }',
  );
  return folder;
}

async function row(name, main, documents, runs) {
  const folder = suiteWith(documents);
  const results = [];
  for (let run = 0; run < runs; run++) {
    results.push(await measure([main, 'generate', folder, '--model', 'none']));
  }
  const seconds = median(results.map(({ cpuSeconds }) => cpuSeconds));
  return [
    name,
    documents,
    documents * SENTENCES,
    seconds.toFixed(1),
    median(results.map(({ megabytes }) => megabytes)),
  ];
}

const rows = [];
for (const documents of [20, 200, 2000])
  rows.push(await row('this build', inRepository('dist/cli/main.js'), documents, 3));
for (const documents of baseline ? [5, 10, 20] : []) rows.push(await row('baseline', baseline, documents, 1));
printTable(['build', 'documents', 'sentences', 'CPU, s', 'peak MB'], rows);
