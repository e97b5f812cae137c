import type { Kind } from '../core/case.js';
import { sha256 } from '../core/json.js';
import type { Brief } from '../populate/brief.js';

/** A brief, before it has an id. `key` is what the id follows from. */
export type Unnamed = Omit<Brief, 'id' | 'kind'> & { key: string; twins?: { key: string; field: string }[] };

/** Gives each brief its id, and links twins. An id is short, and longer only where an earlier brief has the short one. */
export function named(kind: Kind, unnamed: Unnamed[]): Brief[] {
  const taken = new Set<number>();
  const ids = unnamed.map(({ key }) => {
    const hash = sha256(key);
    const isNew = taken.size < taken.add(Number.parseInt(hash.slice(0, 8), 16)).size;
    return `${kind[0]}-${hash.slice(0, isNew ? 8 : 16)}`;
  });
  const idsOfTwins = new Map(unnamed.flatMap(({ key, twins }, index) => (twins?.length ? [[key, ids[index]]] : [])));
  return unnamed.map(({ key: _, twins = [], ...brief }, index) => {
    const linked = twins.flatMap(({ key, field }) =>
      idsOfTwins.has(key) ? [{ id: idsOfTwins.get(key) as string, field }] : [],
    );
    return {
      ...brief,
      id: ids[index] as string,
      kind,
      labels: linked.length > 0 ? { ...brief.labels, twins: linked } : brief.labels,
    };
  });
}
