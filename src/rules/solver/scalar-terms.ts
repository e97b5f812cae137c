import type { Scalar } from '../../base/json.js';
import { apply, NO_VALUE } from '../language/evaluate.js';
import { isExact, toPlain } from '../language/exact.js';
import type { Expr } from '../language/expression.js';
import type { Value } from '../language/value.js';
import type { Script } from './script.js';
import { and, equal, ite, not, or, real, type Smt, type Sort } from './smt.js';
import { constantOf, flagTerm, numberTerm, plainTerm, type Term, usable } from './term.js';
import type { Unknowns } from './unknowns.js';

const MAX_TABLE_ROWS = 4000;

/** Terms for constants, and for any operation whose arguments take so few values that a table can stand for it. */
export class ScalarTerms {
  constructor(
    private readonly unknowns: Unknowns,
    private readonly script: Script,
  ) {}

  constant(value: Value): Term | undefined {
    if (value === null) return { ...plainTerm('true'), isNull: 'true' };
    if (typeof value === 'boolean') return { ...flagTerm('true', String(value)), cases: [value] };
    if (typeof value === 'string') {
      return { ...plainTerm('true'), sort: 'Int', value: this.unknowns.symbol(value), cases: [value] };
    }
    if (!isExact(value)) return undefined;
    const plain = toPlain(value);
    return { ...numberTerm('true', real(value)), cases: plain === undefined ? undefined : [plain] };
  }

  /** That the term has this one of its `cases`. */
  readonly isValue = (term: Term, value: Scalar): Smt => {
    if (constantOf(term) !== undefined) return String(constantOf(term) === value);
    if (term.sort === 'Bool') return value ? term.value : not(term.value);
    return equal(term.value, term.sort === 'Int' ? this.unknowns.symbol(value) : real(value as number));
  };

  /** The operation's value, if all its arguments are constants. */
  folded(expr: Expr, args: Term[]): Term | undefined {
    const values = args.map(constantOf);
    if (args.length === 0 || values.includes(undefined)) return undefined;
    const result = apply(expr, values as Scalar[]);
    const term = result === NO_VALUE ? plainTerm('false') : this.constant(result);
    return term && { ...term, ok: and(term.ok, ...args.map(({ ok }) => ok)) };
  }

  /** The evaluator's value for each combination of the arguments' `cases`, and `otherwise` for any other. */
  tabulated(expr: Expr, args: Term[], otherwise = this.free(expr, args)): Term {
    const sort = sortOf(expr);
    const size = args.reduce((product, { cases }) => product * (cases?.length ?? Infinity), 1);
    const base = { ...plainTerm(and(...args.map(usable))), sort, value: otherwise };
    if (size > MAX_TABLE_ROWS || expr.type === 'list' || expr.type === 'object') return base;

    const rows = args
      .reduce<Scalar[][]>((made, { cases = [] }) => made.flatMap((row) => cases.map((one) => [...row, one])), [[]])
      .map((row): { result: Value | typeof NO_VALUE; isRow: Smt } => ({
        result: apply(expr, row),
        isRow: and(...args.map((term, index) => this.isValue(term, row[index] ?? null))),
      }));
    const terms = rows.flatMap(({ result, isRow }) => {
      const term = result === NO_VALUE ? undefined : this.constant(result);
      return term?.sort === sort ? [{ term, isRow }] : [];
    });
    const isOpen = args.some((term) => term.isOpen);
    const last = isOpen ? otherwise : (terms.at(-1)?.term.value ?? otherwise);
    const cases = terms.map(({ term }) => constantOf(term));
    return {
      ...base,
      ok: and(base.ok, not(or(...rows.filter(({ result }) => result === NO_VALUE).map(({ isRow }) => isRow)))),
      value: [...new Set(terms.map(({ term }) => term.value))].reduce(
        (rest, value) =>
          ite(or(...terms.filter(({ term }) => term.value === value).map(({ isRow }) => isRow)), value, rest),
        last,
      ),
      cases: cases.includes(undefined) || (isOpen && sort === 'Real') ? undefined : [...new Set(cases as Scalar[])],
      isOpen,
    };
  }

  /** For what has no encoding and no table. Each use is free on its own. */
  anyValue(expr: Expr): Term {
    const sort = sortOf(expr);
    return { ...plainTerm('true'), sort, value: this.script.fresh(sort) };
  }

  /** A constant that the solver may choose: the same one for the same operation on the same terms. */
  private free(expr: Expr, args: Term[]): Smt {
    const parts = args.map(({ value, size, items = [] }) => [
      value,
      size,
      items.map(({ isIn, term }) => [isIn, term.value]),
    ]);
    return this.script.unknown(JSON.stringify([expr.op, expr.name, parts]), sortOf(expr));
  }
}

function sortOf({ type }: Expr): Sort {
  if (type === 'bool') return 'Bool';
  return type === 'number' || type === 'time' || type === 'duration' ? 'Real' : 'Int';
}
