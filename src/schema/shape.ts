import { leastCommonMultiple } from '../base/decimal.js';
import type { Json } from '../base/json.js';
import { accepts, memberNodes } from './accepts.js';
import { waysToFail } from './negate.js';
import { allowsType, closureOf, conjunctsOf, JSON_TYPES, type JsonType, META, type SchemaNode } from './node.js';

type Bound = keyof SchemaNode & `${'min' | 'max' | 'exclusive'}${string}`;

/** A decision still to be made: exactly one of `ways` joins the shape. */
export interface Choice {
  ways: SchemaNode[];
  /** For `oneOf`: the same ways, each with the others ruled out. */
  exclusiveWays?: SchemaNode[];
}

/** All the nodes that one value must satisfy, read together. */
export class Shape {
  readonly nodes: SchemaNode[];
  readonly choices: Choice[];
  readonly types: JsonType[];
  /** The listed values that pass every node, where some node lists any. */
  readonly values: Json[] | undefined;
  private readonly members = new Map<string | number, Shape>();
  private knownKeys?: string[];
  private knownExamples?: Json[];
  private readonly narrowed = new Map<SchemaNode, Shape>();

  constructor(
    readonly roots: SchemaNode[],
    private readonly decided: readonly Choice[] = [],
  ) {
    this.nodes = closureOf(roots, conjunctsOf);
    const allowed = (type: JsonType): boolean => this.nodes.every((node) => !node.type || allowsType(node.type, type));
    this.types = JSON_TYPES.filter(allowed);
    const onlyFlags = this.types.every((type) => type === 'boolean' || type === 'null');
    this.values = (this.all('enum')[0] ?? (onlyFlags ? [true, false, null] : undefined))?.filter((value) =>
      this.accepts(value),
    );
    this.choices = this.values ? [] : this.nodes.flatMap(choicesOf).filter((choice) => !decided.includes(choice));
  }

  /** This shape with one decision made. */
  choosing(choice: Choice, way: SchemaNode): Shape {
    const known = this.narrowed.get(way) ?? new Shape([...this.roots, way], [...this.decided, choice]);
    this.narrowed.set(way, known);
    return known;
  }

  with(...nodes: SchemaNode[]): Shape {
    return new Shape([...this.roots, ...nodes], this.decided);
  }

  member(key: string | number): Shape {
    const tupleLength = typeof key === 'number' ? this.tupleLength : 0;
    const slot = typeof key === 'number' ? Math.min(key, tupleLength) : key;
    let member = this.members.get(slot);
    if (!member) {
      const nodes = this.nodes.flatMap((node) => memberNodes(node, slot));
      const leftover = typeof key === 'number' ? 'unevaluatedItems' : 'unevaluatedProperties';
      member = new Shape(nodes.length > 0 ? nodes : this.all(leftover));
      this.members.set(slot, member);
    }
    return member;
  }

  accepts(value: Json): boolean {
    return this.roots.every((node) => accepts(node, value));
  }

  all<K extends keyof SchemaNode>(keyword: K): NonNullable<SchemaNode[K]>[] {
    const values: NonNullable<SchemaNode[K]>[] = [];
    for (const { [keyword]: value } of this.nodes) if (value !== undefined && value !== null) values.push(value);
    return values;
  }

  /** The tightest lower bound, or `fallback`. */
  least(keyword: Bound, fallback = 0): number {
    return Math.max(fallback, ...this.all(keyword));
  }

  /** The tightest upper bound. */
  most(keyword: Bound): number {
    return Math.min(Infinity, ...this.all(keyword));
  }

  get step(): number | undefined {
    const steps = this.all('multipleOf');
    if (steps.length === 0) return undefined;
    return steps.reduce(leastCommonMultiple, this.types.includes('number') ? (steps[0] as number) : 1);
  }

  get examples(): Json[] {
    this.knownExamples ??= [...this.all('examples').flat(1), ...this.all('default')];
    return this.knownExamples;
  }

  get tupleLength(): number {
    return Math.max(0, ...this.all('prefixItems').map((items) => items.length));
  }

  get required(): string[] {
    return [...new Set(this.all('required').flat())];
  }

  get keys(): string[] {
    this.knownKeys ??= [...new Set([...this.all('properties').flatMap(Object.keys), ...this.required])];
    return this.knownKeys;
  }

  /** True when it is plain at a glance that no value fits. False promises nothing. */
  get isEmpty(): boolean {
    return this.types.length === 0 || this.values?.length === 0 || this.choices.some(({ ways }) => ways.length === 0);
  }

  get place(): string | undefined {
    return this.nodes.findLast((node) => node[META])?.[META]?.place();
  }
}

const choicesByNode = new WeakMap<SchemaNode, Choice[]>();

function choicesOf(node: SchemaNode): Choice[] {
  let choices = choicesByNode.get(node);
  if (choices) return choices;
  choices = [];
  const { anyOf, oneOf } = node;
  if (anyOf) choices.push({ ways: anyOf });
  if (oneOf) {
    const alone = (way: SchemaNode): SchemaNode => ({
      allOf: [way],
      not: { anyOf: oneOf.filter((other) => other !== way) },
    });
    choices.push({ ways: oneOf, exclusiveWays: oneOf.map(alone) });
  }
  if (node.if) {
    const met = { allOf: [node.if, node.then ?? {}] };
    choices.push({ ways: [met, { not: node.if, allOf: [node.else ?? {}] }] });
  }
  // Each way is wrapped, so that `Shape.choosing` can tell it from the same node in another choice.
  if (node.not) choices.push({ ways: waysToFail(node.not).map((way) => ({ allOf: [way] })) });
  choicesByNode.set(node, choices);
  return choices;
}
