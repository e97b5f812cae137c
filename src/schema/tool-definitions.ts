import { getAt, isObject, type Json, type JsonObject } from '../base/json.js';
import { wordsOf } from '../base/words.js';
import { fromGeminiSchema, isGeminiSchema } from './gemini-schema.js';
import { followed, isApi, type Operation, operationsOf } from './openapi.js';
import { inside, type Location, References, valueAt } from './references.js';

export interface ToolDefinition {
  name: string;
  description?: string;
  /** Absent for a tool that takes no arguments. */
  input?: Location;
  output?: Location;
  /** MCP's annotation, where the definition has it. */
  readOnlyHint?: boolean;
  /** An OpenAPI operation's HTTP method, in capitals. */
  method?: string;
  /** By the hint or the method, where one of them tells. */
  isReadOnly?: boolean;
}

const textOr = (value: Json | undefined): string | undefined => (typeof value === 'string' ? value : undefined);

/** What holds tools: a request or a reply around the list, and each provider's wrapper around one tool or several. */
const HOLDERS = [
  'tools',
  'result',
  'toolConfig',
  'function',
  'toolSpec',
  'functionDeclarations',
  'function_declarations',
];
const INPUTS = ['parameters', 'parametersJsonSchema', 'parameters_json_schema', 'input_schema', 'inputSchema'];
const OUTPUTS = ['outputSchema', 'output_schema', 'response', 'responseJsonSchema', 'response_json_schema'];

/** The OpenAI, Anthropic, Gemini, Bedrock or MCP tools at a place, or the operations of an OpenAPI document. */
export function toolsAt(location: Location): ToolDefinition[] {
  if (isApi(location)) return operationsOf(location).map((operation) => fromOperation(operation, location));
  const value = valueAt(location);
  if (Array.isArray(value)) return value.flatMap((_, index) => toolsAt(inside(location, index)));
  if (!isObject(value)) return [];
  const held = HOLDERS.filter((key) => key in value).flatMap((key) => toolsAt(inside(location, key)));
  if (held.length > 0 || typeof value.name !== 'string' || value.properties !== undefined) return held;
  const hint = getAt(value, ['annotations', 'readOnlyHint']);
  const readOnlyHint = typeof hint === 'boolean' ? hint : undefined;
  return [
    {
      name: value.name,
      description: textOr(value.description) ?? textOr(value.title),
      input: schemaUnder(location, INPUTS),
      output: schemaUnder(location, OUTPUTS),
      readOnlyHint,
      isReadOnly: readOnlyHint,
    },
  ];
}

function schemaUnder(tool: Location, keys: string[]): Location | undefined {
  // Bedrock keeps the schema one level down, under "json".
  const found = keys
    .flatMap((key) => [inside(tool, key, 'json'), inside(tool, key)])
    .find((location) => isObject(valueAt(location)));
  return found && (isGeminiSchema(found) ? fromGeminiSchema(found) : found);
}

function fromOperation(operation: Operation, api: Location): ToolDefinition {
  const { id, method, route, location, parameters, body, reply } = operation;
  return {
    name: id ?? wordsOf(`${method} ${route}`).join('_'),
    description: textOr(valueAt(inside(location, 'summary'))) ?? textOr(valueAt(inside(location, 'description'))),
    input: parameters.length === 0 && body && isObjectSchema(body, api) ? body : argumentsOf(operation, api),
    output: reply,
    method,
    isReadOnly: method === 'GET' || undefined,
  };
}

function isObjectSchema(body: Location, api: Location): boolean {
  return [undefined, 'object'].includes(textOr(getAt(valueAt(followed(body, new References(api))), ['type'])));
}

/** Parameters and the body's members side by side, as agent frameworks present them. */
function argumentsOf({ parameters, body, location }: Operation, api: Location): Location {
  const own = parameters.map(valueAt).filter(isObject);
  const references = new References(api);
  const sent = body && valueAt(followed(body, references));
  const members =
    isObject(sent) && isObject(sent.properties)
      ? sent
      : body && { properties: { body: valueAt(body) ?? {} }, required: ['body'] };
  // In Swagger 2, a parameter is its own schema.
  const schemaOf = ({ name: _, in: __, required: ___, schema, ...rest }: JsonObject): Json =>
    isObject(schema) ? { ...rest, ...schema } : rest;
  // A parameter is sent, though it may share its schema or its name with a record's read-only id.
  const asSent = (parameter: Location): [string, Json] => {
    const written = valueAt(parameter) as JsonObject;
    const target = valueAt(followed(inside(parameter, 'schema'), references));
    const schema = isObject(target) && target.readOnly ? { ...target, readOnly: false } : written.schema;
    return [String(written.name), schemaOf({ ...written, schema: schema ?? null })];
  };
  const named = Object.fromEntries(parameters.filter((one) => isObject(valueAt(one))).map(asSent));
  const schema = {
    type: 'object',
    properties: { ...named, ...(members?.properties as JsonObject | undefined), ...named },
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
