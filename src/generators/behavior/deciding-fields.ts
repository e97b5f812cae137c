import { roundDecimal } from '../../base/decimal.js';
import type { Path, Scalar } from '../../base/json.js';
import { isScalar } from '../../base/sketch.js';
import { findPhrase, humanize, stemsOf } from '../../base/words.js';
import { INTENT_NAME, OPTIONAL_NAME_WORDS } from '../../languages/packs/en/field-names.js';
import { PACKS } from '../../languages/packs.js';
import { stemSet } from '../../languages/word-lists.js';
import { stepOfNumber } from '../../rules/language/step.js';
import type { SceneField, SceneSchema } from '../../schema/scene.js';
import { guessAnswerPaths } from '../guesses.js';

/** A field that a spec's text turns on. */
export interface DecidingField {
  path: Path;
  /** The values that the text speaks of. */
  named: Scalar[];
  /** The values that it leaves to be inferred: the rest of an enum, or the two sides of a limit. */
  marginal: Scalar[];
}

export interface DecidingFields {
  /** The field that says what the customer wants, where the spec is about some of its values only. */
  scope?: DecidingField;
  /** The one with most named values first. */
  deciding: DecidingField[];
}

/** Matches the spec's words against the schema's names and values. */
export function decidingFieldsOf(schema: SceneSchema, text: string): DecidingFields {
  if (text === '') return { deciding: [] };
  const stems = stemsOf(text);
  const answers = guessAnswerPaths(schema, text).map((path) => path.join('.'));
  const candidates = schema.fields.filter(
    ({ path, field }) =>
      path.every((key) => typeof key === 'string') &&
      !field.is('ground-truth') &&
      !answers.includes(path.join('.')) &&
      path !== schema.localePath &&
      field.certain.length > 0,
  );
  const fields = candidates.flatMap(
    (candidate) => byListedValue(candidate, stems) ?? byFlagName(candidate, stems) ?? byLimit(candidate, text) ?? [],
  );
  const scope = fields.find(
    ({ path, marginal }) => INTENT_NAME.test(humanize(String(path.at(-1)))) && marginal.length > 0,
  );
  return { scope, deciding: fields.filter((one) => one !== scope).sort((a, b) => b.named.length - a.named.length) };
}

function nameIsIn({ field }: SceneField, stems: string[]): boolean {
  const name = stemsOf(field.name).filter((word) => word.length > 2 && !stemSet(OPTIONAL_NAME_WORDS).has(word));
  return name.length > 0 && name.every((word) => stems.includes(word));
}

function byListedValue(candidate: SceneField, stems: string[]): DecidingField | undefined {
  const values = candidate.field.values?.filter((value): value is Scalar => isScalar(value) && value !== null);
  if (!values || values.length < 2) return undefined;
  const named = values.filter(
    (value) => typeof value === 'string' && value.length > 2 && findPhrase(stems, value) >= 0,
  );
  if (named.length > 0) {
    return { path: candidate.path, named, marginal: values.filter((value) => !named.includes(value)) };
  }
  return nameIsIn(candidate, stems) ? { path: candidate.path, named: values, marginal: [] } : undefined;
}

function byFlagName(candidate: SceneField, stems: string[]): DecidingField | undefined {
  return candidate.field.types.includes('boolean') && nameIsIn(candidate, stems)
    ? { path: candidate.path, named: [true, false], marginal: [] }
    : undefined;
}

const LOWER_LIMITS = Object.values(PACKS)
  .flatMap(({ words }) => words?.lowerLimits ?? [])
  .join(' ');

/** A number in the text that stands near a word of the field's name is taken for a limit on it. */
function byLimit({ path, field }: SceneField, text: string): DecidingField | undefined {
  if (!field.types.includes('integer') && !field.types.includes('number')) return undefined;
  const name = stemsOf(field.name).filter((word) => word.length > 2);
  const lowerLimits = stemSet(LOWER_LIMITS);
  const limits = [...text.matchAll(/\d+(?:,\d{3})*(?:\.\d+)?/g)].flatMap(({ 0: digits, index }) => {
    const before = stemsOf(text.slice(0, index)).slice(-3);
    const after = stemsOf(text.slice(index + digits.length)).slice(0, 2);
    const beyond = before.some((word) => lowerLimits.has(word)) ? -1 : 1;
    const limit = Number(digits.replaceAll(',', ''));
    return [...before, ...after].some((word) => name.includes(word))
      ? [limit, roundDecimal(limit + beyond * stepOfNumber(field))]
      : [];
  });
  const marginal = limits.filter((limit) => field.allows(limit));
  return marginal.length > 0 ? { path, named: [], marginal } : undefined;
}
