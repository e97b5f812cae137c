import type { Json } from '../base/json.js';

export const JSON_TYPES = ['object', 'array', 'string', 'integer', 'number', 'boolean', 'null'] as const;
export type JsonType = (typeof JSON_TYPES)[number];

export const ANNOTATIONS = ['session-wide', 'ground-truth', 'message', 'trusted', 'told'] as const;
export type Annotation = (typeof ANNOTATIONS)[number];

/** Casewright's own notes on a node sit under a symbol, where Ajv and `JSON.stringify` don't see them. */
export const META = Symbol('meta');

export interface Meta {
  /** Where the node was written, to start an error message. */
  place(): string;
  /** What `$ref` points at. */
  target?: SchemaNode;
  annotations: Annotation[];
  /** Pydantic wrote it. It writes the same for a map whose keys must be numbers as for any other. */
  isFromPydantic?: boolean;
}

/** A schema of any draft, restated in draft 2020-12 by `upgrade`. `true` is `{}` and `false` is `{ not: {} }`. */
export interface SchemaNode {
  [META]?: Meta;
  $ref?: string;
  type?: JsonType[];
  enum?: Json[];

  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  multipleOf?: number;

  minLength?: number;
  maxLength?: number;
  pattern?: string;
  format?: string;
  /** For text that holds JSON. As in the standard, it is not validated. */
  contentSchema?: SchemaNode;

  prefixItems?: SchemaNode[];
  items?: SchemaNode;
  unevaluatedItems?: SchemaNode;
  contains?: SchemaNode;
  minContains?: number;
  maxContains?: number;
  minItems?: number;
  maxItems?: number;
  uniqueItems?: boolean;

  properties?: Record<string, SchemaNode>;
  patternProperties?: Record<string, SchemaNode>;
  additionalProperties?: SchemaNode;
  unevaluatedProperties?: SchemaNode;
  propertyNames?: SchemaNode;
  required?: string[];
  minProperties?: number;
  maxProperties?: number;

  allOf?: SchemaNode[];
  anyOf?: SchemaNode[];
  oneOf?: SchemaNode[];
  not?: SchemaNode;
  if?: SchemaNode;
  then?: SchemaNode;
  else?: SchemaNode;

  title?: string;
  description?: string;
  default?: Json;
  examples?: Json[];
  /** Only in the schema of a request. */
  readOnly?: boolean;
}

export const ANYTHING: SchemaNode = {};
export const NOTHING: SchemaNode = { not: ANYTHING };

/** The nodes that always apply to the same value as this one. */
export function conjunctsOf(node: SchemaNode): SchemaNode[] {
  const target = node[META]?.target;
  return target ? [target, ...(node.allOf ?? [])] : (node.allOf ?? []);
}

/** The nodes that apply to the same value as this one in some payloads. */
export function branchesOf(node: SchemaNode): SchemaNode[] {
  return [...(node.anyOf ?? []), ...(node.oneOf ?? []), node.then, node.else].filter((branch) => branch !== undefined);
}

/** The nodes given and all that `next` leads to, each once. */
export function closureOf(nodes: readonly SchemaNode[], next: (node: SchemaNode) => SchemaNode[]): SchemaNode[] {
  const found = new Set(nodes);
  for (const node of found) for (const other of next(node)) found.add(other);
  return [...found];
}

/** Disjoint types: `number` here is a number that is not whole. */
export function typeOf(value: unknown): JsonType {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'array';
  if (typeof value === 'number') return Number.isInteger(value) ? 'integer' : 'number';
  return typeof value as JsonType;
}

export function allowsType(types: readonly JsonType[], type: JsonType): boolean {
  return types.includes(type) || (type === 'integer' && types.includes('number'));
}

const KEYWORDS_BY_TYPE: [JsonType, (keyof SchemaNode)[]][] = [
  ['object', ['properties', 'required', 'patternProperties', 'additionalProperties', 'propertyNames', 'minProperties']],
  ['array', ['items', 'prefixItems', 'contains', 'minItems', 'maxItems']],
  ['string', ['pattern', 'format', 'minLength', 'maxLength']],
  ['number', ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf']],
];

/** The type that the author had in mind where they named none. */
export function impliedType(nodes: readonly SchemaNode[]): JsonType | undefined {
  const implied = KEYWORDS_BY_TYPE.find(([, keywords]) => nodes.some((node) => keywords.some((key) => key in node)));
  const example = nodes.flatMap((node) => node.examples ?? node.default ?? [])[0];
  return implied?.[0] ?? (example === undefined || example === null ? undefined : typeOf(example));
}
