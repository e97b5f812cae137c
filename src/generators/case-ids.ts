import type { Kind } from '../core/case.js';
import { sha256 } from '../core/json.js';
import { addIfNew, type Sized } from '../core/lists.js';
import type { Brief } from '../populate/brief.js';

/** A brief, before it has an id. `key` is what the id follows from. */
export type Unnamed = Omit<Brief, 'id' | 'kind'> & { key: string; twins?: { key: string; field: string }[] };

/**
 * Gives each brief its id, and links twins, which must all be among `linked`. An id is short, and longer only where
 * another brief has taken the short one.
 */
export function named(kind: Kind, unnamed: Sized<Unnamed>, linked: Iterable<Unnamed> = unnamed): Sized<Brief> {
  function* briefs(): Generator<Brief> {
    const taken = new Set<number>();
    const newId = (key: string): string => {
      const hash = sha256(key);
      return `${kind[0]}-${hash.slice(0, addIfNew(taken, Number.parseInt(hash.slice(0, 8), 16) | 0) ? 8 : 16)}`;
    };
    const reserved = new Map([...linked].filter(({ twins }) => twins?.length).map(({ key }) => [key, newId(key)]));
    for (const { key, twins = [], ...brief } of unnamed) {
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
  return { length: unnamed.length, [Symbol.iterator]: briefs };
}
