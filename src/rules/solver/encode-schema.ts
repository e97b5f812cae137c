import type { Scalar } from '../../base/json.js';
import { toSeconds } from '../../base/time.js';
import { accepts, acceptsOwnKeywords, memberNodes } from '../../schema/accepts.js';
import { allowsType, conjunctsOf, type JsonType, type SchemaNode } from '../../schema/node.js';
import { toValue } from './assignment.js';
import { and, count, equal, ite, not, or, real, type Smt } from './smt.js';
import type { Unknowns } from './unknowns.js';
import type { Variable } from './variables.js';

const JSON_TYPES: Record<Exclude<Variable['kind'], 'unread'>, JsonType> = {
  bool: 'boolean',
  number: 'integer',
  time: 'string',
  symbol: 'string',
  object: 'object',
  list: 'array',
};

/**
 * What a schema allows, as a formula over the variables. A keyword about a field that no rule reads counts as met or
 * as failed, whichever is wanted, since the sampler is free to make it so.
 */
export class SchemaEncoder {
  constructor(private readonly unknowns: Unknowns) {}

  /** The variable can make the node pass, or with `passes` false, make it fail. */
  can(passes: boolean, node: SchemaNode, variable: Variable): Smt {
    const [every, some] = passes ? [and, or] : [or, and];
    const same = (other: SchemaNode): Smt => this.can(passes, other, variable);
    const parts = [this.ownKeywords(passes, node, variable), ...conjunctsOf(node).map(same)];
    if (node.anyOf) parts.push(some(...node.anyOf.map(same)));
    if (node.not) parts.push(this.can(!passes, node.not, variable));
    if (node.oneOf) {
      const [met, failed] = [true, false].map((wanted) =>
        (node.oneOf ?? []).map((branch) => this.can(wanted, branch, variable)),
      ) as [Smt[], Smt[]];
      parts.push(
        passes ? or(...met.map((term, index) => and(term, ...failed.filter((_, other) => other !== index)))) : 'true',
      );
    }
    if (node.if) {
      parts.push(
        or(
          and(this.can(true, node.if, variable), same(node.then ?? {})),
          and(this.can(false, node.if, variable), same(node.else ?? {})),
        ),
      );
    }
    return ite(this.unknowns.isNull(variable), String(accepts(node, null) === passes), every(...parts));
  }

  private ownKeywords(passes: boolean, node: SchemaNode, variable: Variable): Smt {
    const { kind } = variable;
    const signed = (term: Smt): Smt => (passes ? term : not(term));
    if (kind === 'unread') return String(passes || Object.keys(node).some((keyword) => keyword !== 'not'));
    const { cases, isOpen } = this.unknowns.casesOf(variable);
    if (cases) {
      const isOne = (values: Scalar[]): Smt => this.unknowns.isOneOf(variable, values);
      const unfit = cases.filter((value) => acceptsOwnKeywords(node, toValue(variable, value)) !== passes);
      if (unfit.length === 0) return 'true';
      return isOpen ? not(isOne(unfit)) : isOne(cases.filter((value) => !unfit.includes(value)));
    }
    const type = JSON_TYPES[kind];
    if (node.type && !allowsType(node.type, type)) return signed('false');
    if (kind === 'number') return signed(this.number(node, variable));
    if (kind === 'time' && node.enum) {
      const times = node.enum.map((listed) => toSeconds(String(listed)));
      return signed(this.unknowns.isOneOf(variable, times));
    }
    if (kind !== 'object' && kind !== 'list') return signed('true');
    const parts = kind === 'list' ? this.list(passes, node, variable) : this.object(passes, node, variable);
    return passes ? and(...parts) : or(...parts);
  }

  private number(node: SchemaNode, variable: Variable): Smt {
    const value = this.unknowns.valueOf(variable);
    const bound = (op: string, limit?: number): Smt =>
      limit === undefined ? 'true' : `(${op} ${value} ${real(limit)})`;
    const step = node.multipleOf ?? (node.type && !node.type.includes('number') ? 1 : undefined);
    const isOnStep = step === undefined || (step === variable.step && !this.unknowns.isReal(variable));
    return and(
      bound('>=', node.minimum),
      bound('<=', node.maximum),
      bound('>', node.exclusiveMinimum),
      bound('<', node.exclusiveMaximum),
      isOnStep ? 'true' : `(is_int (/ ${value} ${real(step)}))`,
      node.enum
        ? or(...node.enum.map((listed) => (typeof listed === 'number' ? equal(value, real(listed)) : 'false')))
        : 'true',
    );
  }

  /** One term for each keyword: that it is met, or with `passes` false, that it is broken. */
  private object(passes: boolean, node: SchemaNode, { members }: Variable): Smt[] {
    const required = (node.required ?? []).map((key) => {
      const member = members.get(key);
      if (!member) return 'true';
      return passes ? this.unknowns.isPresent(member) : not(this.unknowns.isPresent(member));
    });
    const read = [...members].flatMap(([key, member]) =>
      this.members(passes, memberNodes(node, key), member, this.unknowns.isPresent(member)),
    );
    const speaksOfOthers =
      Object.keys(node.properties ?? {}).some((key) => !members.has(key)) ||
      (node.additionalProperties ?? node.minProperties ?? node.maxProperties ?? node.enum) !== undefined;
    return [...required, ...read, ...(speaksOfOthers ? ['true'] : [])];
  }

  private list(passes: boolean, node: SchemaNode, variable: Variable): Smt[] {
    const items = [...variable.members.values()];
    const isIn = (index: number): Smt => `(< ${index} ${variable.id})`;
    const lengths = and(
      `(>= ${variable.id} ${node.minItems ?? 0})`,
      node.maxItems === undefined ? 'true' : `(<= ${variable.id} ${node.maxItems})`,
    );
    const parts = [
      passes ? lengths : not(lengths),
      ...items.flatMap((item, index) => this.members(passes, memberNodes(node, index), item, isIn(index))),
    ];
    const { contains, uniqueItems } = node;
    if (!passes) return [...parts, String(Boolean(contains ?? uniqueItems ?? (items.length === 0 && node.items)))];
    if (contains && items.length > 0) {
      parts.push(
        `(>= ${count(items.map((item, index) => and(isIn(index), this.can(true, contains, item))))} ${real(node.minContains ?? 1)})`,
      );
    }
    if (uniqueItems && items.every(({ kind }) => kind !== 'object' && kind !== 'list' && kind !== 'unread')) {
      parts.push(
        ...items.flatMap((item, index) =>
          items.slice(0, index).map((earlier) => or(not(isIn(index)), not(equal(item.id, earlier.id)))),
        ),
      );
    }
    return parts;
  }

  private members(passes: boolean, nodes: SchemaNode[], member: Variable, isThere: Smt): Smt[] {
    return nodes.map((node) =>
      passes ? or(not(isThere), this.can(true, node, member)) : and(isThere, this.can(false, node, member)),
    );
  }
}
