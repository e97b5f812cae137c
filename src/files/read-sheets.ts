import { parse } from 'csv-parse/sync';
import { CasewrightError, messageOf } from '../base/errors.js';
import { readBytes, readText } from './read-text.js';
import { workbookSheets } from './read-workbook.js';
import { findHeader, HEADER_ROWS, type Sheet, type SheetRow } from './sheet.js';

const DELIMITERS = [',', ';', '\t', '|'];

export function isTable(file: string): boolean {
  return /\.([ct]sv|xlsx)$/i.test(file);
}

/** The one reader of tables. The names of `columns`, where some are known, help to find a text file's delimiter. */
export function readSheets(file: string, maxBytes: number, columns: readonly string[] = []): Sheet[] {
  if (/\.xlsx$/i.test(file)) return workbookSheets(readBytes(file, maxBytes), file);
  const text = readText(file, maxBytes);
  const head = text.split('\n', HEADER_ROWS * 2).join('\n');
  const scores = DELIMITERS.map((delimiter) => scoreOf(head, delimiter, columns));
  const delimiter = DELIMITERS[scores.indexOf(Math.max(...scores))] as string;
  try {
    return [{ delimiter, rows: rowsOf(text, delimiter) }];
  } catch (cause) {
    throw new CasewrightError('file_invalid', `${file}: invalid CSV: ${messageOf(cause)}; check its quotes`, { cause });
  }
}

/** The right delimiter shows the most known columns, then gives most rows the header's width, then the most cells. */
function scoreOf(head: string, delimiter: string, columns: readonly string[]): number {
  const rows = rowsOf(head, delimiter, true);
  const { index, hits } = findHeader(rows, columns);
  const width = rows[index]?.cells.length ?? 0;
  const alike = width > 1 || hits > 0 ? rows.filter(({ cells }) => cells.length === width).length : 0;
  return hits * 1e6 + alike * 1e3 + Math.min(width, 999);
}

function rowsOf(text: string, delimiter: string, skipsFaults = false): SheetRow[] {
  const lenient = { relax_column_count: true, relax_quotes: true, ltrim: true, skip_records_with_error: skipsFaults };
  const records = parse(text, { delimiter, raw: true, ...lenient }) as unknown as { record: string[]; raw: string }[];
  let next = 1;
  return records
    .map(({ record, raw }): SheetRow => {
      const line = next;
      next += raw.split('\n').length - 1;
      return { cells: record.map((cell) => cell.trim()), raw: raw.trim(), line };
    })
    .filter(({ cells, raw = '' }) => cells.some(Boolean) && !/^(```\w*|sep=.)$/.test(raw));
}
