import { functionOf } from '../functions/functions.js';
import type { Claim } from '../language/claim.js';
import { arg, type Expr, isOneOf, MACROS } from '../language/expression.js';
import { encodeArithmetic } from './encode-arithmetic.js';
import { encodeChoice, encodeEquality, encodeIndex, encodeLogic, hasTruth } from './encode-choice.js';
import { encodeVariable } from './encode-variable.js';
import { ScalarTerms } from './scalar-terms.js';
import type { Script } from './script.js';
import { and, equal, exactFloor, type Floor, ite, not, or, type Smt } from './smt.js';
import { flagTerm, type ListItem, plainTerm, type Term, totalOver, usable } from './term.js';
import type { Unknowns } from './unknowns.js';
import type { Variable } from './variables.js';

type Locals = ReadonlyMap<string, Term>;

/**
 * Translates expressions for the solver. What it can't express becomes a constant that the solver may choose freely:
 * "impossible" then still holds, and a solution is only a starting point for a search.
 */
export class Encoder {
  /** The operations that it could not express in full. */
  readonly unsupported = new Set<Expr>();
  private readonly terms = new Map<Expr, Term>();
  private readonly claims = new WeakMap<Claim, Smt>();
  private readonly scalars: ScalarTerms;

  constructor(
    private readonly unknowns: Unknowns,
    private readonly script: Script,
    private readonly now: number,
    private readonly floor: Floor,
  ) {
    this.scalars = new ScalarTerms(unknowns, script);
  }

  claim(claim: Claim): Smt {
    const encoded = this.claims.get(claim) ?? this.script.named(this.formula(claim), 'Bool');
    this.claims.set(claim, encoded);
    return encoded;
  }

  private formula(claim: Claim): Smt {
    if ('all' in claim) return and(...claim.all.map((part) => this.claim(part)));
    if ('any' in claim) return or(...claim.any.map((part) => this.claim(part)));
    if ('not' in claim) return not(this.claim(claim.not));
    if ('fails' in claim) return not(this.term(claim.fails).ok);
    if ('holds' in claim) return hasTruth(true, this.term(claim.holds));
    const [a, b] = claim.differ.map((expr) => this.term(expr)) as [Term, Term];
    return and(a.ok, b.ok, not(this.same(a, b)));
  }

  private same(a: Term, b: Term): Smt {
    return encodeEquality(a, b, this.unknowns, this.script);
  }

  private term(expr: Expr, locals?: Locals): Term {
    const known = this.terms.get(expr);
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
    if (op === 'literal') return this.scalars.constant(expr.value ?? null) as Term;
    if (op === 'root') return encodeVariable(this.unknowns.variables[0]?.members.get(name) as Variable, this.unknowns);
    if (op === 'local') return locals?.get(name) as Term;
    if (op === 'has') return this.presence(arg(expr, 0), locals);
    if (isOneOf(MACROS, op)) return this.macro(expr, this.term(arg(expr, 0), locals), locals);
    const args = expr.args.map((inner) => this.term(inner, locals));
    return this.operation(expr, args) ?? this.tabulated(expr, args);
  }

  private operation(expr: Expr, args: Term[]): Term | undefined {
    const { op, name = '' } = expr;
    const [a, b, c] = args as [Term, Term, Term];
    const whole = (terms: Term[]): ListItem[] => terms.map((term) => ({ isIn: 'true', term }));
    const allOk = and(...args.map(({ ok }) => ok));
    switch (op) {
      case 'member': {
        const member = a.ok === 'false' ? a : a.member?.(name);
        return member && { ...member, ok: and(usable(a), member.ok) };
      }
      case 'index':
        return encodeIndex(a, b, this.script);
      case 'list':
        return { ...plainTerm(allOk), items: whole(args) };
      case '!':
        return flagTerm(usable(a), not(a.value));
      case '&&':
      case '||':
        return encodeLogic(op === '&&', whole(args));
      case '?:':
        return encodeChoice(a, b, c);
      case '==':
      case '!=':
        return flagTerm(allOk, op === '==' ? this.same(a, b) : not(this.same(a, b)));
      case 'in':
        return flagTerm(allOk, or(...(b.items ?? []).map(({ term }) => this.same(a, term))));
      case 'call':
      case 'method':
        return this.scalars.folded(expr, args) ?? this.call(expr, args);
      default:
        if (a.items && b.items) return { ...plainTerm(and(usable(a), usable(b))), items: [...a.items, ...b.items] };
        if (a.sort !== 'Real' || b.sort !== 'Real') return undefined;
        return this.scalars.folded(expr, args) ?? encodeArithmetic(op, a, b, this.floor);
    }
  }

  private call(node: Expr, args: Term[]): Term | undefined {
    return functionOf(node)?.encode?.(args, {
      floor: this.floor,
      isRough: this.floor !== exactFloor,
      script: this.script,
      now: this.now,
      isValue: this.scalars.isValue,
      tabulated: (otherwise) => this.tabulated(node, args, otherwise),
      usually: (condition, then, otherwise) =>
        this.unknowns.reach === 'all' ? ite(condition, then, otherwise) : this.script.provided(then, 'Real', condition),
    });
  }

  private tabulated(expr: Expr, args: Term[], otherwise?: Smt): Term {
    if (expr.op === '?:' || expr.op === 'member' || expr.op === 'index' || isOneOf(MACROS, expr.op)) {
      this.unsupported.add(expr);
      const [subject] = args as [Term];
      return { ...this.scalars.anyValue(expr), ok: usable(subject) };
    }
    if (args.some((term) => usable(term) === 'false')) return plainTerm('false');
    const term = this.scalars.tabulated(expr, args, otherwise);
    if (term.isOpen || !term.cases) this.unsupported.add(expr);
    return term;
  }

  private presence(member: Expr, locals?: Locals): Term {
    let start = member;
    while (start.op === 'member') start = arg(start, 0);
    return flagTerm(this.term(start, locals).ok, this.term(member, locals).ok);
  }

  private macro(expr: Expr, list: Term, locals?: Locals): Term {
    const { op, name = '' } = expr;
    if (!list.items) return usable(list) === 'false' ? plainTerm('false') : this.tabulated(expr, [list]);
    const resultOf = new Map<Term, Term>();
    const results = list.items.map((item) => {
      const term = resultOf.get(item.term) ?? this.term(arg(expr, 1), new Map([...(locals ?? []), [name, item.term]]));
      resultOf.set(item.term, term);
      return { ...item, term };
    });
    if (op === 'all' || op === 'exists') {
      const { ok, value } = encodeLogic(op === 'all', results);
      return flagTerm(and(usable(list), ok), value);
    }
    const ok = and(
      usable(list),
      ...results.map(({ isIn, term }) => or(not(isIn), op === 'map' ? term.ok : usable(term))),
    );
    if (op === 'map') return { ...plainTerm(ok), items: results };
    const kept = list.items.map((item) => ({
      ...item,
      isIn: this.script.named(and(item.isIn, hasTruth(true, resultOf.get(item.term) as Term)), 'Bool'),
    }));
    return op === 'filter' ? { ...plainTerm(ok), items: kept } : flagTerm(ok, equal(totalOver(kept), '1.0'));
  }
}
