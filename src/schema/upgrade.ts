import { CasewrightError, type ErrorCode } from '../base/errors.js';
import { getOwn, isObject, type Json, type JsonObject } from '../base/json.js';
import { capitalize } from '../base/words.js';
import { MAX_NESTING } from '../files/read-document.js';
import { heirsOf } from './heirs.js';
import { checkPattern, readAnnotations, readKeywords } from './keywords.js';
import { LIMITS } from './limits.js';
import { ANYTHING, branchesOf, closureOf, conjunctsOf, META, type Meta, NOTHING, type SchemaNode } from './node.js';
import { inside, invalidAt, type Location, References, valueAt } from './references.js';
import { slipsIn } from './slips.js';

export interface Upgraded {
  root: SchemaNode;
  /** Every `$ref` reads `#/$defs/N`, an index into this list. */
  definitions: SchemaNode[];
  warnings: string[];
  hasUnevaluated: boolean;
  hasReadOnly: boolean;
}

const META_SCHEMA = /^https?:\/\/json-schema\.org\/(draft[-/][\d-]+\/)?schema#?$/;
const ONE_SCHEMA = [
  'additionalProperties',
  'unevaluatedProperties',
  'propertyNames',
  'unevaluatedItems',
  'contains',
  'not',
  'if',
  'then',
  'else',
] as const;

/** Restates a schema of any draft, and the files that it refers to, as one draft 2020-12 schema with the same meaning. */
export function upgrade(root: Location, isRequest = false): Upgraded {
  return new Upgrader(root, isRequest).run();
}

class Upgrader {
  private readonly references: References;
  private readonly indexes = new Map<Json | undefined, number>();
  private readonly targets: Location[] = [];
  private readonly referrers: [Meta, number][] = [];
  private readonly warnings = new Set<string>();
  private size = 0;
  private hasUnevaluated = false;
  private hasReadOnly = false;
  private readonly nodes: SchemaNode[] = [];
  private isFromPydantic = false;

  constructor(
    private readonly root: Location,
    private readonly isRequest: boolean,
  ) {
    this.references = new References(root);
  }

  run(): Upgraded {
    const root = this.convert(valueAt(this.root), this.root);
    const definitions: SchemaNode[] = [];
    // The list grows while it is read: a definition may refer to more.
    for (const target of this.targets) definitions.push(this.convert(valueAt(target), target));
    for (const [meta, index] of this.referrers) meta.target = definitions[index];
    const sizes = new Map<SchemaNode, number>();
    for (const definition of definitions) expandedSize(definition, sizes);
    for (const node of this.nodes) excuseReadOnly(node);
    const { hasUnevaluated, hasReadOnly } = this;
    return { root, definitions, warnings: [...this.warnings], hasUnevaluated, hasReadOnly };
  }

  private convert(raw: Json | undefined, at: Location): SchemaNode {
    if (typeof raw === 'boolean') return raw ? ANYTHING : NOTHING;
    if (!isObject(raw)) {
      throw invalidAt(
        at,
        `a schema must be an object such as {"type": "string"}, not ${JSON.stringify(raw)?.slice(0, 60)}`,
      );
    }
    if (++this.size > LIMITS.subschemas) {
      const fault = `more than the limit of ${LIMITS.subschemas} subschemas; keep the part that the agent receives`;
      throw new CasewrightError('limit_exceeded', `${this.root.document.placeOf(this.root.path)}: ${fault}`);
    }
    const annotations = readAnnotations(raw, at, (message) => this.warnings.add(message));
    for (const slip of slipsIn(raw, at)) this.warnings.add(slip);
    this.isFromPydantic ||= hasPydanticTitles(raw);
    const meta: Meta = { place: () => at.document.placeOf(at.path), annotations, isFromPydantic: this.isFromPydantic };
    const node: SchemaNode = { ...readKeywords(raw, at), [META]: meta };
    this.hasReadOnly ||= raw.readOnly === true;
    if (this.isRequest && raw.readOnly === true) node.readOnly = true;
    if (this.isRequest) this.nodes.push(node);

    let target: Location | undefined;
    for (const keyword of ['$ref', '$dynamicRef', '$recursiveRef']) {
      const reference = raw[keyword];
      if (reference === undefined) continue;
      if (typeof reference !== 'string') throw invalidAt(inside(at, keyword), 'must be text, such as "#/$defs/order"');
      // A field that holds a schema. Validators know the meta-schemas without fetching them, so authors rely on that.
      if (META_SCHEMA.test(reference)) node.type ??= ['object', 'boolean'];
      else target = this.references.resolve(reference, inside(at, keyword));
      if (target) this.link(node, meta, target);
    }
    for (const keyword of ONE_SCHEMA) {
      if (raw[keyword] !== undefined) node[keyword] = this.convert(raw[keyword], inside(at, keyword));
    }
    if (raw.contentMediaType === 'application/json' && raw.contentEncoding === undefined) {
      node.contentSchema = this.convert(raw.contentSchema ?? {}, inside(at, 'contentSchema'));
    }
    for (const keyword of ['allOf', 'anyOf', 'oneOf', 'prefixItems'] as const) {
      if (raw[keyword] !== undefined) node[keyword] = this.convertList(raw[keyword], inside(at, keyword));
    }
    for (const keyword of ['properties', 'patternProperties'] as const) {
      if (raw[keyword] !== undefined) node[keyword] = this.convertMap(raw[keyword], inside(at, keyword));
    }
    for (const source of Object.keys(node.patternProperties ?? {})) {
      checkPattern(source, inside(at, 'patternProperties', source));
    }
    this.hasUnevaluated ||= (node.unevaluatedProperties ?? node.unevaluatedItems) !== undefined;
    this.convertItems(node, raw, at);
    this.convertDependencies(node, raw, at);
    this.convertDiscriminator(node, raw, at);
    // In an `allOf`, the reference is how an heir extends its parent.
    if (target && !['allOf', 'oneOf', 'anyOf'].includes(String(at.path.at(-2)))) this.addHeirs(node, raw, target);

    // Ajv skips a property named `__proto__`, but checks it as a pattern.
    const proto = getOwn(node.properties, '__proto__');
    if (proto) node.patternProperties = { ...node.patternProperties, '^__proto__$': proto };
    const isNullableWithoutType =
      raw.nullable === true && !node.type && (node.$ref ?? node.allOf ?? node.anyOf ?? node.oneOf);
    return isNullableWithoutType ? { anyOf: [node, { type: ['null'] }] } : node;
  }

  private link(node: SchemaNode, meta: Meta, target: Location): void {
    const raw = valueAt(target);
    const index = this.indexes.get(raw) ?? this.targets.push(target) - 1;
    this.indexes.set(raw, index);
    this.referrers.push([meta, index]);
    node.$ref = `#/$defs/${index}`;
  }

  private addHeirs(node: SchemaNode, raw: JsonObject, target: Location): void {
    const heirs = heirsOf(target, this.references);
    // An heir may also have the reference beside its own properties.
    if (heirs?.tagged.some(([, heir]) => valueAt(heir) === raw)) return;
    const anyOf = heirs?.tagged.map(([tag, heir]): SchemaNode => {
      const meta: Meta = { ...(node[META] as Meta), annotations: [] };
      const branch = {
        required: [heirs.propertyName],
        properties: { [heirs.propertyName]: { enum: [tag] } },
        [META]: meta,
      };
      this.link(branch, meta, heir);
      return branch;
    });
    if (anyOf) node.allOf = [...(node.allOf ?? []), { anyOf }];
  }

  private convertList(raw: Json, at: Location): SchemaNode[] {
    if (!Array.isArray(raw)) throw invalidAt(at, 'must be a list of schemas');
    return raw.map((member, index) => this.convert(member, inside(at, index)));
  }

  private convertMap(raw: Json, at: Location): Record<string, SchemaNode> {
    if (!isObject(raw)) throw invalidAt(at, 'must be an object that gives a schema for each name');
    return Object.fromEntries(Object.entries(raw).map(([key, member]) => [key, this.convert(member, inside(at, key))]));
  }

  private convertItems(node: SchemaNode, raw: JsonObject, at: Location): void {
    const rest = Array.isArray(raw.items) ? 'additionalItems' : 'items';
    if (Array.isArray(raw.items)) node.prefixItems = this.convertList(raw.items, inside(at, 'items'));
    if (raw[rest] !== undefined) node.items = this.convert(raw[rest], inside(at, rest));
  }

  /** A dependency is a condition on a key's presence. */
  private convertDependencies(node: SchemaNode, raw: JsonObject, at: Location): void {
    for (const keyword of ['dependencies', 'dependentRequired', 'dependentSchemas']) {
      const dependencies = raw[keyword] ?? {};
      if (!isObject(dependencies)) {
        throw invalidAt(inside(at, keyword), 'must be an object with a key for each property');
      }
      for (const [key, needs] of Object.entries(dependencies)) {
        const then = this.convert(Array.isArray(needs) ? { required: needs } : needs, inside(at, keyword, key));
        node.allOf = [...(node.allOf ?? []), { if: { type: ['object'], required: [key] }, then }];
      }
    }
  }

  /** OpenAPI's discriminator gives each branch a tag, which the branch itself often leaves as any string. */
  private convertDiscriminator(node: SchemaNode, raw: JsonObject, at: Location): void {
    const keyword = node.oneOf ? 'oneOf' : 'anyOf';
    const [branches, rawBranches] = [node[keyword], raw[keyword]];
    const { propertyName, mapping } = isObject(raw.discriminator) ? raw.discriminator : ({} as JsonObject);
    if (!branches || !Array.isArray(rawBranches) || typeof propertyName !== 'string') return;
    node[keyword] = branches.map((branch, index) => {
      const rawBranch = rawBranches[index];
      if (!isObject(rawBranch) || typeof rawBranch.$ref !== 'string') return branch;
      const name = rawBranch.$ref.split('/').at(-1) ?? '';
      const mapped = Object.entries(isObject(mapping) ? mapping : {}).filter(
        ([, to]) => to === rawBranch.$ref || to === name,
      );
      const hasOwnTag = fixesProperty(valueAt(this.references.resolve(rawBranch.$ref, at)), propertyName);
      if (hasOwnTag) return branch;
      const tags = mapped.length > 0 ? mapped.map(([tag]) => tag) : [name];
      return { allOf: [branch], required: [propertyName], properties: { [propertyName]: { enum: tags } } };
    });
  }
}

/** Pydantic gives a model a title, and each field one made from its name. */
function hasPydanticTitles({ title, properties }: JsonObject): boolean {
  if (title === undefined || !isObject(properties)) return false;
  const titleOf = (name: string): string =>
    name
      .toLowerCase()
      .replaceAll('_', ' ')
      .replace(/\b[a-z]/g, capitalize);
  return Object.entries(properties).some(([name, field]) => isObject(field) && field.title === titleOf(name));
}

/** As OpenAPI has it, a field that only the server writes is required only of responses. An answer is never sent anyway. */
function excuseReadOnly(node: SchemaNode): void {
  const parts = closureOf([node], conjunctsOf);
  const isExcused = (key: string): boolean => {
    const own = closureOf(
      parts.flatMap((part) => getOwn(part.properties, key) ?? []),
      conjunctsOf,
    );
    return own.some((one) => one.readOnly) && !own.some((one) => one[META]?.annotations.includes('ground-truth'));
  };
  for (const part of parts) if (part.required) part.required = part.required.filter((key) => !isExcused(key));
}

function fixesProperty(schema: Json | undefined, name: string): boolean {
  if (!isObject(schema)) return false;
  const property = isObject(schema.properties) ? getOwn(schema.properties, name) : undefined;
  if (isObject(property) && (property.const !== undefined || property.enum !== undefined)) return true;
  return Array.isArray(schema.allOf) && schema.allOf.some((part) => fixesProperty(part, name));
}

/**
 * How many subschemas apply to one value, with every reference written out. It refuses a reference that leads back to
 * itself without entering a property or an item, and a chain that doubles at each link; neither can be evaluated.
 */
function expandedSize(node: SchemaNode, sizes: Map<SchemaNode, number>, depth = 0): number {
  const refuse = (code: ErrorCode, fault: string): never => {
    throw new CasewrightError(code, `${node[META]?.place() ?? 'schema'}: ${fault}`);
  };
  const known = sizes.get(node);
  if (known === 0) {
    refuse('schema_invalid', '$ref leads back to this schema without entering a property or an item; remove the loop');
  }
  if (known !== undefined) return known;
  if (depth > MAX_NESTING) {
    refuse('limit_exceeded', `a chain of $ref longer than the limit of ${MAX_NESTING}; shorten it`);
  }
  sizes.set(node, 0);
  const sameValue = [...conjunctsOf(node), ...branchesOf(node), node.not, node.if].filter(
    (other) => other !== undefined,
  );
  const size = sameValue.reduce((sum, other) => sum + expandedSize(other, sizes, depth + 1), 1);
  if (size > LIMITS.subschemas) {
    refuse(
      'limit_exceeded',
      `with its $refs written out, this has more than the limit of ${LIMITS.subschemas} subschemas; simplify it`,
    );
  }
  sizes.set(node, size);
  return size;
}
