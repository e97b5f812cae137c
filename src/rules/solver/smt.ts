import { asFraction, type Exact } from '../language/exact.js';

/** A term in SMT-LIB, the solver's language. */
export type Smt = string;
export type Sort = 'Bool' | 'Int' | 'Real';

function joined(op: 'and' | 'or', neutral: Smt, terms: Smt[]): Smt {
  const open = [...new Set(terms)].filter((term) => term !== neutral);
  if (open.includes(not(neutral))) return not(neutral);
  return open.length <= 1 ? (open[0] ?? neutral) : `(${op} ${open.join(' ')})`;
}

export function and(...terms: Smt[]): Smt {
  return joined('and', 'true', terms);
}

export function or(...terms: Smt[]): Smt {
  return joined('or', 'false', terms);
}

export function not(term: Smt): Smt {
  if (term === 'true') return 'false';
  return term === 'false' ? 'true' : `(not ${term})`;
}

export function ite(condition: Smt, then: Smt, otherwise: Smt): Smt {
  if (condition === 'true' || then === otherwise) return then;
  return condition === 'false' ? otherwise : `(ite ${condition} ${then} ${otherwise})`;
}

export function equal(a: Smt, b: Smt): Smt {
  return a === b ? 'true' : `(= ${a} ${b})`;
}

/** How many of the terms are true, as a Real. */
export function count(terms: Smt[]): Smt {
  return `(+ 0.0 0.0 ${terms.map((term) => ite(term, '1.0', '0.0')).join(' ')})`;
}

/** Gives the greatest whole number that is no greater than a Real, as a Real. */
export type Floor = (value: Smt) => Smt;

export const exactFloor: Floor = (value) => `(to_real (to_int ${value}))`;

/** Applies a function of positive numbers to negative ones in the same way. */
export function mirrored(value: Smt, apply: (magnitude: Smt) => Smt): Smt {
  return `(ite (>= ${value} 0.0) ${apply(value)} (- ${apply(`(- ${value})`)}))`;
}

/** The value of the last step that `at` has reached, as a balanced tree of choices. The steps are in order. */
export function stepFunction(at: Smt, steps: { from: number; value: number }[]): Smt {
  const middle = Math.floor(steps.length / 2);
  const { from = 0, value = 0 } = steps[middle] ?? {};
  if (middle === 0) return real(value);
  return ite(
    `(< ${at} ${real(from)})`,
    stepFunction(at, steps.slice(0, middle)),
    stepFunction(at, steps.slice(middle)),
  );
}

/** Exactly the decimal that was written: 4.95 is 495/100. */
export function real(value: Exact): Smt {
  const { s: sign, n: numerator, d: denominator } = asFraction(value);
  const magnitude = denominator === 1n ? `${numerator}.0` : `(/ ${numerator}.0 ${denominator}.0)`;
  return sign < 0 ? `(- ${magnitude})` : magnitude;
}

export function integer(value: number): Smt {
  return value < 0 ? `(- ${BigInt(-value)})` : String(BigInt(value));
}
