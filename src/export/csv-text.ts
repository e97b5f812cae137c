import { stringify } from 'csv-stringify/sync';
import { FORMULA_START } from '../formats/case-table.js';

export type CsvRow = Record<string, unknown>;

/** A cell that a spreadsheet would run gets a quote in front, which makes it text. */
export function csvOf(rows: CsvRow[], columns: readonly string[]): string {
  const cellOf = (value: unknown): string => {
    const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
    return FORMULA_START.test(text) ? `'${text}` : text;
  };
  // Quoting every cell keeps it whole where a spreadsheet splits at semicolons.
  return stringify([columns, ...rows.map((row) => columns.map((column) => cellOf(row[column])))], {
    quoted: true,
    record_delimiter: 'windows',
  });
}
