import { createRequire } from 'node:module';
import type * as SheetJs from '@e965/xlsx';
import { CasewrightError, messageOf } from '../base/errors.js';
import type { Scalar } from '../base/json.js';
import { checkOfficeFile } from './office-file.js';
import type { Sheet, SheetRow } from './sheet.js';

// Loaded on first use, by readers that are synchronous.
export const spreadsheetLibrary = (): typeof SheetJs => createRequire(import.meta.url)('@e965/xlsx');

/** A formula gives the result that was saved with it. `edit` changes the file before it is read. */
export function workbookSheets(bytes: Buffer, file: string, edit = (same: Buffer): Buffer => same): Sheet[] {
  checkOfficeFile(bytes, file);
  let book: SheetJs.WorkBook;
  try {
    // The library would read any other bytes as text of some kind.
    if (bytes.toString('latin1', 0, 2) !== 'PK') throw new Error('no ZIP file');
    // Excel shows its default date format in the reader's own way, so the unmistakable one stands for it.
    book = spreadsheetLibrary().read(edit(bytes), {
      dense: true,
      cellNF: true,
      cellHTML: false,
      sheetStubs: true,
      dateNF: 'yyyy-mm-dd',
    });
  } catch (cause) {
    const message = `${file}: not a workbook (${messageOf(cause).slice(0, 60)}); save it as .xlsx again`;
    throw new CasewrightError('file_invalid', message, { cause });
  }
  const date1904 = Boolean(book.Workbook?.WBProps?.date1904);
  return book.SheetNames.map((name, index) => ({
    name,
    isHidden: Boolean(book.Workbook?.Sheets?.[index]?.Hidden),
    rows: rowsOf(book.Sheets[name] ?? {}, date1904),
  }));
}

function rowsOf(sheet: SheetJs.WorkSheet, date1904: boolean): SheetRow[] {
  const { SSF } = spreadsheetLibrary();
  const grid = (sheet['!data'] ?? []) as (SheetJs.CellObject | undefined)[][];
  const rows = new Map<number, Required<Omit<SheetRow, 'raw'>>>();
  // Beside a text such as "2,5", a number that is kept as the text "1.250" would be read as over a thousand.
  const hasComma = grid.some((row) => row.some((cell) => cell?.t === 's' && /\d,\d/.test(String(cell.v))));
  const plainValue = (cell: SheetJs.CellObject): Scalar => {
    const value = valueIn(cell, SSF, date1904);
    return hasComma && cell.t === 'n' && /^[1-9]\d{0,2}\.\d{3}$/.test(String(value)) ? Number(value) : value;
  };
  // `forEach` passes over the rows that a sparse sheet leaves out.
  grid.forEach((row, index) => {
    const values = Array.from(row, (cell) => (cell ? plainValue(cell) : ''));
    const cells = values.map((value, column) => (value === '' ? '' : shownIn(row[column], value)));
    if (cells.some(Boolean)) rows.set(index, { cells, values, merges: [], line: index + 1 });
  });
  const width = [...rows.values()].reduce((most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
  for (const [id, { s: start, e: end }] of (sheet['!merges'] ?? []).entries()) {
    const [text = '', value = ''] = [rows.get(start.r)?.cells[start.c], rows.get(start.r)?.values[start.c]];
    for (let index = start.r; index <= Math.min(end.r, grid.length); index++) {
      const row = rows.get(index);
      for (let column = start.c; row && column <= Math.min(end.c, width - 1); column++) {
        [row.cells[column], row.values[column], row.merges[column]] = [text, value, id];
      }
    }
  }
  return [...rows.values()].map((row) => ({
    ...row,
    cells: Array.from({ length: width }, (_, at) => row.cells[at] ?? ''),
  }));
}

/** A whole date in figures is shown as `2026-06-15`, since its order depends on who opens the file. */
function shownIn(cell: SheetJs.CellObject | undefined, value: Scalar): string {
  const isDate = cell?.t === 'n' && /^\d{4}-\d\d-\d\d/.test(String(value));
  const format = codesOf(String(cell?.z));
  const isInFigures = /[ye]/i.test(format) && /(?<!d)dd?(?!d)/i.test(format) && !/mmm/.test(format);
  if (isDate && isInFigures) return String(value).replace('T', ' ');
  return (cell?.w ?? (isDate ? withPoints(String(value), format) : String(value))).trim();
}

/** The library can't show "dd.mm.", since it takes a bare point for a decimal one. */
function withPoints(date: string, format: string): string {
  const [y = '', m = '', d = ''] = date.split(/[-T]/);
  if (!/^((dd?|mm?|yyyy)\.?)+$/i.test(format)) return date;
  return format.toLowerCase().replace('yyyy', y).replace(/m+/, m).replace(/d+/, d);
}

function valueIn(
  { t: type, v: value, w: shown = '', z: format, f: formula }: SheetJs.CellObject,
  formats: typeof SheetJs.SSF,
  date1904: boolean,
): Scalar {
  // A program wrote the formula, and no spreadsheet has computed it yet.
  if (formula && (type === 'z' || value === undefined)) return `=${formula}`;
  if (type === 'e') return shown;
  if (typeof value === 'boolean') return value;
  if (typeof value !== 'number' || type === 'z')
    return type === 'z'
      ? ''
      : String(value ?? '')
          .trim()
          .replace(/\r\n?/g, '\n');
  if (formats.is_date(String(format))) return dateIn(value, String(format), date1904) ?? shown;
  // A spreadsheet keeps 15 digits, and fills the rest with zeros.
  if (Math.abs(value) >= 1e15)
    return Number.isSafeInteger(value) && value % 10 !== 0 ? value : value.toExponential().toUpperCase();
  // The zeros of 00501 and 1.10, and the marks of a phone number, are in the format.
  const isCode =
    /^0+$|^0[0\\ ()-]*[ -]0+$|^\\?\(0+\\?\)/.test(String(format)) && Number(shown.replace(/\D/g, '')) === value;
  const keepsZeros = /^\d+\.\d*0$/.test(shown) && Number(shown) === value && !Number.isInteger(value);
  return (isCode && shown !== String(value)) || keepsZeros ? shown : Number(value.toPrecision(15));
}

/** A number's format without its colours, its locale and its quoted words. */
const codesOf = (format: string): string => format.replace(/\[[^\]]*\]|"[^"]*"/g, '');

/** Undefined for a time of day or a duration. */
function dateIn(serial: number, format: string, date1904: boolean): string | undefined {
  if (!/[dy]/i.test(codesOf(format))) return undefined;
  const seconds = Math.round((serial + (date1904 ? 1462 : 0) - 25_569) * 86_400);
  return new Date(seconds * 1000).toJSON()?.replace(/(T00:00:00)?\.000Z$/, '');
}
