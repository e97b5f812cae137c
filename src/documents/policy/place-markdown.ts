import { Lexer, type Token, type Tokens } from 'marked';
import type { LineRange } from '../../base/line-range.js';
import { type Block, squeeze } from '../block.js';
import { htmlBlocks } from '../read-html.js';
import { FRONT_MATTER, markdownBlocks, plain } from '../read-markdown.js';
import { splitAtLabels } from './line-breaks.js';
import { lineFinder, type PlacedBlock, quotesOf } from './placed-block.js';

/** Every block of a Markdown or plain text, with its lines. Unlike a document to ask about, a policy keeps its code blocks. */
export function placeMarkdown(text: string): PlacedBlock[] {
  const linesAt = lineFinder(text);
  const start = FRONT_MATTER.exec(text)?.[0].length ?? 0;
  const width = text.split('\n').reduce((widest, line) => Math.max(widest, line.length), 0);
  let end = start;
  return new Lexer().blockTokens(text.slice(start)).flatMap((token) => {
    const raw = token.raw.trim();
    const from = Math.max(end, text.indexOf(raw, end));
    end = from + raw.length;
    const whole = linesAt(from, raw.length);
    if (token.type === 'table') return rowsOf(token as Tokens.Table, whole.first + 2);

    let cursor = 0;
    const place = (quote: string): LineRange => {
      const at = raw.indexOf(quote, cursor);
      if (at < 0) return whole;
      cursor = at + quote.length;
      return linesAt(from + at, quote.length);
    };
    return blocksOf(token, width).map((block) => ({ block, lines: quotesOf(block).map(place) }));
  });
}

function blocksOf(token: Token, width: number): Block[] {
  if (token.type === 'paragraph') return splitAtLabels(token.raw, width).flatMap((piece) => markdownBlocks(piece));
  if (token.type === 'html') return htmlBlocks(token.raw);
  if (token.type !== 'code') return markdownBlocks(token.raw);
  // A prompt is often kept in a fence, and is prose all the same.
  const inner = markdownBlocks((token as Tokens.Code).text);
  return inner.length > 0 ? inner : [statementBlock(squeeze((token as Tokens.Code).text))];
}

function rowsOf({ header, rows }: Tokens.Table, firstLine: number): PlacedBlock[] {
  return rows.map((cells, index) => {
    const labelled = cells.map(({ text }, at) => [plain(header[at]?.text ?? ''), plain(text)]);
    const text = labelled.flatMap(([label, value]) => (value ? [label ? `${label}: ${value}` : value] : [])).join('; ');
    return { block: statementBlock(text, 1), lines: [{ first: firstLine + index, last: firstLine + index }] };
  });
}

function statementBlock(text: string, depth?: number): Block {
  return { kind: 'body', sentences: [{ quote: text, text }], depth };
}
