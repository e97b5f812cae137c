import * as exact from '../language/exact.js';
import {
  ARITHMETIC,
  arg,
  branchesOf,
  call,
  compute,
  type Expr,
  isOneOf,
  literal,
  nodesOf,
  rewrite,
  ruleError,
  withArguments,
} from '../language/expression.js';
import { show } from '../language/show.js';
import { mayBeNegative } from '../language/sign.js';
import { requireType } from '../language/typing.js';
import { asNumber, fail, type Value } from '../language/value.js';
import { and, equal, type Floor, ite, mirrored, real, type Smt } from '../solver/smt.js';
import { numberTerm, usable } from '../solver/term.js';
import { numberTexts } from './conversions.js';
import { argumentsOf, described, type Limit, type RuleFunction, signature, type Variant } from './rule-function.js';

const MAX_DIGITS = 9;
const MAX_EARLY_ROUNDINGS = 6;

function isDigits(digits: Value | undefined): digits is number {
  return Number.isInteger(digits) && Math.abs(digits as number) <= MAX_DIGITS;
}

/** A way of getting to a whole number, as a function that may also take the digits to keep. */
function rounding(
  name: string,
  toWhole: (value: exact.Exact) => exact.Exact,
  encoded: (value: Smt, floorOf: Floor) => Smt,
): RuleFunction {
  return {
    name,
    isStepped: true,
    value([value, digits = 0]) {
      const scale = isDigits(digits) ? exact.powerOfTen(digits) : fail();
      return exact.divide(toWhole(exact.multiply(asNumber(value), scale)), scale);
    },
    encode([term, digits], { script, floor: floorOf }) {
      const counts = digits ? digits.cases : [0];
      if (term?.sort !== 'Real' || !counts?.every(isDigits) || digits?.isOpen) return undefined;
      const to = (count: number): Smt => {
        const scale = real(exact.powerOfTen(count));
        return `(/ ${encoded(script.named(`(* ${scale} ${term.value})`, 'Real'), floorOf)} ${scale})`;
      };
      const [first = 0, ...rest] = counts;
      const value = rest.reduce(
        (other, count) => ite(equal(digits?.value ?? '', real(count)), to(count), other),
        to(first),
      );
      return numberTerm(and(usable(term), digits ? usable(digits) : 'true'), value);
    },
    step: unitOf,
  };
}

/** The smallest unit that a call rounds to. */
function unitOf({ args: [, digits] }: Expr): number {
  const counts = digits ? branchesOf(digits).map(({ leaf }) => (isDigits(leaf.value) ? leaf.value : 2)) : [0];
  return exact.powerOfTen(-Math.max(...counts));
}

/** The call with another way of rounding, or with none. */
function otherWays(node: Expr, ...names: string[]): Variant[] {
  return [arg(node, 0), ...names.map((name) => call(name, 'number', ...node.args))].map((becomes) => ({ becomes }));
}

function wholeNumbers(node: Expr, stepOf: (expr: Expr) => number): Limit[] {
  const subject = arg(node, 0);
  const limit = { ...call('roundHalfUp', 'number', subject), alias: 'a whole number' };
  return [{ subject, limit, step: Math.max(stepOf(subject), 0.001) }];
}

const exactCeil = (value: exact.Exact): exact.Exact => exact.negate(exact.floor(exact.negate(value)));
const exactHalfUp = (value: exact.Exact): exact.Exact => exact.floor(exact.add(value, 0.5));
const ceilOf = (value: Smt, floorOf: Floor): Smt => `(- ${floorOf(`(- ${value})`)})`;
const halfUpOf = (value: Smt, floorOf: Floor): Smt => floorOf(`(+ ${value} 0.5)`);

export const floor: RuleFunction = {
  ...rounding('floor', exact.floor, (value, floorOf) => floorOf(value)),
  check: signature('call', ['number'], 'number'),
  mutants: (node) => otherWays(node, 'ceil', 'round', ...(mayBeNegative(arg(node, 0)) ? ['int'] : [])),
  limits: wholeNumbers,
};

export const ceil: RuleFunction = {
  ...rounding('ceil', exactCeil, ceilOf),
  check: signature('call', ['number'], 'number'),
  mutants: (node) => [
    ...otherWays(node, 'floor', 'round'),
    { becomes: compute(call('floor', 'number', ...node.args), '+', 1) },
  ],
  limits: wholeNumbers,
};

const towardsZero = rounding(
  'int',
  (value) => exact.symmetrically(value, exact.floor),
  (value, floorOf) => mirrored(value, floorOf),
);

export const int: RuleFunction = {
  ...towardsZero,
  canRefuseText: true,
  texts: numberTexts,
  check(written) {
    const value = requireType(argumentsOf(written, 1)[0], 'number', 'time', 'string');
    return call(value.type === 'time' ? 'floor' : 'int', 'number', value);
  },
  value([value = null], node) {
    if (typeof value !== 'string') return towardsZero.value([value], node);
    return (/^[+-]?\d+$/.test(value) ? exact.parseExact(value) : undefined) ?? fail();
  },
  mutants: (node) =>
    arg(node, 0).type === 'number'
      ? otherWays(node, 'ceil', 'round', ...(mayBeNegative(arg(node, 0)) ? ['floor'] : []))
      : [],
  limits: (node, stepOf) => (arg(node, 0).type === 'number' ? wholeNumbers(node, stepOf) : []),
};

/** Of a duration. It has no limits and no mutants, since only parts of a second would show them. */
export const wholeSeconds: RuleFunction = { ...towardsZero, name: 'wholeSeconds' };

/** As JavaScript's `Math.round` does. */
export const roundHalfUp = rounding('roundHalfUp', exactHalfUp, halfUpOf);

export const roundHalfDown = rounding(
  'roundHalfDown',
  (value) => exactCeil(exact.subtract(value, 0.5)),
  (value, floorOf) => ceilOf(`(- ${value} 0.5)`, floorOf),
);

/** As Python's `round` does: a half goes to the even number. */
export const roundHalfEven = rounding(
  'roundHalfEven',
  (value) => {
    const up = exactHalfUp(value);
    const isOddTie = exact.compare(exact.add(value, 0.5), up) === 0 && exact.compare(exact.remainder(up, 2), 0) !== 0;
    return isOddTie ? exact.subtract(up, 1) : up;
  },
  (value, floorOf) => {
    const pairs = `(/ (- ${value} 0.5) 2.0)`;
    return `(- ${halfUpOf(value, floorOf)} ${ite(equal(pairs, floorOf(pairs)), '1.0', '0.0')})`;
  },
);

export const round: RuleFunction = {
  ...rounding(
    'round',
    (value) => exact.symmetrically(value, exactHalfUp),
    (value, floorOf) => mirrored(value, (size) => halfUpOf(size, floorOf)),
  ),
  check(written) {
    const args = argumentsOf(written, 1, 2).map((one) => requireType(one, 'number'));
    const wrong = args.slice(1).flatMap((digits) => branchesOf(digits).map(({ leaf }) => leaf));
    const refused = wrong.find(({ op, value }) => op === 'literal' && !isDigits(value));
    if (refused) {
      throw ruleError(refused.at, `the digits to keep must be a whole number from -9 to 9, not ${show(refused)}`);
    }
    return call('round', 'number', ...args);
  },
  mutants: (node, results) => [
    ...otherWays(node, 'floor', 'ceil'),
    described('halves to even', call('roundHalfEven', 'number', ...node.args)),
    described('halves down', call('roundHalfDown', 'number', ...node.args)),
    ...(mayBeNegative(arg(node, 0))
      ? [described('negative halves up', call('roundHalfUp', 'number', ...node.args))]
      : []),
    ...roundedEarly(node),
    ...roundedByItem(node),
    ...results.flatMap((result) => roundedLate(node, result)),
  ],
  limits(node, stepOf) {
    const [subject, digits] = node.args as [Expr, Expr?];
    if (digits && digits.op !== 'literal') return [];
    const unit = unitOf(node);
    const half = compute(call('floor', 'number', ...node.args), '+', unit / 2);
    const step = Math.max(Math.min(stepOf(subject), unit / 10), unit / 20);
    return [{ subject, limit: { ...half, alias: `half of ${unit}` }, step: Number(step.toPrecision(2)) }];
  },
};

/** An agent may also round on the way, such as each line of a basket before the total. */
function roundedEarly(node: Expr): Variant[] {
  const [subject, ...digits] = node.args as [Expr, ...Expr[]];
  const isFraction = ({ op, args }: Expr): boolean =>
    op === '/' || (op === '*' && !args.some(({ value, ref }) => Number.isInteger(value) || isWholeField(ref)));
  const nodes = nodesOf([subject]);
  const seconds = nodes.flatMap(({ name, args }) => (name === wholeSeconds.name ? args : []));
  return nodes
    .filter((inner) => inner !== subject && inner.type === 'number' && isFraction(inner) && !seconds.includes(inner))
    .slice(0, MAX_EARLY_ROUNDINGS)
    .map((inner) => {
      const rounded = rewrite(node, (one) => (one === inner ? call('round', 'number', inner, ...digits) : undefined));
      return described(`${show(inner)} rounded first`, rounded);
    });
}

/** For a share of a total, such as a discount on a basket, it may round each item's share. */
function roundedByItem(node: Expr): Variant[] {
  const [subject, ...digits] = node.args as [Expr, ...Expr[]];
  const factorsOf = (one: Expr): Expr[] => {
    if (one.op === '*') return one.args.flatMap(factorsOf);
    return one.op === '/' ? factorsOf(arg(one, 0)) : [one];
  };
  const total = factorsOf(subject).find((one) => one.name === 'sum' && one.args[0]?.op === 'map');
  if (!total || total === subject) return [];
  const items = arg(total, 0);
  const share = rewrite(subject, (one) => (one === total ? arg(items, 1) : undefined));
  const shares = withArguments(items, arg(items, 0), call('round', 'number', share, ...digits));
  return [described(`${show(subject)} rounded for each item`, withArguments(total, shares))];
}

function isWholeField(ref: Expr['ref']): boolean {
  return ref !== undefined && !ref.field.types.includes('number');
}

/** Or it may round only the result. */
function roundedLate(node: Expr, result: Expr): Variant[] {
  const [subject, digits = literal(0)] = node.args as [Expr, Expr?];
  const isComputedFurther = nodesOf([result]).some(
    (outer) => (isOneOf(ARITHMETIC, outer.op) || outer.op === 'map') && nodesOf(outer.args).includes(node),
  );
  if (result.type !== 'number' || digits.op !== 'literal' || !isComputedFurther) return [];
  const unrounded = rewrite(result, (one) => (one === node ? subject : undefined));
  const late = call('round', 'number', unrounded, digits);
  return [{ ...described(`${show(subject)} rounded only in the result`, late), node: result }];
}
