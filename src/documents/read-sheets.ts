import { readSheets } from '../files/read-sheets.js';
import { readBytes } from '../files/read-text.js';
import { workbookSheets } from '../files/read-workbook.js';
import { findHeader, type SheetRow } from '../files/sheet.js';
import { isUnitRow } from '../files/side-rows.js';
import { type Block, squeeze } from './block.js';
import { visibleText } from './read-html.js';
import { withoutUnseenCells } from './sheet-markup.js';
import { columnAfterGap, filledIn, hasFigures, tablesIn } from './sheet-tables.js';
import { tableBlocks } from './table.js';
import type { TableCell, TableRow } from './table-header.js';

/** A CSV file or a workbook. A sheet's name is its heading, unless it is only a number, as in "Sheet1". */
export function sheetBlocks(file: string, maxBytes: number): Block[] {
  const all = /\.xlsx$/i.test(file)
    ? workbookSheets(readBytes(file, maxBytes), file, withoutUnseenCells)
    : readSheets(file, maxBytes);
  const sheets = all.filter(({ isHidden, rows }) => !isHidden && rows.length > 0);
  return sheets.flatMap(({ name, rows }): Block[] => {
    const blocks = tablesIn(rows).flatMap((table) => tableBlocks(tableOf(table)));
    if (name === undefined) return blocks;
    const heading: Block = { kind: 'heading', level: 1, text: /^(Sheet|\p{L}+\d)$/u.test(name) ? '' : name };
    const [first, ...rest] = blocks;
    if (sheets.length > 1 || first?.kind !== 'heading') return [heading, ...blocks];
    // The title at the top of the only sheet is the whole file's.
    return [{ ...first, level: 0 }, ...(heading.text ? [heading] : []), ...rest];
  });
}

/** A help centre exports its answers with their markup. */
const shown = (cell: string): string => (/<\/[a-z]+>|<br\b/i.test(cell) ? visibleText(cell) : squeeze(cell));

function tableOf(rows: SheetRow[]): TableRow[] {
  const apart = columnAfterGap(rows) ?? Infinity;
  const merged = new Map<number, TableCell>();
  const cellOf = (text: string, id: number | undefined): TableCell => {
    if (id === undefined) return { text: shown(text) };
    if (!merged.has(id)) merged.set(id, { text: shown(text) });
    return merged.get(id) as TableCell;
  };
  const rowOf = ({ cells, merges, raw }: SheetRow): TableRow => ({
    cells: cells.map((text, at) => (at < apart ? cellOf(text, merges?.[at]) : { text: shown(text), isApart: true })),
    quote: raw,
  });
  const { index } = findHeader(rows, []);
  const [groups, names, units] = [rows[index - 1], rows[index], rows[index + 1]];
  if (!names) return [];
  const header = { ...rowOf(names), isHeader: !hasFigures(names) };
  const hasUnits = units !== undefined && isUnitRow(units, rows.slice(index + 2));
  for (const [at, cell] of header.cells.entries()) {
    const unit = hasUnits ? units.cells[at]?.replace(/^[([]|[)\]]$|^[-–—]$/g, '') : undefined;
    if (unit && unit !== cell.text) header.cells[at] = { text: `${cell.text} (${unit})` };
  }
  const titles = rows.slice(0, index).filter((row) => filledIn(row) === 1 && row.cells[0] !== '');
  const needsGroups = filledIn(names) < names.cells.filter(Boolean).length || names.cells[0] === '';
  const isGrouped = needsGroups && groups !== undefined && !titles.includes(groups);
  return [
    ...titles.map(rowOf),
    ...(isGrouped ? [spread(rowOf(groups))] : []),
    header,
    ...rows.slice(index + (hasUnits ? 2 : 1)).map(rowOf),
  ];
}

/** CSV keeps the text of a merged cell in the first of its places. */
function spread({ cells }: TableRow): TableRow {
  const filled: TableCell[] = [];
  for (const [at, cell] of cells.entries()) filled.push((cell.text === '' && at > 1 && filled[at - 1]) || cell);
  return { cells: filled, isHeader: true };
}
