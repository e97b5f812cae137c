import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { DomUtils, ElementType, parseDocument } from 'htmlparser2';
import { spreadsheetLibrary } from '../files/read-workbook.js';
import { raised } from './block.js';

// The libraries that read Word and Excel files take hidden and struck-out text for any other. So it is cut out first.

type Root = ReturnType<typeof parseDocument>;
type Tag = Extract<Root['children'][number], { attribs: object }>;

// Entities stay as they were saved: the workbook's reader garbles one in a formula's text.
const XML = { xmlMode: true, decodeEntities: false };
const OFF = ['0', 'false', 'off'];
const WORD_MARKS = ['w:vanish', 'w:strike', 'w:dstrike'];

const tagsIn = (root: Root | Tag, name: string): Tag[] => DomUtils.getElementsByTagName(name, root.children);
const childOf = (tag: Tag | undefined, name: string): Tag | undefined =>
  tag && DomUtils.getElementsByTagName(name, tag.children, false)[0];
const isOn = (value: string | undefined): boolean => value !== undefined && !OFF.includes(value);

/** A Word document without the text that is hidden or struck out, by hand or by a style. */
export function withoutUnseenRuns(bytes: Buffer): Buffer {
  const parts = unzipSync(bytes);
  const [body, styleSheet] = ['word/document.xml', 'word/styles.xml'].map((name) => textOf(parts[name]));
  if (!/<w:(vanish|d?strike)\b/.test(`${body}${styleSheet}`)) return bytes;
  const styles = new Map(
    tagsIn(parseDocument(styleSheet ?? '', XML), 'w:style').map((one) => [one.attribs['w:styleId'], one]),
  );
  const lineOf = (reference: Tag | undefined, found: Tag[] = []): Tag[] => {
    const style = reference && styles.get(reference.attribs['w:val']);
    return style && !found.includes(style) ? lineOf(childOf(style, 'w:basedOn'), [...found, style]) : found;
  };
  const root = parseDocument(body ?? '', XML);
  for (const run of tagsIn(root, 'w:r')) {
    const own = lineOf(childOf(childOf(run, 'w:rPr'), 'w:rStyle'));
    const paragraphs = lineOf(childOf(childOf(paragraphOf(run), 'w:pPr'), 'w:pStyle'));
    const nearestFirst = [run, ...own, ...paragraphs].map((holder) => childOf(holder, 'w:rPr'));
    const marks = WORD_MARKS.map((name) => nearestFirst.map((holder) => childOf(holder, name)).find(Boolean));
    if (marks.some((mark) => mark && isOn(mark.attribs['w:val'] ?? '1'))) DomUtils.removeElement(run);
  }
  return zipped({ ...parts, 'word/document.xml': bytesOf(root) });
}

function paragraphOf({ parent }: Tag): Tag | undefined {
  if (!parent || !('attribs' in parent)) return undefined;
  return parent.name === 'w:p' ? parent : paragraphOf(parent);
}

/** A workbook without its hidden rows and columns and its struck-out text, and with raised digits kept raised. */
export function withoutUnseenCells(bytes: Buffer): Buffer {
  const parts = unzipSync(bytes);
  const struck = struckStyles(parseDocument(textOf(parts['xl/styles.xml']), XML));
  const marked = Object.entries(parts).filter(
    ([name, part]) =>
      /^xl\/(sharedStrings|worksheets\/[^/]+)\.xml$/.test(name) &&
      (struck.size > 0 || /hidden=|<strike|superscript/.test(textOf(part))),
  );
  for (const [name, part] of marked) {
    const root = parseDocument(textOf(part), XML);
    for (const run of tagsIn(root, 'r')) showRun(run);
    for (const cell of unseenCells(root, struck)) DomUtils.removeElement(cell);
    parts[name] = bytesOf(root);
  }
  return marked.length > 0 ? zipped(parts) : bytes;
}

function isStruck(font: Tag | undefined): boolean {
  const mark = childOf(font, 'strike');
  return mark !== undefined && isOn(mark.attribs.val ?? '1');
}

/** A cell names its style by its place in `cellXfs`, and that names its font. */
function struckStyles(root: Root): Set<number> {
  const [fonts = [], styles = []] = [
    tagsIn(root, 'fonts').flatMap((list) => tagsIn(list, 'font')),
    tagsIn(root, 'cellXfs').flatMap((list) => tagsIn(list, 'xf')),
  ];
  return new Set(styles.flatMap(({ attribs }, index) => (isStruck(fonts[Number(attribs.fontId)]) ? index : [])));
}

function showRun(run: Tag): void {
  const font = childOf(run, 'rPr');
  if (isStruck(font)) DomUtils.removeElement(run);
  if (childOf(font, 'vertAlign')?.attribs.val !== 'superscript') return;
  for (const node of childOf(run, 't')?.children ?? [])
    if (node.type === ElementType.Text) node.data = node.data.replace(/(?<!&#\w*)\d/g, raised);
}

function unseenCells(sheet: Root, struck: Set<number>): Tag[] {
  const hidden = tagsIn(sheet, 'col').filter(({ attribs }) => isOn(attribs.hidden));
  const { utils } = spreadsheetLibrary();
  const isUnseen = ({ attribs: { r: address = '', s: style } }: Tag): boolean => {
    const column = utils.decode_cell(address).c + 1;
    const isHidden = hidden.some(({ attribs: { min, max } }) => column >= Number(min) && column <= Number(max));
    return isHidden || struck.has(Number(style));
  };
  return tagsIn(sheet, 'row').flatMap((row) =>
    tagsIn(row, 'c').filter((cell) => isOn(row.attribs.hidden) || isUnseen(cell)),
  );
}

const textOf = (part: Uint8Array | undefined): string => (part ? strFromU8(part) : '');
const bytesOf = (root: Root): Uint8Array<ArrayBuffer> => strToU8(DomUtils.getOuterHTML(root, XML));
const zipped = (parts: Record<string, Uint8Array>): Buffer => Buffer.from(zipSync(parts, { level: 0 }));
