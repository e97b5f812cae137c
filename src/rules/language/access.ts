import type { Scalar } from '../../base/json.js';
import { suggest } from '../../base/words.js';
import { nameOf } from '../../schema/scene.js';
import { call, choose, type Expr, failure, literal, ruleError, test } from './expression.js';
import { show } from './show.js';
import { asRead, asWritten, itemOf, matched, requireListed, requireType, typingOf } from './typing.js';

export type Position = NonNullable<Expr['at']>;

/** What a name or a piece of syntax stands for. A map in braces is a table to look values up in. */
export type Meaning = Expr | Map<Scalar, Meaning>;

/** `owner.key` and `owner[key]`. */
export function access(owner: Meaning, key: Expr, at: Position): Meaning {
  if (owner instanceof Map) return lookUp(owner, key, at);
  if (owner.op === '?:') {
    const [condition, ...sides] = owner.args as [Expr, Expr, Expr];
    return either(condition, access(sides[0], key, at), access(sides[1], key, at), at);
  }
  if (key.type === 'number') {
    return asRead({ op: 'index', args: [requireType(owner, 'list'), key], ...itemOf(owner), at });
  }
  const field = requireType(owner, 'object').ref?.field;
  if (!owner.ref || !field) throw ruleError(at, `${show(owner)} has no fields`);
  if (typeof key.value !== 'string') {
    const keys = (key.ref?.field.values ?? field.keys).filter((name) => typeof name === 'string');
    return lookUp(new Map(keys.map((name) => [name, access(owner, literal(name), at)])), key, at);
  }
  const member = field.member(key.value);
  const isFreeForm = field.keys.length === 0 && owner.op !== 'root';
  if (!field.keys.includes(key.value) && !member.isDescribed && !isFreeForm) {
    throw ruleError(at, `unknown field "${key.value}" in ${show(owner)}${suggest(key.value, field.keys)}`);
  }
  const path = [...owner.ref.path, key.value];
  if (member.is('ground-truth')) {
    throw ruleError(at, `${nameOf(path)} is ground truth, which a rule decides and cannot read; use a let`);
  }
  return asRead({ op: 'member', name: key.value, args: [owner], ...typingOf(path, member), at });
}

/** `table[key]` as a chain of ternaries, so that each row is a branch to cover. */
function lookUp(table: Map<Scalar, Meaning>, key: Expr, at: Position): Meaning {
  const row = key.op === 'literal' ? table.get(key.value ?? null) : undefined;
  if (row) return row;
  if (key.op === 'literal' || table.size === 0) {
    const known = [...table.keys()].map(String);
    throw ruleError(at, `there is no entry for ${show(key)}${suggest(String(key.value), known)}`);
  }
  const missing = (like: Meaning): Meaning =>
    like instanceof Map
      ? new Map([...like].map(([name, inner]) => [name, missing(inner)]))
      : { ...failure(like.type), at };
  return [...table].reduceRight(
    (rest, [name, value]) => either({ ...equality('==', key, { ...literal(name), at }), at }, value, rest, at),
    missing([...table.values()][0] as Meaning),
  );
}

function either(condition: Expr, then: Meaning, otherwise: Meaning, at: Position): Meaning {
  if (!(then instanceof Map) && !(otherwise instanceof Map)) return { ...ternary(condition, then, otherwise), at };
  if (then instanceof Map && otherwise instanceof Map && [...then.keys()].every((name) => otherwise.has(name))) {
    return new Map(
      [...then].map(([name, value]) => [name, either(condition, value, otherwise.get(name) as Meaning, at)]),
    );
  }
  throw ruleError(at, 'the rows of this table differ in their keys; give each the same ones');
}

export function ternary(condition: Expr, ...sides: [Expr, Expr]): Expr {
  const [then, otherwise] = matched(...sides);
  const typed = [then, otherwise].find((side) => side.type === 'list' && itemOf(side).type !== 'any') ?? then;
  return { ...choose(condition, then, otherwise), ...(typed.type === 'list' && { item: itemOf(typed) }) };
}

export function equality(op: '==' | '!=', left: Expr, right: Expr): Expr {
  const [a, b] = matched(left, right);
  if (a.type === 'list' && b.op === 'list' && b.args.length === 0) {
    return test(op, call('size', 'number', a), literal(0));
  }
  const holdsObjects = (side: Expr): boolean => (side.type === 'list' ? itemOf(side) : side).type === 'object';
  if (a.type === b.type && (holdsObjects(a) || holdsObjects(b))) {
    throw ruleError(a.at, 'objects cannot be compared whole; compare their members');
  }
  requireListed(a, b);
  requireListed(b, a);
  return test(op, a, b);
}

/** `has(field)`. */
export function presence(args: Expr[], at: Position): Expr {
  const field = args.length === 1 && args[0] ? asWritten(args[0]) : undefined;
  if (field?.op !== 'member') throw ruleError(at, 'has takes one field, as in has(payload.coupon)');
  return test('has', field);
}

export function listOfValues(args: Expr[]): Expr {
  const typed = args.filter(({ type }) => type !== 'null');
  const type = typed.every((one) => one.type === typed[0]?.type) ? typed[0]?.type : undefined;
  return { op: 'list', args, type: 'list', item: { type: type ?? 'any', isDay: typed.every(({ isDay }) => isDay) } };
}

/** A table stands for its keys after `in`, and before a macro or `size`. */
export function keysOf(table: Map<Scalar, Meaning>, at: Position): Expr {
  return { ...listOfValues([...table.keys()].map((key) => ({ ...literal(key), at }))), at };
}
