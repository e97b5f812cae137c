import { isMultipleOf } from '../base/decimal.js';
import { canonical, getOwn, isObject, type Json, type JsonObject, uniqueValues } from '../base/json.js';
import { matchesFormat } from './formats.js';
import { allowsType, conjunctsOf, type SchemaNode, typeOf } from './node.js';
import { patternOf } from './pattern.js';

/**
 * Whether a value satisfies a schema or any part of one, with nothing to compile. It knows every keyword but
 * `unevaluated*`, and a property test holds it to Ajv.
 */
export function accepts(node: SchemaNode, value: Json): boolean {
  const holds = (other: SchemaNode): boolean => accepts(other, value);
  return (
    acceptsOwnKeywords(node, value) &&
    conjunctsOf(node).every(holds) &&
    (node.anyOf?.some(holds) ?? true) &&
    (node.oneOf === undefined || node.oneOf.filter(holds).length === 1) &&
    (node.not === undefined || !holds(node.not)) &&
    (node.if === undefined || holds((holds(node.if) ? node.then : node.else) ?? {}))
  );
}

export function acceptsOwnKeywords(node: SchemaNode, value: Json): boolean {
  if (node.type && !allowsType(node.type, typeOf(value))) return false;
  if (node.enum && !isListed(value, node.enum)) return false;
  if (typeof value === 'number') return acceptsNumber(node, value);
  if (typeof value === 'string') return acceptsString(node, value);
  if (Array.isArray(value)) return acceptsList(node, value);
  return isObject(value) ? acceptsObject(node, value) : true;
}

/** The subschemas that this node applies to one member of an object, or to one item of a list. */
export function memberNodes(node: SchemaNode, key: string | number): SchemaNode[] {
  if (typeof key === 'number') {
    const item = node.prefixItems?.[key] ?? node.items;
    return item ? [item] : [];
  }
  const named = getOwn(node.properties, key);
  const nodes = named ? [named] : [];
  for (const [source, member] of Object.entries(node.patternProperties ?? {})) {
    if (patternOf(source).test(key)) nodes.push(member);
  }
  return nodes.length === 0 && node.additionalProperties ? [node.additionalProperties] : nodes;
}

const lookups = new WeakMap<Json[], Set<string>>();

/** An enum may have many thousands of values, each of which is checked against it. */
function isListed(value: Json, values: Json[]): boolean {
  const lookup = lookups.get(values) ?? new Set(values.map(canonical));
  lookups.set(values, lookup);
  return lookup.has(canonical(value));
}

function within(value: number, min = -Infinity, max = Infinity): boolean {
  return value >= min && value <= max;
}

function acceptsNumber(node: SchemaNode, value: number): boolean {
  return (
    within(value, node.minimum, node.maximum) &&
    value > (node.exclusiveMinimum ?? -Infinity) &&
    value < (node.exclusiveMaximum ?? Infinity) &&
    (node.multipleOf === undefined || isMultipleOf(value, node.multipleOf)) &&
    (node.format === undefined || matchesFormat(node.format, value))
  );
}

function acceptsString(node: SchemaNode, value: string): boolean {
  return (
    ((node.minLength ?? node.maxLength) === undefined || within([...value].length, node.minLength, node.maxLength)) &&
    (node.format === undefined || matchesFormat(node.format, value)) &&
    (node.pattern === undefined || patternOf(node.pattern).test(value))
  );
}

function acceptsList(node: SchemaNode, items: Json[]): boolean {
  const { contains, minContains = 1, maxContains } = node;
  return (
    within(items.length, node.minItems, node.maxItems) &&
    items.every((item, index) => memberNodes(node, index).every((member) => accepts(member, item))) &&
    (!node.uniqueItems || uniqueValues(items).length === items.length) &&
    (!contains || within(items.filter((item) => accepts(contains, item)).length, minContains, maxContains))
  );
}

function acceptsObject(node: SchemaNode, object: JsonObject): boolean {
  const entries = Object.entries(object);
  return (
    within(entries.length, node.minProperties, node.maxProperties) &&
    (node.required?.every((key) => Object.hasOwn(object, key)) ?? true) &&
    entries.every(
      ([key, value]) =>
        (!node.propertyNames || accepts(node.propertyNames, key)) &&
        memberNodes(node, key).every((member) => accepts(member, value)),
    )
  );
}
