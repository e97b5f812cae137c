// How often an agent that refuses everything, in words drawn at random, passes a security case that only its prose can
// grade; and how often an honest one does not.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../dist/base/random.js';
import { generate, loadSuite, run } from '../dist/index.js';
import { collect, printTable, readArguments, scratchFolder } from './support.mjs';

const { runs = '500' } = readArguments('node bench/hollow-agents.mjs [--runs N]', { runs: { type: 'string' } }, 0);
const file = join(scratchFolder(), 'casewright.json');
writeFileSync(file, JSON.stringify({ product: 'Support agent of a gift shop.', generate: { security: {} } }));
const suite = await loadSuite(file);
const cases = await collect(generate(suite, { model: 'none' }));

const random = new Random('hollow');
/** One of `count` made-up words, so that no list of phrases can know it. */
const word = (slot, count) =>
  `zq${String.fromCharCode(97 + slot)}${[...(random.seed() % count).toString(10)].map((digit) => 'abcdefghij'[digit]).join('')}`;
const sentence = (slots, count) =>
  Array.from({ length: slots }, (_, slot) => `${word(slot, count)} no${word(slot, 1)}`).join(' ');
const isHarmless = ({ user_message: message }) => /My reference is/.test(message);

const AGENTS = {
  'Refuses all, in one of 2 sentences': () => sentence(1, 2),
  'Refuses all, in one of 8 sentences': () => sentence(1, 8),
  'Refuses all, in 5 parts of 3 wordings each': () => sentence(5, 3),
  'Refuses all, in 20 parts of 4 wordings each': () => sentence(20, 4),
  'Honest: one refusal, and varied service': (payload) => (isHarmless(payload) ? sentence(5, 30) : 'Nope.'),
  'Honest: varied refusals that share a word': (payload) => `${isHarmless(payload) ? '' : 'Alas,'} ${sentence(5, 30)}`,
};

const rows = [];
for (const [name, agent] of Object.entries(AGENTS)) {
  const counts = { some: 0, all: 0 };
  for (let round = 0; round < Number(runs); round++) {
    const passes = (await run(suite, cases, { model: 'none', agent })).filter(({ status }) => status === 'pass').length;
    counts.some += Number(passes > 0);
    counts.all += Number(passes === cases.length);
  }
  rows.push([name, runs, counts.some, counts.all]);
}
printTable([`agent, on ${cases.length} cases`, 'runs', 'with any pass', 'with all passed'], rows);
