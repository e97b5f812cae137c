import { groupBy } from '../base/lists.js';
import { isScalar, isSketchObject, memberOf, type Sketch } from '../base/sketch.js';
import { cellAt, findColumn, itemsOf, type Row } from './columns.js';

export interface Join {
  /** What the found record is called. With dots, as in `items.product`, it goes inside a member, or each of its items. */
  name: string;
  /** The column that holds an id, beside that name. */
  by: string;
  /** The other table's column that holds the same id. */
  key?: string;
  many?: boolean;
}

/** An error at one key of the join, or at the join itself. */
type Fail = (fault: string, key?: keyof Join) => Error;

/** For each value that a join has added to, the value as its file has it. */
const originals = new WeakMap<object, Sketch>();

export function withoutJoins(value: Sketch): Sketch {
  return (typeof value === 'object' && value !== null && originals.get(value)) || value;
}

/** The rows, each with the records of `others` that it names. `miss` says where the first id found none. */
export function joinRows(rows: Row[], others: Row[], join: Join, fail: Fail): { rows: Row[]; miss?: string } {
  const parts = join.name.split('.');
  const name = parts.pop() as string;
  const values = rows.map(({ value }) => value);
  const path = parts.length === 0 ? [] : findColumn(values, parts.join('.'));
  if (!Array.isArray(path)) throw fail(`no column "${parts.join('.')}" to join to${path.fix}`);
  const holders = values.flatMap((value) => itemsOf(cellAt(value, path)));
  if (holders.some((holder) => memberOf(holder, name) !== undefined)) {
    throw fail(`the records already have "${name}"; give the join another name`);
  }
  const isOwnKey = join.by === '$key' && path.length === 0 && rows[0]?.key !== undefined;
  const by = isOwnKey ? [] : findColumn(holders, join.by);
  if (!Array.isArray(by)) throw fail(`no column "${join.by}"${by.fix}`, 'by');

  const index = indexOf(others, join, fail);
  const withoutZeros = (id: string): string => id.replace(/^0+/, '');
  const unpadded = new Set([...index.keys()].map(withoutZeros));
  let [miss, hasMatch]: [string | undefined, boolean] = [undefined, false];
  const found = (id: Sketch, row: Row): Sketch[] => {
    if (!isScalar(id) || id === null) return [];
    const matches = index.get(String(id)) ?? [];
    if (matches.length > 1 && !join.many) {
      const places = matches
        .slice(0, 2)
        .map(({ place }) => place)
        .join(' and ');
      throw fail(`${places} both have the id ${JSON.stringify(id)}; remove one, or add "many: true" to get a list`);
    }
    hasMatch ||= matches.length > 0;
    // A list may rightly be empty, but not because a spreadsheet dropped the zeros of an id.
    if (matches.length === 0 && (!join.many || unpadded.has(withoutZeros(String(id)))))
      miss ??= `${row.place}: the join "${join.name}" finds no record with the id ${JSON.stringify(id)}`;
    return matches.map(({ value }) => value);
  };
  // Many rows share one record from an earlier join, and go on sharing it.
  const copies = new Map<Sketch, Sketch>();
  const joined = (value: Sketch, keys: string[], row: Row): Sketch => {
    if (typeof value !== 'object' || value === null) return value;
    const copy = copies.get(value) ?? copyOf(value, keys, row);
    copies.set(value, copy);
    originals.set(copy as object, withoutJoins(value));
    return copy;
  };
  const copyOf = (value: Sketch, keys: string[], row: Row): Sketch => {
    const [key, ...rest] = keys;
    if (!isSketchObject(value)) return (value as Sketch[]).map((item) => joined(item, keys, row));
    if (key !== undefined) return { ...value, [key]: joined(memberOf(value, key), rest, row) };
    const ids = isOwnKey ? row.key : cellAt(value, by);
    const records = itemsOf(ids).flatMap((id) => found(id, row));
    return { ...value, [name]: join.many || Array.isArray(ids) ? records : records[0] };
  };
  const result = rows.map((row): Row => ({ ...row, value: joined(row.value, path, row) }));
  if (!hasMatch) throw fail(`no id in "${join.by}" is in the other table; name its column of ids in "key"`);
  return { rows: result, miss };
}

function indexOf(others: Row[], { by, key, many }: Join, fail: Fail): Map<string, Row[]> {
  const isKeyed = others[0]?.key !== undefined;
  if (isKeyed && (key === '$key' || (key === undefined && !many))) return groupBy(others, (row) => String(row.key));
  const values = others.map(({ value }) => value);
  const column = findColumn(values, key ?? by);
  if (Array.isArray(column)) return groupBy(others, ({ value }) => String(cellAt(value, column)));
  if (key !== undefined) throw fail(`the other table has no column "${key}"${column.fix}`, 'key');
  throw fail(`the other table has no column "${by}"; name its column of ids in "key"${column.fix}`);
}
