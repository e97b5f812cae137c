import { isSketchObject, memberOf, type Sketch } from '../base/sketch.js';
import { suggest } from '../base/words.js';
import { columnKey } from '../files/sheet.js';

/** A record of the user's. An empty cell of a table is `ABSENT`. */
export interface Row {
  value: Sketch;
  place: string;
  key?: string;
}

/** The keys that lead to a column among the values, or else how a message about it should end. */
export function findColumn(values: Sketch[], column: string): string[] | { fix: string } {
  const [head = '', ...rest] = column.split('.');
  const isIndex = /^\d+$/.test(head) && values.some(Array.isArray);
  const names = isIndex ? [head] : namesIn(values);
  const [wholes, firsts] = [columnsLike(column, names), columnsLike(head, names)];
  const rivals = [wholes, firsts].find(({ length }) => length > 1);
  if (rivals && wholes.length !== 1) return { fix: `; it may mean "${rivals.join('" or "')}", so write one of those` };
  const [whole, first] = [wholes[0], firsts[0]];
  if (whole === column || first === undefined || rest.length === 0) {
    return whole === undefined ? { fix: suggest(head, names) } : [whole];
  }
  const inner = findColumn(
    values.map((value) => cellAt(value, [first])),
    rest.join('.'),
  );
  if (Array.isArray(inner)) return [first, ...inner];
  return whole === undefined ? inner : [whole];
}

/** The columns that a name may mean, by the closest match that there is: "stay" is `Stay` before it is `Stay (€)`. */
export function columnsLike(name: string, columns: string[]): string[] {
  const spellings = [(text: string): string => text, (text: string): string => text.toLowerCase(), columnKey];
  const matches = spellings.map((spelt) => columns.filter((column) => spelt(column) === spelt(name)));
  return matches.find(({ length }) => length > 0) ?? [];
}

/** A path that meets a list goes on in each of its items, unless it names one by its number. */
export function cellAt(value: Sketch, keys: readonly string[]): Sketch {
  const [key] = keys;
  if (key === undefined) return value;
  if (!Array.isArray(value) || /^\d+$/.test(key)) return cellAt(memberOf(value, key), keys.slice(1));
  return value.flatMap((item) => itemsOf(cellAt(item, keys))).filter((cell) => cell !== undefined);
}

export const itemsOf = (value: Sketch): Sketch[] => (Array.isArray(value) ? value : [value]);

function namesIn(values: Sketch[]): string[] {
  const names = new Set<string>();
  for (const value of values.flat(1)) if (isSketchObject(value)) for (const name in value) names.add(name);
  return [...names];
}
