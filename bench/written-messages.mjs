// Would a tester keep the model's messages, and was the read-back right about them? It prints every call, to be labelled.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { generate, loadSuite } from '../dist/index.js';
import { openModel } from '../dist/llm/open-model.js';
import { percent, printTable, readArguments } from './support.mjs';

const text = { type: 'string' };
const {
  folder,
  model = 'local',
  count = '15',
  minutes,
} = readArguments(
  'node bench/written-messages.mjs SUITES_FOLDER [--model ID] [--count CASES_A_SUITE] [--minutes LIMIT]',
  { count: text, minutes: text },
);
const signal = minutes && AbortSignal.timeout(Math.round(minutes * 60_000));

async function measure(name) {
  const print = (line) => console.log(JSON.stringify({ suite: name, ...line }));
  const totals = { made: 0, failed: 0, calls: 0, templates: 0 };
  const open = async (options) => {
    const opened = await openModel(options);
    const ask = async (request, usage) => {
      const reply = await opened.ask(request, usage);
      print({ call: ++totals.calls, prompt: request.prompt, reply });
      return reply;
    };
    return opened && { ...opened, ask };
  };
  const onEvent = ({ type, failure }) => type === 'case_failed' && print({ failed: ++totals.failed, ...failure });
  const options = { model, open, onEvent, signal, batch: 1, count: Number(count) };
  try {
    for await (const { spec, input, facts, story, expected, provenance } of generate(
      await loadSuite(join(folder, name)),
      options,
    )) {
      if (provenance.flags) totals.templates++;
      print({ case: ++totals.made, spec, input, facts, story, expected, flags: provenance.flags });
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  }
  return [name, totals.made, totals.failed, totals.calls, percent(totals.templates, totals.made)];
}

const rows = [];
for (const name of readdirSync(folder)) if (!signal?.aborted) rows.push(await measure(name));
printTable(['suite', 'cases', 'failed', 'calls', 'templates'], rows);
