import type { Scalar } from '../base/json.js';
import { wordsOf } from '../base/words.js';

export interface SheetRow {
  /** As they are shown. Every cell of a merged range holds its text. */
  cells: string[];
  /** In a workbook, what they hold: 0.15 for "15%", and `2026-06-15` for any date. */
  values?: Scalar[];
  /** In a workbook, for a merged cell, a number that the cells of its range share. */
  merges?: number[];
  /** In a text file, the row as it is written. */
  raw?: string;
  line: number;
}

/** A CSV file, or one sheet of a workbook, without its empty rows. */
export interface Sheet {
  /** In a workbook. */
  name?: string;
  isHidden?: boolean;
  /** In a text file. */
  delimiter?: string;
  rows: SheetRow[];
}

/** The header is looked for among this many rows. */
export const HEADER_ROWS = 50;

/** Column names compare without case, spaces or punctuation: `Order ID` is `order_id`. */
export function columnKey(name: string): string {
  return wordsOf(name.normalize('NFC')).join('');
}

/**
 * The row that names most of `columns`, and how many it names. Where none is named, it is the first row that is as
 * full as most: title rows, and rows that group the columns, leave cells empty.
 */
export function findHeader(rows: SheetRow[], columns: readonly string[]): { index: number; hits: number } {
  const wanted = new Set(columns.map(columnKey));
  const head = rows.slice(0, HEADER_ROWS);
  const counts = head.map(({ cells }) => new Set(cells.map(columnKey).filter((key) => key && wanted.has(key))).size);
  const hits = Math.max(0, ...counts);
  if (hits > 0) return { index: counts.indexOf(hits), hits };
  const filled = head.map(({ cells }) => cells.slice(1).filter((cell) => cell && cell !== cells[0]).length);
  const usual = filled.toSorted((a, b) => a - b)[filled.length >> 1] ?? 0;
  const index = filled.findIndex((count) => count > 0 && count >= usual);
  return { index: Math.max(0, index), hits };
}

/** What a spreadsheet shows for a formula that failed. */
export function isFailedFormula(cell: string): boolean {
  return /^#(DIV\/0!|VALUE!|REF!|NAME\?|NUM!|NULL!|SPILL!|CALC!)$/.test(cell);
}
