import { jsonEqual, type Scalar, startsWithPath } from '../../base/json.js';
import type { Random } from '../../base/random.js';
import { ABSENT, isScalar, knownPart, type Sketch, sketchAt, withValue } from '../../base/sketch.js';
import type { Scene } from '../../schema/scene.js';
import type { Table } from '../language/rulebook.js';
import { type Assignment, type Cell, toCell } from './assignment.js';
import type { Variable } from './variables.js';

/** The rows that are alike in all that the rules read. */
export interface RowGroup {
  index: number;
  /** A value for each of the bound variables. */
  cells: Cell[];
  rows: Sketch[][];
  uses: number;
  scene?: Scene;
}

/** A table's rows, grouped by what the rules read of them. */
export class Rows {
  /** The bound variables that the rules read. */
  readonly variables: Variable[];
  readonly groups: RowGroup[] = [];
  private readonly byKey = new Map<string, RowGroup>();
  private readonly columnsRead: number[];

  constructor(
    readonly table: Table,
    variables: Variable[],
  ) {
    const columns = table.paths.flatMap((path, column) =>
      variables
        .filter((variable) => startsWithPath(variable.path, path))
        .map((variable) => ({ variable, column, inner: variable.path.slice(path.length) })),
    );
    this.variables = columns.map(({ variable }) => variable);
    this.columnsRead = [...new Set(columns.map(({ column }) => column))];
    for (const row of table.rows) {
      const cells = columns.map(({ variable, column, inner }) => toCell(variable, sketchAt(row[column], inner)));
      const key = keyOf(cells);
      if (this.byKey.get(key)?.rows.push(row)) continue;
      const group = { index: this.groups.length, cells, rows: [row], uses: 0 };
      this.byKey.set(key, group);
      this.groups.push(group);
    }
  }

  /** The rows that agree with the assignment, if any do. */
  groupOf(assignment: Assignment): RowGroup | undefined {
    const cells = this.variables.map((variable) => (assignment.isLive(variable) ? assignment.get(variable) : ABSENT));
    return this.byKey.get(keyOf(cells));
  }

  /** A scene that holds the group's values alone. */
  sceneOf(group: RowGroup): Scene {
    group.scene ??= knownPart(
      this.columnsRead.reduce<Sketch>(
        (sketch, column) => withValue(sketch, this.table.paths[column] ?? [], group.rows[0]?.[column]),
        {},
      ),
    ) as Scene;
    return group.scene;
  }

  valuesOf(variable: Variable): Scalar[] {
    const column = this.variables.indexOf(variable);
    return column < 0 ? [] : [...new Set(this.groups.map(({ cells }) => cells[column]).filter(isScalar))];
  }

  randomCells(random: Random): [Variable, Cell][] {
    const { cells } = random.pick(this.groups);
    return this.variables.map((variable, index) => [variable, cells[index] as Cell]);
  }

  /** The sketch with a whole row that agrees with the assignment. With `advance`, the next call gives another such row. */
  withRow(sketch: Sketch, assignment: Assignment, advance: boolean): Sketch {
    const group = this.groupOf(assignment);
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
}

function keyOf(cells: Cell[]): string {
  return JSON.stringify(cells.map((cell) => (cell === ABSENT ? [] : cell)));
}
