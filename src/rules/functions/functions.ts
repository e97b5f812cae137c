import { suggest } from '../../base/words.js';
import { type Expr, MACROS, ruleError } from '../language/expression.js';
import { fail } from '../language/value.js';
import { plainTerm } from '../solver/term.js';
import { abs, max, min, sum } from './aggregates.js';
import { daysBetween, monthsBetween, yearsBetween } from './calendar-differences.js';
import { CALENDAR_PARTS, startOfDay } from './calendar-parts.js';
import { bool, double, duration, dyn, string, timestamp } from './conversions.js';
import { LIST_PARTS, size } from './lists.js';
import { matches } from './matches.js';
import { ceil, floor, int, round, roundHalfDown, roundHalfEven, roundHalfUp, wholeSeconds } from './rounding.js';
import type { RuleFunction, WrittenCall } from './rule-function.js';
import { contains, endsWith, lowerAscii, startsWith, trim, upperAscii } from './text.js';
import { inZone, outOfZone } from './time-zone.js';

const FUNCTIONS: RuleFunction[] = [
  ...[sum, min, max, abs, size, ...LIST_PARTS],
  ...[round, floor, ceil, int, roundHalfDown, roundHalfEven, roundHalfUp, wholeSeconds],
  ...[daysBetween, monthsBetween, yearsBetween, ...CALENDAR_PARTS, startOfDay, inZone, outOfZone],
  ...[startsWith, endsWith, contains, matches, lowerAscii, upperAscii, trim],
  ...[timestamp, duration, double, string, bool, dyn],
  { name: 'fail', value: fail, encode: () => plainTerm('false') },
];

const BY_NAME = new Map(FUNCTIONS.map((one) => [one.name, one]));

/** Those that a rule may call. */
export const FUNCTION_NAMES = [...FUNCTIONS.filter(({ check }) => check).map(({ name }) => name), 'has', ...MACROS];

/** The function that a node calls, if it is a call. */
export function functionOf({ op, name = '' }: Expr): RuleFunction | undefined {
  return op === 'call' || op === 'method' ? BY_NAME.get(name) : undefined;
}

export function checkedCall(written: WrittenCall): Expr {
  const checked = BY_NAME.get(written.name)?.check?.(written);
  if (checked) return checked;
  throw ruleError(written.at, `unknown function "${written.name}"${suggest(written.name, FUNCTION_NAMES)}`);
}
