import type { Path } from '../../base/json.js';
import { toSeconds } from '../../base/time.js';
import { suggest } from '../../base/words.js';
import type { Field } from '../../schema/field.js';
import type { JsonType } from '../../schema/node.js';
import { nameOf } from '../../schema/scene.js';
import { holdsDays } from '../../schema/time-spelling.js';
import { arg, branchesOf, call, type Expr, literal, ruleError, type Type, type Typing } from './expression.js';
import { FIRST_SECOND } from './operators.js';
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

/** A field with a date format is a time, with or without `timestamp(...)` around it. */
export function asRead(expr: Expr): Expr {
  return expr.ref && expr.type === 'string' && isDated(expr.ref.field) ? { ...textAsTime(expr), at: expr.at } : expr;
}

export function textAsTime(text: Expr): Expr {
  return {
    ...call('timestamp', 'time', text),
    isImplicit: true,
    isDay: text.ref !== undefined && holdsDays(text.ref.field),
  };
}

/** The text behind a field that is read as a time. */
export function asWritten(expr: Expr): Expr {
  return expr.op === 'call' && expr.name === 'timestamp' && expr.isImplicit ? arg(expr, 0) : expr;
}

/** Text in quotes as a time, if it is one. */
export function timeLiteral(text: Expr): Expr | undefined {
  const written = String(text.value);
  const seconds = typeof text.value === 'string' ? toSeconds(written) : Number.NaN;
  if (!(seconds >= FIRST_SECOND)) return undefined;
  // A JavaScript number holds a time to the millisecond only.
  const time = /\.\d{4}/.test(written) ? textAsTime(text) : literal(seconds, 'time');
  return { ...time, isDay: !written.includes(':'), alias: JSON.stringify(written), at: text.at };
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
  const fault = `${show(a)} is ${TYPE_NAMES[a.type]}, but ${show(b)} is ${TYPE_NAMES[b.type]}`;
  throw ruleError(b.at, `${fault}; ${fixForTypes([a.type, b.type])}`);
}

function fixForTypes(types: Type[]): string {
  if (types.includes('duration')) return 'write a length of time as duration("24h")';
  return types.includes('time') ? 'wrap a date in timestamp(...)' : 'make both sides the same type';
}

export function asTimeBeside(expr: Expr, other: Typing): Expr {
  return (other.type === 'time' && timeLiteral(expr)) || expr;
}

/** A value that an enum lacks is nearly always a typing error, and would make its condition dead. */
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
  'list+list': 'list',
  'duration+duration': 'duration',
  'duration-duration': 'duration',
  'duration*number': 'duration',
  'number*duration': 'duration',
  'duration/number': 'duration',
  'duration/duration': 'number',
};

export function arithmeticTyping(op: string, left: Expr, right: Expr): Typing {
  const type = RESULTS[`${left.type}${op}${right.type}`];
  if (type === 'list') return { type, item: joinedItems(left, right) };
  if (type) return { type, isDay: type === 'time' && (left.isDay || right.isDay) };
  if (left.type === 'time' || left.type === 'duration') requireType(right, 'duration');
  requireType(left, 'number');
  requireType(right, 'number');
  return { type: 'number' };
}

/** The items of two lists, as those of one. They come from two places, so they keep no field. */
function joinedItems(left: Expr, right: Expr): Typing {
  const [a, b] = [itemOf(left), itemOf(right)];
  if (a.type === 'object' || b.type === 'object') {
    throw ruleError(left.at, 'lists of objects cannot be joined; map each to a member first');
  }
  return { type: a.type === b.type ? a.type : 'any', isDay: a.isDay && b.isDay };
}
