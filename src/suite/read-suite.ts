import { dirname, isAbsolute, join } from 'node:path';
import { getOwn, type Path, sha256 } from '../base/json.js';
import { Random } from '../base/random.js';
import { toDateTime, toSeconds } from '../base/time.js';
import type { Document } from '../files/read-document.js';
import { digitsWarning, losesDigits } from '../files/written-numbers.js';
import type { Env } from '../formats/events.js';
import { detectLanguage, toLocale } from '../languages/language.js';
import { auditRules } from '../rules/diagnosis/audit.js';
import { ruleWarnings } from '../rules/diagnosis/warnings.js';
import { midnightIn } from '../rules/functions/zone-offsets.js';
import { doubtAbout } from '../rules/language/doubt.js';
import type { ExpressionSource } from '../rules/language/expression.js';
import { RuleParser } from '../rules/language/parse.js';
import { compileRule, type Rule } from '../rules/language/rule.js';
import { Rulebook } from '../rules/language/rulebook.js';
import { requireType } from '../rules/language/typing.js';
import { SceneSchema } from '../schema/scene.js';
import type { Schema } from '../schema/schema.js';
import { loadSchema, schemaAt, schemaFromFile } from '../schema/source.js';
import { checkAnswers } from './check-answers.js';
import { type CitedPolicy, citedPolicy, citedText, policyWarnings } from './cited-policy.js';
import { keptBy, requireExamples } from './examples.js';
import { liveTools } from './live-tools.js';
import { TableLoader } from './load-table.js';
import { reckonedFields } from './reckoned-fields.js';
import { ruleSourceOf } from './rule-source.js';
import type { SettingsFormat } from './settings-format.js';
import type { Spec, Suite } from './suite.js';
import { parseSuiteFile, type SuiteFile, suiteError, type WrittenRule } from './suite-file.js';
import { readSuiteTools, type SuiteTools, withCalledTools } from './suite-tools.js';

const CHAT_INPUT = { type: 'object', required: ['user_message'], properties: { user_message: { type: 'string' } } };

/** Reads all that a suite file refers to, and checks its schemas, its rules and the settings of these generators. */
export function readSuite(
  document: Document,
  env: Env,
  generators: readonly SettingsFormat[],
  skipsAudit = false,
): Promise<Suite> {
  return new SuiteReader(document, env, generators).read(skipsAudit);
}

class SuiteReader {
  private readonly file: SuiteFile;
  private readonly now: string;
  private definedTools: SuiteTools['list'] = [];

  constructor(
    private readonly document: Document,
    private readonly env: Env,
    private readonly generators: readonly SettingsFormat[],
  ) {
    this.file = parseSuiteFile(document, generators);
    const { now, timezone = 'UTC' } = this.file;
    this.now = toDateTime(now?.includes(':') ? toSeconds(now) : midnightIn(timezone, now));
  }

  async read(skipsAudit: boolean): Promise<Suite> {
    const { file, now } = this;
    const product = file.product && this.expand(file.product, ['product']);
    const policy = await citedPolicy(this.document, file, file.policy && this.path(file.policy, ['policy']));
    const written = (file.specs ?? []).map((spec, index) => {
      const id = spec.id ?? `spec-${index + 1}`;
      return { ...spec, id, text: spec.text ?? this.citedText(policy, id, index) };
    });
    if (product === undefined && written.length === 0 && !policy) {
      throw suiteError(this.document, [], 'nothing to test; add "product" or a spec under "specs"');
    }
    const repeated = written.findIndex(({ id }, index) => written.findIndex((other) => other.id === id) < index);
    if (repeated >= 0) {
      throw suiteError(this.document, ['specs', repeated, 'id'], 'an earlier spec has this id; give each its own');
    }

    const schema = new SceneSchema(this.schema('input') ?? loadSchema(CHAT_INPUT), this.schema('facts'));
    // An unsatisfiable schema is bad input, and should say so before a model loads.
    schema.fill({ random: new Random('check'), now, locale: 'en' });
    const parser = this.parserAt(schema, now);
    const pathOf = (path: string, at: Path): string => this.path(path, at);
    const listed = file.tools?.mcp && (await liveTools(file.tools.mcp, this.document, this.env));
    const tools = readSuiteTools(file.tools ?? {}, { document: this.document, parser, listed, pathOf });
    this.definedTools = tools.list;
    const rules = written.flatMap(({ id, rule }, index) =>
      rule ? [this.rule(id, rule, ['specs', index, 'rule'], parser)] : [],
    );
    const assumptions = (file.assume ?? []).map((text, index) =>
      requireType(parser.fork().parse(this.source(text, ['assume', index])), 'bool'),
    );
    const loader = new TableLoader(this.document, schema, pathOf, file.timezone, reckonedFields(rules));
    const tables = (file.data ?? []).map((entry, index) => loader.load(entry, index));
    const rulebook = new Rulebook(schema, now, rules, assumptions, tables, parser);
    const specs = written.map(({ id, text, request, rule, other_drafts, open, examples, always, never_says }) => ({
      id,
      text,
      request,
      always,
      neverSays: never_says,
      hash: `sha256:${sha256({ text, rule: rule ?? undefined })}`,
      rule: rule ?? undefined,
      otherDrafts: other_drafts ?? [],
      open: (open ?? []).map((question) => (typeof question === 'string' ? { question } : question)),
      examples: examples ?? [],
    }));
    const findings = skipsAudit ? [] : await auditRules(rulebook);
    await requireExamples(this.document, rulebook, specs, skipsAudit);
    for (const [index, spec] of specs.entries()) await this.noteDoubt(rulebook, spec, ['specs', index], skipsAudit);

    return {
      product,
      language:
        toLocale(file.language ?? '') ?? detectLanguage([product, ...written.map(({ text }) => text)].join(' ')),
      now,
      specs,
      casesFile: this.path(file.cases ?? 'cases.jsonl', ['cases']),
      warnings: [
        ...lostDigits(this.document),
        ...policyWarnings(policy),
        ...schema.warnings,
        ...loader.warnings,
        ...tools.warnings,
        ...leakedAnswers(rules, schema),
        ...ruleWarnings(rulebook, specs),
      ],
      rulebook,
      policy,
      tools: withCalledTools(tools, rulebook.calledTools),
      ruleFrom: (id, rule) => this.rule(id, rule, ['draft'], parser),
      ruleAt: (id, time) => {
        const index = written.findIndex((spec) => spec.id === id);
        return this.rule(
          id,
          written[index]?.rule as WrittenRule,
          ['specs', index, 'rule'],
          this.parserAt(schema, time),
        );
      },
      document: () => this.document,
      findings,
      answers: checkAnswers(file.customer?.answers ?? [], schema, this.document),
      file: this.document.file ?? '',
      folder: dirname(this.document.file ?? ''),
      statesLanguage: file.language !== undefined,
      kinds: this.kinds(),
      agent: file.agent ?? undefined,
      checks: file.checks ?? undefined,
      gate: file.gate ?? undefined,
      env: () => this.env,
    };
  }

  private parserAt(schema: SceneSchema, now: string): RuleParser {
    const parser = new RuleParser(schema, now, this.file.timezone);
    for (const [name, text] of Object.entries(this.file.let ?? {}))
      parser.define(name, this.source(text, ['let', name]));
    return parser;
  }

  private async noteDoubt(rulebook: Rulebook, spec: Spec, at: Path, skipsSolver: boolean): Promise<void> {
    const rule = rulebook.ruleOf(spec.id);
    if (!rule) return;
    const others = (rule.isDraft ? spec.otherDrafts : []).map((other, index) => ({
      rule: this.rule(spec.id, other, [...at, 'other_drafts', index], rulebook.parser),
    }));
    const standing = (await keptBy(spec.examples, others, rulebook, skipsSolver)).map((other) => other.rule);
    const unsettled = spec.open.flatMap(({ where }, index) => {
      const source = where === undefined ? undefined : this.source(where, [...at, 'open', index, 'where'], spec.id);
      return source ? [requireType(rule.parser.fork().parse(source), 'bool')] : [];
    });
    const doubt = doubtAbout(rule, standing, unsettled);
    if (doubt) rulebook.doubts.set(spec.id, doubt);
  }

  private citedText(policy: CitedPolicy | undefined, id: string, index: number): string {
    const text = policy && citedText(policy, id);
    if (text) return text;
    throw suiteError(this.document, ['specs', index], 'the key "text" is missing; add it, or a "source" in the policy');
  }

  private kinds(): Suite['kinds'] {
    const asked = this.generators.filter(({ kind }) => this.file.generate?.[kind] !== undefined);
    if (asked.length === 0) return { behavior: {} };
    return Object.fromEntries(asked.map((generator) => [generator.kind, this.settings(generator)]));
  }

  private settings({ kind, pathSettings = [] }: SettingsFormat): Record<string, unknown> {
    const settings = { ...this.file.generate?.[kind] };
    for (const key of pathSettings) {
      settings[key] &&= (settings[key] as string[]).map((path) => this.path(path, ['generate', kind, key]));
    }
    return settings;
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

  private source(text: string, at: Path, spec?: string): ExpressionSource {
    return { text, place: `${this.document.placeOf(at)}${spec === undefined ? '' : ` (spec "${spec}")`}` };
  }

  private rule(id: string, rule: WrittenRule, at: Path, parser: RuleParser): Rule {
    const sourceAt = (text: string, inner: Path): ExpressionSource => this.source(text, [...at, ...inner], id);
    return compileRule(id, ruleSourceOf(rule, sourceAt, this.definedTools), parser);
  }
}

/** The schemas have their own warnings. An id or a version is a name, so even the last zero of 1.10 counts. */
function lostDigits(document: Document): string[] {
  return (document.respelt ?? [])
    .filter(({ path: [key] }) => key !== 'input' && key !== 'facts')
    .filter((number) => losesDigits(number) || (number.path.length > 1 && /(id|version)$/i.test(number.path.join())))
    .map((number) => digitsWarning(document.placeOf(number.path), number));
}

function leakedAnswers(rules: Rule[], schema: SceneSchema): string[] {
  const outputs = rules.flatMap(({ outputs }) => outputs.filter(({ isInSchema }) => isInSchema));
  return [...new Set(outputs.flatMap(({ path }) => schema.leakWarning(path) ?? []))];
}
