import { unzipSync } from 'fflate';
import { DomUtils, ElementType } from 'htmlparser2';
import { spreadsheetLibrary } from '../files/read-workbook.js';
import { raised } from './block.js';
import { bytesOf, childOf, isOn, parseXml, type Root, type Tag, tagsIn, textOf, zipped } from './office-xml.js';

/** A workbook without its hidden rows and columns and its struck-out text, and with raised digits kept raised. */
export function withoutUnseenCells(bytes: Buffer): Buffer {
  const parts = unzipSync(bytes);
  const struck = struckStyles(parseXml(textOf(parts['xl/styles.xml'])));
  const marked = Object.entries(parts).filter(
    ([name, part]) =>
      /^xl\/(sharedStrings|worksheets\/[^/]+)\.xml$/.test(name) &&
      (struck.size > 0 || /hidden=|<strike|superscript/.test(textOf(part))),
  );
  for (const [name, part] of marked) {
    const root = parseXml(textOf(part));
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
