import type { LineRange } from '../../base/line-range.js';
import type { Block } from '../block.js';

/** A block, with the lines of its heading or of each of its sentences. */
export interface PlacedBlock {
  block: Block;
  lines: LineRange[];
}

/** The texts of a block as its file has them, in the order of `PlacedBlock.lines`. */
export function quotesOf(block: Block): string[] {
  if (block.kind === 'heading') return [block.text];
  return block.whole ? [block.whole.quote] : block.sentences.map(({ quote }) => quote);
}

/** Gives the lines that a stretch of the text lies on. */
export function lineFinder(text: string): (start: number, length: number) => LineRange {
  const breaks = [...text.matchAll(/\n/g)].map(({ index }) => index);
  const lineAt = (offset: number): number => {
    let [low, high] = [0, breaks.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((breaks[middle] as number) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
  return (start, length) => ({ first: lineAt(start), last: lineAt(start + Math.max(0, length - 1)) });
}
