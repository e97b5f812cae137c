import type { Scalar } from '../core/json.js';
import type { Claim } from './claim.js';
import { toCel } from './evaluate.js';
import { arg, type Expr, isOneOf, MACROS, ORDERINGS } from './expression.js';
import { and, count, equal, ite, not, or, real, type Script, type Smt, type Sort } from './smt.js';
import type { Unknowns } from './unknowns.js';
import type { Variable } from './variables.js';

/** An expression's value, for the solver. */
interface Term {
  /** It has a value: nothing absent was read on the way. */
  ok: Smt;
  isNull: Smt;
  /** Undefined for null, objects and lists. */
  sort?: Sort;
  value: Smt;
  constant?: Scalar;
  /** The few values that a number can take, which keep a product linear. */
  cases?: number[];
  variable?: Variable;
  items?: Item[];
}

interface Item {
  isIn: Smt;
  term: Term;
}

type Locals = ReadonlyMap<string, Term>;

const MAX_CASES = 40;

/**
 * Translates expressions for the solver. What it can't express becomes a constant that the solver may choose freely:
 * "impossible" then still holds, and a solution is only a starting point for a search.
 */
export class Encoder {
  /** The first operation that it could not express. */
  unsupported: Expr | undefined;
  private readonly terms = new Map<Expr, Term>();

  constructor(
    private readonly unknowns: Unknowns,
    private readonly script: Script,
  ) {}

  claim(claim: Claim): Smt {
    return this.script.named(this.formula(claim), 'Bool');
  }

  private formula(claim: Claim): Smt {
    if ('all' in claim) return and(...claim.all.map((part) => this.claim(part)));
    if ('any' in claim) return or(...claim.any.map((part) => this.claim(part)));
    if ('not' in claim) return not(this.claim(claim.not));
    if ('fails' in claim) return not(this.term(claim.fails).ok);
    if ('holds' in claim) return this.is(true, this.term(claim.holds));
    const [a, b] = claim.differ.map((expr) => this.term(expr)) as [Term, Term];
    return and(a.ok, b.ok, not(this.same(a, b)));
  }

  private term(expr: Expr, locals?: Locals): Term {
    const known = locals ? undefined : this.terms.get(expr);
    if (known) return known;
    const built = this.build(expr, locals);
    const term = {
      ...built,
      ok: this.script.named(built.ok, 'Bool'),
      value: built.sort ? this.script.named(built.value, built.sort) : built.value,
    };
    if (!locals) this.terms.set(expr, term);
    return term;
  }

  private build(expr: Expr, locals?: Locals): Term {
    const { op, name = '' } = expr;
    const at = (index: number): Term => this.term(arg(expr, index), locals);
    if (isOneOf(MACROS, op)) return this.macro(expr, at(0), locals);
    switch (op) {
      case 'literal':
        return this.constant(expr.value ?? null);
      case 'root':
        return this.read(this.unknowns.variables[0]?.members.get(name) as Variable, 'true');
      case 'local':
        return locals?.get(name) as Term;
      case 'member': {
        const member = at(0).variable?.members.get(name);
        return member ? this.read(member, usable(at(0))) : this.opaque(expr, locals);
      }
      case 'has':
        return this.presence(expr, locals);
      case 'index':
        return this.index(expr, at(0), at(1), locals);
      case 'list': {
        const terms = expr.args.map((_, index) => at(index));
        return { ...plain(and(...terms.map(({ ok }) => ok))), items: terms.map((term) => ({ isIn: 'true', term })) };
      }
      case '!':
        return flag(usable(at(0)), not(at(0).value));
      case '&&':
      case '||':
        return this.logic(
          op === '&&',
          [0, 1].map((index) => ({ isIn: 'true', term: at(index) })),
        );
      case '?:':
        return this.either(at(0), at(1), at(2)) ?? this.opaque(expr, locals);
      case '==':
      case '!=':
        return flag(and(at(0).ok, at(1).ok), op === '==' ? this.same(at(0), at(1)) : not(this.same(at(0), at(1))));
      case 'in':
        return flag(and(at(0).ok, at(1).ok), or(...(at(1).items ?? []).map(({ term }) => this.same(at(0), term))));
      case 'call':
        return this.call(expr, locals) ?? this.opaque(expr, locals);
      case 'method':
        return this.opaque(expr, locals);
      default:
        return at(0).sort === 'Real' && at(1).sort === 'Real'
          ? this.numeric(op, at(0), at(1))
          : this.opaque(expr, locals);
    }
  }

  private constant(value: Scalar): Term {
    if (value === null) return { ...plain('true'), isNull: 'true' };
    if (typeof value === 'boolean') return { ...flag('true', String(value)), constant: value };
    if (typeof value === 'number') return { ...number('true', real(value)), constant: value, cases: [value] };
    return { ...plain('true'), sort: 'Int', value: this.unknowns.symbol(value), constant: value };
  }

  private read(variable: Variable, isReachable: Smt): Term {
    const { unknowns } = this;
    const { kind, field } = variable;
    const base = {
      ...plain(and(isReachable, unknowns.isPresent(variable))),
      isNull: unknowns.isNull(variable),
      variable,
    };
    if (kind === 'object' || kind === 'unread') return base;
    if (kind === 'list') {
      return {
        ...base,
        items: [...variable.members.values()].map((item, index) => ({
          isIn: `(< ${index} ${variable.id})`,
          term: this.read(item, 'true'),
        })),
      };
    }
    const [min, max] = [
      Math.ceil(field.certain.find((node) => node.minimum !== undefined)?.minimum ?? -Infinity),
      field.certain.find((node) => node.maximum !== undefined)?.maximum ?? Infinity,
    ];
    const few =
      variable.step === 1 && max - min < MAX_CASES
        ? Array.from({ length: max - min + 1 }, (_, offset) => min + offset)
        : undefined;
    const cases = kind === 'number' ? ((variable.values as number[] | undefined) ?? few) : undefined;
    return {
      ...base,
      sort: kind === 'bool' ? 'Bool' : kind === 'symbol' ? 'Int' : 'Real',
      value: unknowns.valueOf(variable),
      cases,
    };
  }

  private presence(expr: Expr, locals?: Locals): Term {
    let owner = arg(expr, 0);
    while (owner.op === 'member') owner = arg(owner, 0);
    return flag(this.term(owner, locals).ok, this.term(arg(expr, 0), locals).ok);
  }

  private index(expr: Expr, list: Term, position: Term, locals?: Locals): Term {
    const items = list.variable || arg(expr, 0).op === 'list' ? list.items : undefined;
    const picked = (index: number): Term => {
      const item = items?.[index];
      return item ? { ...item.term, ok: and(usable(list), usable(position), item.isIn, item.term.ok) } : plain('false');
    };
    if (items && typeof position.constant === 'number') return picked(position.constant);
    const chained = items?.reduceRight<Term | undefined>(
      (rest, _, index) => rest && this.either(flag('true', equal(position.value, real(index))), picked(index), rest),
      plain('false'),
    );
    return chained?.sort ? chained : this.opaque(expr, locals);
  }

  private is(value: boolean, term: Term): Smt {
    return term.sort === 'Bool' ? and(usable(term), value ? term.value : not(term.value)) : 'false';
  }

  /** CEL's `&&` is false once any part is, even if another has no value; `||`, `all` and `exists` likewise. */
  private logic(isConjunction: boolean, parts: Item[]): Term {
    const settled = or(...parts.map(({ isIn, term }) => and(isIn, this.is(!isConjunction, term))));
    const allUsable = and(...parts.map(({ isIn, term }) => or(not(isIn), usable(term))));
    return flag(allUsable === 'true' ? allUsable : or(settled, allUsable), isConjunction ? not(settled) : settled);
  }

  private either(condition: Term, then: Term, otherwise: Term): Term | undefined {
    const test = condition.value;
    const base = {
      ok: and(usable(condition), ite(test, then.ok, otherwise.ok)),
      isNull: ite(test, then.isNull, otherwise.isNull),
    };
    if (then.items ?? otherwise.items) {
      const guarded = (term: Term, guard: Smt): Item[] =>
        (term.items ?? []).map((item) => ({ ...item, isIn: and(guard, item.isIn) }));
      const isCountedOnly = [then, otherwise].some(({ variable, items }) => variable && items?.length === 0);
      return isCountedOnly
        ? undefined
        : { ...base, value: '', items: [...guarded(then, test), ...guarded(otherwise, not(test))] };
    }
    if (!then.sort || !otherwise.sort) {
      return { ...(then.sort ? then : otherwise), ...base, constant: undefined, variable: undefined };
    }
    if (then.sort !== otherwise.sort) return undefined;
    const cases = then.cases && otherwise.cases && [...new Set([...then.cases, ...otherwise.cases])];
    return { ...base, sort: then.sort, value: ite(test, then.value, otherwise.value), cases };
  }

  private same(a: Term, b: Term): Smt {
    const asSymbol = ({ sort, value, constant }: Term): Smt | undefined =>
      sort === 'Int' ? value : constant === undefined ? undefined : this.unknowns.symbol(constant);
    const [first, second] = a.sort === b.sort && a.sort ? [a.value, b.value] : [asSymbol(a), asSymbol(b)];
    const isAlike =
      a.items && b.items ? this.sameItems(a.items, b.items) : first && second ? equal(first, second) : 'false';
    return or(and(a.isNull, b.isNull), and(not(a.isNull), not(b.isNull), isAlike));
  }

  private sameItems(a: Item[], b: Item[]): Smt {
    const rank = (items: Item[], index: number): Smt =>
      this.script.named(count(items.slice(0, index).map(({ isIn }) => isIn)), 'Real');
    const pairs = a.flatMap((ours, i) =>
      b.map((theirs, j) =>
        or(not(and(ours.isIn, theirs.isIn, equal(rank(a, i), rank(b, j)))), this.same(ours.term, theirs.term)),
      ),
    );
    return and(equal(rank(a, a.length), rank(b, b.length)), ...pairs);
  }

  private numeric(op: Expr['op'], a: Term, b: Term): Term {
    const ok = and(
      usable(a),
      usable(b),
      op === '/' || op === '%' ? (b.constant ? 'true' : not(equal(b.value, '0.0'))) : 'true',
    );
    if (isOneOf(ORDERINGS, op)) return flag(ok, `(${op} ${a.value} ${b.value})`);
    const apply = (x: Smt, y: Smt): Smt =>
      op === '%' ? `(- ${x} (* ${y} ${truncated(`(/ ${x} ${y})`)}))` : `(${op} ${x} ${y})`;
    const byCases = ({ value, cases = [] }: Term, result: (fixed: Smt) => Smt): Smt =>
      cases
        .map(real)
        .reduceRight(
          (rest, fixed, index) =>
            index === cases.length - 1 ? result(fixed) : ite(equal(value, fixed), result(fixed), rest),
          '0.0',
        );
    const isFew = ({ cases }: Term): boolean => cases !== undefined && cases.length > 0 && cases.length <= MAX_CASES;
    if (op === '+' || op === '-') {
      const sums =
        a.cases && b.cases && [a.cases, b.cases].flat().every(Number.isInteger)
          ? a.cases.flatMap((x) => (b.cases ?? []).map((y) => (op === '+' ? x + y : x - y)))
          : undefined;
      return {
        ...number(ok, apply(a.value, b.value)),
        cases: sums && sums.length <= MAX_CASES * 4 ? [...new Set(sums)] : undefined,
      };
    }
    if (op === '*' && isFew(a) && (a.cases?.length ?? 0) < (b.cases?.length ?? Infinity)) {
      return number(
        ok,
        byCases(a, (fixed) => apply(fixed, b.value)),
      );
    }
    return number(
      ok,
      isFew(b) ? byCases(b, (fixed) => (fixed === '0.0' ? fixed : apply(a.value, fixed))) : apply(a.value, b.value),
    );
  }

  private call(expr: Expr, locals?: Locals): Term | undefined {
    if (expr.name === 'fail') return expr.type === 'bool' ? flag('false', 'false') : plain('false');
    const subject = this.term(arg(expr, 0), locals);
    const { items, variable } = subject;
    const ok = usable(subject);
    if (expr.name === 'timestamp') return subject.sort === 'Real' ? subject : undefined;
    if (expr.name === 'int') return subject.sort === 'Real' ? number(ok, truncated(subject.value)) : undefined;
    if (!items) return undefined;
    const isIn = items.map((item) => item.isIn);
    if (expr.name === 'size') return number(ok, variable ? this.unknowns.valueOf(variable) : count(isIn));
    const kept = (index: number): Smt => {
      const hasEarlier = or(...isIn.slice(0, index));
      return expr.name === 'withoutLast'
        ? or(...isIn.slice(index + 1))
        : expr.name === 'withoutFirst'
          ? hasEarlier
          : not(hasEarlier);
    };
    return {
      ...plain(ok),
      items: items.map((item, index) => ({ ...item, isIn: this.script.named(and(item.isIn, kept(index)), 'Bool') })),
    };
  }

  private macro(expr: Expr, list: Term, locals?: Locals): Term {
    const { op, name = '' } = expr;
    if (!list.items) return this.opaque(expr, locals);
    const results = list.items.map((item) => ({
      ...item,
      result: this.term(arg(expr, 1), new Map([...(locals ?? []), [name, item.term]])),
    }));
    const bodies = results.map(({ isIn, result }) => ({ isIn, term: result }));
    if (op === 'all' || op === 'exists') {
      const { ok, value } = this.logic(op === 'all', bodies);
      return flag(and(usable(list), ok), value);
    }
    const ok = and(
      usable(list),
      ...bodies.map(({ isIn, term }) => or(not(isIn), op === 'map' ? term.ok : usable(term))),
    );
    if (op === 'map') return { ...plain(ok), items: bodies };
    const chosen = results.map(({ isIn, term, result }) => ({ isIn: and(isIn, this.is(true, result)), term }));
    return op === 'filter'
      ? { ...plain(ok), items: chosen }
      : flag(ok, equal(count(chosen.map(({ isIn }) => isIn)), '1.0'));
  }

  private opaque(expr: Expr, locals?: Locals): Term {
    const parts = (isOneOf(MACROS, expr.op) ? expr.args.slice(0, 1) : expr.args).map((part) => this.term(part, locals));
    if (parts.some(({ ok }) => ok === 'false') && expr.op !== '?:') {
      return expr.type === 'bool' ? flag('false', 'false') : plain('false');
    }
    this.unsupported ??= expr;
    const meaning =
      toCel(expr) + [...(locals?.values() ?? [])].map(({ variable, value }) => variable?.id ?? value).join();
    const sort = expr.type === 'bool' ? 'Bool' : expr.type === 'string' || expr.type === 'any' ? 'Int' : 'Real';
    return { ...plain(and(...parts.map(usable))), sort, value: this.script.unknown(meaning, sort) };
  }
}

function plain(ok: Smt): Term {
  return { ok, isNull: 'false', value: 'false' };
}

function flag(ok: Smt, value: Smt): Term {
  return { ...plain(ok), sort: 'Bool', value };
}

function number(ok: Smt, value: Smt): Term {
  return { ...plain(ok), sort: 'Real', value };
}

function usable({ ok, isNull }: Term): Smt {
  return and(ok, not(isNull));
}

/** Towards zero, as CEL's `int` goes. */
function truncated(value: Smt): Smt {
  return `(to_real (ite (>= ${value} 0.0) (to_int ${value}) (- (to_int (- ${value})))))`;
}
