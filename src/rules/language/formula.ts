import type { Json } from '../../base/json.js';
import { toDate, toDateTime } from '../../base/time.js';
import type { Meaning } from './access.js';
import { type Evaluator, NO_VALUE } from './evaluate.js';
import type { Expr, Typing } from './expression.js';
import { asWritten } from './typing.js';

/** A JSON value with checked expressions for its leaves. It is JSON itself, so that it can go to a worker. */
export type Formula = { expr: Expr } | { members: [string, Formula][] } | { items: Formula[] };

export function formulaOf(meaning: Meaning): Formula {
  if (meaning instanceof Map) return { members: [...meaning].map(([key, inner]) => [String(key), formulaOf(inner)]) };
  return { expr: portable(asWritten(meaning)) };
}

/** Without what only checking needs: the schema's fields, and the place in the suite. */
function portable({ ref: _, at: __, alias: ___, args, item, ...rest }: Expr): Expr {
  return { ...rest, args: args.map(portable), ...(item && { item: portableTyping(item) }) };
}

function portableTyping({ type, isDay, item }: Typing): Typing {
  return { type, isDay, item: item && portableTyping(item) };
}

/** Undefined where the whole has no value. A member or an item that has none is left out. */
export function valueOfFormula(formula: Formula, evaluator: Evaluator): Json | undefined {
  if ('expr' in formula) {
    const value = evaluator.valueOf(formula.expr);
    return value === NO_VALUE ? undefined : withTimesWritten(value, formula.expr);
  }
  if ('items' in formula) {
    return formula.items.map((item) => valueOfFormula(item, evaluator)).filter((item) => item !== undefined);
  }
  const members = formula.members.map(([key, member]) => [key, valueOfFormula(member, evaluator)]);
  return Object.fromEntries(members.filter(([, value]) => value !== undefined));
}

/** A time is a number of seconds until it leaves the rules. */
export function withTimesWritten(value: Json, { type, isDay, item }: Typing): Json {
  if (Array.isArray(value) && item) return value.map((one) => withTimesWritten(one, item));
  if (type !== 'time' || typeof value !== 'number') return value;
  return isDay ? toDate(value) : toDateTime(value);
}
