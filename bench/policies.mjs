// Three ways to test an agent against a policy, each with as many cases as the written rule takes.
// Results are kept in --work, so a run that was cut off goes on where it stopped.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generate as sample } from 'json-schema-faker';
import { parse } from 'yaml';
import { planSuite } from '../dist/generators/plan-suite.js';
import { generate, loadSuite } from '../dist/index.js';
import { openModel } from '../dist/llm/open-model.js';
import { chooseValues } from '../dist/populate/choose-values.js';
import { SceneBuilder } from '../dist/populate/scene-builder.js';
import { collect, importFile, percent, printTable, readArguments, referenceValidator, textOnly } from './support.mjs';

const usage = 'node bench/policies.mjs POLICIES_FOLDER [--model ID] [--work FOLDER]';
const {
  folder,
  model,
  work = join(tmpdir(), `casewright-policies-${process.pid}`),
} = readArguments(usage, { work: { type: 'string' } });
const { score, merge, agentOf } = await importFile(join(folder, 'score.mjs'));
const MESSAGES_PER_POLICY = 4;
mkdirSync(work, { recursive: true });

async function kept(name, compute) {
  const file = join(work, `${name}.json`);
  if (!existsSync(file)) writeFileSync(file, JSON.stringify(await compute()));
  return JSON.parse(readFileSync(file, 'utf8'));
}

function suiteOf(name, source) {
  const file = join(work, `${name}.suite.json`);
  writeFileSync(file, JSON.stringify(source));
  return loadSuite(file);
}

/** The sampler can't label, so it is given the right labels. */
async function bySampler({ source, agent, cases }) {
  const payloads = await Promise.all(cases.map((_, seed) => sample(source.input, { seed: seed + 1 })));
  const label = (payload) =>
    agentOf(agent.applies)(payload) === true ? { [agent.field]: agentOf(agent.decide)(payload) } : {};
  return payloads.map((input) => ({ input, expected: { fields: label(input) } }));
}

/** Only the call that picks the values and the answer is made, since the score never reads a message. */
async function byModelFromText(policy) {
  const suite = await suiteOf(`${policy.name}-text`, textOnly(policy));
  const { briefs } = await planSuite(suite, { seed: 1, count: policy.cases.length });
  const opened = await openModel({ model, emit() {} });
  const context = { ...suite, schema: suite.rulebook.schema, seed: 1, model: opened };
  const cases = [];
  for (const brief of briefs) {
    const builder = new SceneBuilder(brief, context);
    const isAsked = brief.labels.proximity !== 'tangential';
    if (isAsked) await chooseValues(opened, builder, brief, context);
    const { payload } = builder.scene;
    cases.push({
      input: payload,
      expected: { fields: isAsked ? { [policy.agent.field]: payload[policy.agent.field] } : {} },
    });
  }
  await opened.close();
  return cases;
}

const policies = [];
for (const name of readdirSync(folder).filter((entry) => existsSync(join(folder, entry, 'faults.json')))) {
  const path = join(folder, name);
  const started = performance.now();
  const cases = await collect(generate(await loadSuite(path), { model: 'none' }));
  const seconds = (performance.now() - started) / 1000;
  const source = parse(readFileSync(join(path, 'casewright.yaml'), 'utf8'));
  policies.push({
    name,
    path,
    cases,
    seconds,
    source,
    agent: JSON.parse(readFileSync(join(path, 'agent.json'), 'utf8')),
  });
}

printTable(
  ['policy', 'cases', 'seconds', 'faults caught', 'wrong labels', 'impossible', 'invalid'],
  policies.map(({ name, path, cases, seconds, source }) => {
    const { caught, faults, wrongLabels, impossible } = score(path, cases);
    const isValid = referenceValidator(source.input);
    const truthOf = ({ expected }) =>
      Object.fromEntries(Object.entries(expected.fields ?? {}).filter(([key]) => key in source.input.properties));
    const invalid = cases.filter((one) => !isValid(merge(merge(one.input, one.context), truthOf(one)))).length;
    return [name, cases.length, seconds.toFixed(1), `${caught} of ${faults}`, wrongLabels, impossible, invalid];
  }),
);

async function measure(method, casesOf) {
  const totals = { cases: 0, caught: 0, faults: 0, labelled: 0, wrongLabels: 0 };
  for (const policy of policies) {
    const cases = await casesOf(policy);
    const isLabelled = ({ expected }) =>
      expected.fields?.[policy.agent.field] !== undefined && !expected.ungraded?.includes(policy.agent.field);
    const result = { ...score(policy.path, cases), labelled: cases.filter(isLabelled).length };
    for (const key of Object.keys(totals)) totals[key] += result[key];
  }
  return [
    method,
    totals.cases,
    percent(totals.caught, totals.faults),
    percent(totals.labelled - totals.wrongLabels, totals.labelled),
  ];
}

const fromText =
  model &&
  (await measure('model, from the text alone', (policy) =>
    kept(`${policy.name}-values-${policy.cases.length}`, () => byModelFromText(policy)),
  ));
const rows = [
  await measure('json-schema-faker, given the labels', bySampler),
  fromText,
  await measure('written rule', ({ cases }) => cases),
];
printTable(['method', 'cases', 'faults caught', 'labels right'], rows.filter(Boolean));

if (model) {
  const written = [];
  for (const { name, path } of policies) {
    written.push(
      ...(await kept(`${name}-messages`, async () =>
        collect(generate(await loadSuite(path), { model, count: MESSAGES_PER_POLICY })),
      )),
    );
  }
  const flagged = (pattern) =>
    written.filter(({ provenance }) => provenance.flags?.some((flag) => pattern.test(flag))).length;
  console.log(
    `Messages around a written rule's facts, flagged as contradicting them: ${percent(flagged(/reads as|gives another|makes up/), written.length)}`,
  );
  console.log(`Flagged for any reason: ${percent(flagged(/./), written.length)}`);
}
