import { toFraction } from '../core/decimal.js';

/** A term in SMT-LIB, the solver's language. */
export type Smt = string;
export type Sort = 'Bool' | 'Int' | 'Real';

export function and(...terms: Smt[]): Smt {
  const open = [...new Set(terms)].filter((term) => term !== 'true');
  return open.includes('false') ? 'false' : open.length <= 1 ? (open[0] ?? 'true') : `(and ${open.join(' ')})`;
}

export function or(...terms: Smt[]): Smt {
  const open = [...new Set(terms)].filter((term) => term !== 'false');
  return open.includes('true') ? 'true' : open.length <= 1 ? (open[0] ?? 'false') : `(or ${open.join(' ')})`;
}

export function not(term: Smt): Smt {
  return term === 'true' ? 'false' : term === 'false' ? 'true' : `(not ${term})`;
}

export function ite(condition: Smt, then: Smt, otherwise: Smt): Smt {
  return condition === 'true' || then === otherwise
    ? then
    : condition === 'false'
      ? otherwise
      : `(ite ${condition} ${then} ${otherwise})`;
}

export function equal(a: Smt, b: Smt): Smt {
  return a === b ? 'true' : `(= ${a} ${b})`;
}

/** How many of the terms are true, as a Real. */
export function count(terms: Smt[]): Smt {
  return `(+ 0.0 0.0 ${terms.map((term) => ite(term, '1.0', '0.0')).join(' ')})`;
}

/** Exactly the decimal that was written: 4.95 is 495/100. */
export function real(value: number): Smt {
  const [numerator, denominator] = toFraction(Math.abs(value));
  const magnitude = denominator === 1n ? `${numerator}.0` : `(/ ${numerator}.0 ${denominator}.0)`;
  return value < 0 ? `(- ${magnitude})` : magnitude;
}

export function integer(value: number): Smt {
  return value < 0 ? `(- ${BigInt(-value)})` : String(BigInt(value));
}

/** Declarations that the solver has yet to be told. Equal terms get one name, which keeps hundreds of mutants small. */
export class Script {
  private readonly pending: string[] = [];
  private readonly names = new Map<string, Smt>();

  declare(name: string, sort: Sort): Smt {
    this.pending.push(`(declare-const ${name} ${sort})`);
    return name;
  }

  /** A constant that the solver may choose freely; the same one for the same `meaning`. */
  unknown(meaning: string, sort: Sort): Smt {
    return this.remembered(`${sort} ${meaning}`, (name) => this.declare(name, sort));
  }

  named(term: Smt, sort: Sort): Smt {
    return term.length < 24
      ? term
      : this.remembered(term, (name) => this.pending.push(`(define-fun ${name} () ${sort} ${term})`));
  }

  assert(term: Smt): void {
    this.pending.push(`(assert ${term})`);
  }

  take(): string[] {
    return this.pending.splice(0);
  }

  private remembered(key: string, introduce: (name: string) => void): Smt {
    let name = this.names.get(key);
    if (name === undefined) {
      name = `t${this.names.size}`;
      this.names.set(key, name);
      introduce(name);
    }
    return name;
  }
}
