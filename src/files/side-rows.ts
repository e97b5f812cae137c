// The rows of a table that are no records: units under the header, and totals.
import { isColumnOf } from '../languages/document-words.js';
import { isNumberText, numberReadings } from './number-spelling.js';
import type { SheetRow } from './sheet.js';

const SAMPLE = 200;
const namesATotal = (label: string): boolean => isColumnOf('totals', label);
const hasDigit = (text = ''): boolean => /\p{Nd}/u.test(text);

/** It has short words where the rows below have numbers, and elsewhere nothing but a mark or words in brackets. */
export function isUnitRow({ cells }: SheetRow, below: SheetRow[]): boolean {
  const sample = below.slice(0, SAMPLE);
  const isNumeric = (column: number): boolean => {
    const filled = sample.map((row) => row.cells[column] ?? '').filter(Boolean);
    return filled.length > 0 && filled.filter(isNumberText).length >= filled.length * 0.9;
  };
  const isUnit = (cell: string): boolean => cell.length <= 16 && !/^\W*\d/.test(cell);
  const isAside = (cell: string, column: number): boolean =>
    /^[-–—]?$|^\(.*\)$|^\[.*\]$|^[dmyjt]{2,4}([-/.][dmyjt]{2,4}){2}$/i.test(cell) ||
    (column === 0 && /^units?$/i.test(cell));
  return (
    cells.some((cell, column) => cell !== '' && isUnit(cell) && isNumeric(column)) &&
    cells.every((cell, column) => isAside(cell, column) || (isUnit(cell) && isNumeric(column)))
  );
}

/**
 * A total has figures, and a label or none in place of a record's first cell. Its figures add up the rows above it,
 * or else its label says so and it lacks what every record has.
 */
export function totalRows(rows: SheetRow[]): Set<SheetRow> {
  const totals = new Set<SheetRow>();
  const hasCodes = rows.filter(({ cells }) => hasDigit(cells[0])).length * 2 >= rows.length;
  const isCandidate = ({ cells }: SheetRow): boolean => {
    const [first = ''] = cells;
    if (first !== '' && !namesATotal(first) && (hasDigit(first) || !hasCodes)) return false;
    const words = new Set(cells.filter((cell) => cell !== '' && !isNumberText(cell)));
    return words.size <= 1 && cells.some(isNumberText);
  };
  const candidates = new Set(rows.filter(isCandidate));
  const records = rows.filter((row) => !candidates.has(row));
  if (candidates.size === 0 || records.length === 0) return totals;
  const isAlwaysFilled = records[0]?.cells.map((_, column) => records.every(({ cells }) => cells[column])) ?? [];

  const [all, since] = [new Sums(), new Sums()];
  for (const row of rows) {
    const { cells } = row;
    const isNamed = (): boolean => cells.some(namesATotal);
    const lacksCells = (): boolean => isAlwaysFilled.some((isFilled, column) => isFilled && !cells[column]);
    const addsUp = (): boolean => [all, since].some((sums) => sums.count > (isNamed() ? 0 : 1) && sums.areIn(row));
    if (candidates.has(row) && (addsUp() || (isNamed() && lacksCells()))) {
      totals.add(row);
      since.clear();
    } else for (const sums of [all, since]) sums.add(row);
  }
  return totals;
}

/** Each column's sum, under either decimal mark. */
class Sums {
  count = 0;
  private columns: [number, number][] = [];

  add(row: SheetRow): void {
    this.count++;
    for (const [column, [point, comma]] of figuresOf(row).entries()) {
      const [a, b] = this.columns[column] ?? [0, 0];
      this.columns[column] = [a + (point || 0), b + (comma || 0)];
    }
  }

  areIn(row: SheetRow): boolean {
    return figuresOf(row).some((readings, column) =>
      readings.some((figure, mark) => figure !== 0 && Math.abs(figure - (this.columns[column]?.[mark] ?? 0)) < 0.006),
    );
  }

  clear(): void {
    [this.count, this.columns] = [0, []];
  }
}

function figuresOf({ cells, values }: SheetRow): [point: number, comma: number][] {
  return cells.map((cell, column) => {
    const value = values?.[column];
    if (typeof value === 'number') return [value, value];
    const { point, comma } = numberReadings(cell);
    return [Number(point), Number(comma)];
  });
}
