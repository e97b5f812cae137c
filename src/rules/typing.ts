import type { Path } from '../core/json.js';
import { toSeconds } from '../core/time.js';
import { suggest } from '../core/words.js';
import type { Field } from '../schema/field.js';
import type { JsonType } from '../schema/node.js';
import { nameOf } from '../schema/scene.js';
import { branchesOf, type Expr, literal, ruleError, type Type, type Typing } from './expression.js';
import { show } from './show.js';

const TYPES: Record<JsonType, Type> = {
  object: 'object',
  array: 'list',
  string: 'string',
  integer: 'number',
  number: 'number',
  boolean: 'bool',
  null: 'null',
};
const TYPE_NAMES: Record<Type, string> = {
  bool: 'true or false',
  number: 'a number',
  string: 'text',
  time: 'a timestamp',
  duration: 'a duration',
  null: 'null',
  list: 'a list',
  object: 'an object',
  any: 'of several types',
};

export function typeOfField(field: Field): Type {
  const types = new Set(field.types.filter((type) => type !== 'null').map((type) => TYPES[type]));
  return types.size === 1 ? ([...types][0] as Type) : 'any';
}

export function typingOf(path: Path, field: Field): Typing {
  return { type: typeOfField(field), ref: { path, field } };
}

export function itemOf({ ref, item }: Typing): Typing {
  return item ?? (ref ? typingOf([...ref.path, 0], ref.field.member(0)) : { type: 'any' });
}

export function isDated(field: Field): boolean {
  return ['date', 'date-time'].includes(field.keyword('format') ?? '');
}

export function requireType(expr: Expr, ...types: Type[]): Expr {
  if (expr.type === 'any' || types.includes(expr.type)) return expr;
  throw ruleError(
    expr.at,
    `${show(expr)} is ${TYPE_NAMES[expr.type]}, but here it must be ${types.map((type) => TYPE_NAMES[type]).join(' or ')}`,
  );
}

/** The two sides of a comparison or a ternary, once they are known to be of one type. A date in quotes becomes a time. */
export function matched(left: Expr, right: Expr): [Expr, Expr] {
  const [a, b] = [asTimeBeside(left, right), asTimeBeside(right, left)];
  const isOpen = ({ type }: Expr): boolean => type === 'any' || type === 'null';
  if (a.type === b.type || isOpen(a) || isOpen(b)) return [a, b];
  const types = [a.type, b.type];
  const fix = types.includes('duration')
    ? 'write a length of time as duration("24h")'
    : types.includes('time')
      ? 'wrap a date in timestamp(...)'
      : 'make both sides the same type';
  throw ruleError(b.at, `${show(a)} is ${TYPE_NAMES[a.type]}, but ${show(b)} is ${TYPE_NAMES[b.type]}; ${fix}`);
}

function asTimeBeside(expr: Expr, other: Expr): Expr {
  const seconds = other.type === 'time' && typeof expr.value === 'string' ? toSeconds(expr.value) : Number.NaN;
  return Number.isNaN(seconds) ? expr : { ...literal(seconds, 'time'), alias: JSON.stringify(expr.value), at: expr.at };
}

/** A value that an enum lacks is nearly always a slip, and would make its condition dead. */
export function requireListed(subject: Typing, expr: Expr): void {
  const values = subject.ref?.field.values;
  if (!subject.ref || !values) return;
  for (const { leaf } of branchesOf(expr)) {
    if (leaf.op !== 'literal' || leaf.type === 'null' || leaf.type === 'time' || values.includes(leaf.value ?? null)) {
      continue;
    }
    const fault = `${show(leaf)} is not a value of ${nameOf(subject.ref.path)}`;
    throw ruleError(leaf.at, fault + suggest(String(leaf.value), values.map(String)));
  }
}

const RESULTS: Record<string, Type> = {
  'time-time': 'duration',
  'time+duration': 'time',
  'time-duration': 'time',
  'duration+time': 'time',
  'string+string': 'string',
  'duration+duration': 'duration',
  'duration-duration': 'duration',
  'duration*number': 'duration',
  'number*duration': 'duration',
  'duration/number': 'duration',
  'duration/duration': 'number',
};

export function arithmeticType(op: string, left: Expr, right: Expr): Type {
  const known = RESULTS[`${left.type}${op}${right.type}`];
  if (known) return known;
  if (left.type === 'time' || left.type === 'duration') requireType(right, 'duration');
  requireType(left, 'number');
  requireType(right, 'number');
  return 'number';
}
