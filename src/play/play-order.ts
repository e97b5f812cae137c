import type { Case } from '../formats/case.js';

/**
 * The cases with half of the attacks moved behind their twins. Otherwise an agent that goes round a list of refusals
 * would always give attacks one and twins the next, and so seem to tell them apart.
 */
export function inPlayOrder(cases: Case[]): Case[] {
  const ordered = [...cases];
  let pairs = 0;
  for (let index = 0; index + 1 < cases.length; index++) {
    const [first, second] = [cases[index], cases[index + 1]] as [Case, Case];
    if (first.labels.attack === undefined || !first.labels.twins?.some(({ id }) => id === second.id)) continue;
    if (hasOddBitCount(pairs++)) ordered.splice(index, 2, second, first);
    index++;
  }
  return ordered;
}

/** This is the Thue-Morse sequence, which is even-handed and has no period. */
function hasOddBitCount(number: number): boolean {
  return number.toString(2).replaceAll('0', '').length % 2 === 1;
}
