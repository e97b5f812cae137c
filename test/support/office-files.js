import { strToU8, zipSync } from 'fflate';

/** A one-page PDF. Each line is `[size, text]`, and an empty one is a gap. */
export function pdfWith(lines, { isEncrypted = false } = {}) {
  const content = lines
    .map(([size, text], index) => `BT /F1 ${size} Tf 50 ${780 - index * 14} Td (${text}) Tj ET`)
    .join('\n');
  const key = `<${'ab'.repeat(32)}>`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F1 5 0 R >> >> >>',
    `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
    `<< /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >>`,
  ];
  let body = '%PDF-1.4\n';
  const offsets = objects.map((object, index) => {
    const offset = body.length;
    body += `${index + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(offset).padStart(10, '0')} 00000 n \n`;
  });
  const encryption = isEncrypted ? `/Encrypt 6 0 R /ID [${key} ${key}]` : '';
  return Buffer.from(
    `${body}xref\n0 7\n0000000000 65535 f \n${offsets.join('')}trailer\n<< /Size 7 /Root 1 0 R ${encryption} >>\nstartxref\n${body.length}\n%%EOF\n`,
  );
}

/** A Word document. Each paragraph is `[style, text]`. */
export function docxWith(paragraphs) {
  const body = paragraphs
    .map(([style, text]) => `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`)
    .join('');
  const document = `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`;
  return Buffer.from(zipSync({ 'word/document.xml': strToU8(document) }));
}
