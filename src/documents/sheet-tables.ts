import type { SheetRow } from '../files/sheet.js';
import { hasDigit } from './block.js';
import { formOf, isYear } from './table-header.js';

export const filledIn = ({ cells }: SheetRow): number => new Set(cells.filter(Boolean)).size;
export const hasFigures = (row: SheetRow | undefined): boolean => row?.cells.slice(1).some(hasDigit) ?? false;

/** A sheet's tables, which may stand under and beside each other. */
export function tablesIn(rows: SheetRow[]): SheetRow[][] {
  return stacked(rows).flatMap(sideBySide).flatMap(stacked);
}

/** After an empty row, a header starts another table. */
function stacked(rows: SheetRow[]): SheetRow[][] {
  const tables: SheetRow[][] = [[]];
  for (const [index, row] of rows.entries()) {
    const [table, before] = [tables.at(-1) as SheetRow[], rows[index - 1]];
    const isAfterGap = before && row.line > before.line + (before.raw?.split('\n').length ?? 1);
    const isNew = isAfterGap && (headsWithWords(row, before) || headsWithFigures(row, before, rows[index + 1]));
    if (isNew && table.filter((other) => filledIn(other) > 1).length > 1) tables.push([row]);
    else table.push(row);
  }
  return tables;
}

/** A row of words after rows of figures, or one of another width. */
function headsWithWords(row: SheetRow, before: SheetRow): boolean {
  const widthOf = ({ cells }: SheetRow): number => cells.findLastIndex(Boolean);
  return !hasFigures(row) && (hasFigures(before) || widthOf(row) !== widthOf(before));
}

/** Years or weights, say, between rows of prices. */
function headsWithFigures(row: SheetRow, before: SheetRow, after: SheetRow | undefined): boolean {
  const kindOf = (text = ''): string => (isYear(text) ? 'year' : formOf(text));
  const values = [...row.cells.entries()].slice(row.cells.findIndex(Boolean) + 1).filter(([, text]) => text);
  const isUnlike = ({ cells }: SheetRow): boolean => values.every(([at, text]) => kindOf(cells[at]) !== kindOf(text));
  const [kind = '', other] = new Set(values.map(([, text]) => kindOf(text)));
  // A row of percentages or of money is one more row of values.
  const isOfOneUnit = other === undefined && /\p{L}/u.test(kind) && !/[%\p{Sc}]/u.test(kind);
  return after !== undefined && values.length > 1 && isOfOneUnit && isUnlike(before) && isUnlike(after);
}

/** After an empty column, rows with names and figures of their own may be another table. Gives where those start. */
export function columnAfterGap(rows: SheetRow[]): number | undefined {
  const full = rows.filter((row) => filledIn(row) > 1);
  const isFilled = (at: number): boolean => full.some(({ cells }) => cells[at]);
  return [...(rows[0]?.cells.keys() ?? [])].filter(isFilled).find((at, index) => {
    if (index < 2 || isFilled(at - 1)) return false;
    const right = columnsOf(full, at).filter((row) => filledIn(row) > 1);
    const isNamed = right.every(({ cells }) => /^\p{L}/u.test(cells[0] ?? ''));
    return right.length > 1 && isNamed && right.slice(1).some(hasFigures);
  });
}

/** The gap may only space one table out. They are two if they fill different rows, or have a column's name in common. */
function sideBySide(rows: SheetRow[]): SheetRow[][] {
  const start = columnAfterGap(rows);
  if (start === undefined) return [rows];
  const sides = [columnsOf(rows, 0, start), columnsOf(rows, start)] as const;
  const [left = [], right = []] = sides.map((side) => side.filter((row) => filledIn(row) > 1));
  const sharesName = right[0]?.cells.some((name) => name && left[0]?.cells.includes(name));
  const sharesRows = left.length === right.length && left.every(({ line }, index) => line === right[index]?.line);
  return sharesRows && !sharesName ? [rows] : [sides[0], ...sideBySide(sides[1])];
}

function columnsOf(rows: SheetRow[], start: number, end?: number): SheetRow[] {
  return rows
    .map((row) => ({ ...row, cells: row.cells.slice(start, end), merges: row.merges?.slice(start, end) }))
    .filter(({ cells }) => cells.some(Boolean));
}
