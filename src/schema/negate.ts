import { ANYTHING, allowsType, conjunctsOf, JSON_TYPES, NOTHING, type SchemaNode } from './node.js';

const negations = new WeakMap<SchemaNode, SchemaNode[]>();

/**
 * Ways to build a value that fails the node, each of which breaks one keyword. Where a keyword has no opposite, such
 * as `pattern`, the way is `ANYTHING`, and the caller's check of the finished value decides.
 */
export function waysToFail(node: SchemaNode): SchemaNode[] {
  let ways = negations.get(node);
  if (!ways) {
    ways = [...oppositeKeywords(node), ...oppositeCompositions(node)];
    negations.set(node, ways);
  }
  return ways;
}

const OPPOSITE_BOUNDS = [
  ['minimum', 'exclusiveMaximum', 'number', 0],
  ['maximum', 'exclusiveMinimum', 'number', 0],
  ['exclusiveMinimum', 'maximum', 'number', 0],
  ['exclusiveMaximum', 'minimum', 'number', 0],
  ['minLength', 'maxLength', 'string', -1],
  ['maxLength', 'minLength', 'string', 1],
  ['minItems', 'maxItems', 'array', -1],
  ['maxItems', 'minItems', 'array', 1],
  ['minProperties', 'maxProperties', 'object', -1],
  ['maxProperties', 'minProperties', 'object', 1],
] as const;

function oppositeKeywords(node: SchemaNode): SchemaNode[] {
  const ways: SchemaNode[] = [];
  const { type, contains, items } = node;
  if (type) ways.push({ type: JSON_TYPES.filter((other) => !allowsType(type, other)) });
  for (const [keyword, opposite, applies, shift] of OPPOSITE_BOUNDS) {
    const bound = node[keyword];
    if (bound !== undefined) ways.push({ type: [applies], [opposite]: bound + shift });
  }
  for (const key of node.required ?? []) ways.push({ type: ['object'], properties: { [key]: NOTHING } });
  for (const [key, member] of Object.entries(node.properties ?? {})) {
    ways.push({ type: ['object'], required: [key], properties: { [key]: { not: member } } });
  }
  if (contains) ways.push({ type: ['array'], items: { not: contains } });
  if (items) ways.push({ type: ['array'], contains: { not: items } });
  const withoutOpposite = [
    node.enum,
    node.pattern,
    node.format,
    node.multipleOf,
    node.uniqueItems,
    node.prefixItems,
    node.oneOf,
    node.additionalProperties,
    node.patternProperties,
    node.propertyNames,
    node.minContains,
    node.maxContains,
  ];
  return withoutOpposite.some((keyword) => keyword !== undefined) ? [...ways, ANYTHING] : ways;
}

function oppositeCompositions(node: SchemaNode): SchemaNode[] {
  const ways: SchemaNode[] = conjunctsOf(node).map((conjunct) => ({ not: conjunct }));
  for (const branches of [node.anyOf, node.oneOf]) {
    if (branches) ways.push({ allOf: branches.map((branch) => ({ not: branch })) });
  }
  if (node.not) ways.push(node.not);
  if (node.if && node.then) ways.push({ allOf: [node.if], not: node.then });
  if (node.if && node.else) ways.push({ allOf: [{ not: node.if }], not: node.else });
  return ways;
}
