import { createHash } from 'node:crypto';

export type Scalar = string | number | boolean | null;
export type Json = Scalar | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}
export type Path = readonly (string | number)[];

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Users' keys include `constructor` and `__proto__`, so members are read and written as own properties. */
export function getOwn<T>(object: Readonly<Record<string, T>> | undefined, key: string | number): T | undefined {
  return object !== undefined && Object.hasOwn(object, key) ? object[key] : undefined;
}

export function setOwn<T>(object: Record<string, T>, key: string | number, value: T): void {
  if (key !== '__proto__') object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

export function getAt(root: Json | undefined, path: Path): Json | undefined {
  let value = root;
  for (const key of path) {
    if (typeof value !== 'object' || value === null) return undefined;
    value = getOwn(value as JsonObject, key);
  }
  return value;
}

/** Objects merge member by member; anything else is replaced. */
export function deepMerge(base: Json, overlay: Json): Json {
  if (!isObject(base) || !isObject(overlay)) return overlay;
  const merged = { ...base };
  for (const [key, value] of Object.entries(overlay)) setOwn(merged, key, deepMerge(getOwn(base, key) ?? null, value));
  return merged;
}

/** Every scalar and every empty container, with its path. With `wholeLists`, a list counts as one value. */
export function leavesOf(value: Json, wholeLists = false, path: Path = []): [Path, Json][] {
  const isLeaf = typeof value !== 'object' || value === null || (wholeLists && Array.isArray(value));
  const members = isLeaf ? [] : Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  if (members.length === 0) return [[path, value]];
  return members.flatMap(([key, member]) => leavesOf(member, wholeLists, [...path, key]));
}

/** `order.items[0].sku` */
export function formatPath(path: Path): string {
  return path.map((key, index) => (typeof key === 'number' ? `[${key}]` : index === 0 ? key : `.${key}`)).join('');
}

export function startsWithPath(path: Path, prefix: Path): boolean {
  return prefix.length <= path.length && prefix.every((key, index) => key === path[index]);
}

/** Whether the path lies in one of the others, or one of them in it. */
export function touchesAny(path: Path, others: Path[]): boolean {
  return others.some((other) => startsWithPath(path, other) || startsWithPath(other, path));
}

/** JSON with sorted keys: equal values give equal text. */
export function canonical(value: unknown): string {
  return JSON.stringify(sorted(value));
}

/** Several times as quick as a replacer, which takes `JSON.stringify` off its fast path. */
function sorted(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(sorted);
  const copy: Record<string, unknown> = {};
  for (const key of Object.keys(value).sort()) setOwn(copy, key, sorted((value as JsonObject)[key]));
  return copy;
}

export function jsonEqual(a: unknown, b: unknown): boolean {
  return a === b || (typeof a === 'object' && typeof b === 'object' && isWrittenAlike(a, b));
}

/** As `canonical(a) === canonical(b)`, but it writes out only the leaves that differ. */
function isWrittenAlike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return canonical(a) === canonical(b);
  if (Array.isArray(a) !== Array.isArray(b)) return false;
  if (Array.isArray(a)) {
    const others = b as unknown[];
    return a.length === others.length && a.every((item, at) => isWrittenAlike(item ?? null, others[at] ?? null));
  }
  const [ours, theirs] = [a as JsonObject, b as JsonObject];
  return (
    Object.keys(ours).every((key) => isWrittenAlike(ours[key], getOwn(theirs, key))) &&
    Object.keys(theirs).every((key) => Object.hasOwn(ours, key) || canonical(theirs[key]) === undefined)
  );
}

export function sha256(value: unknown): string {
  return createHash('sha256').update(canonical(value)).digest('hex');
}

export function uniqueValues<T>(values: readonly T[]): T[] {
  return [...new Map(values.map((value) => [canonical(value), value])).values()];
}
