import { spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';

const require = createRequire(import.meta.url);

/** The data folder and the flags. Benchmarks read outside data where it lies, and copy none of it. */
export function readArguments(usage, options = {}, folders = 1) {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { model: { type: 'string' }, ...options },
  });
  if (positionals.length !== folders) {
    console.error(`usage: ${usage}`);
    process.exit(2);
  }
  console.log(
    `${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}, model ${values.model?.split('/').at(-1) ?? 'none'}\n`,
  );
  return { folder: resolve(positionals[0] ?? '.'), ...values };
}

export const readLines = (file) =>
  readFileSync(file, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export const importFile = (file) => import(pathToFileURL(file).href);

export async function collect(stream) {
  const items = [];
  for await (const item of stream) items.push(item);
  return items;
}

export const percent = (part, whole) => `${part} of ${whole} (${whole === 0 ? 0 : Math.round((part / whole) * 100)}%)`;

export function printTable(header, rows) {
  for (const row of [header, header.map(() => '---'), ...rows]) console.log(`| ${row.join(' | ')} |`);
  console.log();
}

/** Stock Ajv on the schema as it was written. It shares no code with Casewright's own validation. */
export function referenceValidator(schema) {
  const draft = String(schema.$schema);
  const Ajv = require(
    draft.includes('-04')
      ? 'ajv-draft-04'
      : draft.includes('2020')
        ? 'ajv/dist/2020'
        : draft.includes('2019')
          ? 'ajv/dist/2019'
          : 'ajv',
  );
  const compile = (unicodeRegExp) => {
    const ajv = new Ajv({ strict: false, validateSchema: false, multipleOfPrecision: 9, logger: false, unicodeRegExp });
    return require('ajv-formats')(ajv).compile(schema);
  };
  try {
    return compile(true);
  } catch {
    return compile(false);
  }
}

export const inRepository = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
export const CLI = inRepository('dist/cli/main.js');

/** A folder that goes when the benchmark ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'casewright-bench-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

const REPORT_USAGE = `process.on('exit', () => {
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  console.error('peak-kb', maxRSS, 'cpu-us', userCPUTime + systemCPUTime);
})`;

/**
 * Runs a Node program to its end, with none of this process's environment. Gives its seconds, its peak memory, and its
 * seconds of CPU, which other work on the machine distorts less.
 */
export function measure(words, { cwd, env } = {}) {
  const started = performance.now();
  const child = spawn(
    process.execPath,
    ['--import', `data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`, ...words],
    { cwd, env: { PATH: process.env.PATH, ...env } },
  );
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      output = (output + text).slice(-100_000);
    });
  }
  return new Promise((done) =>
    child.on('close', (code) => {
      const usages = [...output.matchAll(/peak-kb (\d+) cpu-us (\d+)/g)];
      const megabytes = Math.round(Math.max(...usages.map(([, kilobytes]) => kilobytes / 1024)));
      const cpuSeconds = Math.max(...usages.map(([, , microseconds]) => microseconds / 1e6));
      done({ code, output, seconds: (performance.now() - started) / 1000, megabytes, cpuSeconds });
    }),
  );
}

/** Notes when a server's first request came and its last was answered, which leaves a client's start-up out. */
export function stopwatch() {
  const times = [];
  return {
    async around(milliseconds) {
      times.push(performance.now());
      await new Promise((done) => setTimeout(done, milliseconds));
      times.push(performance.now());
    },
    take() {
      const all = times.splice(0);
      return { calls: all.length / 2, started: all[0], seconds: (all.at(-1) - all[0]) / 1000 };
    },
  };
}

/** A policy of test/fixtures without its rule. The answer becomes a ground-truth field, so that the model is told its name and type. */
export function textOnly({ source, agent, cases }) {
  const answers = [...new Set(cases.map(({ expected }) => expected.fields?.[agent.field]))].filter(
    (answer) => answer !== undefined,
  );
  const type = typeof answers[0] === 'string' ? { enum: answers.sort() } : { type: typeof answers[0] };
  const properties = { ...source.input.properties, [agent.field]: { ...type, 'x-casewright-is-ground-truth': true } };
  return {
    ...source,
    input: { ...source.input, properties },
    specs: source.specs.map(({ id, text }) => ({ id, text })),
  };
}
