import { type Floor, integer, real, type Smt, type Sort } from './smt.js';

const NONE: ReadonlySet<Smt> = new Set();

/** Declarations that the solver has yet to be told. Equal terms get one name, which keeps hundreds of mutants small. */
export class Script {
  private readonly pending: string[] = [];
  private readonly names = new Map<string, Smt>();
  /** What must hold wherever a name is used. Only the questions that use it pay for that. */
  private readonly conditions = new Map<Smt, ReadonlySet<Smt>>();

  declare(name: string, sort: Sort): Smt {
    this.pending.push(`(declare-const ${name} ${sort})`);
    return name;
  }

  named(term: Smt, sort: Sort): Smt {
    return term.length < 24 ? term : this.remembered(term, (name) => this.define(name, term, sort, []));
  }

  /** The term, under a name that brings the condition along to every question that uses it. */
  provided(term: Smt, sort: Sort, condition: Smt): Smt {
    return this.remembered(`${term} ${condition}`, (name) => this.define(name, term, sort, [condition]));
  }

  /** A constant that the solver may choose freely; the same one for the same `meaning`. */
  unknown(meaning: string, sort: Sort): Smt {
    return this.remembered(`${sort} ${meaning}`, (name) => this.declare(name, sort));
  }

  /** A free constant of its own. */
  fresh(sort: Sort): Smt {
    return this.unknown(String(this.names.size), sort);
  }

  /** As `unknown`, for a whole number within bounds. It comes as a Real. */
  wholeNumber(meaning: string, low: number, high = Number.MAX_SAFE_INTEGER): Smt {
    const name = this.unknown(meaning, 'Int');
    return this.provided(`(to_real ${name})`, 'Real', `(<= ${integer(low)} ${name} ${integer(high)})`);
  }

  /** A Real from `low` to just below `high` that the solver may choose, but alike for equal values of `of`. */
  someFunctionOf(meaning: string, of: Smt, low: number, high: number): Smt {
    const name = this.remembered(`function ${meaning}`, (fresh) =>
      this.pending.push(`(declare-fun ${fresh} (Real) Real)`),
    );
    const value = this.named(`(${name} ${of})`, 'Real');
    return this.provided(value, 'Real', `(and (<= ${real(low)} ${value}) (< ${value} ${real(high)}))`);
  }

  /** A floor that need not be whole. Z3 then has no whole numbers to search, and what is impossible even so is impossible. */
  readonly roughFloor: Floor = (value) => `(- ${value} ${this.someFunctionOf('fraction', value, 0, 1)})`;

  /** The conditions that the names in the terms bring along. */
  conditionsOf(terms: Smt[]): ReadonlySet<Smt> {
    if (this.conditions.size === 0) return NONE;
    const sets = new Set(
      terms.flatMap((term) => term.match(/\bt\d+/g) ?? []).flatMap((name) => this.conditions.get(name) ?? []),
    );
    return sets.size === 1 ? ([...sets][0] as ReadonlySet<Smt>) : new Set([...sets].flatMap((set) => [...set]));
  }

  assert(term: Smt): void {
    for (const one of [term, ...this.conditionsOf([term])]) if (one !== 'true') this.pending.push(`(assert ${one})`);
  }

  take(): string[] {
    return this.pending.splice(0);
  }

  private define(name: Smt, term: Smt, sort: Sort, own: Smt[]): void {
    this.pending.push(`(define-fun ${name} () ${sort} ${term})`);
    const inherited = this.conditionsOf([term, ...own]);
    if (inherited.size + own.length > 0)
      this.conditions.set(name, own.length > 0 ? new Set([...inherited, ...own]) : inherited);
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
