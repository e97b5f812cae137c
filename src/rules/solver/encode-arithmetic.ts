import { type Expr, isOneOf, ORDERINGS } from '../language/expression.js';
import { and, equal, type Floor, ite, mirrored, not, real, type Smt } from './smt.js';
import { constantOf, flagTerm, numberTerm, type Term, usable } from './term.js';

/** A factor with up to this many values is taken one value at a time, which keeps the product linear. */
export const MAX_CASES = 40;

/** An ordering or an arithmetic operator, on two Real terms. */
export function encodeArithmetic(op: Expr['op'], a: Term, b: Term, floorOf: Floor): Term {
  const mayBeZero = (op === '/' || op === '%') && !(b.cases?.every(Boolean) ?? false);
  const ok = and(usable(a), usable(b), mayBeZero ? not(equal(b.value, '0.0')) : 'true');
  if (isOneOf(ORDERINGS, op)) return flagTerm(ok, `(${op} ${a.value} ${b.value})`);
  const apply = (x: Smt, y: Smt): Smt =>
    op === '%' ? `(- ${x} (* ${y} ${mirrored(`(/ ${x} ${y})`, floorOf)}))` : `(${op} ${x} ${y})`;
  if (op === '+' || op === '-') return { ...numberTerm(ok, apply(a.value, b.value)), cases: sumsOf(op, a, b) };
  if (constantOf(b) || (op === '*' && constantOf(a))) return numberTerm(ok, apply(a.value, b.value));

  const [left, right] = [a.cases?.length ?? Infinity, b.cases?.length ?? Infinity];
  if (op === '*' && left <= MAX_CASES && left < right) {
    return numberTerm(
      ok,
      byCases(a, (fixed) => apply(fixed, b.value)),
    );
  }
  const byRight = (fixed: Smt): Smt => (fixed === '0.0' ? fixed : apply(a.value, fixed));
  return numberTerm(ok, right <= MAX_CASES ? byCases(b, byRight) : apply(a.value, b.value));
}

function byCases({ value, cases = [] }: Term, result: (fixed: Smt) => Smt): Smt {
  const [last = '0.0', ...others] = (cases as number[]).map(real).reverse();
  return others.reduce((rest, fixed) => ite(equal(value, fixed), result(fixed), rest), result(last));
}

function sumsOf(op: '+' | '-', { cases: left }: Term, { cases: right }: Term): number[] | undefined {
  if (!left || !right || left.length * right.length > MAX_CASES * 4 || ![...left, ...right].every(Number.isInteger)) {
    return undefined;
  }
  const sign = op === '+' ? 1 : -1;
  return [...new Set(left.flatMap((x) => right.map((y) => Number(x) + sign * Number(y))))];
}
