import { endsASentence, hasDigit, squeeze } from '../block.js';
import type { TableCell, TableRow } from '../table-header.js';
import { type Box, lastLine, textOf } from './boxes.js';
import { type Extent, extentOf, middleOf, overlaps } from './line.js';

/** Boxes that stand side by side, a list for each row. */
export interface Grid {
  rows: Box[][];
  columns: Extent[];
}

const topOf = (row: Box[]): number => Math.min(...row.map(({ lines }) => lines[0].y));
const bottomOf = (row: Box[]): number => Math.max(...row.map((box) => lastLine(box).y));
const hasFigures = (row: Box[]): boolean => row.slice(1).some(({ lines }) => hasDigit(textOf(lines)));

/** A page's paragraphs and tables, in the order of reading. A lone row is kept as a table, since it may end one. */
export function withTables(boxes: Box[]): (Box | Grid)[] {
  const groups: Box[][][] = [];
  for (const row of rowsOf(boxes)) {
    const group = groups.at(-1);
    if (group && row.length > 1 && followsIn(group, row)) group.push(row);
    else groups.push([row]);
  }
  return groups.flatMap((rows): (Box | Grid)[] => {
    const columns = columnsOf(rows);
    const isTagged = rows.flat().every(({ lines }) => lines[0].part?.isCell);
    if (columns.length < 2 || (!isTagged && isJustified(rows))) return rows.flat();
    return !isTagged && rows.length > 1 && isProse(rows) ? inColumns(rows, columns) : [{ rows, columns }];
  });
}

/** A row goes on while each box lies further along than the last. A merged cell is drawn with its first row, at any height. */
function rowsOf(boxes: Box[]): Box[][] {
  const rows: Box[][] = [];
  for (const box of boxes) {
    const row = rows.at(-1) ?? [];
    const before = row.at(-1);
    const [{ size, part }] = box.lines;
    const isBeside = before && box.left >= before.right - 1 && Math.abs(size - before.lines[0].size) < 2.5;
    const isLevel = topOf([box]) < bottomOf(row) + size * 3 && bottomOf([box]) > topOf(row) - size * 12;
    const areCells = part?.isCell !== false && before?.lines[0].part?.isCell !== false;
    const isUnderProse =
      row.length === 1 && topOf([box]) > bottomOf(row) + size && endsASentence(textOf(before?.lines ?? []));
    if (isBeside && isLevel && areCells && !isUnderProse) row.push(box);
    else rows.push([box]);
  }
  return rows;
}

/** A wider gap than the rows have, or words again after rows of figures, starts another table. */
function followsIn(group: Box[][], row: Box[]): boolean {
  const [before, last] = [group.at(-2), group.at(-1) as Box[]];
  if (last.length < 2) return false;
  const size = (row[0] as Box).lines[0].size;
  const gapOf = (above: Box[], below: Box[]): number => topOf(below.slice(-1)) - bottomOf(above.slice(-1));
  const gap = topOf(row) - bottomOf(last);
  const startsAgain =
    before !== undefined && hasFigures(last) && !hasFigures(row) && gap > gapOf(before, last) + size * 0.6;
  return gap < size * 4.5 && topOf(row.slice(-1)) > topOf(last.slice(-1)) && !startsAgain;
}

/** By the fullest rows. None where those disagree, as the gaps in a justified paragraph do. */
function columnsOf(rows: Box[][]): Extent[] {
  const width = Math.max(...rows.map(({ length }) => length));
  const full = rows.filter(({ length }) => length === width);
  const columns = Array.from({ length: width }, (_, at) => extentOf(full.map((row) => row[at] as Box)));
  return columns.every((column, at) => column.left >= (columns[at - 1]?.right ?? -Infinity) - 1) ? columns : [];
}

/** A few lines whose gaps happen to lie near one another. What follows a gap lines up with nothing above or below. */
function isJustified(rows: Box[][]): boolean {
  const later = rows.flatMap((row) => row.slice(1));
  const isNarrow = (row: Box[]): boolean =>
    row.every((box, at) => box.left - (row[at - 1]?.right ?? Infinity) < box.lines[0].size * 2.5);
  const linesUp = (a: Box, b: Box): boolean =>
    a !== b && (Math.abs(a.left - b.left) < 1 || Math.abs(middleOf(a) - middleOf(b)) < 1);
  const aligned = later.filter((box) => later.some((other) => linesUp(box, other)));
  return rows.length > 1 && rows.length < 5 && rows.every(isNarrow) && aligned.length * 2 < later.length;
}

/** Columns of text that were drawn across, a line of each in turn. Their sentences run on from row to row. */
function isProse(rows: Box[][]): boolean {
  const texts = rows.flat().map(({ lines }) => textOf(lines));
  const runOn = texts.filter((text) => /^\p{Ll}.* .* /u.test(text) || /\p{L}[.。] ?\p{L}/u.test(text));
  const long = texts.filter((text) => text.length > 24);
  return long.length > texts.length * 0.6 && runOn.length >= texts.length * 0.25 && !texts.every(endsASentence);
}

function inColumns(rows: Box[][], columns: Extent[]): Box[] {
  return columns.flatMap((column, at) => {
    const [first, ...rest] = rows
      .flat()
      .filter((box) => columnOf(box, columns) === at)
      .flatMap(({ lines }) => lines);
    return first ? [{ ...column, lines: [first, ...rest] }] : [];
  });
}

function columnOf(box: Extent, columns: Extent[]): number {
  const distances = columns.map(({ left, right }) => Math.max(left - box.right, box.left - right));
  return distances.indexOf(Math.min(...distances));
}

/** Whether the second table is the rest of the first, after a break. */
export function continuesGrid(first: Grid, second: Grid): boolean {
  const [head, next] = [first.rows[0] ?? [], second.rows[0] ?? []];
  const isAligned =
    second.columns.length === first.columns.length &&
    second.columns.every((column, at) => columnOf(column, first.columns) === at);
  const textsOf = (row: Box[]): string => row.map(({ lines }) => textOf(lines)).join();
  const hasOwnHeader = (!hasFigures(next) && hasFigures(first.rows.at(-1) ?? [])) || isSetOff(next, second.rows.at(-1));
  return isAligned && (textsOf(head) === textsOf(next) || !hasOwnHeader);
}

function isSetOff(row: Box[], other: Box[] | undefined): boolean {
  const fontsOf = (boxes: Box[] = []): string[] => boxes.slice(1).map(({ lines }) => lines[0].font);
  return other !== undefined && fontsOf(row).every((font) => !fontsOf(other).includes(font));
}

/** None where the header does not give each column a name of its own, since values would get the wrong ones. */
export function tableRowsOf({ rows, columns }: Grid): TableRow[] {
  const cellOf = ({ lines }: Box): TableCell => ({ text: squeeze(textOf(lines)) });
  // A box over two columns may be two cells that touch, so it gives no value.
  const isSingle = (box: Box): boolean => columns.filter((column) => overlaps(column, box)).length < 2;
  const startsLater = ([box]: Box[]): boolean => box !== undefined && box.left > (columns[0]?.right ?? 0);
  const [top = [], second = []] = rows;
  const lacksNames = top.length + Number(startsLater(top)) < columns.length;
  const isGrouped = !hasFigures(second) && second.length > 1 && (lacksNames || startsLater(second));
  if (isGrouped ? !second.every(isSingle) : lacksNames || !top.every(isSingle)) return [];

  const table: TableRow[] = [];
  for (const [index, row] of rows.entries()) {
    const cells: TableCell[] = columns.map(() => ({ text: '' }));
    if (isGrouped && index === 0) {
      const made = new Map(row.map((box) => [box, cellOf(box)]));
      for (const [at, box] of groupsOver(row, second, columns).entries())
        if (box) cells[at] = made.get(box) as TableCell;
    } else if (row.length === 1 && !startsLater(row)) cells.fill(cellOf(row[0] as Box));
    else {
      for (const box of row.filter(isSingle)) cells[columnOf(box, columns)] = cellOf(box);
      if (index > 0 && startsLater(row)) cells[0] = table.at(-1)?.cells[0] as TableCell;
    }
    const isHeader = isGrouped ? index < 2 : index === 0 && isSetOff(row, rows.at(-1)) && !hasFigures(row);
    table.push({ cells, isHeader });
  }
  // Two rows of words, some of them taller than others, are a header that has lost its table.
  const isUneven = top.some((box) => topOf([box]) > topOf(top) + box.lines[0].size);
  return rows.length === 2 && (isGrouped || (isUneven && !hasFigures(second))) ? [] : table;
}

/** For each column, the box of the header's first row that it stands under. */
function groupsOver(groups: Box[], names: Box[], columns: Extent[]): (Box | undefined)[] {
  const nameAt = (at: number): Box | undefined => names.find((name) => columnOf(name, columns) === at);
  const isAlone = (group: Box): boolean => columnOf(group, columns) === 0 || !nameAt(columnOf(group, columns));
  const spanning = groups.filter((group) => !isAlone(group));
  const under = names.filter((name) => columnOf(name, columns) > 0);
  const isLevel = (side: keyof Extent, group?: Box, name?: Box): boolean =>
    Math.abs(Number(group?.[side]) - Number(name?.[side])) < 1.5;
  const isFlush = (side: keyof Extent, end: 0 | -1): boolean =>
    isLevel(side, spanning.at(end), under.at(end)) &&
    spanning.every((group) => under.some((name) => isLevel(side, group, name)));
  return columns.map((_, at) => {
    const name = at > 0 ? nameAt(at) : undefined;
    if (!name) return groups.find((group) => isAlone(group) && columnOf(group, columns) === at);
    if (isFlush('left', 0)) return spanning.findLast(({ left }) => left < name.left + 1.5);
    if (isFlush('right', -1)) return spanning.find(({ right }) => right > name.right - 1.5);
    const away = (group: Box): number => Math.abs(middleOf(group) - middleOf(name));
    return spanning.toSorted((a, b) => away(a) - away(b))[0];
  });
}
