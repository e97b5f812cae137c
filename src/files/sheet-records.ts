import { CasewrightError } from '../base/errors.js';
import { type JsonObject, setOwn } from '../base/json.js';
import { suggest } from '../base/words.js';
import { decimalMarksIn } from './number-spelling.js';
import type { FileRecord, Records, RecordsRequest } from './records.js';
import { columnKey, findHeader, type Sheet, type SheetRow } from './sheet.js';
import { isUnitRow, totalRows } from './side-rows.js';

const invalid = (message: string): CasewrightError => new CasewrightError('file_invalid', message);

/** The rows under a header, as objects. Title rows, units, totals and repeated headers are passed over. */
export function sheetRecords(file: string, sheets: Sheet[], request: RecordsRequest): Records {
  const chosen = chooseSheets(file, sheets, request);
  const tables = chosen.map((sheet) =>
    tableOf(sheet.name === undefined ? file : `${file}#${sheet.name}`, sheet, request),
  );
  const marks = decimalMarksIn(chosen.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells)));
  return {
    records: tables.flatMap(({ records }) => records),
    hasCells: true,
    // A spreadsheet parts its cells with semicolons where the comma is the decimal mark.
    doubtsPoint: marks.has('comma') || (chosen[0]?.delimiter === ';' && !marks.has('point')),
    warnings: tables.flatMap(({ warnings }) => warnings),
  };
}

function chooseSheets(file: string, sheets: Sheet[], { columns, table, isData }: RecordsRequest): Sheet[] {
  const namesOf = (some: Sheet[]): string[] => some.flatMap(({ name }) => name ?? []);
  if (table !== undefined) {
    const named = sheets.filter(({ name }) => name !== undefined && columnKey(name) === columnKey(table));
    if (named.length > 0) return named.slice(0, 1);
    throw invalid(
      `${file}: no table "${table}"${suggest(table, namesOf(sheets)) || '; it holds one, so remove "table"'}`,
    );
  }
  const shown = sheets.filter(({ isHidden, rows }) => !isHidden && rows.length > 0);
  const hits = shown.map(({ rows }) => findHeader(rows, columns).hits);
  const most = Math.max(...hits);
  const holdsCases = ({ rows }: Sheet, index: number): boolean =>
    Number(hits[index]) +
      Number(rows[findHeader(rows, columns).index]?.cells.some((name) => /^expected[._]/i.test(name))) >
    1;
  const best = shown.filter((sheet, index) => hits[index] === most || (!isData && holdsCases(sheet, index)));
  if (isData && best.length > 1 && most > 0) {
    throw invalid(`${file}: several sheets have these columns (${namesOf(best).join(', ')}); name one in "table"`);
  }
  return best.length > 0 ? best : [{ rows: [] }];
}

function tableOf(name: string, { rows, delimiter }: Sheet, { columns, isData }: RecordsRequest): Records {
  if (rows.length === 0) throw invalid(`${name}: the file is empty; add a header row and the rows`);
  const { index, hits } = findHeader(rows, columns);
  // A column that the suite names and the table lacks has a better message, which offers those that it has.
  if (hits === 0 && !isData) throw invalid(`${name}:1: no header row; name the columns (${columns.join(', ')})`);
  const header = rows[index] as SheetRow;
  const names = header.cells;
  const isWanted = (column: string): boolean => columns.some((other) => columnKey(other) === columnKey(column));
  const repeated = names.find((column, at) => column !== '' && names.indexOf(column) !== at && isWanted(column));
  if (repeated) throw invalid(`${name}: two columns are named "${repeated}"; rename one`);

  const body = rows.slice(index + 1).filter(({ cells }) => cells.some((cell, at) => cell !== (names[at] ?? '')));
  const [first] = body;
  const continuesHeader = first?.merges?.some((id, at) => id === header.merges?.[at]);
  const units = first && (continuesHeader || isUnitRow(first, body.slice(1))) ? first : undefined;
  const rest = units ? body.slice(1) : body;
  const totals = totalRows(rest);

  const recordOf = ({ cells, values, line }: SheetRow): FileRecord => {
    const place = `${name}:${line}`;
    if (cells.length > names.length && cells.slice(names.length).some(Boolean)) {
      const fix = `put quotes around a value that holds ${JSON.stringify(delimiter)}`;
      throw invalid(`${place}: more cells than the header has columns; ${fix}`);
    }
    const value: JsonObject = {};
    for (const [at, column] of names.entries()) if (column !== '') setOwn(value, column, (values ?? cells)[at] ?? '');
    return { value, place };
  };
  const skipped = (what: string, some: SheetRow[]): string[] =>
    some.length === 0
      ? []
      : [
          `${name}:${some
            .slice(0, 5)
            .map(({ line }) => line)
            .join(', ')}${some.length > 5 ? ', ...' : ''}: skipped as ${what}`,
        ];
  return {
    records: rest.filter((row) => !totals.has(row)).map(recordOf),
    warnings: [...skipped('a row of units', units ? [units] : []), ...skipped('a total', [...totals])],
  };
}
