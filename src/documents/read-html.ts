import { DomUtils, ElementType, parseDocument } from 'htmlparser2';
import { type Block, hasDigit, LOWEST_LEVEL, raised, squeeze, visibleSentences } from './block.js';
import { inlineStyles } from './page-styles.js';
import { tableBlocks } from './table.js';
import type { TableCell, TableRow } from './table-header.js';

type HtmlNode = ReturnType<typeof parseDocument>['children'][number];
type HtmlElement = Extract<HtmlNode, { attribs: object }>;

const SKIPPED = /^(script|style|nav|footer|noscript|template|svg|button|select|pre|title|del|s|strike)$/;
const INLINE = /^(a|abbr|b|bdi|code|em|i|ins|mark|small|span|strong|sub|sup|time|u|font)$/;
const HIDING = /display\s*:\s*none|visibility\s*:\s*hidden|line-through/i;
/** What surrounds a page's own text, or was written by its visitors: by its role or class. */
const FURNITURE =
  /(^|\s)(navigation|contentinfo|nav(bar)?|breadcrumbs?|(site-|page-)?footer|comments?(-list|-section)?|(customer-)?reviews?|testimonials?|cookie-(banner|bar|consent|notice))(\s|$)/i;
/** The usual classes for an old price, whose rules are mostly in a linked sheet. */
const STRUCK =
  /(^|\s)(line-through|text-decoration-line-through|strike-?through|(was|old)-price|price-+(was|old))(\s|$)/i;
const NOTE_MARK = /footnote|noteref|\b(fn(ref)?|sup|superscript|align-super)\b/i;
const MAX_SPAN = 100;

const isShown = ({ name, attribs }: HtmlElement): boolean =>
  !SKIPPED.test(name) &&
  !('hidden' in attribs) &&
  !HIDING.test(attribs.style ?? '') &&
  !STRUCK.test(attribs.class ?? '') &&
  (/^(html|body|main)$/.test(name) || !FURNITURE.test(`${attribs.role} ${attribs.class}`));
const isRaised = (element: HtmlElement): boolean =>
  element.name === 'sup' ||
  (INLINE.test(element.name) &&
    (/vertical-align\s*:\s*super/i.test(element.attribs.style ?? '') || isNoteMark(element)));
/** Its number would run into a figure before it. */
const isNoteMark = (element: HtmlElement): boolean =>
  (NOTE_MARK.test(`${element.attribs.class} ${element.attribs.role}`) ||
    (element.attribs.href !== undefined && /\d$/.test(DomUtils.textContent(element.prev ?? [])))) &&
  /^\d\d?$/.test(DomUtils.textContent(element));
/** With no point before them, they would run into the whole part of their price. */
const isCents = (element: HtmlElement): boolean =>
  /(?<![a-z])cents?\b|pence|decimal|fraction/i.test(element.attribs.class ?? '') &&
  /^\d\d$/.test(DomUtils.textContent(element)) &&
  /\d$/.test(DomUtils.textContent(element.prev ?? []));
const childrenOf = ({ children }: HtmlElement, names: RegExp): HtmlElement[] =>
  children.filter((child): child is HtmlElement => 'attribs' in child && names.test(child.name) && isShown(child));

/** What a visitor would read. Quotes are of that text, with its white space collapsed. */
export function htmlBlocks(html: string): Block[] {
  const { children } = parseDocument(html);
  inlineStyles(children);
  const blocks: Block[] = [];
  let text = '';
  const endParagraph = (depth: number): void => {
    if (text.trim() !== '')
      blocks.push({ kind: 'body', sentences: visibleSentences(text.trim()), depth: depth || undefined });
    text = '';
  };
  const visit = (node: HtmlNode, depth: number): void => {
    if (!('attribs' in node) || !isShown(node) || isRaised(node) || isCents(node) || /^(br|input)$/.test(node.name)) {
      text += textOf(node);
      return;
    }
    const { name, attribs } = node;
    if (!INLINE.test(name)) endParagraph(depth);
    const inner = depth + Number(name === 'li');
    if (/^(h[1-6]|dt|summary)$/.test(name)) {
      const level = attribs.class === 'document-title' ? 0 : Number(name[1]) || LOWEST_LEVEL;
      blocks.push({ kind: 'heading', level, text: squeeze(textOf(node)) });
    } else if (name === 'table' && !isLayout(node)) {
      const caption = childrenOf(node, /^caption$/)
        .map(textOf)
        .join(' ');
      for (const block of tableBlocks(rowsOf(node), squeeze(caption))) blocks.push(block);
    } else for (const child of node.children) visit(child, inner);
    if (!INLINE.test(name)) endParagraph(inner);
  };
  for (const child of children) visit(child, 0);
  endParagraph(0);
  const title = squeeze(DomUtils.textContent(DomUtils.findOne(({ name }) => name === 'title', children) ?? []));
  const hasTitle = blocks.some((block) => block.kind === 'heading' && block.level === 1);
  return title && !hasTitle ? [{ kind: 'heading', level: 0, text: title }, ...blocks] : blocks;
}

export const visibleText = (html: string): string => squeeze(parseDocument(html).children.map(textOf).join(''));

function textOf(node: HtmlNode): string {
  if (!('attribs' in node)) return node.type === ElementType.Text ? node.data.replaceAll('\n', ' ') : '';
  if (node.name === 'br') return '\n';
  if (!isShown(node)) return '';
  if (node.name === 'input') return boxOf(node);
  const text = node.children.map(textOf).join('');
  if (isRaised(node) || isCents(node)) return /^\[.*\]$/.test(text) ? '' : raised(text);
  return INLINE.test(node.name) ? text : ` ${text} `;
}

/** A box that is not ticked turns its line round. A ticked one adds nothing to a line, but may be all that a cell holds. */
function boxOf({ attribs, parent }: HtmlElement): string {
  if (attribs.type !== 'checkbox') return ' ';
  if (!('checked' in attribs)) return ' ☐ ';
  return DomUtils.textContent(parent ?? []).trim() === '' ? '✓' : ' ';
}

/** All of its text is in bold type. */
function isBold(cell: HtmlElement): boolean {
  const bold = DomUtils.findAll(({ name }) => name === 'b' || name === 'strong', cell.children);
  return bold.length > 0 && squeeze(DomUtils.textContent(bold)) === squeeze(DomUtils.textContent(cell));
}

/** It arranges a page, and holds no data of its own. */
function isLayout({ attribs, children }: HtmlElement): boolean {
  return attribs.role === 'presentation' || DomUtils.existsOne(({ name }) => /^(table|h[12])$/.test(name), children);
}

function rowsOf(table: HtmlElement): TableRow[] {
  const sections = [table, ...childrenOf(table, /^(thead|tbody|tfoot)$/)];
  const rank = ({ name }: HtmlElement): number => ['thead', 'table', 'tbody', 'tfoot'].indexOf(name);
  return sections
    .sort((a, b) => rank(a) - rank(b))
    .flatMap((section) => {
      const lines = childrenOf(section, /^tr$/).map((line) => childrenOf(line, /^t[dh]$/));
      const rows = lines.map((cells, index) => ({
        cells: [] as TableCell[],
        isHeader:
          section.name === 'thead' ||
          (cells.length > 1 && cells.slice(1).every(({ name }) => name === 'th')) ||
          // Few Word tables mark their header in any other way.
          (index === 0 &&
            cells.length === 2 &&
            cells.every(isBold) &&
            !hasDigit(textOf(cells[1] as HtmlElement)) &&
            lines[1]?.every(isBold) === false),
      }));
      for (const [index, cells] of lines.entries()) {
        let column = 0;
        for (const element of cells) {
          while (rows[index]?.cells[column]) column++;
          const cell = { text: squeeze(textOf(element)) };
          const across = Math.min(MAX_SPAN, Math.max(1, Number.parseInt(element.attribs.colspan ?? '', 10) || 1));
          const down =
            element.attribs.rowspan === '0'
              ? rows.length
              : Math.max(1, Number.parseInt(element.attribs.rowspan ?? '', 10) || 1);
          for (const row of rows.slice(index, index + down))
            for (let at = 0; at < across; at++) row.cells[column + at] = cell;
        }
      }
      return rows;
    });
}
