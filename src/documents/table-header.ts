import { hasDigit } from './block.js';

export interface TableCell {
  text: string;
  /** It may belong to another table, which stands beside this one. */
  isApart?: boolean;
}

export interface TableRow {
  /** A merged cell is one object, at each place that it covers. */
  cells: TableCell[];
  /** The format says that it is a header. */
  isHeader?: boolean;
  /** The row as a text file has it. */
  quote?: string;
}

export const textAt = (row: TableRow | undefined, column: number): string => row?.cells[column]?.text ?? '';

const spansColumns = ({ cells }: TableRow): boolean => cells.some((cell, at) => cell.text && cell === cells[at + 1]);
export const isYear = (text: string): boolean => /^(19|20)\d\d$/.test(text);
export const formOf = (text: string): string => text.replace(/\p{Nd}[\p{Nd}.,]*/gu, '0');

/** How many rows at the top are the header. */
export function headerDepth(rows: TableRow[]): number {
  const [first, second] = rows;
  if (!first || !second || !(first.isHeader || looksLikeHeader(first, rows.slice(1, 20)))) return 0;
  const continues = (above: TableRow, row: TableRow): boolean => {
    if (row.isHeader || row.cells.some((cell, at) => cell.text && cell === above.cells[at])) return true;
    // Under a cell that spans columns come their own names, unless the figures start at once.
    return spansColumns(above) && !row.cells.some(({ text }) => hasDigit(text) && !isYear(text));
  };
  let depth = 1;
  while (depth < rows.length - 1 && continues(rows[depth - 1] as TableRow, rows[depth] as TableRow)) depth++;
  return depth;
}

/** A first row of values would give every cell a false label. Two columns are mostly a list that has no header. */
function looksLikeHeader(first: TableRow, below: TableRow[]): boolean {
  const values = first.cells.slice(1).map(({ text }) => text);
  if (values.length === 1) return !hasDigit(values.join()) && below.every((row) => hasDigit(textAt(row, 1)));
  const isLikeItsColumn = (text: string, at: number): boolean =>
    hasDigit(text) && !isYear(text) && below.some((row) => formOf(textAt(row, at + 1)) === formOf(text));
  return !values.some(isLikeItsColumn);
}

/** For each column, its name with those above it: "Price (Express)". */
export function columnNames(header: TableRow[], width: number): string[] {
  return Array.from({ length: width }, (_, column) => {
    const names = [...new Set(header.map((row) => textAt(row, column)).filter(Boolean))];
    const own = names.pop() ?? '';
    return names.length > 0 ? `${own} (${names.join(', ')})` : own;
  });
}

/**
 * Where a row of different words breaks columns of like figures, or else the end. It may head a second table, so the
 * labels of the rows from there on are not known.
 */
export function secondHeaderIn(rows: TableRow[]): number {
  const [first, ...rest] = rows.map(({ cells }) => cells.slice(1).map(({ text }) => text));
  if (!first || first.length < 2 || !first.every(hasDigit)) return rows.length;
  const at = rest.findIndex((values) => values.some((text, column) => formOf(text) !== formOf(first[column] ?? '')));
  const [words = [], next = []] = [rest[at], rest[at + 1]];
  const isHeader =
    words.every((text) => /\p{L}/u.test(text) && !hasDigit(text)) && new Set(words).size === first.length;
  return at > 0 && isHeader && next.length > 0 && next.every(hasDigit) ? at + 1 : rows.length;
}
