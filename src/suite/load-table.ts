import { CasewrightError } from '../base/errors.js';
import { formatPath, jsonEqual, type Path, startsWithPath, touchesAny } from '../base/json.js';
import { ABSENT, type Sketch, type SketchObject } from '../base/sketch.js';
import { suggest } from '../base/words.js';
import type { Document } from '../files/read-document.js';
import { readTable } from '../files/read-records.js';
import type { Table } from '../rules/language/rulebook.js';
import type { Field } from '../schema/field.js';
import { nameOf, type SceneField, type SceneSchema } from '../schema/scene.js';
import { BadCell, ColumnReader } from './column-reader.js';
import { cellAt, findColumn, type Row } from './columns.js';
import type { DataEntry } from './data-format.js';
import { joinRows } from './join-rows.js';
import { suiteError } from './suite-file.js';

const MAX_ROWS = 20_000;
const ENDS_IN_ZONE = /\d:\d\d.*(Z|UTC|GMT|[+-]\d\d(:?\d\d)?)$/i;

interface Binding extends SceneField {
  column: string;
}

/** Loads the entries of a suite's `data`, with each value checked against the field that it is bound to. */
export class TableLoader {
  readonly warnings: string[] = [];
  private readonly bound: Path[] = [];
  private readonly documents = new Map<string, Document>();

  constructor(
    private readonly suite: Document,
    private readonly schema: SceneSchema,
    private readonly pathOf: (written: string, at: Path) => string,
    private readonly timezone = 'UTC',
    /** The fields that a rule reads as numbers. */
    private readonly reckoned: Field[] = [],
  ) {}

  load(entry: DataEntry, index: number): Table {
    const at = ['data', index];
    const bindings = Object.entries(entry.bind).map(([name, column]) =>
      this.binding(name, column, [...at, 'bind', name]),
    );
    const file = this.pathOf(entry.file, [...at, 'file']);
    const joins = Object.entries(entry.join ?? {});
    const columns = [...bindings.flatMap(columnsOf), ...joins.map(([, { by }]) => by)];
    let { rows, doubtsPoint } = this.rowsOf(file, entry.table, columns);
    if (rows.length > MAX_ROWS) {
      throw new CasewrightError(
        'limit_exceeded',
        `${file}: more than the limit of ${MAX_ROWS} rows; export a smaller sample`,
      );
    }
    const misses = new Map<string, string>();
    for (const [name, join] of joins) {
      const joinAt = [...at, 'join', name];
      if (join.file === undefined && join.table === undefined) {
        throw suiteError(this.suite, joinAt, 'name the other table in "table", or its file in "file"');
      }
      const otherFile = join.file === undefined ? file : this.pathOf(join.file, [...joinAt, 'file']);
      const own = columns.flatMap((column) => (column.startsWith(`${name}.`) ? column.slice(name.length + 1) : []));
      const other = this.rowsOf(otherFile, join.table, [join.key ?? join.by, ...own]);
      const fail = (fault: string, key?: string): Error =>
        suiteError(this.suite, key ? [...joinAt, key] : joinAt, fault);
      const joined = joinRows(rows, other.rows, { ...join, name }, fail);
      [rows, doubtsPoint] = [joined.rows, doubtsPoint || other.doubtsPoint];
      if (joined.miss) misses.set(name, joined.miss);
    }
    this.warnings.push(...misses.values());

    const name = entry.table === undefined ? file : `${file}#${entry.table}`;
    const source = { name, rows, doubtsPoint, misses };
    const values = bindings.map((binding) => valuesOf(binding, source, this.reckoned));
    this.warnings.push(...this.zoneWarnings(bindings, source), ...this.madeUpWarnings(bindings, name));
    const cells = rows.map((_, row) => values.map((column) => column[row]));
    this.warnings.push(...repeatWarnings(bindings, cells, rows));
    return { name, paths: bindings.map(({ path }) => path), rows: cells };
  }

  private zoneWarnings(bindings: Binding[], source: JoinedTable): string[] {
    const lacksZone = (cell: Sketch): boolean =>
      typeof cell === 'string' && /\d/.test(cell) && !ENDS_IN_ZONE.test(cell);
    return bindings
      .filter(({ field }) => this.timezone !== 'UTC' && field.keyword('format') === 'date-time')
      .filter(({ column }) => cellsOf(column, source).some(lacksZone))
      .map(
        ({ column }) =>
          `${source.name}: the column "${column}" has dates or times with no zone. They are read as UTC, and not as ${this.timezone}; if they are local, export them with their offset`,
      );
  }

  /** A served tool would return such a value as part of a real record. */
  private madeUpWarnings(bindings: Binding[], file: string): string[] {
    const holders = bindings
      .map(({ path }) => path.slice(0, -1))
      .filter((path) => path[0] === 'facts' && path.length > 1);
    const names = this.schema.fields
      .filter(
        ({ path }) => holders.some((holder) => jsonEqual(holder, path.slice(0, -1))) && !touchesAny(path, this.bound),
      )
      .filter(({ field }) => !field.is('told') && !field.is('ground-truth'))
      .map(({ path }) => nameOf(path));
    if (names.length === 0) return [];
    return [
      `${file}: no column gives ${names.join(', ')}, so that part of a record is made up; bind it, or take it out of the schema`,
    ];
  }

  private binding(name: string, column: string, at: Path): Binding {
    const bindable = this.schema.fields.filter(
      ({ path, field }) => path.every((key) => typeof key === 'string') && !field.is('ground-truth'),
    );
    const match = bindable.find(({ path }) => nameOf(path) === name);
    if (!match) {
      const names = bindable.map(({ path }) => nameOf(path));
      throw suiteError(this.suite, at, `unknown field "${name}"${suggest(name, names)}`);
    }
    const answer = this.schema.groundTruth.find((path) => startsWithPath(path, match.path));
    if (answer) {
      throw suiteError(
        this.suite,
        at,
        `${nameOf(answer)} is ground truth; bind the other members of ${name} one by one`,
      );
    }
    const earlier = this.bound.find((path) => startsWithPath(path, match.path) || startsWithPath(match.path, path));
    if (earlier) throw suiteError(this.suite, at, `${nameOf(earlier)} is bound already; keep one binding`);
    this.bound.push(match.path);
    return { ...match, column };
  }

  private rowsOf(
    file: string,
    table: string | undefined,
    columns: string[],
  ): Pick<JoinedTable, 'rows' | 'doubtsPoint'> {
    const {
      records,
      hasCells,
      doubtsPoint = false,
      warnings,
    } = readTable(file, { columns, table, isData: true }, this.documents);
    this.warnings.push(...warnings);
    if (records.length === 0) {
      throw new CasewrightError('file_invalid', `${file}: no rows; add some, or remove the file from "data"`);
    }
    for (const { value } of hasCells ? records : []) {
      const cells = value as SketchObject;
      for (const name in cells) if (isBlank(cells[name])) cells[name] = ABSENT;
    }
    return { rows: records, doubtsPoint };
  }
}

/** Two rows that send the same request, and differ in what the agent is to look up. */
function repeatWarnings(bindings: Binding[], cells: Sketch[][], rows: Row[]): string[] {
  const isKnown = bindings.map(({ path, field }) => path[0] === 'payload' || field.is('told'));
  const keys = bindings.filter(
    ({ field }, column) => isKnown[column] && !field.values && field.types.includes('string'),
  );
  if (keys.length === 0 || isKnown.every(Boolean)) return [];
  const firsts = new Map<string, number>();
  for (const [index, row] of cells.entries()) {
    const request = JSON.stringify(row.filter((_, column) => isKnown[column]));
    const first = firsts.get(request) ?? index;
    firsts.set(request, first);
    if (first === index || JSON.stringify(row) === JSON.stringify(cells[first])) continue;
    const names = keys.map(({ path }) => nameOf(path)).join(', ');
    return [
      `${rows[index]?.place}: ${rows[first]?.place} has the same ${names}, and other facts. An agent that looks them up can be right for only one; remove a row, or bind what tells them apart`,
    ];
  }
  return [];
}

const isBlank = (cell: Sketch): boolean => typeof cell === 'string' && cell.length <= 4 && /^(null|)$/i.test(cell);

/** The names by which a table's header is known. */
function columnsOf({ column, field }: Binding): string[] {
  return column === '$record' ? field.keys : [column];
}

/** A table, after its joins. */
interface JoinedTable {
  name: string;
  rows: Row[];
  doubtsPoint: boolean;
  /** For each join, where it first found no record. */
  misses: Map<string, string>;
}

function valuesOf({ column, field }: Binding, source: JoinedTable, reckoned: Field[]): Sketch[] {
  const cells = cellsOf(column, source);
  const namesOf = ({ path }: Field): string => path.filter((key) => typeof key === 'string').join('.');
  const names = new Set(reckoned.map(namesOf));
  const isReckoned = (one: Field): boolean => one.types.includes('number') && names.has(namesOf(one));
  const reader = new ColumnReader(field, () => cells, source.doubtsPoint, isReckoned);
  return cells.map((cell, index) => {
    const value = reader.read(cell);
    if (!(value instanceof BadCell)) return value;
    const path = [...(column === '$record' ? [] : column.split('.')), ...value.path];
    const names = `${path.filter((key) => typeof key === 'string').join('.')}.`;
    const miss = [...source.misses].find(([join]) => names.startsWith(`${join}.`))?.[1];
    const fix = miss === undefined ? '; fill it in' : `; add the record, or make the field optional (${miss})`;
    const what = path.length === 0 ? 'the record' : `the column "${formatPath(path)}"`;
    throw new CasewrightError(
      'file_invalid',
      `${source.rows[index]?.place}: ${what} ${value.fault}${value.isEmpty ? fix : ''}`,
    );
  });
}

function cellsOf(column: string, { name, rows }: JoinedTable): Sketch[] {
  const values = rows.map(({ value }) => value);
  if (column === '$record') return values;
  if (column === '$key' && rows[0]?.key !== undefined) return rows.map(({ key }) => key);
  const keys = findColumn(values, column);
  if (!Array.isArray(keys)) throw new CasewrightError('file_invalid', `${name}: no column "${column}"${keys.fix}`);
  return values.map((value) => cellAt(value, keys));
}
