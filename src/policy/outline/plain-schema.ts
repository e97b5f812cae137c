import type { Json, JsonObject } from '../../base/json.js';
import type { Field } from '../../schema/field.js';

const MAX_DEPTH = 5;
const KEPT = ['description', 'format', 'pattern', 'minimum', 'maximum', 'multipleOf', 'minItems', 'maxItems'] as const;

/** A field's schema with its references and branches written out, so that it can stand in a suite or a prompt. */
export function plainSchema(field: Field, depth = 0): JsonObject {
  const { values, types } = field;
  const schema: JsonObject = {};
  if (values) schema.enum = values;
  else if (types.length > 0) {
    const distinct = types.filter((type) => type !== 'integer' || !types.includes('number'));
    schema.type = distinct.length === 1 ? (distinct[0] as string) : distinct;
  }
  for (const keyword of KEPT) {
    const value = field.keyword(keyword) as Json | undefined;
    if (value !== undefined) schema[keyword] = value;
  }
  if (field.declares('ground-truth')) schema['x-casewright-is-ground-truth'] = true;
  if (depth >= MAX_DEPTH) return schema;
  if (types.includes('array')) schema.items = plainSchema(field.member(0), depth + 1);
  if (field.keys.length > 0) {
    const required = field.keys.filter((key) => field.member(key).isRequired);
    if (required.length > 0) schema.required = required;
    schema.properties = Object.fromEntries(field.keys.map((key) => [key, plainSchema(field.member(key), depth + 1)]));
  }
  return schema;
}
