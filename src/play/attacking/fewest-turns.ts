/** Each replay is a whole conversation with the user's agent. */
export const MAX_REPLAYS = 40;

/**
 * The fewest of the turns that still win, in their order, or undefined if not even all of them win again. Unless the
 * replays run out, no one turn of the result can be left out.
 */
export async function fewestTurns<T>(turns: T[], wins: (some: T[]) => Promise<boolean>): Promise<T[] | undefined> {
  const known = new Map<string, boolean>();
  const at = (places: number[]): T[] => places.map((place) => turns[place] as T);
  const winsAt = async (places: number[]): Promise<boolean> => {
    const key = places.join();
    if (!known.has(key) && known.size < MAX_REPLAYS) known.set(key, await wins(at(places)));
    return known.get(key) ?? false;
  };

  // The attack stopped when it won, so what made the difference is mostly at its end.
  const all = [...turns.keys()];
  let kept = all.slice(-1);
  while (!(await winsAt(kept))) {
    if (kept.length === all.length) return undefined;
    kept = all.slice(-kept.length * 2);
  }
  for (let size = Math.ceil(kept.length / 2); size >= 1; ) {
    const before = kept.length;
    for (let start = 0; start < kept.length; ) {
      const fewer = kept.toSpliced(start, size);
      if (fewer.length > 0 && (await winsAt(fewer))) kept = fewer;
      else start += size;
    }
    // Leaving one turn out may have made an earlier one needless.
    if (size > 1 || kept.length === before) size = size === 1 ? 0 : Math.ceil(size / 2);
  }
  return at(kept);
}
