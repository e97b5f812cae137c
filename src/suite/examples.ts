import { z } from 'zod';
import { CasewrightError } from '../base/errors.js';
import { isObject, type Json, type JsonObject, type Path } from '../base/json.js';
import { toSeconds } from '../base/time.js';
import { suggest } from '../base/words.js';
import type { Document } from '../files/read-document.js';
import { breachOf } from '../rules/diagnosis/broken-example.js';
import { type Example, partOf } from '../rules/language/example.js';
import type { Rule } from '../rules/language/rule.js';
import type { Rulebook } from '../rules/language/rulebook.js';
import { isDated } from '../rules/language/typing.js';
import type { Field } from '../schema/field.js';
import type { SceneSchema } from '../schema/scene.js';
import { text } from './settings-format.js';

const values = z.record(z.string(), z.unknown()) as unknown as z.ZodType<JsonObject>;
const expected = values.refine((names) => Object.keys(names).length > 0, 'must name at least one result or let');

export const examplesFormat = z
  .array(z.strictObject({ given: values, expect: expected }))
  .describe('Answers that a person gave. A rule that breaks one does not load.');

const question = z.strictObject({
  question: text,
  given: values.optional(),
  answers: z.array(expected).optional(),
  where: text.optional().describe('A CEL condition. While the question stands, no case is graded where it holds.'),
  disputed: z
    .boolean()
    .optional()
    .describe('A reviewer calls the answer for "given" wrong, so no case with those facts is graded.'),
});

export const openFormat = z
  .array(z.union([text, question], 'must be a question in words; put it in quotes if it holds ": "'))
  .describe('What the text leaves open. It is shown until someone deletes it.');

type ExampleFault = [at: Path, fault: string];

/** Throws for the first example that names what the schema lacks, or that its spec's rule breaks. */
export async function requireExamples(
  document: Document,
  rulebook: Rulebook,
  specs: readonly { id: string; examples: readonly Example[] }[],
  skipsSolver: boolean,
): Promise<void> {
  for (const [index, { id, examples }] of specs.entries()) {
    const rule = rulebook.ruleOf(id);
    for (const [number, example] of examples.entries()) {
      const place = (at: Path): string => document.placeOf(['specs', index, 'examples', number, ...at]);
      const [misfit] = misfitsIn(example.given, rulebook.schema);
      if (misfit) throw new CasewrightError('suite_invalid', `${place(['given', ...misfit[0]])}: ${misfit[1]}`);
      const breach = rule && (await breachOf(rulebook, rule, example, skipsSolver));
      if (!breach) continue;
      const fix = 'Correct the rule, or the example';
      throw new CasewrightError(
        'rule_invalid',
        `${place(['expect', breach.name])} (spec "${id}"): ${breach.fault}. ${fix}`,
      );
    }
  }
}

export function misfitsIn(given: JsonObject, schema: SceneSchema): ExampleFault[] {
  return Object.entries(given).flatMap(([name, value]): ExampleFault[] => {
    const part = partOf(schema, name);
    if (part) return misfitsAt([name], schema.fieldAt([part, name]), value);
    if (name === 'now') return isTime(value) ? [] : [[[name], 'must be a time such as 2026-06-15T12:00:00Z']];
    const known = schema.roots.flatMap(([, { root }]) => root.keys);
    const fix = name.includes('.') ? '; nest the fields, as in { a: { b: 1 } }' : suggest(name, known);
    return [[[name], `unknown field "${name}"${fix}`]];
  });
}

/** An example may leave out what the schema requires, so only its own values are checked. */
function misfitsAt(at: Path, field: Field, value: Json): ExampleFault[] {
  if (field.is('ground-truth')) return [[at, 'this is ground truth; move it under "expect"']];
  const mayBe = (type: 'array' | 'object'): boolean => field.types.length === 0 || field.types.includes(type);
  if (Array.isArray(value) && mayBe('array')) {
    return value.flatMap((item, index) => misfitsAt([...at, index], field.member(index), item));
  }
  if (isObject(value) && mayBe('object')) {
    return Object.entries(value).flatMap(([key, inner]): ExampleFault[] => {
      const isKnown = field.keys.length === 0 || field.keys.includes(key) || field.member(key).isDescribed;
      if (!isKnown) return [[[...at, key], `unknown field "${key}"${suggest(key, field.keys)}`]];
      return misfitsAt([...at, key], field.member(key), inner);
    });
  }
  if (field.allows(value) && (value === null || !isDated(field) || isTime(value))) return [];
  const fix = field.values ? suggest(String(value), field.values.map(String)) : '; give a value that it allows';
  return [[at, `the schema does not allow ${JSON.stringify(value)} here${fix}`]];
}

function isTime(value: Json): boolean {
  return typeof value === 'string' && !Number.isNaN(toSeconds(value));
}

/** The drafts that break none of the examples. */
export async function keptBy<T extends { rule: Rule }>(
  examples: readonly Example[],
  drafts: T[],
  rulebook: Rulebook,
  skipsSolver = false,
): Promise<T[]> {
  let kept = drafts;
  for (const example of examples) {
    const breaches: unknown[] = [];
    for (const { rule } of kept) breaches.push(await breachOf(rulebook, rule, example, skipsSolver));
    kept = kept.filter((_, index) => !breaches[index]);
  }
  return kept;
}
