import { sha256 } from '../base/json.js';
import { addIfNew, type Sized } from '../base/lists.js';
import type { Kind } from '../formats/case.js';
import type { Brief } from '../populate/brief.js';

/** A brief, before it has an id. `key` is what the id follows from. */
export type KeyedBrief<Task = unknown> = Omit<Brief<Task>, 'id' | 'kind'> & {
  key: string;
  twins?: { key: string; field: string }[];
};

/**
 * Gives each brief its id, and links twins, which must all be among `linked`. An id is short, and longer only where
 * another brief has taken the short one.
 */
export function withIds<Task>(
  kind: Kind,
  keyed: Sized<KeyedBrief<Task>>,
  linked: Iterable<KeyedBrief> = keyed,
): Sized<Brief<Task>> {
  function* briefs(): Generator<Brief<Task>> {
    const taken = new Set<number>();
    const newId = (key: string): string => {
      const hash = sha256(key);
      return `${kind[0]}-${hash.slice(0, addIfNew(taken, Number.parseInt(hash.slice(0, 8), 16) | 0) ? 8 : 16)}`;
    };
    const reserved = new Map([...linked].filter(({ twins }) => twins?.length).map(({ key }) => [key, newId(key)]));
    for (const { key, twins = [], ...brief } of keyed) {
      const links = twins.flatMap(({ key: other, field }) =>
        reserved.has(other) ? [{ id: reserved.get(other) as string, field }] : [],
      );
      yield {
        ...brief,
        id: reserved.get(key) ?? newId(key),
        kind,
        labels: links.length > 0 ? { ...brief.labels, twins: links } : brief.labels,
      };
    }
  }
  return { length: keyed.length, [Symbol.iterator]: briefs };
}

/** Whether an id is one that `withIds` gives to this key. */
export function isIdOf(id: string, key: string): boolean {
  return /^.-([0-9a-f]{8}){1,2}$/.test(id) && sha256(key).startsWith(id.slice(2));
}
