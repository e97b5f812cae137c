import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import { CasewrightError } from '../core/errors.js';
import type { Env } from '../core/events.js';
import { formatPath, getAt, isObject, type Json, type JsonObject, jsonEqual, type Path, sha256 } from '../core/json.js';
import { checkNesting, isJsonText, MAX_DOCUMENT_BYTES, parseDocument } from '../core/read-document.js';
import { readText } from '../core/read-text.js';
import { replaceFile } from '../core/write-file.js';
import { withContent } from '../suite/edit-document.js';
import { suiteFrom } from '../suite/load-suite.js';
import type { Suite } from '../suite/suite.js';
import type { Problem, SuiteFile } from './api.js';
import { Refusal } from './refusal.js';

/** A suite as it is being edited. `schema` is the input's, wherever that is kept. */
export interface Draft {
  value: JsonObject;
  schema?: Json;
}

interface Source {
  file: string;
  text: string;
  value?: Json;
  problem?: string;
}

const COMMANDS = [
  ['agent', 'command'],
  ['agent', 'setup', 'command'],
];

export class DraftError extends CasewrightError {
  constructor(readonly problem: Problem) {
    super('suite_invalid', problem.message);
  }
}

/** Reads and writes a suite's file, and its input schema's, keeping their comments. */
export class SuiteEditor {
  constructor(
    private readonly file: string,
    private readonly env: Env,
  ) {}

  read(): SuiteFile {
    const [suite, schema] = this.sources();
    const value = isObject(suite.value) ? suite.value : undefined;
    return {
      version: existsSync(this.file) ? sha256([suite.text, schema?.text]).slice(0, 16) : 'new',
      text: suite.text,
      value,
      schema: schema ? schema.value : typeof value?.input === 'string' ? undefined : value?.input,
      problem: suite.problem ?? schema?.problem,
    };
  }

  /** The suite that the draft would be. An error says where in the draft its fault lies. */
  async load(draft: Draft): Promise<Suite> {
    const [saved, schemaFile] = this.sources();
    checkNesting(draft, 'the suite');
    requireSameCommands(saved.value, draft.value);
    const isAsSaved = draft.schema === undefined || (schemaFile && jsonEqual(schemaFile.value, draft.schema));
    const value = isAsSaved ? draft.value : { ...draft.value, input: draft.schema as Json };
    const places = new Map<string, Path>();
    const placeOf = (path: Path): string => {
      const place = formatPath(path) || 'the suite';
      places.set(place, path);
      return place;
    };
    try {
      return await suiteFrom({ value, file: this.file, placeOf }, this.env);
    } catch (error) {
      if (!CasewrightError.isInstance(error)) throw error;
      const [place] = [...places.keys()]
        .filter((known) => error.message.startsWith(known))
        .sort((a, b) => b.length - a.length);
      throw new DraftError({ message: withServeHint(error.message), path: places.get(place ?? '') });
    }
  }

  /** Writes only a suite that loads, and only over the version that the caller saw. */
  async save(version: string, change: Draft | { text: string }): Promise<SuiteFile> {
    this.requireVersion(version);
    const draft = 'text' in change ? { value: parseDocument(change.text, this.file).value as JsonObject } : change;
    await this.load(draft);
    this.requireVersion(version);
    const [suite, schemaFile] = this.sources();
    if ('text' in change) write(suite, change.text);
    else {
      const { value, schema } = change;
      const hasOwnFile = schemaFile !== undefined && value.input === getAt(suite.value, ['input']);
      if (hasOwnFile && schema !== undefined) write(schemaFile, textFor(schemaFile, schema));
      write(suite, textFor(suite, hasOwnFile || schema === undefined ? value : { ...value, input: schema }));
    }
    return this.read();
  }

  private requireVersion(version: string): void {
    if (version !== this.read().version) {
      throw new Refusal(
        409,
        'The suite has changed since you opened it, in another tab or on disk. Nothing was saved.',
      );
    }
  }

  private sources(): [suite: Source, schema?: Source] {
    const suite = sourceAt(this.file);
    const input = getAt(suite.value, ['input']);
    // Only a file that is a schema and no more is edited in place.
    const schema =
      typeof input === 'string' && /^[^#$]+\.(json|ya?ml)$/.test(input)
        ? sourceAt(join(dirname(this.file), input))
        : undefined;
    const isSchema =
      schema &&
      ['properties', '$schema', '$ref', 'oneOf', 'anyOf', 'allOf'].some(
        (key) => getAt(schema.value, [key]) !== undefined,
      );
    return [suite, isSchema ? schema : undefined];
  }
}

export function withServeHint(message: string): string {
  return message.replace(
    /(environment variable (\w+) is not set); set it/,
    '$1 here; start "casewright serve" with --env $2',
  );
}

function sourceAt(file: string): Source {
  let text = '';
  try {
    if (!existsSync(file)) return { file, text };
    text = readText(file, MAX_DOCUMENT_BYTES);
    return { file, text, value: parseDocument(text, file).value };
  } catch (error) {
    if (!CasewrightError.isInstance(error)) throw error;
    return { file, text, problem: error.message };
  }
}

function textFor({ file, text, value: before }: Source, value: Json): string {
  const isJson = isJsonText(file, text);
  if (before !== undefined) return withContent(text, isJson, before, value);
  return isJson ? `${JSON.stringify(value, null, 2)}\n` : stringify(value, { lineWidth: 120 });
}

function write({ file, text: old }: Source, text: string): void {
  if (text === old) return;
  const usesCrlf = existsSync(file) && readFileSync(file).includes('\r');
  replaceFile(file, [usesCrlf ? text.replace(/\r?\n/g, '\r\n') : text]);
}

function requireSameCommands(saved: Json | undefined, draft: Json): void {
  if (COMMANDS.some((path) => getAt(draft, path) !== undefined && !jsonEqual(getAt(draft, path), getAt(saved, path)))) {
    throw new Refusal(403, "The dashboard can't set or change a command. Edit agent.command in the suite file itself.");
  }
}
