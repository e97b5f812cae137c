import { unzipSync } from 'fflate';
import { DomUtils } from 'htmlparser2';
import { bytesOf, childOf, isOn, parseXml, type Root, type Tag, tagsIn, textOf, zipped } from './office-xml.js';

const TEXT_PARTS = ['word/document.xml', 'word/footnotes.xml', 'word/endnotes.xml'];
const UNSEEN = ['w:vanish', 'w:strike', 'w:dstrike'];
/** A field's value, and text in another direction. The library skips them with all that they hold. */
const WRAPPERS = ['w:fldSimple', 'w:dir', 'w:bdo'];
const NEEDS_CHANGE = /<w:(vanish|d?strike|fldSimple|dir|bdo|ruby|gridBefore)\b|<m:oMath|[\uf020-\uf0ff]/;
const MAX_EMPTY_CELLS = 63;

type Styles = Map<string | undefined, Tag>;

/** A Word document whose plain runs are the text that Word shows. */
export function asWordShowsIt(bytes: Buffer): Buffer {
  const parts = unzipSync(bytes);
  const styleSheet = textOf(parts['word/styles.xml']);
  const marked = TEXT_PARTS.filter((name) => parts[name] && NEEDS_CHANGE.test(textOf(parts[name]) + styleSheet));
  if (marked.length === 0) return bytes;
  const styles: Styles = new Map(tagsIn(parseXml(styleSheet), 'w:style').map((one) => [one.attribs['w:styleId'], one]));
  for (const name of marked) {
    const root = parseXml(textOf(parts[name]));
    for (const run of tagsIn(root, 'w:r')) {
      if (isUnseen(run, styles)) DomUtils.removeElement(run);
      else markSymbol(run);
    }
    unwrap(root);
    for (const row of tagsIn(root, 'w:tr')) fillStart(row);
    parts[name] = bytesOf(root);
  }
  return zipped(parts);
}

/** Hidden or struck out, by hand or by a style. */
function isUnseen(run: Tag, styles: Styles): boolean {
  const lineOf = (reference: Tag | undefined, found: Tag[] = []): Tag[] => {
    const style = reference && styles.get(reference.attribs['w:val']);
    return style && !found.includes(style) ? lineOf(childOf(style, 'w:basedOn'), [...found, style]) : found;
  };
  const own = lineOf(childOf(childOf(run, 'w:rPr'), 'w:rStyle'));
  const paragraphs = lineOf(childOf(childOf(paragraphOf(run), 'w:pPr'), 'w:pStyle'));
  const nearestFirst = [run, ...own, ...paragraphs].map((holder) => childOf(holder, 'w:rPr'));
  const marks = UNSEEN.map((name) => nearestFirst.map((holder) => childOf(holder, name)).find(Boolean));
  return marks.some((mark) => mark && isOn(mark.attribs['w:val'] ?? '1'));
}

function paragraphOf({ parent }: Tag): Tag | undefined {
  if (!parent || !('attribs' in parent)) return undefined;
  return parent.name === 'w:p' ? parent : paragraphOf(parent);
}

const tagOf = (xml: string): Tag => parseXml(xml).children[0] as Tag;

/** Only its font says that a private character is "≤" or a tick. The library looks that up for a `w:sym`. */
function markSymbol(run: Tag): void {
  const [text, font] = [childOf(run, 'w:t'), childOf(childOf(run, 'w:rPr'), 'w:rFonts')?.attribs['w:ascii']];
  const character = DomUtils.textContent(text ?? []);
  if (!text || !font || !/^[\uf020-\uf0ff]$/.test(character)) return;
  const symbol = tagOf('<w:sym/>');
  symbol.attribs = { 'w:font': font, 'w:char': character.charCodeAt(0).toString(16).toUpperCase() };
  DomUtils.replaceElement(text, symbol);
}

/** The library reads what a `w:smartTag` holds, wherever that stands. */
function unwrap(root: Root): void {
  for (const guide of tagsIn(root, 'w:rt')) DomUtils.removeElement(guide);
  for (const name of [...WRAPPERS, 'w:ruby', 'w:rubyBase', 'm:oMathPara'])
    for (const wrapper of tagsIn(root, name)) wrapper.name = 'w:smartTag';
  for (const formula of tagsIn(root, 'm:oMath'))
    DomUtils.replaceElement(formula, tagOf(`<w:r><w:t xml:space="preserve">${onOneLine(formula)}</w:t></w:r>`));
}

/** An equation as it would be typed, so that a half is "(1)/(2)" and never "12". */
function onOneLine(tag: Tag): string {
  if (tag.name === 'm:t') return DomUtils.textContent(tag);
  const inner = tag.children.map((child) => ('attribs' in child ? onOneLine(child) : '')).join('');
  const before = { 'm:num': '', 'm:den': '/', 'm:sup': '^', 'm:sub': '_', 'm:d': '', 'm:rad': '√' }[tag.name];
  return before === undefined || inner === '' ? inner : `${before}(${inner})`;
}

/** A row may start some columns in. Without cells for those, each of its own would stand under the wrong header. */
function fillStart(row: Tag): void {
  const [skipped, first] = [childOf(childOf(row, 'w:trPr'), 'w:gridBefore'), childOf(row, 'w:tc')];
  const count = Math.min(Number(skipped?.attribs['w:val'] ?? 0), MAX_EMPTY_CELLS);
  for (let added = 0; first && added < count; added++) DomUtils.prepend(first, tagOf('<w:tc><w:p/></w:tc>'));
}
