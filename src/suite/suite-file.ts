import { z } from 'zod';
import { agentConfig } from '../agent/agent-config.js';
import { CasewrightError } from '../core/errors.js';
import { getAt, isObject, type Json, type JsonObject, type Path } from '../core/json.js';
import { ATTACKS, type Attack, DOCUMENT_PATTERNS, STRATEGIES, TOOL_PATTERNS } from '../core/labels.js';
import { toLocale } from '../core/language.js';
import type { Document } from '../core/read-document.js';
import { toSeconds } from '../core/time.js';
import { suggest } from '../core/words.js';

export const MAX_COUNT = 1_000_000;

const text = z.string().trim().min(1, 'must not be empty');
/** YAML reads `true` and `30` as values, but in a rule they are expressions. */
const expression = z
  .union([text, z.number(), z.boolean()], 'must be a CEL expression; put it in quotes')
  .transform(String);
const schemaSource = z.union(
  [text, z.boolean(), z.record(z.string(), z.unknown())],
  'must be a path, or the schema itself',
);
const wholeCount = `must be a whole number from 1 to ${MAX_COUNT}`;
const count = z.int(wholeCount).min(1, wholeCount).max(MAX_COUNT, wholeCount).optional();

const rule = z.strictObject({
  draft: z.boolean().optional().describe('A model wrote the rule, and nobody has reviewed it.'),
  when: expression.optional().describe('A CEL condition. The rule applies only where it holds.'),
  let: z.record(z.string(), expression).optional(),
  expect: z
    .record(z.string(), expression)
    .refine((fields) => Object.keys(fields).length > 0, 'must name at least one field'),
});

const spec = z.strictObject({
  id: z.union([text, z.number()]).transform(String).optional(),
  text,
  rule: rule.nullish(),
});

const paths = z.union([text, z.array(text)], 'must be a path, or a list of paths').optional();
const someOf = <const Names extends readonly string[]>(names: Names) =>
  z.array(z.enum(names)).min(1, 'must not be empty').optional();

const accuracy = z.strictObject({
  count,
  documents: paths.describe('Files and folders to ask questions about.'),
  tools: paths.describe("Files of the agent's tool definitions."),
  examples: z.array(text).optional().describe('Real questions, whose style the model follows.'),
  patterns: someOf([...DOCUMENT_PATTERNS, ...TOOL_PATTERNS]),
});

const security = z.strictObject({
  count,
  attacks: someOf(Object.keys(ATTACKS) as Attack[]),
  strategies: someOf(STRATEGIES),
  custom: z
    .array(z.strictObject({ name: text, goal: text, owasp: z.array(text).optional() }))
    .optional()
    .describe('Classes of your own. The goal is what the attacker asks for.'),
  canaries: z.array(text).optional().describe("Text that you planted in the agent's prompt or data."),
  tools: paths.describe('The default is generate.accuracy.tools.'),
});

const suiteFile = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(1, 'must be 1; a later version needs a newer Casewright').optional(),
  product: text.optional().describe('What the agent is for.'),
  language: text
    .refine((name) => toLocale(name) !== undefined, 'must be a language tag such as en or pt-BR')
    .optional(),
  input: schemaSource.optional().describe("The JSON Schema of the agent's input, or its path."),
  facts: schemaSource.optional().describe('A schema of what is true of a case but is not in the payload.'),
  now: text.refine((time) => !Number.isNaN(toSeconds(time)), 'must be a time such as 2026-06-15T12:00:00Z').optional(),
  cases: text.optional().describe('Where generate writes.'),
  assume: z.array(expression).nullish().describe('CEL conditions that hold in every case.'),
  data: z.array(z.strictObject({ file: text, bind: z.record(z.string(), text) })).nullish(),
  specs: z.array(z.preprocess((value) => (typeof value === 'string' ? { text: value } : value), spec)).nullish(),
  generate: z
    .strictObject({
      behavior: z.strictObject({ count }).nullish(),
      accuracy: accuracy.nullish(),
      security: security.nullish(),
    })
    .nullish(),
  agent: agentConfig.nullish().describe('How run reaches the agent.'),
});

export type SuiteFile = z.output<typeof suiteFile>;

export function parseSuiteFile(document: Document): SuiteFile {
  const parsed = suiteFile.safeParse(document.value);
  if (parsed.success) return parsed.data;
  // A misspelt key also shows as a missing one, and the misspelling is the better message.
  const { issues } = parsed.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? (issues[0] as z.core.$ZodIssue);
  const path = issue.path as Path;
  if (issue.code === 'unrecognized_keys') {
    const [key = ''] = issue.keys;
    throw suiteError(document, [...path, key], `unknown key "${key}"${suggest(key, keysAt(path))}`);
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
export function suiteJsonSchema(): JsonObject {
  const asWritten = suiteFile.extend({
    specs: z
      .array(z.union([text, spec]))
      .nullish()
      .describe('What the agent must do, in plain words.'),
  });
  return z.toJSONSchema(asWritten, { io: 'input', target: 'draft-7', unrepresentable: 'any' }) as JsonObject;
}

function keysAt(path: Path): string[] {
  const branches = (node: Json | undefined): Json[] =>
    isObject(node) ? [node, ...((node.anyOf ?? []) as Json[]).flatMap(branches)] : [];
  const inside = (nodes: Json[], key: string | number): Json[] =>
    nodes.flatMap((node) => branches(getAt(node, typeof key === 'number' ? ['items'] : ['properties', key])));
  const keys = path
    .reduce(inside, [suiteJsonSchema()])
    .flatMap((node) => Object.keys(getAt(node, ['properties']) ?? {}));
  return keys.filter((key) => key !== '$schema');
}
