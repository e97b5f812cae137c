import { spreadsheetLibrary } from './read-workbook.js';

export interface Tab {
  name: string;
  /** In characters. A column of width 0 is hidden. */
  widths: number[];
  /** The first is the header. */
  rows: string[][];
}

/** What Excel holds in one cell. */
export const MAX_CELL_LENGTH = 32_767;

const WRAPPING =
  '<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>';
const FROZEN_HEADER = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';

/** An .xlsx file in which every cell is text, and so never a formula. Cells wrap, and the header stays in view. */
export function workbookBytes(tabs: Tab[]): Buffer {
  const { utils, write, CFB } = spreadsheetLibrary();
  const book = utils.book_new();
  for (const { name, widths, rows } of tabs) {
    const sheet = utils.aoa_to_sheet(rows.map((row) => row.map((cell) => cell || null)));
    sheet['!cols'] = widths.map((width) => (width === 0 ? { wch: 20, hidden: true } : { wch: width }));
    utils.book_append_sheet(book, sheet, name);
  }
  // The library writes neither wrapping nor frozen rows, so those go into its XML afterwards.
  const zip = CFB.read(write(book, { type: 'buffer', bookSST: true }), { type: 'buffer' });
  const edit = (path: string, change: (xml: string) => string): void => {
    const xml = Buffer.from(CFB.find(zip, path).content).toString();
    CFB.utils.cfb_add(zip, path, Buffer.from(change(xml)));
  };
  edit('/xl/styles.xml', (xml) =>
    xml.replace(/<cellXfs count="1">(.*?)<\/cellXfs>/, `<cellXfs count="2">$1${WRAPPING}</cellXfs>`),
  );
  for (const index of tabs.keys()) {
    edit(`/xl/worksheets/sheet${index + 1}.xml`, (xml) =>
      xml
        .replace(/(<sheetView [^>]*)\/>/, `$1>${FROZEN_HEADER}</sheetView>`)
        .replaceAll('<col ', '<col style="1" ')
        .replaceAll('<c ', '<c s="1" '),
    );
  }
  return Buffer.from(CFB.write(zip, { type: 'buffer', fileType: 'zip', compression: true }));
}

/** Each program that saves a workbook puts its own set of files in it. */
export function haveSameParts(a: Buffer, b: Buffer): boolean {
  const partsOf = (bytes: Buffer): string => spreadsheetLibrary().CFB.read(bytes, { type: 'buffer' }).FullPaths.join();
  return partsOf(a) === partsOf(b);
}
