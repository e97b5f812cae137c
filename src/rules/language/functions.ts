import { evaluate } from '@marcbachmann/cel-js';
import { messageOf } from '../../base/errors.js';
import { getOwn } from '../../base/json.js';
import { toSeconds } from '../../base/time.js';
import { suggest } from '../../base/words.js';
import { patternOf } from '../../schema/pattern.js';
import { arg, call, choose, type Expr, literal, ruleError, type Type } from './expression.js';
import { show } from './show.js';
import { requireType } from './typing.js';

type Signature = [result: Type, ...parameters: Type[]];

const CALENDAR = [
  'getFullYear',
  'getMonth',
  'getDate',
  'getDayOfMonth',
  'getDayOfWeek',
  'getDayOfYear',
  'getHours',
  'getMinutes',
  'getSeconds',
];
const DURATION_UNITS: Record<string, number> = { getHours: 3600, getMinutes: 60, getSeconds: 1 };
const TEXT_METHODS: Record<string, Signature> = {
  startsWith: ['bool', 'string'],
  endsWith: ['bool', 'string'],
  contains: ['bool', 'string'],
  matches: ['bool', 'string'],
  lowerAscii: ['string'],
  upperAscii: ['string'],
  trim: ['string'],
} as Record<string, Signature>;
const FUNCTIONS = ['size', 'timestamp', 'duration', 'int', 'double', 'string', 'dyn', 'has'];

/** A call of a CEL function, checked. For a method, the first argument is its receiver. */
export function checkedCall(name: string, args: Expr[], at: Expr['at']): Expr {
  const [first, ...rest] = args;
  const arity = (count: number): Expr => {
    if (first && rest.length === count) return first;
    throw ruleError(at, `${name} takes ${count + 1} value${count === 0 ? '' : 's'}, counting the one before the dot`);
  };
  const text = getOwn(TEXT_METHODS, name);
  if (text) {
    const [type, ...parameters] = text;
    const subject = requireType(asWritten(arity(parameters.length)), 'string');
    for (const parameter of rest) requireType(parameter, 'string');
    if (name === 'matches' && typeof rest[0]?.value === 'string') checkPattern(rest[0], rest[0].value);
    return { op: 'method', name, args: [subject, ...rest], type };
  }
  const unit = getOwn(DURATION_UNITS, name);
  if (unit && first?.type === 'duration') {
    return {
      ...call('int', 'number', { op: '/', args: [arity(0), literal(unit, 'duration')], type: 'number' }),
      alias: `(${show(first)}).${name}()`,
    };
  }
  if (CALENDAR.includes(name)) {
    return {
      op: 'method',
      name,
      args: [requireType(arity(Math.min(1, rest.length)), 'time'), ...rest],
      type: 'number',
    };
  }
  switch (name) {
    case 'size':
      return call(name, 'number', requireType(asWritten(arity(0)), 'list', 'string'));
    case 'timestamp':
      return timestampOf(arity(0));
    case 'duration':
      return durationOf(arity(0));
    case 'int':
      return call(name, 'number', requireType(arity(0), 'number', 'time'));
    case 'double':
      return requireType(arity(0), 'number');
    case 'string':
      return arity(0).type === 'number' ? call(name, 'string', arity(0)) : requireType(asWritten(arity(0)), 'string');
    case 'dyn':
      return arity(0);
    default:
      throw ruleError(
        at,
        `unknown function "${name}"${suggest(name, [...FUNCTIONS, 'all', 'exists', 'exists_one', 'filter', 'map', ...Object.keys(TEXT_METHODS), ...CALENDAR])}`,
      );
  }
}

/** A field with a date format is read as a time. This is the text behind it. */
export function asWritten(expr: Expr): Expr {
  return expr.op === 'call' && expr.name === 'timestamp' ? (expr.args[0] as Expr) : expr;
}

function timestampOf(expr: Expr): Expr {
  if (expr.type === 'time') return expr;
  if (expr.op === '?:') return choose(arg(expr, 0), timestampOf(arg(expr, 1)), timestampOf(arg(expr, 2)));
  requireType(expr, 'string');
  if (expr.op !== 'literal') return call('timestamp', 'time', expr);
  const seconds = toSeconds(String(expr.value));
  if (Number.isNaN(seconds)) throw ruleError(expr.at, `${show(expr)} is no time; write it as "2026-06-15T12:00:00Z"`);
  return { ...literal(seconds, 'time'), alias: show(expr) };
}

function durationOf(expr: Expr): Expr {
  if (expr.op === '?:') return choose(arg(expr, 0), durationOf(arg(expr, 1)), durationOf(arg(expr, 2)));
  // The usual way to make a duration of a field is duration(string(hours) + "h").
  const [amount, unit] = expr.op === '+' ? expr.args : [];
  if (amount?.name === 'string' && amount.args[0] && typeof unit?.value === 'string') {
    return { op: '*', args: [amount.args[0], durationOf({ ...unit, value: `1${unit.value}` })], type: 'duration' };
  }
  try {
    const { seconds, nanos } = evaluate('duration(text)', { text: expr.value }) as { seconds: bigint; nanos: number };
    return { ...literal(Number(seconds) + nanos / 1e9, 'duration'), alias: `duration(${show(expr)})` };
  } catch {
    throw ruleError(
      expr.at,
      `${show(expr)} is no duration; write it in hours, minutes and seconds, as "48h" or "1h30m"`,
    );
  }
}

function checkPattern(expr: Expr, source: string): void {
  try {
    patternOf(source);
  } catch (error) {
    throw ruleError(expr.at, `${messageOf(error)}; correct the pattern`);
  }
}
