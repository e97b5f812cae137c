import { type Json, type Path, uniqueValues } from '../base/json.js';
import { accepts, memberNodes } from './accepts.js';
import {
  type Annotation,
  allowsType,
  branchesOf,
  closureOf,
  conjunctsOf,
  impliedType,
  JSON_TYPES,
  type JsonType,
  META,
  NOTHING,
  type SchemaNode,
  typeOf,
} from './node.js';

/** What a schema says of one place in a payload, over all its branches. Members are made on demand, so recursion is safe. */
export class Field {
  /** The nodes that apply whenever the field has a value other than null. */
  readonly certain: SchemaNode[];
  /** Those, and the ones that apply in some. */
  readonly possible: SchemaNode[];
  private readonly members = new Map<string | number, Field>();
  private holdsTold?: boolean;
  private knownTypes?: JsonType[];
  private knownValues?: { listed: Json[] | undefined };

  constructor(
    private readonly always: SchemaNode[],
    private readonly sometimes: SchemaNode[] = [],
    readonly path: Path = [],
    readonly parent?: Field,
  ) {
    this.certain = closureOf(always, (node) => [...conjunctsOf(node), ...besideNull(node)]);
    this.possible = closureOf([...always, ...sometimes], (node) => [...conjunctsOf(node), ...branchesOf(node)]);
  }

  member(key: string | number): Field {
    let member = this.members.get(key);
    if (!member) {
      const branches = this.possible.filter((node) => !this.certain.includes(node));
      const always = this.certain.flatMap((node) => memberNodes(node, key));
      const sometimes = branches.flatMap((node) => memberNodes(node, key)).filter((node) => node !== NOTHING);
      member = new Field(always, sometimes, [...this.path, key], this);
      this.members.set(key, member);
    }
    return member;
  }

  at(path: Path): Field {
    return path.reduce<Field>((field, key) => field.member(key), this);
  }

  /** The nearest key on the path: the items of `tags` are named `tags` too. */
  get name(): string {
    return this.path.findLast((key) => typeof key === 'string') ?? '';
  }

  get keys(): string[] {
    return [
      ...new Set(this.possible.flatMap((node) => [...Object.keys(node.properties ?? {}), ...(node.required ?? [])])),
    ];
  }

  /** Whether the schema says anything of this field. A map speaks of every key. */
  get isDescribed(): boolean {
    return this.possible.length > 0 && !this.certain.includes(NOTHING);
  }

  get isRequired(): boolean {
    const key = this.path.at(-1);
    return typeof key !== 'string' || (this.parent?.certain.some((node) => node.required?.includes(key)) ?? true);
  }

  /** Whether the value selects a branch of an enclosing `oneOf`, `anyOf` or `if`. */
  get selectsBranch(): boolean {
    if (this.sometimes.length > 0 && this.values) return true;
    for (let outer = this.parent; outer; outer = outer.parent) {
      const conditions = outer.possible.flatMap((node) => node.if ?? []);
      if (new Field([], conditions).at(this.path.slice(outer.path.length)).isDescribed) return true;
    }
    return false;
  }

  /** Empty when the schema gives no sign of a type. */
  get types(): JsonType[] {
    this.knownTypes ??= this.findTypes();
    return this.knownTypes;
  }

  /** Every value that it can take, where the schema lists them. */
  get values(): Json[] | undefined {
    this.knownValues ??= { listed: this.findValues() };
    return this.knownValues.listed;
  }

  get description(): string | undefined {
    return this.keyword('description');
  }

  withDescription(description: string): Field {
    return new Field([{ description }, ...this.always], this.sometimes, this.path, this.parent);
  }

  /** The first value of a keyword, in any branch. */
  keyword<K extends keyof SchemaNode>(keyword: K): SchemaNode[K] | undefined {
    return this.possible.find((node) => node[keyword] !== undefined)?.[keyword];
  }

  /** Whether the value passes what applies in every payload. */
  allows(value: Json): boolean {
    return this.always.every((node) => accepts(node, value));
  }

  /** Whether the field itself carries the annotation. A list is told whole, so it is told if anything in it is. */
  declares(annotation: Annotation): boolean {
    if (this.isMarked(annotation)) return true;
    if (annotation !== 'told') return false;
    this.holdsTold ??= this.keyword('items') !== undefined && this.descendants().some((one) => one.isMarked('told'));
    return this.holdsTold;
  }

  /** Whether the annotation is written on this very field. */
  isMarked(annotation: Annotation): boolean {
    return this.possible.some((node) => node[META]?.annotations.includes(annotation));
  }

  /** Whether the field, or an object around it, carries the annotation. */
  is(annotation: Annotation): boolean {
    return this.declares(annotation) || (this.parent?.is(annotation) ?? false);
  }

  /** Where the field is defined, to start a message. */
  get place(): string {
    return this.possible.find((node) => node[META])?.[META]?.place() ?? this.parent?.place ?? 'schema';
  }

  /** The named fields below this one, nearest first. A list stands for its items by the first of them. */
  descendants(limit = 2000): Field[] {
    const found: Field[] = [this];
    for (const field of found) {
      if (found.length > limit || field.isRecursive) continue;
      found.push(...field.keys.map((key) => field.member(key)));
      if (field.keyword('items') ?? field.keyword('prefixItems')) found.push(field.member(0));
    }
    return found.slice(1);
  }

  private findTypes(): JsonType[] {
    const named =
      this.values?.map(typeOf) ?? this.possible.flatMap((node) => node.type ?? node.enum?.map(typeOf) ?? []);
    const implied = named.length === 0 ? impliedType(this.possible) : undefined;
    const isAllowed = (type: JsonType): boolean =>
      type === 'null' ? this.allows(null) : this.certain.every((node) => !node.type || allowsType(node.type, type));
    return JSON_TYPES.filter((type) => (named.includes(type) || type === implied) && isAllowed(type));
  }

  private findValues(): Json[] | undefined {
    const listed = this.always.map(listedValues).find((values) => values !== undefined);
    // One branch that lists values for a field of an open type only singles some out.
    const hasOpenBase = this.certain.some((node) => node.type) && this.sometimes.length < 2;
    const values = listed ?? (hasOpenBase ? undefined : valuesOfAll(this.sometimes));
    return values && uniqueValues(values).filter((value) => this.allows(value));
  }

  private get isRecursive(): boolean {
    const containers = this.possible.filter((node) => node.properties ?? node.items);
    for (let outer = this.parent; outer; outer = outer.parent) {
      if (containers.length > 0 && containers.every((node) => outer?.possible.includes(node))) return true;
    }
    return false;
  }
}

/** The one real branch of `anyOf: [X, {type: null}]`, which is how Pydantic and Zod write an optional value. */
function besideNull(node: SchemaNode): SchemaNode[] {
  const branches = (node.anyOf ?? node.oneOf ?? []).filter(({ type }) => type?.join() !== 'null');
  return branches.length === 1 ? branches : [];
}

function listedValues(node: SchemaNode): Json[] | undefined {
  if (node.enum) return node.enum;
  if (node.type?.every((type) => type === 'null')) return [null];
  const inherited = conjunctsOf(node)
    .map(listedValues)
    .find((values) => values !== undefined);
  return inherited ?? valuesOfAll(node.anyOf ?? node.oneOf ?? []);
}

function valuesOfAll(branches: SchemaNode[]): Json[] | undefined {
  const lists = branches.map(listedValues);
  return lists.length > 0 && lists.every((values) => values !== undefined) ? lists.flat(1) : undefined;
}
