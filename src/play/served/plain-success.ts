import type { Json } from '../../base/json.js';
import type { Random } from '../../base/random.js';
import { ABSENT, overlay, type Sketch } from '../../base/sketch.js';
import { nameInWords } from '../../base/words.js';
import type { Field } from '../../schema/field.js';
import type { Schema } from '../../schema/schema.js';

const FAILURE = /\b(errors?|fail\w*|fault|exception|denied|declined|rejected|invalid|not found)\b/;

/**
 * The result of a tool that the suite gives none for: a value that fits its output schema, echoes the arguments, and
 * does not read as a failure. The names that it goes by decide no verdict.
 */
export function plainSuccess(output: Schema | undefined, args: Json, random: Random, now: string): Json {
  if (!output) return {};
  const { root } = output;
  const members = root.keys.map((key) => [key, untroubled(root.member(key))]);
  const echoed = Object.entries(args ?? {}).filter(([key]) => root.keys.includes(key));
  const wish = members.length > 0 ? overlay(Object.fromEntries(members), Object.fromEntries(echoed)) : undefined;
  return output.fill({ random, now, locale: 'en', wish });
}

function untroubled(field: Field): Sketch {
  const tellsOfFailure = FAILURE.test(nameInWords(field.name));
  if (field.types.includes('boolean')) return !tellsOfFailure;
  if (tellsOfFailure) return ABSENT;
  return field.values?.find((value) => !FAILURE.test(nameInWords(String(value))));
}
