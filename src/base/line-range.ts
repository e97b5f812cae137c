/** Lines of a document, counted from 1. Both ends are included. */
export interface LineRange {
  first: number;
  last: number;
}

/** `7` or `41-48` */
export function formatLines({ first, last }: LineRange): string {
  return first === last ? String(first) : `${first}-${last}`;
}

/** "line 7" or "lines 41-48" */
export function linesInWords(range: LineRange): string {
  return `${range.first === range.last ? 'line' : 'lines'} ${formatLines(range)}`;
}

/** Reads `7, 41-48`, with any dash. Undefined for anything else. */
export function parseLines(text: string): LineRange[] | undefined {
  const ranges = text.split(',').map((part) => {
    const [, first, last = first] = /^\s*(\d+)\s*(?:\p{Pd}\s*(\d+)\s*)?$/u.exec(part) ?? [];
    return { first: Number(first), last: Number(last) };
  });
  return ranges.every(({ first, last }) => first >= 1 && last >= first) ? ranges : undefined;
}

export function isWithin(inner: LineRange, outer: LineRange): boolean {
  return inner.first >= outer.first && inner.last <= outer.last;
}

/** From the first line of any of them to the last. */
export function spanOf(parts: readonly { lines: LineRange }[]): LineRange {
  return parts.reduce(
    (span, { lines }) => ({ first: Math.min(span.first, lines.first), last: Math.max(span.last, lines.last) }),
    { first: Infinity, last: 0 },
  );
}
