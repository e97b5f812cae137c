import { CasewrightError } from '../core/errors.js';
import { getAt, getOwn, isObject, type Json, type Path } from '../core/json.js';
import { columnKey, type FileRecord, isTable, readRecords } from '../core/read-records.js';
import { ABSENT, type Sketch } from '../core/sketch.js';
import { suggest } from '../core/words.js';
import type { Table } from '../rules/rulebook.js';
import type { Field } from '../schema/field.js';
import { readCell } from '../schema/read-cell.js';
import { nameOf, type SceneSchema } from '../schema/scene.js';

const MAX_ROWS = 20_000;

export interface Binding {
  /** A scene path. */
  path: Path;
  column: string;
}

/** The rows of a CSV or JSON file, each cell checked against the field that it is bound to. */
export function loadTable(file: string, bindings: Binding[], schema: SceneSchema): Table {
  const records = readRecords(
    file,
    bindings.map(({ column }) => column),
  );
  if (records.length === 0) {
    throw new CasewrightError('file_invalid', `${file}: no rows; add some, or remove the file from "data"`);
  }
  if (records.length > MAX_ROWS) {
    throw new CasewrightError(
      'limit_exceeded',
      `${file}: more than the limit of ${MAX_ROWS} rows; export a smaller sample`,
    );
  }
  const readers = bindings.map(({ path, column }) => {
    const cellOf = columnReader(file, column, records);
    return ({ value, place }: FileRecord): Sketch => {
      const field = schema.fieldAt(path);
      const cell = cellOf(value);
      const parsed = valueFor(field, cell, isTable(file));
      if (parsed !== undefined) return parsed;
      const fix = field.values ? suggest(String(cell), field.values.map(String)) : `; ${formHint(field)}`;
      const fault =
        cell === undefined || cell === ''
          ? `is empty, but ${nameOf(path)} is required; fill it in`
          : `holds ${JSON.stringify(cell)}, which is not valid for ${nameOf(path)}${fix}`;
      throw new CasewrightError('file_invalid', `${place}: the column "${column}" ${fault}`);
    };
  });
  return {
    name: file,
    paths: bindings.map(({ path }) => path),
    rows: records.map((record) => readers.map((read) => read(record))),
  };
}

function columnReader(file: string, column: string, records: FileRecord[]): (row: Json) => Json | undefined {
  const names = [...new Set(records.flatMap(({ value }) => (isObject(value) ? Object.keys(value) : [])))];
  const name = names.find((known) => known === column) ?? names.find((known) => columnKey(known) === columnKey(column));
  if (name !== undefined) return (row) => (isObject(row) ? getOwn(row, name) : undefined);
  const nested = (row: Json): Json | undefined => getAt(row, column.split('.'));
  if (records.some(({ value }) => nested(value) !== undefined)) return nested;
  throw new CasewrightError('file_invalid', `${file}: no column "${column}"${suggest(column, names)}`);
}

/** The cell as a value that the field allows, or undefined when it has no such reading. */
function valueFor(field: Field, cell: Json | undefined, isText: boolean): Sketch {
  const isBlank = cell === undefined || cell === null || (isText && /^(null|)$/i.test(String(cell)));
  if (!isBlank) return readCell(cell, field);
  const isNullable = field.types.includes('null');
  if (isNullable && (cell === null || field.isRequired)) return null;
  return field.isRequired ? undefined : ABSENT;
}

function formHint(field: Field): string {
  const [format, pattern] = [field.keyword('format'), field.keyword('pattern')];
  if (format?.startsWith('date')) return 'write dates as 2026-06-15 or 2026-06-15T12:00:00Z';
  if (pattern) return `it must match ${pattern}`;
  const isNumeric = field.types.includes('number') || field.types.includes('integer');
  return isNumeric
    ? "write a plain number such as 1234.5, within the schema's bounds"
    : 'correct the row or the schema';
}
