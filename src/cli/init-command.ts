import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { fromCurl } from '../agent/from-curl.js';
import { variablesIn } from '../agent/template.js';
import { CasewrightError } from '../core/errors.js';
import { getAt, type Json } from '../core/json.js';
import { readDocument } from '../core/read-document.js';
import { readRecords } from '../core/read-records.js';
import { MEGABYTE, readText } from '../core/read-text.js';
import { writing } from '../core/write-file.js';
import { inferSchema } from '../schema/infer.js';
import { isSchemaLike, loadSchema, splitSelector } from '../schema/source.js';
import { starterSuite } from '../suite/starter-suite.js';
import { EXIT, type ExitCode, say } from './terminal.js';

interface InitFlags {
  schema?: string;
  sample?: string;
  curl?: string;
  out: string;
}

export async function initCommand(
  named: string | undefined,
  { schema, sample, curl, out }: InitFlags,
): Promise<ExitCode> {
  if ([named, schema, sample].filter(Boolean).length > 1) {
    throw new CasewrightError('option_invalid', 'give one schema or one file of samples');
  }
  if (out !== '-' && existsSync(out)) {
    throw new CasewrightError('file_unwritable', `${out} exists already; edit it, or name another file with --out`);
  }
  const command = curlCommandIn(curl ?? named, curl !== undefined);
  const request = command === undefined ? undefined : fromCurl(command);
  const file = request && curl === undefined ? undefined : named;
  const schemaFile = schema ?? (file !== undefined && isSchemaFile(file) ? file : undefined);
  const sampleFile = schemaFile === undefined ? (sample ?? file) : undefined;

  let input: Json | undefined = sampleFile === undefined ? undefined : inferSchema(readSamples(sampleFile));
  if (request) input ??= request.sample === undefined ? undefined : inferSchema([request.sample]);
  if (schemaFile !== undefined) {
    for (const warning of loadSchema(schemaFile).warnings) say(`warning: ${warning}`);
    const [path, selector] = splitSelector(schemaFile);
    input = relative(dirname(out), path).replaceAll('\\', '/') + (selector === undefined ? '' : `#${selector}`);
  }
  const text = starterSuite(input, request?.agent);
  const variables = variablesIn(request?.agent);
  if (variables.length > 0) say(`No credential was copied. Before "casewright run", set ${variables.join(', ')}.`);
  if (out === '-') process.stdout.write(text);
  else {
    writing(out, () => {
      mkdirSync(dirname(out), { recursive: true });
      writeFileSync(out, text, { flag: 'wx' });
    });
    say(
      `Wrote ${out}. Describe your agent and its specs there, then run "casewright generate${out === 'casewright.yaml' ? '' : ` ${out}`}".`,
    );
  }
  return EXIT.ok;
}

/** The command itself, or the one in a file or on standard input. */
function curlCommandIn(given: string | undefined, isMeant: boolean): string | undefined {
  const isCommand = (text: string): boolean => /^\s*(\$ )?curl(\.exe)?\s/.test(text);
  if (given === undefined || isCommand(given)) return given;
  if (given === '-' && isMeant) return readFileSync(0, 'utf8');
  const text =
    isMeant || (existsSync(given) && !/\.(json\w?|ya?ml)$/i.test(given))
      ? readText(given, MEGABYTE).replace(/^(#.*\n|\s)+/, '')
      : '';
  return isMeant || isCommand(text) ? text : undefined;
}

const isJsonLines = (file: string): boolean => /\.(jsonl|ndjson)$/i.test(file);

function isSchemaFile(file: string): boolean {
  return (
    splitSelector(file)[1] !== undefined ||
    (!isJsonLines(file) && isSchemaLike({ document: readDocument(file), path: [] }))
  );
}

/** A list at the top holds several samples, unless it is a chat history. */
function readSamples(file: string): Json[] {
  if (isJsonLines(file)) return readRecords(file).map(({ value }) => value);
  const { value } = readDocument(file);
  const isChat = Array.isArray(value) && value.every((item) => getAt(item, ['role']) !== undefined);
  return Array.isArray(value) && !isChat ? value : [value];
}
