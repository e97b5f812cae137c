import jsonc from 'jsonc-parser';
import { isObject, type Json, type JsonObject, uniqueValues } from '../base/json.js';
import { withValue } from '../base/sketch.js';
import { matchesFormat } from './formats.js';
import { typeOf } from './node.js';

const RECOGNISED_FORMATS = ['date-time', 'date', 'email', 'uuid', 'url'];

/** A schema that every sample satisfies. A key is required when all the samples have it. */
export function inferSchema(samples: Json[]): JsonObject {
  const found = new Set(samples.map(typeOf));
  if (found.has('number')) found.delete('integer');
  // A field that was only ever null says nothing of its type.
  if (found.size === 0 || (found.size === 1 && found.has('null'))) return {};
  const types = [...found];
  const schema: JsonObject = { type: types.length === 1 ? (types[0] as string) : types };

  const objects = samples.filter(isObject);
  if (objects.length > 0) {
    const keys = [...new Set(objects.flatMap(Object.keys))];
    const valuesOf = (key: string): Json[] =>
      objects.filter((object) => Object.hasOwn(object, key)).map((object) => object[key] as Json);
    schema.required = keys.filter((key) => valuesOf(key).length === objects.length);
    schema.properties = Object.fromEntries(keys.map((key) => [key, inferSchema(valuesOf(key))]));
  }
  if (found.has('array')) schema.items = inferSchema(samples.filter(Array.isArray).flat(1));

  const texts = samples.filter((sample) => typeof sample === 'string');
  if (texts.length > 0) {
    const format = RECOGNISED_FORMATS.find((name) => texts.every((text) => matchesFormat(name, text)));
    const patterns = new Set(texts.map(idPattern));
    const [pattern] = patterns;
    if (format) schema.format = format === 'url' ? 'uri' : format;
    else if (patterns.size === 1 && pattern) schema.pattern = pattern;
    else schema.examples = uniqueValues(texts).slice(0, 5);
  }
  return schema;
}

/** The sample that JSON text holds. `50.00` would be read as an integer, so it is given a fraction: only its type counts. */
export function sampleIn(json: string): Json {
  let sample = jsonc.parse(json, [], { allowTrailingComma: true }) as Json;
  jsonc.visit(json, {
    onLiteralValue(value, offset, length, _line, _column, pathOf) {
      const hasDecimals = Number.isInteger(value) && json.slice(offset, offset + length).includes('.');
      if (hasDecimals) sample = withValue(sample, pathOf(), value + 0.5);
    },
  });
  return sample;
}

/** `ORD-123456` gives `^ORD-[0-9]{6}$`. */
function idPattern(text: string): string | undefined {
  const [, prefix, digits] = /^([A-Za-z]{1,8}[-_]?)(\d{3,})$/.exec(text) ?? [];
  return digits === undefined ? undefined : `^${prefix}[0-9]{${digits.length}}$`;
}
