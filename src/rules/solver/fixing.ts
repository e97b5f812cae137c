import type { Json, Path } from '../../base/json.js';
import { ABSENT } from '../../base/sketch.js';
import { toSeconds } from '../../base/time.js';
import { listOfValues } from '../language/access.js';
import type { Claim } from '../language/claim.js';
import { type Expr, literal, type Typing, test } from '../language/expression.js';
import type { Rulebook } from '../language/rulebook.js';
import { type Assignment, toValue } from './assignment.js';
import type { Variable } from './variables.js';

// Claims that hold fields or results to given values.

/** A time is written as text, and computed in seconds. */
export function asComputed(value: Json, { type, item }: Typing): Json {
  if (Array.isArray(value)) return value.map((one) => asComputed(one, item ?? { type: 'any' }));
  return type === 'time' && typeof value === 'string' ? toSeconds(value) : value;
}

export function constantOf(value: Json): Expr {
  return Array.isArray(value) ? listOfValues(value.map(constantOf)) : literal(value as string);
}

export function valueIn(assignment: Assignment, variable: Variable): Json | typeof ABSENT {
  const cell = assignment.get(variable);
  if (cell === ABSENT || cell === null) return cell;
  return variable.kind === 'list' ? new Array(Number(cell)).fill(null) : toValue(variable, cell);
}

export function fieldNamed({ parser }: Rulebook, [part, ...keys]: Path, around = (field: string) => field): Expr {
  const text = around(`${part}${keys.map((key) => `[${JSON.stringify(key)}]`).join('')}`);
  return parser.fork().parse({ text, place: 'an example' });
}

/** That a field has a value, as far as the rule reads it. Of a list that is its length. */
export function fixing(rulebook: Rulebook, { path, kind }: Variable, value: Json | typeof ABSENT | undefined): Claim[] {
  if (value === undefined) return [];
  const field = fieldNamed(rulebook, path);
  if (value === ABSENT) return [{ fails: field }];
  if (value === null) return [{ holds: test('==', field, literal(null)) }];
  if (Array.isArray(value))
    return [{ holds: fieldNamed(rulebook, path, (list) => `size(${list}) == ${value.length}`) }];
  if (kind === 'object' || kind === 'unread') return [{ holds: test('!=', field, literal(null)) }];
  return [{ holds: test('==', field, constantOf(asComputed(value, field))) }];
}
