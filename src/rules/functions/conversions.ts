import { getOwn } from '../../base/json.js';
import { toDateTime, toSeconds } from '../../base/time.js';
import { add, type Exact, floor, isExact, multiply, parseExact, subtract, toResult } from '../language/exact.js';
import { arg, call, choose, type Expr, literal, ruleError } from '../language/expression.js';
import { asTime } from '../language/operators.js';
import { show } from '../language/show.js';
import { asWritten, requireType, textAsTime, timeLiteral } from '../language/typing.js';
import { asNumber, asText, fail } from '../language/value.js';
import { argumentsOf, type RuleFunction } from './rule-function.js';

/** Converts each branch on its own, so that the constants among them are checked at once. */
function inBranches(expr: Expr, convert: (leaf: Expr) => Expr): Expr {
  if (expr.op !== '?:') return convert(expr);
  return choose(arg(expr, 0), inBranches(arg(expr, 1), convert), inBranches(arg(expr, 2), convert));
}

function timestampOf(expr: Expr): Expr {
  if (expr.type === 'time') return expr;
  if (requireType(expr, 'string', 'number').type === 'number') return call('timestamp', 'time', expr);
  if (expr.op !== 'literal') return textAsTime(expr);
  const time = timeLiteral(expr);
  if (!time) throw ruleError(expr.at, `${show(expr)} is no time; write it as "2026-06-15T12:00:00Z"`);
  return time;
}

export const timestamp: RuleFunction = {
  name: 'timestamp',
  check(written) {
    const [value] = argumentsOf(written, 1);
    return value.type === 'time' ? value : inBranches(value, timestampOf);
  },
  value([text = null]) {
    if (typeof text !== 'string') return text === null ? null : asTime(asNumber(text));
    const decimals = /\.\d+/.exec(text)?.[0];
    const seconds = toSeconds(decimals ? text.replace(decimals, '') : text);
    if (Number.isNaN(seconds)) return fail();
    return asTime(decimals ? add(seconds, parseExact(decimals) ?? fail()) : seconds);
  },
  // The solver knows a field that is read as a time by its seconds.
  encode: ([term]) => (term?.sort === 'Real' ? term : undefined),
  step: (node, stepOf) => stepOf(arg(node, 0)),
};

const UNIT_SECONDS: Record<string, number> = { h: 3600, m: 60, s: 1, ms: 1e-3, us: 1e-6, µs: 1e-6, ns: 1e-9 };
const DURATION_PART = /(\d+\.?\d*|\.\d+)(h|ms|m|s|us|µs|ns)/g;
/** Ten thousand years. */
const MAX_DURATION = 315_576_000_000;

function secondsIn(text: string): Exact | undefined {
  const body = text.replace(/^[+-]/, '');
  if (body === '0') return 0;
  if (body === '' || body.replace(DURATION_PART, '') !== '') return undefined;
  const seconds = [...body.matchAll(DURATION_PART)]
    .map(([, amount = '', unit = '']) => multiply(parseExact(amount) ?? 0, UNIT_SECONDS[unit] ?? 0))
    .reduce(add);
  return toResult(seconds) > MAX_DURATION ? undefined : multiply(seconds, text.startsWith('-') ? -1 : 1);
}

function durationOf(expr: Expr): Expr {
  if (expr.type === 'duration') return expr;
  // The usual way to make a duration of a field is duration(string(hours) + "h").
  const [amount, unit] = expr.op === '+' ? expr.args : [];
  const perUnit = typeof unit?.value === 'string' ? getOwn(UNIT_SECONDS, unit.value) : undefined;
  if (amount?.name === 'string' && amount.args[0]?.type === 'number' && perUnit) {
    const one = { ...literal(perUnit, 'duration'), alias: `duration("1${unit?.value}")` };
    return { op: '*', args: [amount.args[0], one], type: 'duration' };
  }
  const seconds = typeof expr.value === 'string' ? secondsIn(expr.value) : undefined;
  if (seconds !== undefined) return { ...literal(toResult(seconds), 'duration'), alias: `duration(${show(expr)})` };
  throw ruleError(expr.at, `${show(expr)} is no duration; write it in hours, minutes and seconds, as "48h" or "1h30m"`);
}

export const duration: RuleFunction = {
  name: 'duration',
  check: (written) => inBranches(argumentsOf(written, 1)[0], durationOf),
  value: ([text]) => secondsIn(asText(text)) ?? fail(),
};

/** A limit, and the whole numbers beside it, in digits. */
export function numberTexts(_sample: string, limit: string): string[] {
  return [0, 1, -1, 7].map((shift) => String((Number(limit) || 0) + shift));
}

/** The same with the cents beside the limit. An amount of money may have to show both its decimals. */
function decimalTexts(sample: string, limit: string): string[] {
  const near = [0.01, -0.01].map((shift) => String(toResult(add(Number(limit) || 0, shift))));
  return [...numberTexts(sample, limit), ...near].flatMap((text) => [text, Number(text).toFixed(2)]);
}

export const double: RuleFunction = {
  name: 'double',
  canRefuseText: true,
  texts: decimalTexts,
  check(written) {
    const value = requireType(argumentsOf(written, 1)[0], 'number', 'string');
    return value.type === 'string' ? call('double', 'number', value) : value;
  },
  value: ([text]) => parseExact(asText(text)) ?? fail(),
  step: () => 0.01,
};

function timeAsText(seconds: Exact): string {
  const whole = floor(seconds);
  const decimals = toResult(subtract(seconds, whole))
    .toFixed(9)
    .slice(1)
    .replace(/\.?0*$/, '');
  return toDateTime(toResult(whole)).replace('Z', `${decimals}Z`);
}

export const string: RuleFunction = {
  name: 'string',
  check(written) {
    const value = requireType(asWritten(argumentsOf(written, 1)[0]), 'string', 'number', 'bool', 'time', 'duration');
    return value.type === 'string' ? value : call('string', 'string', value);
  },
  value([value], node) {
    if (typeof value === 'boolean') return String(value);
    if (!isExact(value)) return asText(value);
    const { type } = arg(node, 0);
    return type === 'time' ? timeAsText(value) : `${toResult(value)}${type === 'duration' ? 's' : ''}`;
  },
};

export const bool: RuleFunction = {
  name: 'bool',
  canRefuseText: true,
  check(written) {
    const value = requireType(argumentsOf(written, 1)[0], 'bool', 'string');
    return value.type === 'string' ? call('bool', 'bool', value) : value;
  },
  value([text]) {
    if (/^(1|t|T|true|TRUE|True)$/.test(asText(text))) return true;
    return /^(0|f|F|false|FALSE|False)$/.test(asText(text)) ? false : fail();
  },
  texts: () => ['true', 'false'],
};

export const dyn: RuleFunction = {
  name: 'dyn',
  check: (written) => argumentsOf(written, 1)[0],
  value: ([value = null]) => value,
};
