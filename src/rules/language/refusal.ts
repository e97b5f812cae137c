import { isMultipleOf } from '../../base/decimal.js';
import type { Json, Path } from '../../base/json.js';
import { nameOf, type SceneSchema } from '../../schema/scene.js';
import { isContinuous, lastDigitOf, stepOfNumber } from './step.js';

/** For a number that a rule gives for a field, but that lies between the field's steps: what is wrong, and the fix. */
export function refusalOf(value: Json, path: Path, schema: SceneSchema): string | undefined {
  if (typeof value !== 'number') return undefined;
  const field = schema.fieldAt(path);
  if (isContinuous(field) || field.allows(value) || isMultipleOf(value, stepOfNumber(field))) return undefined;
  const step = stepOfNumber(field);
  const kind = step === 1 ? 'a whole number' : `a multiple of ${step}`;
  return `gives ${value} for ${nameOf(path)}, which must be ${kind}; round the result, as in ${roundingTo(step)}`;
}

function roundingTo(step: number): string {
  if (step === 1) return 'round(x)';
  return lastDigitOf(step) === step ? `round(x, ${Math.round(-Math.log10(step))})` : `round(x / ${step}) * ${step}`;
}
