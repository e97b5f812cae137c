const MAX_ENTRIES = 10_000;

/** Remembers a pure function's results. The same few field names and locales come up for every value of every case. */
export function memoized<T>(compute: (key: string) => T): (key: string) => T {
  const results = new Map<string, T>();
  return (key) => {
    if (results.has(key)) return results.get(key) as T;
    if (results.size >= MAX_ENTRIES) results.clear();
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}
