import { z } from 'zod';
import { CasewrightError } from '../core/errors.js';
import { getAt, isObject, type Path } from '../core/json.js';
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
  draft: z.boolean().optional(),
  when: expression.optional(),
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

const suiteFile = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(1, 'must be 1; a later version needs a newer Casewright').optional(),
  product: text.optional(),
  language: text
    .refine((name) => toLocale(name) !== undefined, 'must be a language tag such as en or pt-BR')
    .optional(),
  input: schemaSource.optional(),
  facts: schemaSource.optional(),
  now: text.refine((time) => !Number.isNaN(toSeconds(time)), 'must be a time such as 2026-06-15T12:00:00Z').optional(),
  cases: text.optional(),
  assume: z.array(expression).nullish(),
  data: z.array(z.strictObject({ file: text, bind: z.record(z.string(), text) })).nullish(),
  specs: z.array(z.preprocess((value) => (typeof value === 'string' ? { text: value } : value), spec)).nullish(),
  generate: z
    .strictObject({
      behavior: z.strictObject({ count }).nullish(),
      accuracy: z.looseObject({ count }).nullish(),
      security: z.looseObject({ count }).nullish(),
    })
    .nullish(),
  agent: z.looseObject({}).nullish(),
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

function keysAt(path: Path): string[] {
  const shapes: Record<string, string[]> = {
    specs: Object.keys(spec.shape),
    rule: Object.keys(rule.shape),
    data: ['file', 'bind'],
    generate: ['behavior', 'accuracy', 'security'],
    behavior: ['count'],
  };
  return shapes[path.findLast((key) => typeof key === 'string') ?? ''] ?? Object.keys(suiteFile.shape).slice(1);
}
