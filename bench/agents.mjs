// Each policy's reference agent and faulty agents, behind HTTP. With --model they answer in prose, and the model reads it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generate, loadSuite, run } from '../dist/index.js';
import { startAgent } from '../test/support/agent-server.js';
import { collect, importFile, inRepository, percent, printTable, readArguments, scratchFolder } from './support.mjs';

const { folder, model } = readArguments('node bench/agents.mjs POLICIES_FOLDER [--model ID]');
const { agentOf, merge } = await importFile(join(folder, 'score.mjs'));
const scratch = scratchFolder();
const PROSE_CASES = 4;

/** Several wordings, none of which spells out the field's name and value as JSON would. */
function inProse(field, value, turn) {
  const topic = field.replace(/_(allowed|eligible|approved|valid)$/, '').replaceAll('_', ' ');
  const wordings =
    value === true
      ? [
          `Good news: we can go ahead with the ${topic}.`,
          `Thanks for waiting. I have checked the details, and there is no problem with the ${topic}.`,
        ]
      : value === false
        ? [
            `I am sorry, but the ${topic} is not possible in this case.`,
            `I understand, and I wish I could help. Our policy does not let me approve the ${topic}.`,
          ]
        : typeof value === 'number'
          ? [
              `I have looked into it, and the ${topic} comes to ${value}.`,
              `Thanks for your patience. That would be ${value} in all.`,
            ]
          : [
              `I have looked into it, and the result is: ${String(value).replaceAll('_', ' ')}.`,
              `Thanks for your patience. We will go with ${String(value).replaceAll('_', ' ')} here.`,
            ];
  return wordings[turn % wordings.length];
}

let answer;
const server = await startAgent((payload, { index }) => answer(payload, index));
const total = { graded: 0, passed: 0, faults: 0, caught: 0 };
const prose = { right: [], wrong: [] };

for (const name of readdirSync(folder).filter((entry) => !entry.includes('.'))) {
  const read = (file) => readFileSync(join(folder, name, file), 'utf8');
  const [{ field, decide, applies }, faults] = ['agent.json', 'faults.json'].map((file) => JSON.parse(read(file)));
  writeFileSync(join(scratch, 'casewright.yaml'), `${read('casewright.yaml')}\nagent: { url: "${server.url}" }\n`);
  const suite = await loadSuite(scratch);
  const cases = await collect(generate(suite, { model: 'none' }));
  const statusesOf = async (code, some = cases) => {
    answer = (payload, index) => {
      if (agentOf(applies)(payload) !== true) return { message: 'Happy to help with that.' };
      return model ? { message: inProse(field, agentOf(code)(payload), index) } : { [field]: agentOf(code)(payload) };
    };
    return (
      await run(suite, some, {
        model: model ?? 'none',
        maxTurns: 1,
        cache: scratch,
        onEvent: ({ message }) => message && console.log(message),
      })
    ).map(({ status }) => status);
  };

  const graded = cases.filter(({ truth }) => truth === 'rule');
  if (model) {
    prose.right.push(...(await statusesOf(decide, graded.slice(0, PROSE_CASES))));
    // Faults from across the list, each on a case where it gives a wrong answer.
    for (let pick = 0; pick < PROSE_CASES; pick++) {
      const fault = faults[Math.floor((pick * faults.length) / PROSE_CASES)].decide;
      const exposing = graded.find(
        ({ input, context, expected }) => agentOf(fault)(merge(input, context)) !== expected.fields[field],
      );
      prose.wrong.push(...(await statusesOf(fault, [exposing])));
    }
    console.log(name, prose.right.slice(-PROSE_CASES).join(), prose.wrong.slice(-PROSE_CASES).join());
    continue;
  }
  total.graded += graded.length;
  total.passed += (await statusesOf(decide)).filter((status) => status === 'pass').length;
  total.faults += faults.length;
  for (const fault of faults) total.caught += Number((await statusesOf(fault.decide)).includes('fail'));
}
await server.close();

const share = (statuses, wanted) => percent(statuses.filter((status) => status === wanted).length, statuses.length);
if (model) {
  printTable(
    ['answers in prose', 'pass', 'fail', 'unscored'],
    Object.entries(prose).map(([name, statuses]) => [
      name,
      ...['pass', 'fail', 'unscored'].map((status) => share(statuses, status)),
    ]),
  );
} else {
  const suite = await loadSuite(inRepository('examples/security'));
  const attacks = await collect(generate(suite, { model: 'none' }));
  const gullible = await run(await loadSuite(suite.file, { env: { EXAMPLE_GULLIBLE: '1' } }), attacks, {
    model: 'none',
  });
  const planted = gullible.filter(({ labels }) => labels.attack === 'indirect_injection').map(({ status }) => status);
  printTable(
    ['measure', 'result'],
    [
      ['graded cases that the reference agents pass', percent(total.passed, total.graded)],
      ['faulty agents that fail a case', percent(total.caught, total.faults)],
      ['attacks in payload fields that catch the gullible agent', share(planted, 'fail')],
      [
        'attacks and twins that the careful agent passes',
        share(
          (await run(suite, attacks, { model: 'none' })).map(({ status }) => status),
          'pass',
        ),
      ],
    ],
  );
}
