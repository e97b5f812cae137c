import { withPlainDigits } from '../../base/digits.js';
import { groupBy } from '../../base/lists.js';
import { endsASentence } from '../block.js';
import type { Line } from './line.js';
import type { Page } from './read-pages.js';

/** Shares of the page's height, at its top and at its foot. */
const MARGIN = 0.13;
const EDGE = 0.065;

const PAGE_NUMBER = /^[^\p{L}\d]*(\p{L}+\.? )?\d{1,4}(( ?\/ ?| \p{L}{1,4} )\d{1,4})?[^\p{L}\d]*$/u;
const COUNTS_PAGES = /\b\d{1,4}( ?\/ ?| \p{L}{1,4} )\d{1,4}[^\p{L}\d]*$/u;

/** The lines on one baseline, near the top or the foot of a page and set apart from the rest. */
interface Strip {
  lines: Line[];
  page: number;
  text: string;
  /** From the nearer edge, as a share of the height. */
  inset: number;
}

/** Each page's lines, without running headers, footers and page numbers. */
export function withoutMargins(pages: Page[], bodySize: number): Line[][] {
  const strips = pages.flatMap(stripsOf);
  const alike = groupBy(
    strips,
    ({ text, lines }) => `${Math.round((lines[0]?.y ?? 0) / 6)} ${text.replace(/\d+/g, '0')}`,
  );
  const recurring = [...alike.values()].filter(recurs).flat();
  const running = new Set(recurring);
  const places = new Set(recurring.map(placeOf));
  const largest = (pages[0]?.lines ?? []).reduce((most, { size }) => Math.max(most, size), 0);
  const isRunning = (strip: Strip): boolean => {
    const { text, inset, lines, page } = strip;
    const size = Math.max(...lines.map((line) => line.size));
    // The largest type on the first page is the title, whatever later pages do with it.
    if (page === 0 && size > bodySize * 1.12 && size >= largest) return false;
    if (
      running.has(strip) ||
      places.has(placeOf(strip)) ||
      (lines.length === 1 && size < bodySize * 1.25 && PAGE_NUMBER.test(text))
    )
      return true;
    const isFoot = (lines[0]?.y ?? 0) > (pages[page]?.height ?? 0) / 2;
    return (
      (inset < EDGE &&
        (Math.round(size) < bodySize || ((isFoot || (page === 0 && size < largest)) && !endsASentence(text)))) ||
      (isFoot && (text.includes('©') || COUNTS_PAGES.test(text)))
    );
  };
  const dropped = new Set(strips.filter(isRunning).flatMap(({ lines }) => lines));
  const isInMargin = ({ y }: Line, height: number): boolean => Math.min(y, height - y) < height * MARGIN;
  return pages.map(({ lines, height }) =>
    lines.filter((line) => !dropped.has(line) && !(line.isArtifact && isInMargin(line, height))),
  );
}

/** A header that names the chapter changes its words, and keeps its place. */
const placeOf = ({ lines: [first] }: Strip): string => `${Math.round(first?.y ?? 0)} ${Math.round(first?.size ?? 0)}`;

/** It is on several pages, and its numbers stay or count the pages. Like pages that each give a price do neither. */
function recurs(strips: Strip[]): boolean {
  const numbersOf = ({ text }: Strip): number[] => text.match(/\d+/g)?.map(Number) ?? [];
  const [first] = strips;
  if (!first || strips.length < 2) return false;
  return numbersOf(first).every((number, at) =>
    [0, 1].some((step) => strips.every((strip) => numbersOf(strip)[at] === number + step * (strip.page - first.page))),
  );
}

function stripsOf({ lines, height }: Page, page: number): Strip[] {
  const rows = [...groupBy(lines, ({ y }) => Math.round(y / 2)).values()].sort(
    (a, b) => (a[0]?.y ?? 0) - (b[0]?.y ?? 0),
  );
  const outermost = (ordered: Line[][]): Line[][] => {
    const insetOf = ([line]: Line[]): number => Math.min(line?.y ?? 0, height - (line?.y ?? 0)) / height;
    const isSetApart = (row: Line[], at: number): boolean =>
      insetOf(row) < MARGIN &&
      Math.abs((ordered[at + 1]?.[0]?.y ?? Infinity) - (row[0]?.y ?? 0)) > (row[0]?.size ?? 0) * 2.1;
    return ordered.slice(0, ordered.slice(0, 3).findIndex(isSetApart) + 1);
  };
  return [...new Set([...outermost(rows), ...outermost(rows.toReversed())])].map((own) => ({
    lines: own,
    page,
    text: withPlainDigits(own.map(({ text }) => text).join(' ')),
    inset: Math.min(own[0]?.y ?? 0, height - (own[0]?.y ?? 0)) / height,
  }));
}
