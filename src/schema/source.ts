import { CasewrightError, messageOf } from '../base/errors.js';
import type { Json } from '../base/json.js';
import { suggest } from '../base/words.js';
import { documentOf, readDocument } from '../files/read-document.js';
import { isApi, operationsOf } from './openapi.js';
import { invalidAt, type Location, References } from './references.js';
import { Schema } from './schema.js';
import { toolsAt } from './tool-definitions.js';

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
  if (matches.length === 1 && matches[0]) return new Schema(matches[0].location);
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

interface Offer {
  names: string[];
  location: Location;
}

function namedSchemas(location: Location): Offer[] | undefined {
  if (isApi(location)) {
    return operationsOf(location).flatMap(({ id, method, route, body }) =>
      body ? [{ names: [...(id === undefined ? [] : [id]), `${method} ${route}`], location: body }] : [],
    );
  }
  const tools = toolsAt(location).flatMap(({ name, input }) => (input ? [{ names: [name], location: input }] : []));
  return tools.length > 0 ? tools : undefined;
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
