import { chunksOf } from '../../base/lists.js';
import { ABSENT } from '../../base/sketch.js';
import type { Claim } from '../language/claim.js';
import type { Assignment, Cell } from './assignment.js';
import type { Encoding, Solution } from './encoding.js';
import { type RowClass, RowSorter } from './row-sorter.js';
import type { RowGroup, Rows } from './rows.js';
import { and, or, real, type Smt } from './smt.js';
import type { Variable } from './variables.js';

/** Most claims are met by one of this many rows, and only the others take a look at every row. */
const SAMPLE_ROWS = 400;
const PAGE_ROWS = 100;
const NEAR_ROWS = 8;
/** After this many pages that were too hard, the rest will be too. */
const HARD_PAGES = 2;

/** Finds, among the rows of one table, one with which a claim can be met. */
export class RowSearch {
  private readonly sorter: RowSorter;
  private readonly sample: RowGroup[];
  private readonly found = new Set<RowGroup>();

  constructor(
    readonly rows: Rows,
    private readonly signal?: AbortSignal,
  ) {
    this.sorter = new RowSorter(rows);
    const stride = Math.ceil(rows.groups.length / SAMPLE_ROWS);
    this.sample = rows.groups.filter(({ index }) => index % stride === 0);
  }

  /** A solution of the terms in which the bound variables are a row's, and a term that keeps them so. */
  async find(encoding: Encoding, claim: Claim, terms: Smt[]): Promise<Solution & { onRow?: Smt }> {
    let hardPages = 0;
    for await (const page of this.pages(encoding, claim, terms)) {
      const solution = await encoding.solve([...terms, page]);
      if (solution.status === 'unknown' && ++hardPages === HARD_PAGES) break;
      if (solution.status !== 'solved') continue;
      const group = this.rows.groupOf(solution.assignment);
      if (group) this.found.add(group);
      return { ...solution, onRow: page };
    }
    return { status: hardPages > 0 ? 'unknown' : 'none' };
  }

  /** Keeps a solution to the assignment's own row, or one of a few others that have been of use. */
  near(encoding: Encoding, assignment: Assignment): Smt {
    const own = this.rows.groupOf(assignment) ?? [];
    const others = [...[...this.found].slice(-2 * NEAR_ROWS), ...this.sample.slice(0, NEAR_ROWS)];
    return or(...[own, others].flat().map((group) => this.isRow(encoding, group)));
  }

  /** Sets of rows to try in turn: one of each class, and then the rest of each class that could meet the claim. */
  private async *pages(encoding: Encoding, claim: Claim, terms: Smt[]): AsyncGenerator<Smt> {
    const traitsOf = ({ traits }: RowClass): Smt => encoding.encode({ all: traits });
    const firstOf = (one: RowClass): Smt => and(traitsOf(one), this.isRow(encoding, one.groups[0] as RowGroup));
    let classes: RowClass[] = [];
    for (const groups of this.sample.length < this.rows.groups.length
      ? [this.sample, this.rows.groups]
      : [this.sample]) {
      classes = await this.sorter.sort(claim, groups, this.signal);
      for (const page of chunksOf(classes, PAGE_ROWS)) yield or(...page.map(firstOf));
    }
    const couldMeet = async (some: RowClass[]): Promise<boolean> => {
      const within = some.map((one) => and(traitsOf(one), this.isInRange(encoding, one.groups)));
      return (await encoding.solve([...terms, or(...within)])).status !== 'none';
    };
    for (const some of chunksOf(
      classes.filter(({ groups }) => groups.length > 1),
      PAGE_ROWS,
    )) {
      for (const one of (await couldMeet(some)) ? some : []) {
        if (!(await couldMeet([one]))) continue;
        for (const page of chunksOf(one.groups.slice(1), PAGE_ROWS)) {
          yield and(traitsOf(one), or(...page.map((group) => this.isRow(encoding, group))));
        }
      }
    }
  }

  private isRow({ unknowns }: Encoding, { cells }: RowGroup): Smt {
    return and(
      ...this.rows.variables.flatMap((variable, index) => {
        const cell = cells[index] as Cell;
        // What a record cannot lack is absent only with the record itself, or past the end of a list.
        if (cell === ABSENT) return variable.mayBeAbsent ? [unknowns.is(variable, cell)] : [];
        return [unknowns.is(variable, cell), ...enclosing(variable).map((outer) => unknowns.is(outer, true))];
      }),
    );
  }

  /** Each number lies between the least and the greatest that the rows have. */
  private isInRange({ unknowns }: Encoding, groups: RowGroup[]): Smt {
    const ranges = this.rows.variables.map((variable, index) => {
      if (variable.kind === 'symbol') return 'true';
      let [low, high] = [Infinity, -Infinity];
      for (const { cells } of groups) {
        const cell = cells[index] as number;
        if (!Number.isFinite(cell)) return 'true';
        low = Math.min(low, cell);
        high = Math.max(high, cell);
      }
      return `(<= ${real(low)} ${unknowns.valueOf(variable)} ${real(high)})`;
    });
    return and(...ranges);
  }
}

function enclosing({ parent }: Variable): Variable[] {
  return parent ? [...(parent.kind === 'list' ? [] : [parent]), ...enclosing(parent)] : [];
}
