import { CasewrightError, messageOf } from '../core/errors.js';
import { getAt, isObject, type Json, type JsonObject } from '../core/json.js';
import { documentOf, readDocument } from '../core/read-document.js';
import { suggest } from '../core/words.js';
import { inside, invalidAt, type Location, References, valueAt } from './references.js';
import { Schema } from './schema.js';

/** A Zod 4, ArkType or other schema that implements Standard JSON Schema. */
export interface StandardJsonSchema {
  readonly '~standard': {
    readonly jsonSchema: { readonly input: (options: { readonly target: 'draft-2020-12' }) => Record<string, unknown> };
  };
}

/** A path, with `#name` to pick an operation or a tool; a JSON Schema or tool definition; or a library's schema. */
export type SchemaSource = string | boolean | StandardJsonSchema | object;

export function loadSchema(source: SchemaSource): Schema {
  if (typeof source === 'string') return schemaFromFile(source);
  const isStandard =
    (typeof source === 'object' || typeof source === 'function') && source !== null && '~standard' in source;
  const document = documentOf(isStandard ? fromStandard(source as StandardJsonSchema) : (source as Json), 'schema');
  return schemaAt({ document, path: [] });
}

/** `api.yaml#createOrder` is a file and what to take from it. A `#` may also be part of a path. */
export function splitSelector(reference: string): [file: string, selector?: string] {
  const [, file, selector] = /^(.*\.(?:json[c5]?|ya?ml))#(.+)$/i.exec(reference) ?? [];
  return file === undefined ? [reference] : [file, selector];
}

export function schemaFromFile(reference: string): Schema {
  const [file, selector] = splitSelector(reference);
  return schemaAt({ document: readDocument(file), path: [] }, selector);
}

/** The schema at a place in a document: itself, or the one inside an OpenAPI document or a tool definition. */
export function schemaAt(location: Location, selector?: string): Schema {
  if (selector?.startsWith('/')) return new Schema(new References(location).resolve(`#${selector}`, location));
  const offers = namedSchemas(location);
  if (offers === undefined) return new Schema(location);
  const matches = offers.filter(({ names }) => selector === undefined || names.includes(selector));
  if (matches.length === 1 && matches[0]) return new Schema(matches[0].location());
  const names = offers.map(({ names: [name = ''] }) => name);
  if (names.length === 0) {
    throw invalidAt(
      location,
      'no operation takes a JSON body; name a schema instead, as in FILE#/components/schemas/Order',
    );
  }
  const fault =
    selector === undefined
      ? `add #NAME after the file's name to pick one of ${names.slice(0, 20).join(', ')}`
      : `nothing is named "${selector}"${suggest(selector, names)}`;
  throw invalidAt(location, fault);
}

/** Whether the value is a schema, or a document that holds some, as opposed to a sample payload. */
export function isSchemaLike(location: Location): boolean {
  const value = valueAt(location);
  if (namedSchemas(location) !== undefined) return true;
  if (!isObject(value)) return false;
  const isComposed = ['$schema', '$ref', '$defs', 'oneOf', 'anyOf', 'allOf'].some((keyword) => keyword in value);
  const describesMembers = isObject(value.properties) && Object.values(value.properties).every(isObject);
  return isComposed || describesMembers || value.type === 'object' || (value.type === 'array' && isObject(value.items));
}

interface Offer {
  names: string[];
  location(): Location;
}

function namedSchemas(location: Location): Offer[] | undefined {
  const value = valueAt(location);
  if (isObject(value) && (value.openapi ?? value.swagger) !== undefined) return operationsOf(location, value);
  const listPath = [[], ['tools'], ['result', 'tools']].find((path) => Array.isArray(getAt(value, path)));
  const list = listPath && (getAt(value, listPath) as Json[]);
  const tools = (list?.map((_, index) => inside(location, ...(listPath ?? []), index)) ?? [location]).flatMap(toolAt);
  return tools.length > 0 ? tools : undefined;
}

function toolAt(location: Location): Offer[] {
  const definition = isObject(getAt(valueAt(location), ['function'])) ? inside(location, 'function') : location;
  const tool = valueAt(definition);
  if (!isObject(tool) || typeof tool.name !== 'string' || tool.properties !== undefined) return [];
  const key = ['parameters', 'input_schema', 'inputSchema'].find((name) => isObject(tool[name]));
  return key === undefined ? [] : [{ names: [tool.name], location: () => inside(definition, key) }];
}

function operationsOf(root: Location, api: JsonObject): Offer[] {
  const references = new References(root);
  const followed = (location: Location): Location => {
    const reference = getAt(valueAt(location), ['$ref']);
    return typeof reference === 'string' ? references.resolve(reference, location) : location;
  };
  const bodyOf = (operation: Location): Location | undefined => {
    const parameters = getAt(valueAt(operation), ['parameters']);
    const inBody = Array.isArray(parameters)
      ? parameters.findIndex((parameter) => getAt(parameter, ['in']) === 'body')
      : -1;
    if (inBody >= 0) return inside(operation, 'parameters', inBody, 'schema');
    const content = inside(followed(inside(operation, 'requestBody')), 'content');
    const mediaType = Object.keys(valueAt(content) ?? {}).find((type) => type.includes('json'));
    return mediaType === undefined ? undefined : inside(content, mediaType, 'schema');
  };
  return Object.entries(isObject(api.paths) ? api.paths : {}).flatMap(([route, methods]) =>
    Object.keys(isObject(methods) ? methods : {}).flatMap((method) => {
      const operation = inside(root, 'paths', route, method);
      const [body, id] = [bodyOf(operation), getAt(valueAt(operation), ['operationId'])];
      const names = [...(typeof id === 'string' ? [id] : []), `${method.toUpperCase()} ${route}`];
      return body ? [{ names, location: () => body }] : [];
    }),
  );
}

function fromStandard(source: StandardJsonSchema): Json {
  try {
    return source['~standard'].jsonSchema.input({ target: 'draft-2020-12' }) as Json;
  } catch (cause) {
    const fix = 'use a library that implements Standard JSON Schema (Zod 4.2 or later), or pass the JSON Schema itself';
    throw new CasewrightError('schema_invalid', `schema: it gives no JSON Schema (${messageOf(cause)}); ${fix}`, {
      cause,
    });
  }
}
