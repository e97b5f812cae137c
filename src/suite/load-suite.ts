import { existsSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { CasewrightError } from '../core/errors.js';
import type { Env } from '../core/events.js';
import { getOwn, type Path, sha256 } from '../core/json.js';
import { detectLanguage, toLocale } from '../core/language.js';
import { Random } from '../core/random.js';
import { type Document, readDocument } from '../core/read-document.js';
import { startOfToday, toDateTime, toSeconds } from '../core/time.js';
import { suggest } from '../core/words.js';
import { auditRules } from '../rules/audit.js';
import type { Source } from '../rules/expression.js';
import { RuleParser } from '../rules/parse.js';
import { compileRule, type Rule } from '../rules/rule.js';
import { Rulebook, type Table } from '../rules/rulebook.js';
import { requireType } from '../rules/typing.js';
import { nameOf, SceneSchema } from '../schema/scene.js';
import type { Schema } from '../schema/schema.js';
import { loadSchema, schemaAt, schemaFromFile } from '../schema/source.js';
import { loadTable } from './load-table.js';
import type { Suite } from './suite.js';
import { parseSuiteFile, type SuiteFile, suiteError } from './suite-file.js';

export interface LoadSuiteOptions {
  /** Values for `${VAR}` in the suite's paths, `product` and `agent`. */
  env?: Env;
}

const CHAT_INPUT = { type: 'object', required: ['user_message'], properties: { user_message: { type: 'string' } } };
export const USUAL_NAMES = ['casewright.yaml', 'casewright.yml', 'casewright.json'];

/** The suite file itself, or the one with a usual name in a folder. */
export function suiteFileAt(path: string): string {
  if (!existsSync(path) || !statSync(path).isDirectory()) return path;
  const files = USUAL_NAMES.map((name) => join(path, name));
  return files.find((file) => existsSync(file)) ?? (files[0] as string);
}

/** Reads a suite and all that it refers to, and checks its schemas and rules. */
export async function loadSuite(path: string, { env = {} }: LoadSuiteOptions = {}): Promise<Suite> {
  if (typeof path !== 'string') {
    throw new CasewrightError(
      'option_invalid',
      'loadSuite takes the path of a suite file or of its folder, as a string',
    );
  }
  return suiteFrom(readDocument(suiteFileAt(path)), env);
}

/** @internal As `loadSuite`, for text that is not saved yet. */
export function suiteFrom(document: Document, env: Env): Promise<Suite> {
  return new SuiteReader(document, env).read();
}

class SuiteReader {
  private readonly file: SuiteFile;
  private readonly now: string;

  constructor(
    private readonly document: Document,
    private readonly env: Env,
  ) {
    this.file = parseSuiteFile(document);
    this.now = this.file.now === undefined ? startOfToday() : toDateTime(toSeconds(this.file.now));
  }

  async read(): Promise<Suite> {
    const { file, now } = this;
    const product = file.product && this.expand(file.product, ['product']);
    const written = (file.specs ?? []).map((spec, index) => ({ ...spec, id: spec.id ?? `spec-${index + 1}` }));
    if (product === undefined && written.length === 0) {
      throw suiteError(this.document, [], 'nothing to test; add "product" or a spec under "specs"');
    }
    const repeated = written.findIndex(({ id }, index) => written.findIndex((other) => other.id === id) < index);
    if (repeated >= 0) {
      throw suiteError(this.document, ['specs', repeated, 'id'], 'an earlier spec has this id; give each its own');
    }

    const schema = new SceneSchema(this.schema('input') ?? loadSchema(CHAT_INPUT), this.schema('facts'));
    // An unsatisfiable schema is bad input, and should say so before a model loads.
    schema.fill({ random: new Random('check'), now, locale: 'en' });
    const rules = written.flatMap(({ id, rule }, index) =>
      rule ? [this.rule(id, rule, ['specs', index, 'rule'], schema)] : [],
    );
    const assumptions = (file.assume ?? []).map((text, index) =>
      requireType(new RuleParser(schema, now).parse(this.source(text, ['assume', index])), 'bool'),
    );
    const rulebook = new Rulebook(schema, now, rules, assumptions, this.tables(schema));

    return {
      product,
      language:
        toLocale(file.language ?? '') ?? detectLanguage([product, ...written.map(({ text }) => text)].join(' ')),
      now,
      specs: written.map(({ id, text, rule }) => ({
        id,
        text,
        hash: `sha256:${sha256({ text, rule: rule ?? undefined })}`,
      })),
      casesFile: this.path(file.cases ?? 'cases.jsonl', ['cases']),
      warnings: [...schema.warnings, ...leakedAnswers(rules, schema)],
      rulebook,
      findings: await auditRules(rulebook),
      file: this.document.file ?? '',
      folder: dirname(this.document.file ?? ''),
      statesLanguage: file.language !== undefined,
      kinds: this.kinds(),
      agent: file.agent ?? undefined,
      env: () => this.env,
    };
  }

  private kinds(): Suite['kinds'] {
    const { behavior, accuracy, security } = this.file.generate ?? {};
    if ([behavior, accuracy, security].every((settings) => settings === undefined)) return { behavior: {} };
    const paths = (written: string | string[] | undefined, ...at: Path): string[] =>
      [written ?? []].flat().map((path) => this.path(path, ['generate', ...at]));
    const documents = paths(accuracy?.documents, 'accuracy', 'documents');
    const tools = paths(accuracy?.tools, 'accuracy', 'tools');
    const targets = security?.tools === undefined ? tools : paths(security.tools, 'security', 'tools');
    return {
      ...(behavior !== undefined && { behavior: { ...behavior } }),
      ...(accuracy !== undefined && { accuracy: { ...accuracy, documents, tools } }),
      ...(security !== undefined && { security: { ...security, tools: targets } }),
    };
  }

  private expand(text: string, at: Path): string {
    return text.replace(/\$\{([A-Za-z_]\w*)\}/g, (_, name: string) => {
      const value = getOwn(this.env, name);
      if (value === undefined) {
        throw suiteError(
          this.document,
          at,
          `the environment variable ${name} is not set; set it, or remove \${${name}}`,
        );
      }
      return value;
    });
  }

  /** Paths are relative to the suite file, and may come from Windows. */
  private path(written: string, at: Path): string {
    const path = this.expand(written, at);
    return isAbsolute(path) ? path : join(dirname(this.document.file ?? ''), path.replaceAll('\\', '/'));
  }

  private schema(key: 'input' | 'facts'): Schema | undefined {
    const source = this.file[key];
    if (typeof source !== 'string') {
      return source === undefined ? undefined : schemaAt({ document: this.document, path: [key] });
    }
    if (/^https?:/.test(source)) {
      throw suiteError(
        this.document,
        [key],
        'Casewright never fetches a schema; save it beside the suite and give its path',
      );
    }
    return schemaFromFile(this.path(source, [key]));
  }

  private source(text: string, at: Path, spec?: string): Source {
    return { text, place: `${this.document.placeOf(at)}${spec === undefined ? '' : ` (spec "${spec}")`}` };
  }

  private rule(
    id: string,
    rule: NonNullable<NonNullable<SuiteFile['specs']>[number]['rule']>,
    at: Path,
    schema: SceneSchema,
  ): Rule {
    const sources = (key: 'let' | 'expect'): [string, Source][] =>
      Object.entries(rule[key] ?? {}).map(([name, text]) => [name, this.source(text, [...at, key, name], id)]);
    const when = rule.when === undefined ? undefined : this.source(rule.when, [...at, 'when'], id);
    return compileRule(
      id,
      { when, let: sources('let'), expect: sources('expect'), isDraft: rule.draft ?? false },
      schema,
      this.now,
    );
  }

  private tables(schema: SceneSchema): Table[] {
    const bindable = schema.fields.filter(
      ({ path, field }) => path.every((key) => typeof key === 'string') && !field.is('ground-truth'),
    );
    const bound = new Set<string>();
    return (this.file.data ?? []).map(({ file, bind }, index) => {
      const bindings = Object.entries(bind).map(([name, column]) => {
        const at = ['data', index, 'bind', name];
        const match = bindable.find(({ path }) => nameOf(path) === name);
        if (!match) {
          throw suiteError(
            this.document,
            at,
            `unknown field "${name}"${suggest(
              name,
              bindable.map(({ path }) => nameOf(path)),
            )}`,
          );
        }
        if (match.field.keys.length > 0) {
          throw suiteError(
            this.document,
            at,
            `bind the members of ${name} one by one, as in ${name}.${match.field.keys[0]}`,
          );
        }
        if (bound.has(name)) {
          throw suiteError(this.document, at, `${name} is bound to an earlier file; keep one binding`);
        }
        bound.add(name);
        return { path: match.path, column };
      });
      return loadTable(this.path(file, ['data', index, 'file']), bindings, schema);
    });
  }
}

function leakedAnswers(rules: Rule[], schema: SceneSchema): string[] {
  const outputs = rules.flatMap(({ outputs }) => outputs.filter(({ isInSchema }) => isInSchema));
  return [...new Set(outputs.flatMap(({ path }) => schema.leakWarning(path) ?? []))];
}
