import { isObject, type Json, type JsonObject, type Path } from '../base/json.js';
import { withValue } from '../base/sketch.js';
import type { Field } from '../schema/field.js';

export interface Routed {
  input: Json;
  context: JsonObject;
  /** Each ground-truth value, with its path in the payload. */
  groundTruth: [Path, Json][];
}

/** Splits a payload by its annotations. The three parts, deep-merged, are the payload again. */
export function route(payload: Json, root: Field): Routed {
  let context: Json = {};
  const groundTruth: [Path, Json][] = [];
  const kept = (value: Json, field: Field): Json | undefined => {
    const isRoot = field === root;
    if (!isRoot && field.is('ground-truth')) {
      groundTruth.push([field.path, value]);
      return undefined;
    }
    if (isObject(value) && Object.keys(value).length > 0) {
      const members = Object.entries(value).map(([key, member]) => [key, kept(member, field.member(key))] as const);
      const left = members.filter((entry): entry is [string, Json] => entry[1] !== undefined);
      return left.length > 0 || isRoot ? Object.fromEntries(left) : undefined;
    }
    if (isRoot || !field.is('session-wide')) return value;
    context = withValue(context, field.path, value);
    return undefined;
  };
  const input = kept(payload, root) as Json;
  return { input, context, groundTruth };
}
