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

export function* chunksOf<T>(items: readonly T[], size: number): Generator<T[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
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
