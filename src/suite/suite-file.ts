import { z } from 'zod';
import { agentConfig } from '../agent/agent-config.js';
import { CasewrightError } from '../base/errors.js';
import { getAt, isObject, type Json, type JsonObject, type Path } from '../base/json.js';
import { toSeconds } from '../base/time.js';
import { suggest } from '../base/words.js';
import type { Document } from '../files/read-document.js';
import { toLocale } from '../languages/language.js';
import { isTimeZone, ZONE_ADVICE } from '../rules/functions/zone-offsets.js';
import { checkFormat } from './checks-format.js';
import { customerFormat } from './customer-format.js';
import { dataFormat } from './data-format.js';
import { examplesFormat, openFormat } from './examples.js';
import { gateFormat } from './gate-format.js';
import { setAsideFormat, sourceFormat } from './policy-format.js';
import { neverSaysFormat, ruleFormat } from './rule-format.js';
import { expression, type SettingsFormat, text } from './settings-format.js';
import { toolsFormat } from './tools-format.js';

const schemaSource = z.union(
  [text, z.boolean(), z.record(z.string(), z.unknown())],
  'must be a path, or the schema itself',
);

const spec = z.strictObject({
  id: z.union([text, z.number()]).transform(String).optional(),
  text: text.optional().describe('What the agent must do. With "source", the default is the passage itself.'),
  source: sourceFormat.optional(),
  request: text.optional().describe('What a customer says to ask for what the spec is about.'),
  rule: ruleFormat.nullish(),
  always: z.boolean().optional().describe('The spec is judged on every conversation of the suite.'),
  never_says: neverSaysFormat.optional().describe('Regular expressions that no reply may match.'),
  other_drafts: z
    .array(ruleFormat)
    .nullish()
    .describe('Other readings of the text. While the rule is a draft, no case is graded where one differs from it.'),
  open: openFormat.nullish(),
  examples: examplesFormat.nullish(),
});

const suiteFile = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(1, 'must be 1; a later version needs a newer Casewright').optional(),
  name: text.optional().describe('What the dashboard calls the suite.'),
  product: text.optional().describe('What the agent is for.'),
  language: text
    .refine((name) => toLocale(name) !== undefined, 'must be a language tag such as en or pt-BR')
    .optional(),
  input: schemaSource.optional().describe("The JSON Schema of the agent's input, or its path."),
  facts: schemaSource.optional().describe('A schema of what is true of a case but is not in the payload.'),
  now: text.refine((time) => !Number.isNaN(toSeconds(time)), 'must be a time such as 2026-06-15T12:00:00Z').optional(),
  timezone: text
    .refine(isTimeZone, `is no time zone; ${ZONE_ADVICE}`)
    .optional()
    .describe("For the rules' calendar functions. The default is UTC."),
  let: z.record(z.string(), expression).nullish().describe('CEL definitions that every rule can read.'),
  cases: text.optional().describe('Where generate writes.'),
  assume: z.array(expression).nullish().describe('CEL conditions that hold in every case.'),
  data: z.array(dataFormat).nullish(),
  tools: toolsFormat.nullish().describe("The agent's tools, and what they answer."),
  policy: text.optional().describe('The document that the specs restate. "check" accounts for each of its statements.'),
  background: setAsideFormat.describe('Lines of the policy that demand nothing of the agent.'),
  untestable: setAsideFormat.describe('Lines of the policy that no case can check. They count as untested.'),
  customer: customerFormat.nullish().describe('What the customer says if the agent asks.'),
  specs: z.array(z.preprocess((value) => (typeof value === 'string' ? { text: value } : value), spec)).nullish(),
  generate: z.record(z.string(), z.record(z.string(), z.unknown()).nullish()).nullish(),
  agent: agentConfig.nullish().describe('How run reaches the agent.'),
  checks: z.array(checkFormat).nullish().describe('Your own checks, made on every conversation.'),
  gate: gateFormat.nullish().describe('What a run must meet to exit with 0.'),
});

export type WrittenRule = z.output<typeof ruleFormat>;
export type SuiteFile = z.output<typeof suiteFile>;

/** The format, with each generator's own settings under `generate`. */
function suiteFileWith(generators: readonly SettingsFormat[]) {
  const byKind = Object.fromEntries(generators.map(({ kind, settings }) => [kind, settings.nullish()]));
  return suiteFile.extend({ generate: z.strictObject(byKind).nullish() });
}

export function parseSuiteFile(document: Document, generators: readonly SettingsFormat[]): SuiteFile {
  const parsed = suiteFileWith(generators).safeParse(document.value);
  if (parsed.success) return parsed.data;
  // A misspelt key also shows as a missing one, and the misspelling is the better message.
  const { issues } = parsed.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? (issues[0] as z.core.$ZodIssue);
  const path = issue.path as Path;
  if (issue.code === 'unrecognized_keys') {
    const [key = ''] = issue.keys;
    throw suiteError(document, [...path, key], `unknown key "${key}"${suggest(key, keysAt(path, generators))}`);
  }
  const value = getAt(document.value, path);
  if (issue.code === 'invalid_value' && typeof value === 'string' && !issue.message.startsWith('must')) {
    throw suiteError(document, path, `unknown value "${value}"${suggest(value, issue.values.map(String))}`);
  }
  if (value === undefined) throw suiteError(document, path.slice(0, -1), `the key "${path.at(-1)}" is missing; add it`);
  throw suiteError(
    document,
    path,
    issue.code === 'invalid_type' && !issue.message.startsWith('must')
      ? wrongType(issue.expected, value)
      : issue.message,
  );
}

export function suiteError(document: Document, path: Path, fault: string): CasewrightError {
  return new CasewrightError('suite_invalid', `${document.placeOf(path)}: ${fault}`);
}

function wrongType(expected: string, value: unknown): string {
  const wanted =
    { array: 'a list, with "- " before each item', string: 'text', boolean: 'true or false' }[expected] ??
    'a set of keys and values';
  const hint = expected === 'string' && isObject(value) ? '; put quotes around text that holds ": "' : '';
  return `must be ${wanted}, not ${value === null ? 'empty' : JSON.stringify(value).slice(0, 50)}${hint}`;
}

/** For editors, and for the keys to suggest. */
export function suiteJsonSchema(generators: readonly SettingsFormat[]): JsonObject {
  const asWritten = suiteFileWith(generators).extend({
    specs: z
      .array(z.union([text, spec]))
      .nullish()
      .describe('What the agent must do, in plain words.'),
  });
  return z.toJSONSchema(asWritten, { io: 'input', target: 'draft-7', unrepresentable: 'any' }) as JsonObject;
}

function keysAt(path: Path, generators: readonly SettingsFormat[]): string[] {
  const branches = (node: Json | undefined): Json[] =>
    isObject(node) ? [node, ...((node.anyOf ?? []) as Json[]).flatMap(branches)] : [];
  const member = (node: Json, key: string | number): Json | undefined =>
    typeof key === 'number'
      ? getAt(node, ['items'])
      : (getAt(node, ['properties', key]) ?? getAt(node, ['additionalProperties']));
  const inside = (nodes: Json[], key: string | number): Json[] => nodes.flatMap((node) => branches(member(node, key)));
  const keys = path
    .reduce(inside, [suiteJsonSchema(generators)])
    .flatMap((node) => Object.keys(getAt(node, ['properties']) ?? {}));
  return keys.filter((key) => key !== '$schema');
}
