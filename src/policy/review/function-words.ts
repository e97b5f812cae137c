import { getOwn } from '../../base/json.js';
import { plural } from '../../base/words.js';
import type { Expr } from '../../rules/language/expression.js';
import { inSeries } from './value-words.js';

/** `{0}` and `{1}` stand for the arguments. The second wording of a test is its denial. */
const WORDINGS: Record<string, string | [holds: string, fails: string]> = {
  sum: 'the total of {0}',
  abs: '{0} without its sign',
  floor: '{0} rounded down',
  ceil: '{0} rounded up',
  days_between: 'the number of calendar days from {0} to {1}',
  months_between: 'the number of whole months from {0} to {1}',
  years_between: 'the number of whole years from {0} to {1}',
  getFullYear: 'the year of {0}',
  getMonth: 'the month of {0} (January is 0)',
  getDate: 'the day of the month of {0}',
  getDayOfMonth: 'the day of the month of {0} (the first is 0)',
  getDayOfWeek: 'the weekday of {0} (Sunday is 0)',
  getDayOfYear: 'the day of the year of {0} (the first is 0)',
  getHours: 'the hour of {0}',
  getMinutes: 'the minute of {0}',
  getSeconds: 'the second of {0}',
  getMilliseconds: 'the millisecond of {0}',
  startsWith: ['{0} starts with {1}', '{0} does not start with {1}'],
  endsWith: ['{0} ends with {1}', '{0} does not end with {1}'],
  contains: ['{0} contains {1}', '{0} does not contain {1}'],
  matches: ['{0} fits the pattern {1}', '{0} does not fit the pattern {1}'],
  bool: ['{0} reads as yes', '{0} reads as no'],
  lowerAscii: '{0} in small letters',
  upperAscii: '{0} in capitals',
  trim: '{0} without spaces at its ends',
  timestamp: '{0} as a time',
  duration: '{0} as a length of time',
  double: '{0} as a number',
  string: '{0} as text',
  fail: 'unknown',
};

/** A call in words, from the words of its arguments. A function that has no wording is shown by its name. */
export function callInWords(call: Expr, args: string[], holds = true): string {
  const wording = wordingOf(call, args.length);
  const chosen = typeof wording === 'string' ? wording : wording?.[holds ? 0 : 1];
  if (chosen === undefined) return `${holds ? '' : 'not '}${call.name}(${args.join(', ')})`;
  return chosen.replace(/\{(\d+)\}/g, (_, index: string) => args[Number(index)] ?? '');
}

function wordingOf(
  { name = '', args: [first, second], type }: Expr,
  count: number,
): (typeof WORDINGS)[string] | undefined {
  const all = inSeries(
    Array.from({ length: count }, (_, index) => `{${index}}`),
    'and',
  );
  switch (name) {
    case 'size':
      return `the number of ${first?.type === 'string' ? 'characters' : 'items'} in {0}`;
    case 'min':
      return `the ${type === 'time' ? 'earliest' : 'smallest'} of ${all}`;
    case 'max':
      return `the ${type === 'time' ? 'latest' : 'largest'} of ${all}`;
    case 'wholeSeconds':
    case 'int':
      return first?.type === 'string' ? '{0} as a whole number' : 'the whole part of {0}';
    case 'round':
      if (!second || second.value === 0) return '{0} rounded to a whole number';
      return `{0} rounded to ${typeof second.value === 'number' ? plural(second.value, 'decimal') : '{1} decimals'}`;
    default:
      return getOwn(WORDINGS, name);
  }
}
