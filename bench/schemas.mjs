// Structural validity on real schemas, by stock Ajv: with no model, through each provider, and with an embedded model.
import { join } from 'node:path';
import { generate as sample } from 'json-schema-faker';
import { populate } from '../dist/index.js';
import { startProvider, TEST_KEYS } from '../test/support/provider-server.js';
import { percent, printTable, readArguments, readLines, referenceValidator } from './support.mjs';

const { folder, model } = readArguments('node bench/schemas.mjs SCHEMAS_FOLDER [--model local:FILE]');
const schemas = readLines(join(folder, 'schemas.jsonl')).map((entry) => ({
  ...entry,
  isValid: referenceValidator(entry.schema),
}));
const COUNT = 5;
const EMBEDDED_SAMPLE = 50;

const populating = (options) => async (schema) => (await populate({ schema, ...options })).map(({ input }) => input);

async function measure(method, entries, payloadsOf) {
  const totals = { sound: 0, alike: 0, valid: 0, seconds: 0 };
  for (const { name, schema, isValid } of entries) {
    const started = performance.now();
    const payloads = await payloadsOf(schema).catch(
      (error) => void console.error(`${method}: ${name}: ${error.message.slice(0, 200)}`),
    );
    totals.seconds += (performance.now() - started) / 1000;
    if (!payloads) continue;
    const valid = payloads.filter((payload) => isValid(payload)).length;
    totals.valid += valid;
    if (valid === payloads.length) totals.sound++;
    if (payloads.length > 1 && new Set(payloads.map((payload) => JSON.stringify(payload))).size === 1) totals.alike++;
  }
  return { ...totals, method, share: percent(totals.sound, entries.length) };
}

/** Casewright validates what it writes, so the peer is timed with a validator too. */
async function bySampler(schema) {
  const isValid = referenceValidator(schema);
  const payloads = [];
  for (let seed = 1; seed <= COUNT; seed++) payloads.push(await sample(schema, { seed }));
  for (const payload of payloads) isValid(payload);
  return payloads;
}

const sampled = [
  await measure('Casewright', schemas, populating({ model: 'none', count: COUNT })),
  await measure('json-schema-faker and Ajv', schemas, bySampler),
];
printTable(
  ['no model', `schemas with ${COUNT} valid of ${COUNT}`, 'all alike', 'valid payloads a second'],
  sampled.map(({ method, share, alike, valid, seconds }) => [method, share, alike, Math.round(valid / seconds)]),
);

Object.assign(process.env, TEST_KEYS);
globalThis.AI_SDK_LOG_WARNINGS = false;
const hosted = [];
for (const provider of ['openai', 'anthropic', 'google']) {
  const server = await startProvider(provider);
  const fresh = await measure(provider, schemas, populating({ ...server.options, count: 2 }));
  const storied = await measure(
    provider,
    schemas,
    populating({ ...server.options, stories: ['A user sends a typical request.'] }),
  );
  hosted.push([
    provider,
    fresh.share,
    storied.share,
    `${server.rejected.length} of ${server.requests.length + server.rejected.length}`,
  ]);
  await server.close();
}
printTable(['loopback provider', 'valid, fresh', 'valid, from a story', 'requests rejected'], hosted);

if (model) {
  const evenly = schemas.filter((_, index) => index % Math.ceil(schemas.length / EMBEDDED_SAMPLE) === 0);
  console.log(
    `Valid with the embedded model: ${(await measure('embedded', evenly, populating({ model, count: 1 }))).share}`,
  );
}
