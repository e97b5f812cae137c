import { getAt, isObject, type Json, type JsonObject } from '../core/json.js';
import { wordsOf } from '../core/words.js';
import { followed, isApi, type Operation, operationsOf } from './openapi.js';
import { inside, type Location, References, valueAt } from './references.js';

export interface ToolDefinition {
  name: string;
  description?: string;
  /** Absent for a tool that takes no arguments. */
  input?: Location;
  output?: Location;
  /** Where the definition says. */
  isReadOnly?: boolean;
}

const textOr = (value: Json | undefined): string | undefined => (typeof value === 'string' ? value : undefined);

/** The OpenAI, Anthropic or MCP tools at a place, alone or in a list, or the operations of an OpenAPI document. */
export function toolsAt(location: Location): ToolDefinition[] {
  if (isApi(location)) return operationsOf(location).map((operation) => fromOperation(operation, location));
  const value = valueAt(location);
  const listPath = [[], ['tools'], ['result', 'tools']].find((path) => Array.isArray(getAt(value, path)));
  const list = listPath && (getAt(value, listPath) as Json[]);
  return (list?.map((_, index) => inside(location, ...(listPath ?? []), index)) ?? [location]).flatMap(toolAt);
}

function toolAt(location: Location): ToolDefinition[] {
  const definition = isObject(getAt(valueAt(location), ['function'])) ? inside(location, 'function') : location;
  const tool = valueAt(definition);
  if (!isObject(tool) || typeof tool.name !== 'string' || tool.properties !== undefined) return [];
  const firstOf = (...keys: string[]): Location | undefined =>
    keys.filter((key) => isObject(tool[key])).map((key) => inside(definition, key))[0];
  const hint = getAt(tool, ['annotations', 'readOnlyHint']);
  return [
    {
      name: tool.name,
      description: textOr(tool.description) ?? textOr(tool.title),
      input: firstOf('parameters', 'input_schema', 'inputSchema'),
      output: firstOf('outputSchema', 'output_schema'),
      isReadOnly: typeof hint === 'boolean' ? hint : undefined,
    },
  ];
}

function fromOperation(operation: Operation, api: Location): ToolDefinition {
  const { id, method, route, location, parameters, body, reply } = operation;
  return {
    name: id ?? wordsOf(`${method} ${route}`).join('_'),
    description: textOr(valueAt(inside(location, 'summary'))) ?? textOr(valueAt(inside(location, 'description'))),
    input: parameters.length === 0 && body && isObjectSchema(body, api) ? body : argumentsOf(operation, api),
    output: reply,
    isReadOnly: method === 'GET' || undefined,
  };
}

function isObjectSchema(body: Location, api: Location): boolean {
  return [undefined, 'object'].includes(textOr(getAt(valueAt(followed(body, new References(api))), ['type'])));
}

/** Parameters and the body's members side by side, as agent frameworks present them. */
function argumentsOf({ parameters, body, location }: Operation, api: Location): Location {
  const own = parameters.map(valueAt).filter(isObject);
  const sent = body && valueAt(followed(body, new References(api)));
  const members =
    isObject(sent) && isObject(sent.properties)
      ? sent
      : body && { properties: { body: valueAt(body) ?? {} }, required: ['body'] };
  // In Swagger 2, a parameter is its own schema.
  const schemaOf = ({ name: _, in: __, required: ___, schema, ...rest }: JsonObject): Json =>
    isObject(schema) ? { ...rest, ...schema } : rest;
  const schema = {
    type: 'object',
    properties: {
      ...Object.fromEntries(own.map((parameter) => [parameter.name, schemaOf(parameter)])),
      ...(members?.properties as JsonObject | undefined),
    },
    required: [
      ...new Set([
        ...own.filter(({ required }) => required).map(({ name }) => name ?? ''),
        ...((members?.required ?? []) as Json[]),
      ]),
    ],
  };
  // Beside the rest of the document, so that its references still resolve.
  const { document } = api;
  const value = { ...(document.value as JsonObject), arguments: schema };
  return { document: { ...document, value, placeOf: () => document.placeOf(location.path) }, path: ['arguments'] };
}
