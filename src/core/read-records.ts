import { extname } from 'node:path';
import { parse } from 'csv-parse/sync';
import { CasewrightError, messageOf } from './errors.js';
import type { Json } from './json.js';
import { checkNesting, MAX_NESTING, readDocument } from './read-document.js';
import { MEGABYTE, readText } from './read-text.js';
import { wordsOf } from './words.js';

const MAX_RECORDS_BYTES = 200 * MEGABYTE;

export interface FileRecord {
  value: Json;
  /** `orders.csv:12` */
  place: string;
}

export function isTable(file: string): boolean {
  return /\.[ct]sv$/i.test(file);
}

/** Column names compare without case, spaces or punctuation: `Order ID` is `order_id`. */
export function columnKey(name: string): string {
  return wordsOf(name).join('');
}

/**
 * The one reader of record files: CSV or TSV rows as objects of text, JSON Lines, a JSON or YAML list, or lines of
 * text. In a table, the header is the first row that names one of `columns`, so title rows above it do no harm.
 */
export function readRecords(file: string, columns: readonly string[] = []): FileRecord[] {
  const extension = extname(file).toLowerCase();
  if (['.json', '.yaml', '.yml'].includes(extension)) {
    const { value } = readDocument(file, MAX_RECORDS_BYTES);
    const lists = Array.isArray(value) ? [value] : Object.values(value ?? {}).filter(Array.isArray);
    if (lists.length !== 1) throw new CasewrightError('file_invalid', `${file}: expected a list, as in [{...}, {...}]`);
    return (lists[0] as Json[]).map((item, index) => ({ value: item, place: `${file}: item ${index + 1}` }));
  }
  const text = readText(file, MAX_RECORDS_BYTES);
  if (isTable(file)) return readTable(text, file, columns);
  const lines = text
    .split('\n')
    .map((line, index) => ({ value: line.trim(), place: `${file}:${index + 1}` }))
    .filter(({ value }) => value !== '');
  const isJsonLines = ['.jsonl', '.ndjson'].includes(extension) || /^\{\s*".*\}$/.test(lines[0]?.value ?? '');
  return isJsonLines ? lines.map(({ value, place }) => ({ value: parseLine(value, place), place })) : lines;
}

function parseLine(line: string, place: string): Json {
  let value: Json;
  try {
    value = JSON.parse(line) as Json;
  } catch (cause) {
    const message = `${place}: invalid JSON (${messageOf(cause)}); each line must hold one whole JSON value`;
    throw new CasewrightError('file_invalid', message, { cause });
  }
  // Counting brackets is much quicker than walking the value, and nearly always settles it.
  if ((line.match(/[[{]/g)?.length ?? 0) > MAX_NESTING) checkNesting(value, place);
  return value;
}

interface Row {
  record: string[];
  info: { lines: number };
}

function readTable(text: string, file: string, columns: readonly string[]): FileRecord[] {
  const wanted = new Set(columns.map(columnKey));
  const hits = (cells: string[]): number => cells.filter((cell) => wanted.has(columnKey(cell))).length;
  const headers = text
    .split('\n', 50)
    .flatMap((line, index) =>
      [',', ';', '\t', '|'].map((delimiter) => ({ index, delimiter, cells: line.split(delimiter) })),
    )
    .filter(({ cells }) => hits(cells) > 0)
    .sort((a, b) => hits(b.cells) - hits(a.cells) || a.index - b.index);
  const [header] = headers;
  if (!header) {
    throw new CasewrightError('file_invalid', `${file}:1: no header row; name the columns (${columns.join(', ')})`);
  }
  let rows: Row[];
  try {
    const body = '\n'.repeat(header.index) + text.split('\n').slice(header.index).join('\n');
    const lenient = { relax_column_count: true, relax_quotes: true, skip_records_with_empty_values: true };
    rows = parse(body, { delimiter: header.delimiter, info: true, ltrim: true, ...lenient }) as unknown as Row[];
  } catch (cause) {
    throw new CasewrightError('file_invalid', `${file}: invalid CSV: ${messageOf(cause)}; check its quotes`, { cause });
  }
  const names = rows[0]?.record.map((name) => name.trim()) ?? [];
  const repeated = names.find((name, index) => hits([name]) > 0 && names.indexOf(name) !== index);
  if (repeated) throw new CasewrightError('file_invalid', `${file}: two columns are named "${repeated}"; rename one`);
  return rows
    .slice(1)
    .filter(({ record }) => record.some((cell, index) => cell.trim() !== names[index]))
    .filter(({ record }) => record.length > 1 || record[0] !== '```')
    .map(({ record, info }) => {
      const place = `${file}:${info.lines}`;
      if (record.slice(names.length).some((cell) => cell.trim() !== '')) {
        const fix = `put quotes around a value that holds ${JSON.stringify(header.delimiter)}`;
        throw new CasewrightError('file_invalid', `${place}: more cells than the header has columns; ${fix}`);
      }
      return { value: Object.fromEntries(names.map((name, index) => [name, record[index]?.trim() ?? ''])), place };
    });
}
