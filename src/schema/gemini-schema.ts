import { getAt, isObject, type Json, type JsonObject } from '../base/json.js';
import { type Location, valueAt } from './references.js';

/** Gemini's `parameters` and `response` are in a dialect of its own. Its `...JsonSchema` keys hold the real thing. */
export function isGeminiSchema(location: Location): boolean {
  const [list, , key] = location.path.slice(-3).map(String);
  const isDeclared = /^function_?declarations$/i.test(list ?? '') && (key === 'parameters' || key === 'response');
  return isDeclared || getAt(valueAt(location), ['type']) === 'OBJECT';
}

/** The same schema as JSON Schema. Messages still name the place where it was written. */
export function fromGeminiSchema(location: Location): Location {
  const { document, path } = location;
  const value = converted(valueAt(location) ?? {});
  return { document: { file: document.file, value, placeOf: (at) => document.placeOf([...path, ...at]) }, path: [] };
}

function converted(schema: Json): Json {
  if (!isObject(schema)) return schema;
  // The Python SDK writes its keys in snake case, and null for those that are not set.
  const entries = Object.entries(schema)
    .filter(([, value]) => value !== null && value !== 'TYPE_UNSPECIFIED')
    .map(([key, value]) =>
      keyword(
        key.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase()),
        value,
      ),
    );
  const result: JsonObject = Object.fromEntries(entries);
  // An enum is always a list of texts, whatever the type.
  if (Array.isArray(result.enum) && (result.type === 'integer' || result.type === 'number')) {
    result.enum = result.enum.map(Number);
  }
  return result;
}

function keyword(name: string, value: Json): [string, Json] {
  if (name === 'type' && typeof value === 'string') return [name, value.toLowerCase()];
  if (name === 'ref') return ['$ref', value];
  // A 64-bit count is text in JSON.
  if (/^(min|max)[A-Z]/.test(name) && typeof value === 'string') return [name, Number(value)];
  if (name === 'items' || name === 'additionalProperties') return [name, converted(value)];
  if (name === 'anyOf' && Array.isArray(value)) return [name, value.map(converted)];
  if ((name === 'properties' || name === 'defs') && isObject(value)) {
    return [name, Object.fromEntries(Object.entries(value).map(([key, member]) => [key, converted(member)]))];
  }
  return [name, value];
}
