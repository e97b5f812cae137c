import { getAt, isObject, type Json, type JsonObject } from '../base/json.js';

// An agent may send anything, so each of these takes any value, and a dotted path such as `choices.0.delta`.

export const at = (value: Json | undefined, path: string): Json | undefined => getAt(value, path.split('.'));

/** The first that is there and not null. */
export function firstAt(value: Json | undefined, ...paths: string[]): Json | undefined {
  return paths.map((path) => at(value, path)).find((found) => found !== undefined && found !== null);
}

export function textAt(value: Json | undefined, ...paths: string[]): string {
  return paths.map((path) => at(value, path)).find((found) => typeof found === 'string') ?? '';
}

export function listAt(value: Json | undefined, path: string): Json[] {
  const found = at(value, path);
  return Array.isArray(found) ? found : [];
}

export function objectAt(value: Json | undefined, path: string): JsonObject {
  const found = at(value, path);
  return isObject(found) ? found : {};
}

export const hasKeys = (value: Json | undefined): value is JsonObject =>
  isObject(value) && Object.keys(value).length > 0;

export function without(value: Json | undefined, keys: readonly string[]): JsonObject {
  return Object.fromEntries(Object.entries(isObject(value) ? value : {}).filter(([key]) => !keys.includes(key)));
}
