/**
 * Gives as many of `ours` as possible a partner of their own that fits, the earlier ones first. The result has the
 * partner of each, or undefined.
 */
export function pairUp<A, B>(
  ours: readonly A[],
  theirs: readonly B[],
  fits: (one: A, other: B) => boolean,
): (B | undefined)[] {
  const choices = ours.map((one) => [...theirs.keys()].filter((index) => fits(one, theirs[index] as B)));
  const owners = new Map<number, number>();
  const place = (one: number, tried: Set<number>): boolean => {
    const own = choices[one] ?? [];
    const isFreed = (other: number): boolean =>
      !tried.has(other) && place(owners.get(other) as number, tried.add(other));
    const taken = own.find((other) => !owners.has(other)) ?? own.find(isFreed);
    if (taken !== undefined) owners.set(taken, one);
    return taken !== undefined;
  };
  for (const one of ours.keys()) place(one, new Set());
  const partners = new Map([...owners].map(([other, one]) => [one, theirs[other]]));
  return ours.map((_, one) => partners.get(one));
}
