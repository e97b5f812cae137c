import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { availableParallelism, cpus } from 'node:os';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';

const require = createRequire(import.meta.url);

/** The data folder and the flags. Benchmarks read outside data where it lies, and copy none of it. */
export function readArguments(usage, options = {}) {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { model: { type: 'string' }, ...options },
  });
  if (positionals.length !== 1) {
    console.error(`usage: ${usage}`);
    process.exit(2);
  }
  console.log(
    `${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}, model ${values.model?.split('/').at(-1) ?? 'none'}\n`,
  );
  return { folder: resolve(positionals[0]), ...values };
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
