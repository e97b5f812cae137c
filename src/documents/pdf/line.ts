/** Across a page, in points. On a page that is read from the right they are mirrored, so `left` is always the start. */
export interface Extent {
  left: number;
  right: number;
}

/** Text on one baseline with no wide gap in it: a line of a paragraph, or of one cell. */
export interface Line extends Extent {
  text: string;
  /** Of the baseline, from the top of the page. */
  y: number;
  size: number;
  font: string;
  /** The file marks it as no part of the content. */
  isArtifact: boolean;
  /** In a tagged file, one object for all the text of a cell, an item or a paragraph. */
  part?: { isCell: boolean; depth: number };
}

export const middleOf = ({ left, right }: Extent): number => (left + right) / 2;
export const overlaps = (a: Extent, b: Extent): boolean => a.left < b.right && b.left < a.right;

export function extentOf(all: Extent[]): Extent {
  return { left: Math.min(...all.map(({ left }) => left)), right: Math.max(...all.map(({ right }) => right)) };
}

/** What starts an item of a list. Word's bullets are in a private range. */
export const BULLET = /^(?:[•◦▪●○■‣·\uf000-\uf0ff\x7f]\s*|[–*-](?:\s+|$)|\(?(?:\d\d?|[a-z])[.)](?:\s+|$))/;
