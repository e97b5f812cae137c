// The dashboard's page uses this file too, so it imports nothing.

const textOf = (value: unknown): string | undefined => JSON.stringify(value);
const memberOf = (item: unknown, key: string): unknown => (item as Record<string, unknown> | null)?.[key];
const proseOf = (item: unknown): unknown => (typeof item === 'string' ? item : memberOf(item, 'text'));

/** From the surest sign that two items are one to the least sure. */
const SIGNS: ((item: unknown) => unknown)[] = [
  (item) => item,
  (item) => memberOf(item, 'id'),
  proseOf,
  (item) => memberOf(item, 'rule'),
  (item) => memberOf(item, 'source'),
];

/**
 * For each item of a list, its index in an edited copy of that list, or -1 if it is gone. An item is followed through a
 * move, a new id or a new text. One with another id and nothing in common is another item, wherever it stands.
 */
export function pairItems(before: readonly unknown[], after: readonly unknown[]): number[] {
  const places = before.map(() => -1);
  const free = new Set(after.keys());
  const pairWhere = (isSame: (old: number, next: number) => boolean): void => {
    for (const old of before.keys()) {
      const next = places[old] === -1 ? [...free].find((one) => isSame(old, one)) : undefined;
      if (next === undefined) continue;
      places[old] = next;
      free.delete(next);
    }
  };
  for (const signOf of SIGNS) {
    const [olds = [], nexts = []] = [before, after].map((list) => list.map((item) => textOf(signOf(item))));
    pairWhere((old, next) => olds[old] !== undefined && olds[old] === nexts[next]);
  }
  pairWhere((old, next) => sharesMostWords(proseOf(before[old]), proseOf(after[next])));
  const isNameless = (item: unknown): boolean => memberOf(item, 'id') === undefined;
  const placeAfter = (old: number): number => (old === 0 ? 0 : (places[old - 1] as number) + 1);
  pairWhere((old, next) => isNameless(before[old]) && isNameless(after[next]) && next === placeAfter(old));
  return places;
}

function sharesMostWords(a: unknown, b: unknown): boolean {
  if (typeof a !== 'string' || typeof b !== 'string') return false;
  const [ours, theirs] = [new Set(a.split(/\s+/)), new Set(b.split(/\s+/))];
  return [...ours].filter((word) => theirs.has(word)).length > Math.max(ours.size, theirs.size) * 0.7;
}
