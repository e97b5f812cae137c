import { CasewrightError } from '../base/errors.js';
import { getAt, getOwn, isObject, type Json, type JsonObject, setOwn } from '../base/json.js';
import { suggest } from '../base/words.js';
import type { Document } from './read-document.js';
import type { Records, RecordsRequest } from './records.js';
import { digitsWarning, losesDigits, type WrittenNumber } from './written-numbers.js';

const invalid = (message: string): CasewrightError => new CasewrightError('file_invalid', message);

/** The records of a JSON or YAML file: a list, or for data also an object that keeps them by their ids. */
export function documentRecords(file: string, document: Document, request: RecordsRequest): Records {
  const lossy = document.respelt?.filter(losesDigits) ?? [];
  const root = request.isData ? withDigits(document.value, lossy) : document.value;
  const { table = onlyTable(file, root, request) } = request;
  const found = table === undefined ? root : (getAt(root, [table]) ?? getAt(root, table.split('.')));
  const warnings = lossy
    .filter(({ isKey }) => isKey || !request.isData)
    .map((number) => digitsWarning(document.placeOf(number.path), number));
  const start = request.isData && table !== undefined ? `${file}: ${table}, ` : `${file}: `;
  if (Array.isArray(found)) {
    return { records: found.map((value, index) => ({ value, place: `${start}item ${index + 1}` })), warnings };
  }
  if (isObject(found)) {
    return {
      records: Object.entries(found).map(([key, value]) => ({ key, value, place: `${start}"${key}"` })),
      warnings,
    };
  }
  const fix = suggest(String(table), tablesIn(root)) || '; it holds one, so remove "table"';
  throw invalid(`${file}: no table "${table}"${fix}`);
}

/** Each of the numbers becomes the text that was written. */
export function withDigits(root: Json, numbers: WrittenNumber[]): Json {
  for (const { path, written } of numbers.filter(({ isKey }) => !isKey)) {
    const [parent, key] = [getAt(root, path.slice(0, -1)), path.at(-1)];
    if (parent && key !== undefined) setOwn(parent as JsonObject, key, written);
  }
  return root;
}

/** Undefined where the whole file is the table. */
function onlyTable(file: string, root: Json, { columns, isData }: RecordsRequest): string | undefined {
  if (Array.isArray(root)) return undefined;
  const members = isObject(root) ? Object.entries(root) : [];
  const lists = members.filter(([, member]) => Array.isArray(member));
  const tables = tablesIn(root);
  const hitsIn = (table: string): number => {
    const [first, second] = Object.values(getAt(root, [table]) ?? {});
    // One object alone may be a page's `meta`.
    if (second === undefined && table !== lists[0]?.[0]) return 0;
    return columns.filter((column) => getAt(first, [column.split('.')[0] ?? '']) !== undefined).length;
  };
  const [list = ''] = lists[0] ?? [];
  // A table that is kept by ids may have the columns too.
  const hasRival = isData && tables.some((table) => table !== list && hitsIn(table) >= Math.max(1, hitsIn(list)));
  if (lists.length === 1 && !hasRival) return list;
  const hasColumn = (member: Json): boolean =>
    isObject(member) && columns.some((column) => getOwn(member, column.split('.')[0] ?? '') !== undefined);
  const isKeyed = members.length > 0 && members.every(([, member]) => isObject(member));
  if (isData && isKeyed && (tables.length === 0 || members.some(([, member]) => hasColumn(member)))) return undefined;
  if (!isData || tables.length === 0) throw invalid(`${file}: expected a list, as in [{...}, {...}]`);
  if (tables.length === 1) return tables[0];
  throw invalid(
    `${file}: it holds several tables (${tables.slice(0, 12).join(', ')}); name one, as in "table: ${tables[0]}"`,
  );
}

function tablesIn(root: Json): string[] {
  const isTable = (value: Json): boolean =>
    Array.isArray(value) || (isObject(value) && Object.keys(value).length > 0 && Object.values(value).every(isObject));
  return isObject(root) ? Object.keys(root).filter((key) => isTable(root[key] as Json)) : [];
}
