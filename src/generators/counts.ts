import { getOwn, setOwn } from '../base/json.js';
import type { Counts } from '../formats/coverage.js';

export function zeros(names: readonly string[]): Counts {
  return Object.fromEntries(names.map((name) => [name, 0]));
}

/** Counts one case under each of the names. */
export function countUnder(counts: Counts, ...names: (string | undefined)[]): void {
  for (const name of new Set(names)) if (name !== undefined) setOwn(counts, name, (getOwn(counts, name) ?? 0) + 1);
}
