import { DomUtils, parseDocument } from 'htmlparser2';
import type { LineRange } from '../../base/line-range.js';
import type { Block } from '../block.js';
import { lineFinder, type PlacedBlock, quotesOf } from './placed-block.js';

const MARKUP = /<!--[\s\S]*?-->|<(script|style|nav|head)\b[\s\S]*?<\/\1>|<[^<>]*>/gi;

/** Spaces and punctuation differ between a file and the text that is read from it. Its letters and digits don't. */
const bare = (text: string): string => text.normalize('NFKC').replace(/[^\p{L}\p{N}\n]+/gu, '');

/** An HTML file's text, on the lines that it has in the file. */
export function withoutMarkup(html: string): string {
  const visible = html.replace(MARKUP, (markup) => markup.replace(/[^\n]+/g, ''));
  return DomUtils.textContent(parseDocument(visible));
}

/**
 * Finds the blocks in the text that they were read from. Undefined where its lines can't tell them apart, as in a file
 * that is all on one line.
 */
export function placeInSource(blocks: Block[], source: string): PlacedBlock[] | undefined {
  const rows = bare(source).split('\n');
  const letters = rows.join('');
  // Offsets into `letters`, as lines: each line's last letter stands for its break.
  const filled = rows.flatMap((row, index) => (row === '' ? [] : [{ line: index + 1, length: row.length }]));
  const filledAt = lineFinder(filled.map(({ length }) => `${' '.repeat(length - 1)}\n`).join(''));
  let cursor = 0;
  let previous: LineRange = { first: 1, last: 1 };
  let lastQuote: string | undefined;
  const place = (quote: string): LineRange => {
    const wanted = bare(quote).replaceAll('\n', '');
    // The cells of a CSV row all quote the row. What the file lacks, such as a title, stands with what came before.
    const at = wanted === '' || quote === lastQuote ? -1 : letters.indexOf(wanted, cursor);
    lastQuote = quote;
    if (at < 0) return previous;
    cursor = at + wanted.length;
    const { first, last } = filledAt(at, wanted.length);
    previous = { first: filled[first - 1]?.line ?? 1, last: filled[last - 1]?.line ?? 1 };
    return previous;
  };
  const placed = blocks.map((block) => {
    lastQuote = undefined;
    const isTitle = block.kind === 'heading' && block.level === 0;
    return { block, lines: isTitle ? [previous] : quotesOf(block).map(place) };
  });
  const starts = placed.flatMap(({ lines: [own] }) => own?.first ?? []);
  return new Set(starts).size * 2 > starts.length ? placed : undefined;
}
