export function cycle<T>(items: readonly T[], turn: number): T {
  return items[turn % items.length] as T;
}

/** The groups come in the order of their first items. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export function* chunksOf<T>(items: Iterable<T>, size: number): Generator<T[]> {
  const chunk: T[] = [];
  for (const item of items) if (chunk.push(item) === size) yield chunk.splice(0);
  if (chunk.length > 0) yield chunk;
}

/** A list whose items may be made only as they are reached, and anew each time. An array is one too. */
export interface Sized<T> extends Iterable<T> {
  readonly length: number;
}

export function mapLazily<T, U>(items: Sized<T>, map: (item: T) => U): Sized<U> {
  return {
    length: items.length,
    *[Symbol.iterator]() {
      for (const item of items) yield map(item);
    },
  };
}

/** The lists one after another, up to `limit` items in all. */
export function joinLazily<T>(lists: Sized<T>[], limit = Infinity): Sized<T> {
  const length = Math.min(
    limit,
    lists.reduce((sum, list) => sum + list.length, 0),
  );
  return {
    length,
    *[Symbol.iterator]() {
      let left = length;
      for (const list of lists) {
        for (const item of list) {
          if (left-- <= 0) return;
          yield item;
        }
      }
    },
  };
}

/** One item of each source in turn, until all are spent. */
export function* roundRobin<T>(sources: Iterable<T>[]): Generator<T> {
  for (let live = sources.map((source) => source[Symbol.iterator]()); live.length > 0; ) {
    for (const source of live) {
      const next = source.next();
      if (next.done) live = live.filter((other) => other !== source);
      else yield next.value;
    }
  }
}

export function take<T>(items: Iterable<T>, count: number): T[] {
  const taken: T[] = [];
  if (count > 0) for (const item of items) if (taken.push(item) >= count) break;
  return taken;
}

/** Adds the item, and says whether the set lacked it. */
export function addIfNew<T>(seen: Set<T>, item: T): boolean {
  return seen.size < seen.add(item).size;
}
