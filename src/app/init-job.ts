import { existsSync, writeFileSync } from 'node:fs';
import { dirname, extname, relative } from 'node:path';
import type { AgentConfig } from '../agent/agent-config.js';
import { fromCurl } from '../agent/from-curl.js';
import { variablesIn } from '../agent/template.js';
import { CasewrightError } from '../base/errors.js';
import { getAt, type Json } from '../base/json.js';
import { startOfToday } from '../base/time.js';
import { DOCUMENT_TYPES } from '../documents/read-blocks.js';
import { isJsonText, MAX_DOCUMENT_BYTES, readDocument } from '../files/read-document.js';
import { readRecords } from '../files/read-records.js';
import { MEGABYTE, readText } from '../files/read-text.js';
import { prepare, writing } from '../files/write-file.js';
import { inferSchema, sampleIn } from '../schema/infer.js';
import { isSchemaLike } from '../schema/schema-or-sample.js';
import { loadSchema, splitSelector } from '../schema/source.js';
import { starterSuite } from '../suite/starter-suite.js';
import { readTools } from '../tools/read-tools.js';

export interface InitJobOptions {
  /** A schema, sample payloads or a cURL command, told apart by what it holds. */
  file?: string;
  schema?: string;
  sample?: string;
  /** A cURL command, or a file that has one. */
  curl?: string;
  /** The text of `curl`, where the caller has read it. */
  curlText?: string;
  /** A file of the agent's tool definitions. */
  tools?: string;
  /** The suite file. Paths in the suite are relative to it. */
  out: string;
  /** Takes the suite's text in place of that file. */
  output?(text: string): void;
}

export interface InitReport {
  warnings: string[];
  /** The environment variables that stand in the suite for the command's credentials. */
  variables: string[];
}

/** Writes a starter suite. It never overwrites one. */
export function initJob(options: InitJobOptions): InitReport {
  const { input, agent, ...report } = readStart(options);
  const { out, tools } = options;
  if (tools !== undefined) {
    const { tools: list, warnings } = readTools([tools], startOfToday());
    if (list.length === 0) throw new CasewrightError('file_invalid', `no tool could be read. ${warnings.join(' ')}`);
    report.warnings.push(...warnings);
  }
  saveNewSuite(options, starterSuite(input, agent, tools && pathFrom(out, tools)));
  return report;
}

/** What a new suite starts from: its `input` and its `agent`. */
export function readStart(options: InitJobOptions): InitReport & { input?: Json; agent?: AgentConfig } {
  const { file: named, schema, sample, curl, curlText, out, output } = options;
  if ([named, schema, sample].filter(Boolean).length > 1) {
    throw new CasewrightError('option_invalid', 'give one schema or one file of samples');
  }
  if (!output && existsSync(out)) {
    throw new CasewrightError('file_unwritable', `${out} exists already; edit it, or name another file with --out`);
  }
  const command = curlText ?? curlCommandIn(curl ?? named, curl !== undefined);
  const request = command === undefined ? undefined : fromCurl(command);
  const file = request && curl === undefined ? undefined : named;
  const schemaFile = schema ?? (file !== undefined && isSchemaFile(file) ? file : undefined);
  const sampleFile = schemaFile === undefined ? (sample ?? file) : undefined;

  const warnings: string[] = [];
  let input: Json | undefined = sampleFile === undefined ? undefined : inferSchema(readSamples(sampleFile));
  if (request) input ??= request.sample === undefined ? undefined : inferSchema([request.sample]);
  if (schemaFile !== undefined) {
    warnings.push(...loadSchema(schemaFile).warnings);
    const [path, selector] = splitSelector(schemaFile);
    input = pathFrom(out, path) + (selector === undefined ? '' : `#${selector}`);
  }
  return { input, agent: request?.agent, warnings, variables: variablesIn(request?.agent) };
}

/** A path as the suite file at `out` gives it. */
export function pathFrom(out: string, path: string): string {
  return relative(dirname(out), path).replaceAll('\\', '/');
}

export function saveNewSuite({ out, output }: InitJobOptions, text: string): void {
  if (output) output(text);
  else {
    prepare(out);
    writing(out, () => writeFileSync(out, text, { flag: 'wx' }));
  }
}

/** Whether a file that is named with no flag is a document to read, and no schema, sample or command. */
export function isPolicyFile(file: string): boolean {
  const extension = extname(file).toLowerCase();
  if (extension === '.json' || !DOCUMENT_TYPES.includes(extension) || isCurlCommand(file)) return false;
  if (!['.txt', '.md'].includes(extension)) return true;
  const text = readText(file, MAX_DOCUMENT_BYTES);
  return !isCurlCommand(withoutComments(text)) && !/^\s*(\[\s*)?(\{|")/.test(text);
}

const isCurlCommand = (text: string): boolean => /^\s*(\$ )?curl(\.exe)?\s/.test(text);
const withoutComments = (text: string): string => text.replace(/^(#.*\n|\s)+/, '');

/** The command itself, or the one in a file. */
function curlCommandIn(given: string | undefined, isMeant: boolean): string | undefined {
  if (given === undefined || isCurlCommand(given)) return given;
  const text =
    isMeant || (existsSync(given) && !/\.(json\w?|ya?ml)$/i.test(given))
      ? withoutComments(readText(given, MEGABYTE))
      : '';
  return isMeant || isCurlCommand(text) ? text : undefined;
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
  const [document, text] = [readDocument(file), readText(file, MAX_DOCUMENT_BYTES)];
  const value = isJsonText(file, text) ? sampleIn(text) : document.value;
  const isChat = Array.isArray(value) && value.every((item) => getAt(item, ['role']) !== undefined);
  return Array.isArray(value) && !isChat ? value : [value];
}
