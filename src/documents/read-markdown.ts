import { Lexer, type Tokens } from 'marked';
import { chunksOf } from '../base/lists.js';
import { type Block, raised, sentencesOf, squeeze } from './block.js';
import { htmlBlocks } from './read-html.js';
import { tableBlocks } from './table.js';
import type { TableRow } from './table-header.js';

export const FRONT_MATTER = /^---\n([\s\S]*?)\n---\n/;
const ITEM_START = /(^[ \t>]*(?:[-*+•]|\d+[.)])[ \t]+(?:\[[ xX]\][ \t]+)?|^[ \t]*>[ \t]?|\n[ \t]*\n)/m;

export function plain(markdown: string): string {
  return squeeze(
    markdown
      .replace(/!?\[([^\]]{0,300})\]\([^)]{0,500}\)/g, '$1')
      .replace(/~~[^~]{1,200}~~|\[\^\w{1,20}\]/g, '')
      .replace(/<(del|s|strike)>[^<]{0,300}<\/\1>/gi, '')
      .replace(/<sup>(\d{1,3})<\/sup>/g, (_, mark: string) => raised(mark))
      .replace(/<br ?\/?>/gi, ' ')
      .replace(/<\/?[a-z][^>]{0,300}>|\*\*|__|`/gi, '')
      .replace(/(?<![\w*])[*_](?=\S)([^*_]{1,200})[*_](?!\w)/g, '$1')
      .replace(/\\([^\w\s])/g, '$1'),
  );
}

/** Plain text is read the same way: its paragraphs, lists and underlined headings are Markdown's too. */
export function markdownBlocks(text: string): Block[] {
  const title = /^title:\s*["']?(.+?)["']?$/m.exec(FRONT_MATTER.exec(text)?.[1] ?? '')?.[1];
  const tokens = new Lexer().blockTokens(text.replace(FRONT_MATTER, ''));
  const blocks = tokens.flatMap((token): Block[] => {
    if (token.type === 'heading') return [{ kind: 'heading', level: token.depth, text: plain(token.text) }];
    if (token.type === 'table') return tableBlocks(rowsOf(token as Tokens.Table));
    // Markdown has no merged cells, so such a table is written in HTML.
    if (token.type === 'html' && /<table\b/i.test(token.raw)) return htmlBlocks(token.raw);
    const isIndentedText = token.type === 'code' && token.codeBlockStyle === 'indented';
    if (!isIndentedText && !['paragraph', 'list', 'blockquote', 'text'].includes(token.type)) return [];
    return itemsOf(token.raw);
  });
  return title === undefined ? blocks : [{ kind: 'heading', level: 0, text: title }, ...blocks];
}

/** Splitting keeps each start, which holds an item's indentation and mark. */
function itemsOf(raw: string): Block[] {
  const pieces = ['', ...raw.split(ITEM_START)];
  const items = [...chunksOf(pieces, 2)];
  // With no tick at all, it is a list of things to do.
  const isChoice = items.some(([start = '']) => /\[x\]/i.test(start));
  return items.map(([start = '', item = '']) => ({
    kind: 'body',
    sentences: sentencesOf(item, (quote) => (isChoice && start.includes('[ ]') ? '☐ ' : '') + plain(quote)),
    depth: /[^\s>]/.test(start) ? start.search(/[^\s>]/) + 1 : undefined,
  }));
}

function rowsOf({ header, rows, raw }: Tokens.Table): TableRow[] {
  const lines = raw.split('\n').toSpliced(1, 1);
  return [header, ...rows].map((cells, index) => ({
    cells: cells.map(({ text }) => ({ text: plain(text) })),
    isHeader: index === 0,
    quote: lines[index]?.trim() ?? '',
  }));
}
