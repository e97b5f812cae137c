// Narrative validity: do the fields hold what real users' messages say?
import { join } from 'node:path';
import { generate as sample } from 'json-schema-faker';
import { populate } from '../dist/index.js';
import { importFile, percent, printTable, readArguments, readLines, referenceValidator } from './support.mjs';

const { folder, model = 'local' } = readArguments('node bench/messages.mjs MESSAGES_FOLDER [--model ID]');
const { score } = await importFile(join(folder, 'score.mjs'));
const messages = readLines(join(folder, 'messages.jsonl'));

async function measure(name, payloadOf) {
  const totals = { calls: 0, milliseconds: 0, valid: 0 };
  const payloads = new Map();
  for (const { id, message, schema } of messages) {
    const payload = await payloadOf(message, schema, totals);
    payloads.set(id, payload);
    if (referenceValidator(schema)(payload)) totals.valid++;
  }
  const { right, fields } = score(messages, payloads);
  const each = (total) => (total / messages.length).toFixed(2);
  return [
    name,
    percent(right, fields),
    percent(totals.valid, messages.length),
    each(totals.calls),
    each(totals.milliseconds / 1000),
  ];
}

const populating = (id) => async (message, schema, totals) => {
  // The clock starts once the model has loaded.
  const onEvent = (event) => {
    if (event.type === 'started') totals.milliseconds -= performance.now();
    if (event.type !== 'finished') return;
    totals.milliseconds += performance.now();
    totals.calls += event.usage.calls;
  };
  const [{ input }] = await populate({ schema, stories: [message], model: id, onEvent });
  return input;
};

printTable(
  ['method', 'fields right', 'payloads valid', 'calls a case', 'seconds a case'],
  [
    await measure('json-schema-faker', (_, schema) => sample(schema, { seed: 1 })),
    await measure('Casewright, no model', populating('none')),
    await measure('Casewright, with the model', populating(model)),
  ],
);
