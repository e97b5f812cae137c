import { isWithin, type LineRange, spanOf } from '../base/line-range.js';
import { overlap, wordsOf } from '../base/words.js';
import type { PolicyPart } from '../documents/policy/read-policy.js';

/** Two texts that share this much of their words are one statement, edited. */
const ALIKE = 0.5;
/** How far a statement may stray from its place in the passage, as others are added and removed. */
const STRAY = 4;

export function partsAt(policy: readonly PolicyPart[], range: LineRange): PolicyPart[] {
  return policy.filter(({ lines }) => isWithin(lines, range));
}

/** The lines that a passage has come to, perhaps edited. Undefined if nothing is like it any more. */
export function findPassage(policy: readonly PolicyPart[], texts: string[], was: LineRange): LineRange | undefined {
  const words = policy.map(({ text }) => new Set(wordsOf(text)));
  const wanted = texts.map((text) => new Set(wordsOf(text)));
  const likeness = (offset: number, at: number): number => {
    if (policy[at]?.text === texts[offset]) return 1;
    const share = words[at] ? overlap(wanted[offset] as Set<string>, words[at]) : 0;
    return share >= ALIKE ? share * 0.99 : 0;
  };
  const scoreAt = (start: number): number =>
    texts.reduce((sum, _, offset) => sum + likeness(offset, start + offset), 0);
  const distanceAt = (start: number): number => Math.abs(Number(policy[Math.max(0, start)]?.lines.first) - was.first);

  // A policy repeats itself, so of two places that are as like the passage, the nearer is it.
  const starts = Array.from({ length: policy.length + texts.length - 1 }, (_, index) => index - texts.length + 1);
  const { start, score } = starts
    .map((one) => ({ start: one, score: scoreAt(one), distance: distanceAt(one) }))
    .reduce((best, one) =>
      one.score > best.score || (one.score === best.score && one.distance < best.distance) ? one : best,
    );
  if (score === 0) return undefined;

  const steps = Array.from({ length: STRAY * 2 + 1 }, (_, index) => Math.ceil(index / 2) * (index % 2 ? 1 : -1));
  const found = texts.flatMap((_, offset) => {
    const places = steps.map((step) => start + offset + step);
    const best = places.reduce((a, b) => (likeness(offset, b) > likeness(offset, a) ? b : a));
    return likeness(offset, best) > 0 ? [policy[best] as PolicyPart] : [];
  });
  return spanOf(found);
}
