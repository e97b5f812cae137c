import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import type { Json, JsonObject, Path } from './api.js';

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function at(value: Json | undefined, ...path: Path): Json | undefined {
  return path.reduce<Json | undefined>(
    (inner, key) =>
      typeof inner === 'object' && inner !== null && Object.hasOwn(inner, key) ? (inner as JsonObject)[key] : undefined,
    value,
  );
}

/** The order of keys makes no difference. */
export function isEqual(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => isEqual(item, b[index]));
  return isObject(a) && isObject(b) && [a, b].flatMap(Object.keys).every((key) => isEqual(at(a, key), at(b, key)));
}

export const listAt = (value: Json | undefined, ...path: Path): Json[] => {
  const found = at(value, ...path) ?? [];
  return Array.isArray(found) ? found : [found];
};

/** A copy with the value at the path, or with nothing there. */
export function withAt(root: Json | undefined, [key, ...rest]: Path, value: Json | undefined): Json | undefined {
  if (key === undefined) return value;
  const inner = withAt(at(root, key), rest, value);
  if (Array.isArray(root)) {
    return inner === undefined ? root.toSpliced(Number(key), 1) : root.toSpliced(Number(key), 1, inner);
  }
  const entries = Object.entries({ ...(isObject(root) && root), [key]: inner });
  return Object.fromEntries(entries.filter(([, member]) => member !== undefined)) as JsonObject;
}

/** Every scalar and empty container, by its dotted name. */
export function leavesOf(value: Json | undefined, name = ''): [string, Json][] {
  if (value === undefined) return [];
  const members = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  if (members.length === 0) return name === '' && isObject(value) ? [] : [[name, value]];
  return members.flatMap(([key, member]) =>
    leavesOf(member, Array.isArray(value) ? `${name}[${key}]` : name ? `${name}.${key}` : key),
  );
}

/** What an editor marks: a message, at an offset or at a place in the value. */
export interface Mark {
  message: string;
  offset?: number;
  path?: Path;
}

/** Comments and trailing commas are allowed, as in a schema file. */
export function parseJson(text: string): { value?: Json; fault?: Mark } {
  const errors: ParseError[] = [];
  const value = parse(text, errors, { allowTrailingComma: true }) as Json;
  const [error] = errors;
  if (!error) return { value };
  const line = text.slice(0, error.offset).split('\n').length;
  const what = printParseErrorCode(error.error)
    .replace(/(?<=.)[A-Z]/g, ' $&')
    .toLowerCase();
  return { fault: { message: `Invalid JSON on line ${line}: ${what}.`, offset: error.offset } };
}
