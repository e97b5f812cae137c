// Whether a file or a paste is a schema or a sample payload. A payload may well have a key named `properties` or `tools`.
import { isObject, type Json, type JsonObject } from '../base/json.js';
import { isApi } from './openapi.js';
import { type Location, valueAt } from './references.js';
import { isKeyword } from './slips.js';
import { toolsAt } from './tool-definitions.js';

const COMPOSING = ['$schema', '$ref', '$defs', 'oneOf', 'anyOf', 'allOf'];
const TYPES = ['object', 'array', 'string', 'number', 'integer', 'boolean', 'null'];
/** What stands beside the list in a file of tools, or in MCP's reply with one. A request has a prompt there too. */
const BESIDE_TOOLS = /^(tools|result|toolConfig|function_?declarations|jsonrpc|id|nextCursor|name|version|[_$].*)$/i;

/** Whether the value is a schema, or a document that holds some, as opposed to a sample payload. */
export function isSchemaLike(location: Location): boolean {
  const value = valueAt(location);
  if (isApi(location) || isToolFile(location)) return true;
  if (!isObject(value)) return false;
  if (COMPOSING.some((keyword) => keyword in value) || value.type === 'object') return true;
  if (value.type === 'array' && isObject(value.items)) return true;
  return (value.type !== undefined || value.properties !== undefined) && hasOnlyKeywords(value);
}

function isToolFile(location: Location): boolean {
  const value = valueAt(location);
  const inputs = toolsAt(location).flatMap(({ input }) => (input ? [valueAt(input)] : []));
  if (!inputs.some((input) => isObject(input) && isDescription(input))) return false;
  return !isObject(value) || !('tools' in value) || Object.keys(value).every((key) => BESIDE_TOOLS.test(key));
}

/** It says something that a schema would. */
function isDescription(value: JsonObject): boolean {
  const keys = Object.keys(value);
  return hasSchemaType(value) && (keys.length === 0 || keys.some(isKeyword));
}

function hasOnlyKeywords(value: JsonObject): boolean {
  const { properties = {} } = value;
  const isMember = (member: Json): boolean => isObject(member) && (isDescription(member) || 'type' in member);
  const describesMembers = isObject(properties) && Object.values(properties).every(isMember);
  return hasSchemaType(value) && describesMembers && Object.keys(value).every(isKeyword);
}

function hasSchemaType({ type = [] }: JsonObject): boolean {
  return [type].flat().every((name) => TYPES.includes(String(name)));
}
