import { Lexer, type Tokens } from 'marked';
import { type Block, rowBlock, sentencesOf, squeeze } from './block.js';

const FRONT_MATTER = /^---\n([\s\S]*?)\n---\n/;
const ITEM_START = /^[ \t>]*(?:[-*+•]|\d+[.)])[ \t]+(?:\[[ xX]\][ \t]+)?|^[ \t]*>[ \t]?|\n[ \t]*\n/m;

function plain(markdown: string): string {
  return squeeze(
    markdown
      .replace(/!?\[([^\]]{0,300})\]\([^)]{0,500}\)/g, '$1')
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
    if (token.type === 'table') return tableBlocks(token as Tokens.Table);
    const isIndentedText = token.type === 'code' && token.codeBlockStyle === 'indented';
    if (!isIndentedText && !['paragraph', 'list', 'blockquote', 'text'].includes(token.type)) return [];
    return token.raw.split(ITEM_START).map((item) => ({ kind: 'body', sentences: sentencesOf(item, plain) }));
  });
  return title === undefined ? blocks : [{ kind: 'heading', level: 0, text: title }, ...blocks];
}

function tableBlocks({ header, rows, raw }: Tokens.Table): Block[] {
  const lines = raw.split('\n').slice(2);
  const textsOf = (cells: Tokens.TableCell[]): string[] => cells.map(({ text }) => plain(text));
  return rows.map((cells, index) => rowBlock(textsOf(header), textsOf(cells), lines[index]?.trim() ?? ''));
}
