import { roundDecimal } from '../../core/decimal.js';
import type { Path, Scalar } from '../../core/json.js';
import { isScalar } from '../../core/sketch.js';
import { findPhrase, humanize, stemsOf } from '../../core/words.js';
import { isIntentName } from '../../populate/statements.js';
import { stepOfNumber } from '../../rules/step.js';
import type { SceneField, SceneSchema } from '../../schema/scene.js';

/** A field that a spec's text turns on. */
export interface Pivot {
  path: Path;
  /** The values that the text speaks of. */
  named: Scalar[];
  /** The values that it leaves to be inferred: the rest of an enum, or the two sides of a limit. */
  marginal: Scalar[];
}

export interface Pivots {
  /** The field that says what the customer wants, where the spec is about some of its values only. */
  scope?: Pivot;
  /** The one with most named values first. */
  deciding: Pivot[];
}

const ANSWER_NAMES =
  /\b(allowed|eligible|approved|permitted|granted|refused|denied|decision|verdict)$|^(expected|should|can|may)\b/;

/** The fields that hold an answer. With none marked, those whose names say so. */
export function answerPaths(schema: SceneSchema, text: string): Path[] {
  if (schema.groundTruth.length > 0) return schema.groundTruth;
  const stems = stemsOf(text);
  const isAnswer = ({ path, field }: SceneField): boolean =>
    path.length === 2 &&
    path[0] === 'payload' &&
    !field.is('trusted') &&
    !field.is('session-wide') &&
    ANSWER_NAMES.test(humanize(field.name)) &&
    (field.values !== undefined || field.types.includes('boolean')) &&
    stemsOf(`${field.name} ${field.description ?? ''}`).some((word) => word.length > 3 && stems.includes(word));
  return schema.fields.filter(isAnswer).map(({ path }) => path);
}

/** Matches the spec's words against the schema's names and values. */
export function pivotsOf(schema: SceneSchema, text: string): Pivots {
  if (text === '') return { deciding: [] };
  const stems = stemsOf(text);
  const answers = answerPaths(schema, text).map((path) => path.join('.'));
  const candidates = schema.fields.filter(
    ({ path, field }) =>
      path.every((key) => typeof key === 'string') &&
      !field.is('ground-truth') &&
      !answers.includes(path.join('.')) &&
      path !== schema.localePath &&
      field.certain.length > 0,
  );
  const pivots = candidates.flatMap(
    (candidate) => listedPivot(candidate, stems) ?? flagPivot(candidate, stems) ?? limitPivot(candidate, text) ?? [],
  );
  const scope = pivots.find(({ path, marginal }) => isIntentName(humanize(String(path.at(-1)))) && marginal.length > 0);
  return { scope, deciding: pivots.filter((pivot) => pivot !== scope).sort((a, b) => b.named.length - a.named.length) };
}

function nameIsIn({ field }: SceneField, stems: string[]): boolean {
  const name = stemsOf(field.name).filter((word) => word.length > 2 && !['has', 'type', 'typ', 'the'].includes(word));
  return name.length > 0 && name.every((word) => stems.includes(word));
}

function listedPivot(candidate: SceneField, stems: string[]): Pivot | undefined {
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

function flagPivot(candidate: SceneField, stems: string[]): Pivot | undefined {
  return candidate.field.types.includes('boolean') && nameIsIn(candidate, stems)
    ? { path: candidate.path, named: [true, false], marginal: [] }
    : undefined;
}

/** A number in the text that stands near a word of the field's name is taken for a limit on it. */
function limitPivot({ path, field }: SceneField, text: string): Pivot | undefined {
  if (!field.types.includes('integer') && !field.types.includes('number')) return undefined;
  const name = stemsOf(field.name).filter((word) => word.length > 2);
  const limits = [...text.matchAll(/\d+(?:,\d{3})*(?:\.\d+)?/g)].flatMap(({ 0: digits, index }) => {
    const before = stemsOf(text.slice(0, index)).slice(-3);
    const after = stemsOf(text.slice(index + digits.length)).slice(0, 2);
    const beyond = before.includes('under') || before.includes('below') || before.includes('least') ? -1 : 1;
    const limit = Number(digits.replaceAll(',', ''));
    return [...before, ...after].some((word) => name.includes(word))
      ? [limit, roundDecimal(limit + beyond * stepOfNumber(field))]
      : [];
  });
  const marginal = limits.filter((limit) => field.allows(limit));
  return marginal.length > 0 ? { path, named: [], marginal } : undefined;
}
