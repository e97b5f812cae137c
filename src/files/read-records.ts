import { extname } from 'node:path';
import { CasewrightError, messageOf } from '../base/errors.js';
import type { Json } from '../base/json.js';
import { documentRecords, withDigits } from './document-records.js';
import { checkNesting, type Document, MAX_NESTING, parseDocument, readDocument } from './read-document.js';
import { isTable, readSheets } from './read-sheets.js';
import { MEGABYTE, readText } from './read-text.js';
import type { FileRecord, Records, RecordsRequest } from './records.js';
import { sheetRecords } from './sheet-records.js';
import { digitsWarning, longNumbersIn } from './written-numbers.js';

export { columnKey } from './sheet.js';

const MAX_RECORDS_BYTES = 200 * MEGABYTE;

export function readRecords(file: string, columns: readonly string[] = []): FileRecord[] {
  return readTable(file, { columns }).records;
}

/**
 * The one reader of record files: the rows of CSV, TSV or a workbook as objects, JSON Lines, JSON, YAML, or lines of
 * text. `documents` keeps a parsed file for the next table that is taken from it.
 */
export function readTable(file: string, request: RecordsRequest, documents = new Map<string, Document>()): Records {
  const extension = extname(file).toLowerCase();
  if (isTable(file)) return sheetRecords(file, readSheets(file, MAX_RECORDS_BYTES, request.columns), request);
  if (['.json', '.yaml', '.yml'].includes(extension)) {
    const document = documents.get(file) ?? readDocument(file, MAX_RECORDS_BYTES);
    documents.set(file, document);
    return documentRecords(file, document, request);
  }
  if (['.xls', '.xlsb', '.xlsm', '.ods', '.numbers'].includes(extension)) {
    throw new CasewrightError('file_invalid', `${file}: not a kind of workbook that is read; save it as .xlsx`);
  }
  if (request.table !== undefined) {
    throw new CasewrightError('file_invalid', `${file}: no table "${request.table}"; it holds one, so remove "table"`);
  }
  const text = readText(file, MAX_RECORDS_BYTES);
  const lines = linesOf(text, file);
  const isJsonLines = ['.jsonl', '.ndjson'].includes(extension) || /^\{\s*".*\}$/.test(lines[0]?.value ?? '');
  if (!isJsonLines) return { records: lines, warnings: [] };
  // One JSON list, under the name of JSON Lines.
  if (lines[0]?.value === '[') return documentRecords(file, parseDocument(text, file), request);
  const warnings: string[] = [];
  const parsed = ({ value: line, place }: (typeof lines)[number]): FileRecord => {
    const [value, long] = [parseLine(line, place), longNumbersIn(line)];
    if (request.isData) return { value: withDigits(value, long), place };
    warnings.push(...long.map((number) => digitsWarning(place, number)));
    return { value, place };
  };
  return { records: lines.filter(({ value }) => !value.startsWith('//')).map(parsed), warnings };
}

/** Reads JSON Lines, whatever the file is called. */
export function parseLines(text: string, file: string): FileRecord[] {
  return linesOf(text, file).map(({ value, place }) => ({ value: parseLine(value, place), place }));
}

function linesOf(text: string, file: string): { value: string; place: string }[] {
  return text
    .split('\n')
    .map((line, index) => ({ value: line.trim(), place: `${file}:${index + 1}` }))
    .filter(({ value }) => value !== '' && !/^```\w*$/.test(value));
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
