// The page edits a schema as JSON text, whether the suite holds it or names its file.
import { dirname, join } from 'node:path';
import { getAt, isObject, type Json } from '../base/json.js';
import { isJsonText, parseDocument } from '../files/read-document.js';
import { inferSchema, sampleIn } from '../schema/infer.js';
import { isSchemaLike } from '../schema/schema-or-sample.js';
import { unmarked, withSpeltNumbers } from '../suite/spelt-numbers.js';
import type { SchemaKey } from './api.js';
import { type EditedFile, fileAt } from './edited-file.js';
import { SuiteEditError } from './suite-edit-error.js';

export const SCHEMA_KEYS: SchemaKey[] = ['input', 'facts'];

/** Only a file that is a schema and no more is edited in place. */
export function schemaFileOf(suite: EditedFile, key: SchemaKey): EditedFile | undefined {
  const path = getAt(suite.value, [key]);
  if (typeof path !== 'string' || !/^[^#$]+\.(json|ya?ml)$/.test(path)) return undefined;
  const found = fileAt(join(dirname(suite.file), path));
  const keywords = ['properties', '$schema', '$ref', 'oneOf', 'anyOf', 'allOf'];
  return keywords.some((keyword) => getAt(found.value, [keyword]) !== undefined) ? found : undefined;
}

/** Empty where the suite has no such schema, and undefined where it is kept in a file that can't be edited here. */
export function schemaTextOf(suite: EditedFile, key: SchemaKey, own = schemaFileOf(suite, key)): string | undefined {
  if (own && isJsonText(own.file, own.text)) return own.text;
  const schema = own ? own.spelt : getAt(suite.spelt, [key]);
  if (typeof schema === 'string') return undefined;
  return schema === undefined ? '' : unmarked(JSON.stringify(schema, null, 2));
}

/** The schema that was typed. A sample payload is refused, with the schema that could be made from it. */
export function parseSchemaText(text: string, key: SchemaKey): { value: Json; spelt: Json } {
  const document = parseDocument(text, `${key}.json`);
  const { value } = document;
  const isSample = isObject(value) ? Object.keys(value).length > 0 : typeof value !== 'boolean';
  if (isSample && !isSchemaLike({ document, path: [] })) {
    const message = `${key}: this is a sample, not a schema; make a schema from it, or add "type": "object" if it is one`;
    throw new SuiteEditError({ message, path: [key], inferred: inferSchema([sampleIn(text)]) });
  }
  return { value, spelt: withSpeltNumbers(document) };
}
