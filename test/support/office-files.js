import { utils, write } from '@e965/xlsx';
import { strToU8, zipSync } from 'fflate';

/** A PDF. Each line is `[size, text]`, and an empty one is a gap. `[size, text, x, y]` is placed, from the top left. */
export function pdfWith(lines, { isEncrypted = false, morePages = [] } = {}) {
  const contents = [lines, ...morePages].map((page) =>
    page
      .map(
        ([size, text, x = 50, y], index) => `BT /F1 ${size} Tf ${x} ${842 - (y ?? 62 + index * 14)} Td (${text}) Tj ET`,
      )
      .join('\n'),
  );
  const key = `<${'ab'.repeat(32)}>`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Kids [${contents.map((_, page) => `${5 + page * 2} 0 R`).join(' ')}] /Count ${contents.length} >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
    `<< /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >>`,
    ...contents.flatMap((content, page) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents ${6 + page * 2} 0 R /Resources << /Font << /F1 3 0 R >> >> >>`,
      `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    ]),
  ];
  let body = '%PDF-1.4\n';
  const offsets = objects.map((object, index) => {
    const offset = body.length;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(offset).padStart(10, '0')} 00000 n \n`;
  });
  const encryption = isEncrypted ? `/Encrypt 4 0 R /ID [${key} ${key}]` : '';
  return Buffer.from(
    `${body}xref\n0 ${objects.length + 1}\n0000000000 65535 f \n${offsets.join('')}trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${encryption} >>\nstartxref\n${body.length}\n%%EOF\n`,
  );
}

/** A Word document. Each paragraph is `[style, ...runs]`, and a run is a text or `[text, properties]`. `styles` is XML. */
export function docxWith(paragraphs, styles) {
  const runOf = ([text, properties = '']) =>
    `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
  const body = paragraphs
    .map(
      ([style, ...runs]) =>
        `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr>${runs.map((run) => runOf([run].flat())).join('')}</w:p>`,
    )
    .join('');
  return docxOfXml(body, styles && { styles });
}

/** A Word document from the XML of its body, and of its other parts by their names. */
export function docxOfXml(body, others) {
  const spaces = `xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:m="urn:math"`;
  const parts = Object.entries({ document: `<w:body>${body}</w:body>`, ...others }).map(([name, content]) => [
    `word/${name}.xml`,
    strToU8(`<w:${name} ${spaces}>${content}</w:${name}>`),
  ]);
  return Buffer.from(zipSync(Object.fromEntries(parts)));
}

/** A workbook. Each sheet is a list of rows; a cell is a value, or `[number, format]`. `merges` are as in `A1:B2`. */
export function xlsxWith(sheets, { merges = [] } = {}) {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets)) {
    const cellOf = (cell) => (Array.isArray(cell) ? { t: 'n', v: cell[0], z: cell[1] } : cell);
    const sheet = utils.aoa_to_sheet(rows.map((row) => row.map(cellOf)));
    utils.book_append_sheet(book, { ...sheet, '!merges': merges.map(utils.decode_range) }, name);
  }
  return write(book, { type: 'buffer', bookType: 'xlsx' });
}
