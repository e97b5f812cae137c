import { CasewrightError, messageOf } from '../core/errors.js';
import { MEGABYTE } from '../core/read-text.js';
import { type Block, sentencesOf, squeeze } from './block.js';
import { htmlBlocks } from './read-html.js';

const MAX_PAGES = 2000;
const MAX_UNPACKED_BYTES = 200 * MEGABYTE;

const invalid = (file: string, fault: string): CasewrightError =>
  new CasewrightError('file_invalid', `${file}: ${fault}`);
const encrypted = (file: string): CasewrightError => invalid(file, 'it is encrypted; save a copy without the password');

export async function docxBlocks(bytes: Buffer, file: string): Promise<Block[]> {
  // Word keeps an encrypted document in its old container, not in a ZIP file.
  if (bytes.includes('EncryptedPackage', 0, 'utf16le')) throw encrypted(file);
  if (unpackedSize(bytes) > MAX_UNPACKED_BYTES) {
    throw invalid(file, `it unpacks to more than the limit of ${MAX_UNPACKED_BYTES / MEGABYTE} MB; split it`);
  }
  const { default: mammoth } = await import('mammoth');
  const options = {
    convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
    styleMap: ["p[style-name='Title'] => h1:fresh"],
  };
  try {
    return htmlBlocks((await mammoth.convertToHtml({ buffer: bytes }, options)).value);
  } catch (cause) {
    throw invalid(file, `not a Word document (${messageOf(cause).slice(0, 60)}); save it as .docx again`);
  }
}

/** By the ZIP file's own directory. */
function unpackedSize(bytes: Buffer): number {
  const entry = Buffer.from('PK\u0001\u0002');
  const end = bytes.lastIndexOf('PK\u0005\u0006');
  let total = 0;
  if (end < 0 || end + 20 > bytes.length) return total;
  for (
    let at = bytes.indexOf(entry, bytes.readUInt32LE(end + 16));
    at >= 0 && at + 28 <= end;
    at = bytes.indexOf(entry, at + 46)
  ) {
    total += bytes.readUInt32LE(at + 24);
  }
  return total;
}

interface Line {
  text: string;
  size: number;
  /** From the foot of the page. */
  y: number;
}

export async function pdfBlocks(bytes: Buffer, file: string): Promise<Block[]> {
  const lines = await linesOf(bytes, file);
  if (lines.length === 0) throw invalid(file, 'it has no text, as with a scan; run it through OCR first');
  const bodySize = lines.map(({ size }) => size).sort((a, b) => a - b)[Math.floor((lines.length - 1) / 2)] ?? 0;
  const sizes = [...new Set(lines.map(({ size }) => size))].sort((a, b) => b - a);
  const paragraphs: Line[] = [];
  for (const line of lines.filter(({ text }) => !/^(page )?\d+( of \d+)?$/i.test(text))) {
    const last = paragraphs.at(-1);
    const item = /^[•◦▪\uf0b7–-]\s*/.exec(line.text)?.[0];
    if (last && !item && last.size === line.size && last.y - line.y < line.size * 1.7) {
      Object.assign(last, { text: `${last.text} ${line.text}`, y: line.y });
    } else paragraphs.push({ ...line, text: line.text.slice(item?.length) });
  }
  return paragraphs.map(({ text, size }) =>
    size > bodySize * 1.12 && text.length < 150
      ? { kind: 'heading', level: sizes.indexOf(size) + 1, text }
      : { kind: 'body', sentences: sentencesOf(text) },
  );
}

async function linesOf(bytes: Buffer, file: string): Promise<Line[]> {
  const { getDocumentProxy } = await import('unpdf');
  const lines: Line[] = [];
  try {
    const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
    try {
      if (pdf.numPages > MAX_PAGES) throw invalid(file, `more than the limit of ${MAX_PAGES} pages; split it`);
      for (let number = 1; number <= pdf.numPages; number++) {
        const page = await pdf.getPage(number);
        let line: Line | undefined;
        for (const item of (await page.getTextContent()).items) {
          if (!('str' in item) || item.str === '') continue;
          const [size, y] = [Math.round(item.height), item.transform[5] as number];
          if (line && Math.abs(line.y - y) <= line.size / 2) {
            Object.assign(line, { text: line.text + item.str, size: Math.max(line.size, size) });
          } else {
            line = { text: item.str, size, y };
            lines.push(line);
          }
        }
        page.cleanup();
      }
    } finally {
      await pdf.loadingTask.destroy();
    }
  } catch (cause) {
    if (CasewrightError.isInstance(cause)) throw cause;
    if ((cause as Error).name === 'PasswordException') throw encrypted(file);
    throw invalid(file, `not a readable PDF (${messageOf(cause)}); export it again`);
  }
  return lines.map((line) => ({ ...line, text: squeeze(line.text) })).filter(({ text }) => text !== '');
}
