import { isObject, type Json } from '../base/json.js';
import { dateReadings } from '../files/date-spelling.js';
import { decimalMarksIn, isNumberText, isTooLong, numberReadings, unitOf } from '../files/number-spelling.js';
import { isFailedFormula } from '../files/sheet.js';
import { isScale } from '../languages/answer-words.js';
import type { Field } from './field.js';

/** A cell that has no one meaning. */
export class Misspelt {
  /** `fault` follows the cell's text in a message, and ends with the fix. */
  constructor(readonly fault: string) {}
}

/** What a column's other cells show of how its numbers and dates are spelt. It looks only when a cell is in doubt. */
export class Spelling {
  private marks?: Set<string>;
  private units?: Set<string | undefined>;
  private orders?: Set<string>;

  constructor(
    private readonly cells: () => (Json | undefined)[],
    private readonly doubtsPoint = false,
  ) {}

  /** Undefined for a text that is no number. */
  number(text: string): number | Misspelt | undefined {
    const { point, comma } = numberReadings(text);
    let digits = point ?? comma;
    if (point !== undefined && comma !== undefined && point !== comma) {
      this.marks ??= decimalMarksIn(this.texts());
      const isPlain = this.marks.size === 0 && !this.doubtsPoint && point.includes('.');
      if (this.marks.size !== 1 && !isPlain) {
        const [small, large] = [Number(point), Number(comma)].sort((a, b) => Math.abs(a) - Math.abs(b));
        return new Misspelt(
          `which may be ${large} or ${small}, and its column does not show which; write no thousands mark, and other than three decimals`,
        );
      }
      if (this.marks.has('comma')) digits = comma;
    }
    if (digits === undefined || !Number.isFinite(Number(digits))) return undefined;
    const unit = unitOf(text);
    if (unit !== undefined) {
      this.units ??= new Set(
        this.texts()
          .filter((one) => isNumberText(one) && !/^0+$|\p{Sc}/u.test(one))
          .map(unitOf),
      );
      if (this.units.size > 1)
        return new Misspelt('but its column has other units; write the whole column in one unit');
      if (isScale(unit.toLowerCase())) return new Misspelt(`whose ${unit} changes its size; write the number in full`);
    }
    return isTooLong(digits)
      ? new Misspelt('which has more digits than a number holds; make the field a string')
      : Number(digits);
  }

  /** The day as it was written, whatever its zone, and the time. Undefined for a text that is no date. */
  date(text: string): [day: string, time: string] | Misspelt | undefined {
    if (/^\d{5}(\.\d+)?$/.test(text)) return new Misspelt("a spreadsheet's count of days; format the column as dates");
    const readings = dateReadings(text);
    if (!readings) return undefined;
    const { dayFirst, monthFirst, time } = readings;
    const day = dayFirst ?? monthFirst;
    if (day === undefined) return new Misspelt('which is no day of the calendar; correct it');
    if (dayFirst === monthFirst) return [day, time];
    this.orders ??= new Set(this.texts().flatMap(orderShownBy));
    if (this.orders.size > 1) {
      return new Misspelt(
        'but its column has dates with the day first and with the month first; write them as 2026-06-15',
      );
    }
    if (this.orders.size === 1) return [(this.orders.has('month') && monthFirst) || day, time];
    return new Misspelt(
      `which may be ${dayFirst} or ${monthFirst}, and its column does not show which; write it in that form`,
    );
  }

  private texts(): string[] {
    return [...new Set(this.cells())].filter((cell) => typeof cell === 'string');
  }
}

function orderShownBy(text: string): string[] {
  const { dayFirst, monthFirst } = dateReadings(text) ?? {};
  if ((dayFirst === undefined) === (monthFirst === undefined)) return [];
  return [dayFirst === undefined ? 'month' : 'day'];
}

const ISO_DATE = /^\d{4}-\d\d-\d\d(T[\d:.]+(Z|[+-]\d\d:\d\d))?$/;

/** The cell as a value of the field's type: one that the field allows where there is one, and else the likeliest. */
export function readCell(cell: Json, field: Field, spelling: Spelling): Json | Misspelt {
  const { types } = field;
  if (isFailedFormula(String(cell))) return new Misspelt('the result of a formula that failed; correct the formula');
  if (types.length === 0 || typeof cell === 'object') return cell;
  const text = String(cell);
  if (ISO_DATE.test(text) && field.allows(cell)) return cell;
  const isNumeric = types.includes('number') || types.includes('integer');
  if (!isNumeric && /^\d(\.\d+)?E\+(1[1-9]|[2-9]\d)$/.test(text)) {
    return new Misspelt('a long number whose last digits a spreadsheet dropped; export the column as text');
  }
  const typed = [
    ...(isNumeric ? [typeof cell === 'number' ? cell : spelling.number(text)] : []),
    ...otherReadings(text, field, spelling),
  ];
  const readings = typed.filter((reading) => reading !== undefined);
  // Text that the field takes as it is stays so, but for a date or an amount, which may be spelt in several ways.
  const isSpelt =
    /^date/.test(field.keyword('format') ?? '') || (isNumeric && /[.,]/.test(text) && readings[0] !== Number(text));
  const candidates = isSpelt ? [...readings, cell, text] : [cell, ...readings, text];
  const found = candidates.find((value) => value instanceof Misspelt || field.allows(value));
  return found ?? listedLike(text, field) ?? readings[0] ?? cell;
}

function otherReadings(text: string, field: Field, spelling: Spelling): (Json | Misspelt | undefined)[] {
  const { types } = field;
  const format = field.keyword('format');
  const date = format === 'date' || format === 'date-time' ? spelling.date(text) : undefined;
  const moment = Array.isArray(date) ? date.slice(0, format === 'date' ? 1 : 2).join('T') : date;
  const flag =
    types.includes('boolean') && /^(true|yes|y|1|false|no|n|0)$/i.test(text) ? /^[ty1]/i.test(text) : undefined;
  const json = types.includes('array') || types.includes('object') ? jsonIn(text) : undefined;
  return [moment, flag, Array.isArray(json) || isObject(json) ? json : undefined];
}

function listedLike(text: string, field: Field): Json | undefined {
  const plain = (some: string): string => some.normalize('NFKC').replaceAll('’', "'").toLowerCase();
  return field.values?.find((value) => plain(String(value)) === plain(text));
}

export function jsonIn(text: string): Json | undefined {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return undefined;
  }
}
