// What each provider's documentation says that its structured output rejects.

const BOUNDS = [
  'minimum',
  'maximum',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'multipleOf',
  'minLength',
  'maxLength',
  'maxItems',
];
const NEVER = [
  'oneOf',
  'allOf',
  'not',
  'if',
  'then',
  'else',
  'uniqueItems',
  'prefixItems',
  'patternProperties',
  'propertyNames',
  'contains',
];
const GEMINI_KEYWORDS =
  'type format title description nullable enum items minItems maxItems properties required anyOf propertyOrdering minimum maximum'.split(
    ' ',
  );

/** Every subschema, with the number of objects around it. */
function subschemas(schema, depth = 0) {
  const inner = [...Object.values(schema.properties ?? {}), schema.items]
    .filter(Boolean)
    .flatMap((child) => subschemas(child, child === schema.items ? depth : depth + 1));
  return [{ node: schema, depth }, ...inner, ...(schema.anyOf ?? []).flatMap((branch) => subschemas(branch, depth))];
}

const total = (all, measure) => all.reduce((sum, { node }) => sum + Number(measure(node)), 0);
const keysOf = (node) => Object.keys(node.properties ?? {});
const using = (node, keywords) =>
  keywords.filter((keyword) => keyword in node).map((keyword) => `${keyword} is not permitted`);
const isOpen = (node) =>
  node.type === 'object' && node.additionalProperties !== false && 'additionalProperties must be false';

function strictFaults(schema, { properties, levels, banned }) {
  const all = subschemas(schema);
  return [
    schema.type !== 'object' && 'the root must be an object',
    total(all, (node) => keysOf(node).length) > properties && 'too many properties',
    total(all, (node) => node.enum?.length ?? 0) > 1000 && 'too many enum values',
    ...all.flatMap(({ node, depth }) => [
      depth > levels && 'nested too deeply',
      isOpen(node),
      !node.type && !node.anyOf && 'a schema must have a type',
      node.enum?.length > 250 && node.enum.join('').length > 15_000 && 'an enum is too long',
      keysOf(node).some((key) => !node.required?.includes(key)) && 'every property must be required',
      ...using(node, banned),
    ]),
  ];
}

function claudeFaults(schema) {
  const all = subschemas(schema);
  return [
    total(all, (node) => keysOf(node).filter((key) => !node.required?.includes(key)).length) > 24 &&
      'too many optional properties',
    total(all, (node) => Boolean(node.anyOf) || Array.isArray(node.type)) > 16 && 'too many unions',
    ...all.flatMap(({ node }) => [
      isOpen(node),
      node.anyOf && (node.type ?? node.properties) && 'anyOf cannot sit beside type or properties',
      node.minItems > 1 && 'minItems must be 0 or 1',
      node.enum?.some((value) => typeof value === 'object' && value !== null) && 'an enum must hold scalars',
      ...using(node, [...BOUNDS, ...NEVER, '$ref']),
    ]),
  ];
}

function geminiFaults(schema) {
  return subschemas(schema).flatMap(({ node }) => [
    ...using(
      node,
      Object.keys(node).filter((keyword) => !GEMINI_KEYWORDS.includes(keyword)),
    ),
    Array.isArray(node.type) && 'type must be one value',
    node.enum?.some((value) => typeof value !== 'string' || value === '') && 'an enum must hold non-empty strings',
    node.type === 'object' && keysOf(node).length === 0 && 'an object must have properties',
  ]);
}

const RULES = {
  openai: (schema) => strictFaults(schema, { properties: 5000, levels: 10, banned: NEVER }),
  azure: (schema) =>
    strictFaults(schema, {
      properties: 100,
      levels: 5,
      banned: [...NEVER, ...BOUNDS, 'pattern', 'format', 'minItems'],
    }),
  anthropic: claudeFaults,
  bedrock: claudeFaults,
  google: geminiFaults,
};

/** The first reason why the provider would answer 400, if any. */
export function schemaFault(provider, schema) {
  return schema ? RULES[provider]?.(schema).find(Boolean) : 'the request holds no schema';
}
