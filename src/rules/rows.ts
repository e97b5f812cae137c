import { jsonEqual, type Scalar } from '../core/json.js';
import type { Random } from '../core/random.js';
import { ABSENT, isScalar, type Sketch, withValue } from '../core/sketch.js';
import type { Table } from './rulebook.js';
import { and, or, type Script, type Smt } from './smt.js';
import type { Unknowns } from './unknowns.js';
import type { Variable } from './variables.js';
import { type Cell, toCell, type World } from './world.js';

/** The solver is offered a table this many distinct rows at a time. */
const PAGE_SIZE = 250;

interface Group {
  cells: Cell[];
  rows: Sketch[][];
  page: number;
  uses: number;
}

/** A table's rows, grouped by what the rules read of them. */
export class Rows {
  /** The bound variables that the rules read. */
  readonly variables: Variable[];
  private readonly groups = new Map<string, Group>();
  private readonly pages: Group[][] = [];
  private readonly formulas = new Map<number, Smt>();

  constructor(
    readonly table: Table,
    variables: Variable[],
  ) {
    const columns = table.paths.flatMap((path, column) =>
      variables.filter((variable) => jsonEqual(variable.path, path)).map((variable) => ({ variable, column })),
    );
    this.variables = columns.map(({ variable }) => variable);
    for (const row of table.rows) {
      const cells = columns.map(({ variable, column }) => toCell(variable, row[column]));
      const known = this.groups.get(keyOf(cells));
      const group = known ?? { cells, rows: [], page: Math.floor(this.groups.size / PAGE_SIZE), uses: 0 };
      group.rows.push(row);
      if (known) continue;
      this.groups.set(keyOf(cells), group);
      this.pages[group.page] = [...(this.pages[group.page] ?? []), group];
    }
  }

  get pageCount(): number {
    return this.pages.length;
  }

  /** The page of the row that agrees with the world, if there is one. */
  pageOf(world: World): number | undefined {
    return this.groupOf(world)?.page;
  }

  /** The variables are those of some row on the page. */
  onPage(page: number, unknowns: Unknowns, script: Script): Smt {
    const isRow = ({ cells }: Group): Smt =>
      and(
        ...this.variables.flatMap((variable, index) => [
          unknowns.is(variable, cells[index] as Cell),
          ...(cells[index] === ABSENT ? [] : enclosing(variable).map((outer) => unknowns.is(outer, true))),
        ]),
      );
    const formula = this.formulas.get(page) ?? script.named(or(...(this.pages[page] ?? []).map(isRow)), 'Bool');
    this.formulas.set(page, formula);
    return formula;
  }

  valuesOf(variable: Variable): Scalar[] {
    const column = this.variables.indexOf(variable);
    return column < 0 ? [] : [...this.groups.values()].map(({ cells }) => cells[column]).filter(isScalar);
  }

  randomCells(random: Random): [Variable, Cell][] {
    const { cells } = random.pick(random.pick(this.pages));
    return this.variables.map((variable, index) => [variable, cells[index] as Cell]);
  }

  /** The sketch with a whole row that agrees with the world. With `advance`, the next call gives another such row. */
  withRow(sketch: Sketch, world: World, advance: boolean): Sketch {
    const group = this.groupOf(world);
    const row = group?.rows[group.uses % group.rows.length] ?? [];
    if (group && advance) group.uses++;
    return this.table.paths.reduce<Sketch>(
      (filled, path, column) =>
        row[column] === ABSENT && this.variables.some((variable) => jsonEqual(variable.path, path))
          ? filled
          : withValue(filled, path, row[column]),
      sketch,
    );
  }

  private groupOf(world: World): Group | undefined {
    return this.groups.get(
      keyOf(this.variables.map((variable) => (world.isLive(variable) ? world.get(variable) : ABSENT))),
    );
  }
}

function keyOf(cells: Cell[]): string {
  return JSON.stringify(cells.map((cell) => (cell === ABSENT ? [] : cell)));
}

function enclosing({ parent }: Variable): Variable[] {
  return parent ? [parent, ...enclosing(parent)] : [];
}
