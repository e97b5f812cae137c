import type { Json } from '../core/json.js';
import { toDate, toDateTime, toSeconds } from '../core/time.js';
import type { Field } from './field.js';

/** A table's cell as a value that the field allows, or undefined when it has no such reading. */
export function readCell(cell: Json, field: Field): Json | undefined {
  return [cell, ...readingsOf(String(cell), field)].find(
    (value) => field.allows(value) && (field.types.length > 0 || value === cell),
  );
}

/** Only the readings that can't be mistaken: "1,234" and "01/02/2026" mean different things in different places. */
function readingsOf(text: string, field: Field): Json[] {
  const readings: Json[] = [];
  const plain = text.normalize('NFKC');
  const digits = plain
    .replace(/^[$€£]\s*|\s*[$€£]$/g, '')
    .replace(/(?<=\d)[ '](?=\d{3})/g, '')
    .replace('\u2212', '-');
  if (/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(digits)) readings.push(Number(digits));
  else if (/^-?\d{1,3}((,\d{3})+\.\d+|(,\d{3}){2,})$/.test(digits)) readings.push(Number(digits.replaceAll(',', '')));
  else if (/^-?(\d+,\d{1,2}|\d{1,3}(\.\d{3})+,\d+)$/.test(digits)) {
    readings.push(Number(digits.replaceAll('.', '').replace(',', '.')));
  }
  if (/^(true|yes|1|false|no|0)$/i.test(text)) readings.push(/^[ty1]/i.test(text));
  const seconds = toSeconds(text);
  if (!Number.isNaN(seconds)) readings.push(field.keyword('format') === 'date' ? toDate(seconds) : toDateTime(seconds));
  return [
    ...readings,
    text,
    ...(field.values ?? []).filter((value) => String(value).toLowerCase() === plain.toLowerCase()),
  ];
}
