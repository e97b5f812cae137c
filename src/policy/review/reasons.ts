import { type Evaluator, NO_VALUE } from '../../rules/language/evaluate.js';
import { arg, type Expr, isClosed, isOneOf, MACROS } from '../../rules/language/expression.js';
import { withTimesWritten } from '../../rules/language/formula.js';
import type { Rule } from '../../rules/language/rule.js';
import { show } from '../../rules/language/show.js';
import { lengthOfTime, plainValue } from './value-words.js';
import { isField, Wording } from './wording.js';

type Ground = [condition: Expr, holds: boolean];

/** Says why a rule gives its answers on one scene. */
export class Reasons {
  private readonly wording: Wording;

  constructor(
    rule: Rule,
    private readonly evaluator: Evaluator,
  ) {
    this.wording = new Wording(rule, (expr) => this.amountOf(expr));
  }

  /** The conditions that decide these expressions here, with every `let` that is a condition opened up. */
  conditions(exprs: Expr[]): string[] {
    const grounds = exprs.flatMap((expr) => this.groundsOf(expr));
    const subjectOf = ([condition]: Ground): string | undefined =>
      condition.op === '==' && arg(condition, 1).op === 'literal' ? show(arg(condition, 0)) : undefined;
    // Once it is said what a field is, what it is not adds nothing.
    const known = new Set(grounds.filter(([, holds]) => holds).map(subjectOf));
    known.delete(undefined);
    const telling = grounds.filter((ground) => ground[1] || !known.has(subjectOf(ground)));
    return [...new Set(telling.map(([condition, holds]) => this.wording.of(this.opened(condition), holds)))];
  }

  /** How a result is computed here. Undefined where it is a constant or a field. */
  formula(expr: Expr): string | undefined {
    const taken = this.taken(this.opened(expr));
    if (taken.op === 'literal' || taken.type === 'bool' || isField(taken)) return undefined;
    return this.wording.isTerm(taken) ? this.formula(taken) : this.wording.of(taken);
  }

  private opened(expr: Expr): Expr {
    return this.wording.isTerm(expr) ? { ...expr, alias: undefined } : expr;
  }

  /** The expression with each choice replaced by the branch that it takes here. */
  private taken(expr: Expr): Expr {
    if (this.wording.isTerm(expr) || isOneOf(MACROS, expr.op) || expr.args.length === 0) return expr;
    if (expr.op !== '?:') return { ...expr, args: expr.args.map((one) => this.taken(one)) };
    return this.taken(arg(expr, this.evaluator.valueOf(arg(expr, 0)) === true ? 1 : 2));
  }

  private groundsOf(expr: Expr): Ground[] {
    const value = this.evaluator.valueOf(expr);
    if (value === NO_VALUE || expr.op === 'literal') return [];
    const inner = (parts: Expr[]): Ground[] => parts.flatMap((part) => this.groundsOf(part));
    if (expr.op === '!') return inner(expr.args);
    if (expr.op === '&&' || expr.op === '||') {
      return inner(expr.args.filter((part) => this.evaluator.valueOf(part) === value));
    }
    if (expr.op === '?:') {
      return inner([arg(expr, 0), arg(expr, this.evaluator.valueOf(arg(expr, 0)) === true ? 1 : 2)]);
    }
    if (isField(expr) || expr.op === 'has') return typeof value === 'boolean' ? [[expr, value]] : [];
    const within = inner(isOneOf(MACROS, expr.op) ? [arg(expr, 0)] : expr.args);
    return typeof value === 'boolean' ? [...within, [expr, value]] : within;
  }

  private amountOf(expr: Expr): string | undefined {
    if (!isClosed(expr) || !['number', 'string', 'time', 'duration'].includes(expr.type)) return undefined;
    const value = this.evaluator.valueOf(expr);
    if (value === NO_VALUE) return undefined;
    const isLength = expr.type === 'duration' && typeof value === 'number';
    return isLength ? lengthOfTime(value) : plainValue(withTimesWritten(value, expr));
  }
}
