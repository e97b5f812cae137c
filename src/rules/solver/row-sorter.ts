import { startsWithPath } from '../../base/json.js';
import { chunksOf, groupBy } from '../../base/lists.js';
import { pause } from '../../base/pause.js';
import { type Claim, expressionsIn, isMet, partsOf } from '../language/claim.js';
import { Evaluator } from '../language/evaluate.js';
import { arg, type Expr, isClosed } from '../language/expression.js';
import type { RowGroup, Rows } from './rows.js';

/** Rows that answer alike every test of a claim that reads the row alone. */
export interface RowClass {
  /** Each of those tests, or its opposite. */
  traits: Claim[];
  groups: RowGroup[];
}

type Dependence = 'nothing' | 'row' | 'more';

const ROWS_BETWEEN_PAUSES = 500;
const [UNTESTED, FAILS, PASSES] = [0, 1, 2];

/** Sorts a table's rows by evaluation, so that the solver need only be shown one of each kind. */
export class RowSorter {
  private readonly readings = new WeakMap<Expr, Dependence>();
  private readonly tests = new WeakMap<Expr, Claim>();
  private readonly results = new WeakMap<Claim, Uint8Array>();

  constructor(readonly rows: Rows) {}

  async sort(claim: Claim, groups: RowGroup[], signal?: AbortSignal): Promise<RowClass[]> {
    const tests = [...new Set(this.testsIn(claim))];
    const columns = tests.map((test) => this.resultsOf(test));
    for (const some of chunksOf(groups, ROWS_BETWEEN_PAUSES)) {
      await pause(signal);
      for (const group of some) this.evaluate(group, tests, columns);
    }
    const classes = groupBy(groups, ({ index }) => columns.reduce((key, column) => key + column[index], ''));
    return [...classes].map(([key, alike]) => ({
      traits: tests.map((test, index) => (Number(key[index]) === PASSES ? test : { not: test })),
      groups: alike,
    }));
  }

  private resultsOf(test: Claim): Uint8Array {
    const results = this.results.get(test) ?? new Uint8Array(this.rows.groups.length);
    this.results.set(test, results);
    return results;
  }

  /** All the tests at once, since they share most of their parts. */
  private evaluate(group: RowGroup, tests: Claim[], columns: Uint8Array[]): void {
    let evaluator: Evaluator | undefined;
    columns.forEach((results, index) => {
      if (results[group.index] !== UNTESTED) return;
      evaluator ??= new Evaluator(this.rows.sceneOf(group));
      results[group.index] = isMet(tests[index] as Claim, evaluator) ? PASSES : FAILS;
    });
  }

  /** The largest parts of the claim that are true or false, and read the row alone. */
  private testsIn(claim: Claim): Claim[] {
    const parts = partsOf(claim);
    if (parts.length > 0) return parts.flatMap((part) => this.testsIn(part));
    const expressions = expressionsIn(claim);
    const isAboutRow = !('holds' in claim) && this.together(expressions) === 'row';
    return isAboutRow ? [claim] : expressions.flatMap((expr) => this.conditionsIn(expr));
  }

  private conditionsIn(expr: Expr): Claim[] {
    const reading = this.readingOf(expr);
    if (reading === 'nothing') return [];
    if (reading === 'more' || expr.type !== 'bool' || !isClosed(expr)) {
      return expr.op === 'has' ? [] : expr.args.flatMap((inner) => this.conditionsIn(inner));
    }
    const test = this.tests.get(expr) ?? { holds: expr };
    this.tests.set(expr, test);
    return [test];
  }

  private readingOf(expr: Expr): Dependence {
    const reading = this.readings.get(expr) ?? this.findReading(expr);
    this.readings.set(expr, reading);
    return reading;
  }

  private findReading(expr: Expr): Dependence {
    const isInRow = ({ ref }: Expr): boolean =>
      ref !== undefined && this.rows.table.paths.some((path) => startsWithPath(ref.path, path));
    if (expr.ref && !isInRow(expr)) return 'more';
    if (expr.op === 'member' && expr.ref && !isInRow(arg(expr, 0))) return 'row';
    return expr.op === 'local' && expr.ref ? 'row' : this.together(expr.args);
  }

  private together(expressions: Expr[]): Dependence {
    const readings = expressions.map((expr) => this.readingOf(expr));
    if (readings.includes('more')) return 'more';
    return readings.includes('row') ? 'row' : 'nothing';
  }
}
