import { getOwn, isObject, type Json, type JsonObject } from '../../base/json.js';
import { compare, type Exact, isExact, toResult } from './exact.js';

/** What an expression gives when it reads an absent field, computes with null or divides by zero. */
export const NO_VALUE = Symbol('no value');

/** JSON, with exact numbers. Times and durations are numbers of seconds. */
export type Value = null | boolean | string | Exact | Value[] | JsonObject;

/** Thrown by an operation that has no value for its arguments. There is only one, since a stack trace is costly. */
export const UNDEFINED_RESULT = new Error('the operation has no value');

export function fail(): never {
  throw UNDEFINED_RESULT;
}

export function asNumber(value: Value | undefined): Exact {
  return isExact(value) ? value : fail();
}

export function asText(value: Value | undefined): string {
  return typeof value === 'string' ? value : fail();
}

export function asList(value: Value | undefined): Value[] {
  return Array.isArray(value) ? value : fail();
}

export function isRecord(value: unknown): value is JsonObject {
  return isObject(value) && !isExact(value);
}

export function areEqual(a: Value | undefined, b: Value | undefined): boolean {
  if (a === b) return true;
  if (isExact(a) && isExact(b)) return compare(a, b) === 0;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => areEqual(item, b[index]));
  }
  if (!isRecord(a) || !isRecord(b) || Object.keys(a).length !== Object.keys(b).length) return false;
  return Object.entries(a).every(([key, member]) => areEqual(member, getOwn(b, key)));
}

/** Text is ordered by code point, which is the order of its UTF-8 bytes. */
export function order(a: Value, b: Value): number {
  if (typeof a === 'string') return Buffer.compare(Buffer.from(a), Buffer.from(asText(b)));
  if (typeof a === 'boolean' && typeof b === 'boolean') return Number(a) - Number(b);
  return compare(asNumber(a), asNumber(b));
}

/** A final result. This is the only place where a number is rounded. */
export function toJson(value: Value): Json | typeof NO_VALUE {
  if (Array.isArray(value)) {
    const items = value.map(toJson);
    return items.includes(NO_VALUE) ? NO_VALUE : (items as Json[]);
  }
  if (!isExact(value)) return value;
  const result = toResult(value);
  return Number.isFinite(result) ? result : NO_VALUE;
}
