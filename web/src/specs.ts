import { pairItems } from '../../src/base/pair-items.js';
import type { Json, JsonObject } from './api.js';
import { at, isObject, listAt } from './json.js';

/** A spec may be written as bare text. */
export const specsOf = (suite: Json | undefined): JsonObject[] =>
  listAt(suite, 'specs').map((spec) => (isObject(spec) ? spec : { text: spec }));

export const idOf = (spec: Json | undefined, index: number): string => String(at(spec, 'id') ?? `spec-${index + 1}`);

/** Enough of a spec to find it again after it has moved, or been renamed or reworded. */
export const signsOf = ({ id, text, source }: JsonObject): JsonObject =>
  JSON.parse(JSON.stringify({ id, text, source }));

/** Where the spec with these signs is now, or -1. */
export function findSpec(signs: Json | undefined, specs: JsonObject[]): number {
  // With an id on both sides, a spec is never paired by its place alone.
  const named = (spec: Json | undefined, standIn: number): Json => ({ id: [standIn], ...(spec as JsonObject) });
  return pairItems([named(signs, -1)], specs.map(signsOf).map(named))[0] ?? -1;
}
