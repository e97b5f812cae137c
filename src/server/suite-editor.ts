import { existsSync } from 'node:fs';
import { suiteFrom } from '../app/load-suite.js';
import { CasewrightError } from '../base/errors.js';
import { formatPath, getAt, isObject, type Json, type JsonObject, jsonEqual, type Path, sha256 } from '../base/json.js';
import { checkNesting, isJsonText, parseDocument } from '../files/read-document.js';
import type { Env } from '../formats/events.js';
import type { Suite } from '../suite/suite.js';
import type { SavedSuite, SchemaKey, SuiteProblem } from './api.js';
import { withoutBrokenRule } from './broken-rules.js';
import { type EditedFile, fileAt, textFor, writeText } from './edited-file.js';
import { RequestError } from './request-error.js';
import { parseSchemaText, SCHEMA_KEYS, schemaFileOf, schemaTextOf } from './schema-text.js';
import { SuiteEditError } from './suite-edit-error.js';

/** A suite as it is being edited. A schema is saved wherever the suite keeps it. */
export interface SuiteEdit {
  value: JsonObject;
  /** The input's. */
  schema?: Json;
  schemaTexts?: Partial<Record<SchemaKey, string>>;
}

/** A suite that loads once the rules that don't are left out. */
export interface SoundPart {
  suite: Suite;
  broken: SuiteProblem[];
}

/** Without a value, the suite is to have no such schema. */
interface SchemaChange {
  key: SchemaKey;
  own?: EditedFile;
  value?: Json;
  spelt?: Json;
  text?: string;
}

/** Keys that are new to a file go in in this order, and then the others. */
const FIRST_KEYS = ['version', 'name', 'product', 'now', 'policy', 'input', 'facts', 'tools', 'let', 'specs'];

/** Under these, a key named `command` is data, and is never run. */
const DATA_KEYS = ['body', 'extra_body', 'headers', 'fields', 'results'];

/** Reads and writes a suite's file, and those of its schemas, keeping their comments. */
export class SuiteEditor {
  constructor(
    private readonly file: string,
    private readonly env: Env,
  ) {}

  read(): SavedSuite {
    const suite = fileAt(this.file);
    const [input, facts] = SCHEMA_KEYS.map((key) => schemaFileOf(suite, key));
    const value = isObject(suite.value) ? suite.value : undefined;
    const inline = typeof value?.input === 'string' ? undefined : value?.input;
    return {
      version: existsSync(this.file) ? sha256([suite.text, input?.text, facts?.text]).slice(0, 16) : 'new',
      text: suite.text,
      value,
      schema: input ? input.value : inline,
      schemaTexts: { input: schemaTextOf(suite, 'input', input), facts: schemaTextOf(suite, 'facts', facts) },
      problem: suite.problem,
    };
  }

  /** The suite that the edit would be. An error says where in the edit its fault lies. */
  async load(edit: SuiteEdit): Promise<Suite> {
    return this.loadValue(this.valueOf(edit));
  }

  /** As `load`, but a rule that is at fault is set aside, so that the others can be worked on. */
  async loadSound(edit: SuiteEdit): Promise<SoundPart> {
    const broken: SuiteProblem[] = [];
    for (let value = this.valueOf(edit); ; ) {
      try {
        return { suite: await this.loadValue(value), broken };
      } catch (error) {
        const rest = error instanceof SuiteEditError && withoutBrokenRule(value, error.problem.path ?? []);
        if (!rest) throw error;
        broken.push(error.problem);
        value = rest;
      }
    }
  }

  /** Writes only a suite that loads, perhaps but for some rules, and only over the version that the caller saw. */
  async save(version: string, change: SuiteEdit | { text: string }, allowsBrokenRules = false): Promise<SavedSuite> {
    this.requireVersion(version);
    const edit = 'text' in change ? { value: parseDocument(change.text, this.file).value as JsonObject } : change;
    await (allowsBrokenRules ? this.loadSound(edit) : this.load(edit));
    this.requireVersion(version);
    const suite = fileAt(this.file);
    if ('text' in change) writeText(suite, change.text);
    else write(suite, change.value, schemaChanges(suite, change));
    return this.read();
  }

  requireVersion(version: string): void {
    if (version !== this.read().version) {
      throw new RequestError(
        409,
        'The suite has changed since you opened it, in another tab or on disk. Nothing was saved.',
      );
    }
  }

  /** With its changed schemas inline. */
  private valueOf(edit: SuiteEdit): JsonObject {
    const saved = fileAt(this.file);
    checkNesting(edit, 'the suite');
    requireSameCommands(saved.value, edit.value);
    requireSameModelAgent(saved.value, edit.value);
    return schemaChanges(saved, edit).reduce((whole, { key, value }) => withMember(whole, key, value), edit.value);
  }

  private async loadValue(value: JsonObject): Promise<Suite> {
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
      throw new SuiteEditError({ message: error.message, path: places.get(place ?? '') });
    }
  }
}

function schemaChanges(saved: EditedFile, { value, schema, schemaTexts = {} }: SuiteEdit): SchemaChange[] {
  return SCHEMA_KEYS.flatMap((key): SchemaChange[] => {
    const own = value[key] === getAt(saved.value, [key]) ? schemaFileOf(saved, key) : undefined;
    const text = schemaTexts[key];
    if (text === undefined) {
      const isChanged = key === 'input' && schema !== undefined && !jsonEqual(schema, own ? own.value : value[key]);
      return isChanged ? [{ key, own, value: schema }] : [];
    }
    if (text === schemaTextOf(saved, key)) return [];
    return [text.trim() === '' ? { key } : { key, own, text, ...parseSchemaText(text, key) }];
  });
}

function write(suite: EditedFile, value: JsonObject, changes: SchemaChange[]): void {
  let [before, after] = [suite.value, value];
  for (const { key, own, text, spelt, value: schema } of changes) {
    if (!own) {
      if (isObject(before) && spelt !== undefined) before = withMember(before, key, getAt(suite.spelt, [key]));
      after = withMember(after, key, spelt ?? schema);
    } else if (text !== undefined && isJsonText(own.file, own.text)) writeText(own, text);
    else writeText(own, textFor(own, spelt === undefined ? own.value : own.spelt, spelt ?? (schema as Json)));
  }
  const rank = ([key]: [string, Json]): number => [...FIRST_KEYS, key].indexOf(key);
  const ordered = Object.fromEntries(Object.entries(after).sort((a, b) => rank(a) - rank(b)));
  writeText(suite, textFor(suite, before, ordered));
}

function withMember(object: JsonObject, key: string, value: Json | undefined): JsonObject {
  const { [key]: _, ...rest } = object;
  return value === undefined ? rest : { ...object, [key]: value };
}

function requireSameCommands(saved: Json | undefined, edit: Json): void {
  const changed = commandsIn(edit, []).find((path) => !jsonEqual(getAt(edit, path), getAt(saved, path)));
  if (changed) {
    const fix = `Edit ${formatPath(changed)} in the suite file itself.`;
    throw new RequestError(403, `The dashboard can't set or change a command. ${fix}`);
  }
}

/** Such an agent is asked with the machine's own keys or model files, which a request must not direct. */
function requireSameModelAgent(saved: Json | undefined, edit: Json): void {
  const targetOf = (suite: Json | undefined): Json[] =>
    ['model', 'base_url', 'url', 'command'].map((key) => getAt(suite, ['agent', key]) ?? null);
  const [model, , url, command] = targetOf(edit);
  if (model === null || (url ?? command) !== null || jsonEqual(targetOf(edit), targetOf(saved))) return;
  const fix = 'Give the agent a URL, or edit agent.model in the suite file itself.';
  throw new RequestError(403, `The dashboard can't set or change an agent that is only a model. ${fix}`);
}

/** Every place that names a program to run. It goes by the key, so that a new setting with a command is covered too. */
function commandsIn(value: Json | undefined, path: Path): Path[] {
  if (path.at(-1) === 'command') return [path];
  if (typeof value !== 'object' || value === null) return [];
  const isData = (key: string): boolean =>
    path.length === 0 ? ['input', 'facts', 'let', 'specs', 'data'].includes(key) : DATA_KEYS.includes(key);
  return Object.entries(value).flatMap(([key, member]) => (isData(key) ? [] : commandsIn(member, [...path, key])));
}
