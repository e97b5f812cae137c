import { setImmediate } from 'node:timers/promises';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { CasewrightError, messageOf } from '../../base/errors.js';
import { encryptedError } from '../../files/office-file.js';
import { type PdfPage, wordMender } from './ligatures.js';
import type { Line } from './line.js';
import { linesOf, RIGHT_TO_LEFT, type Run } from './lines.js';

const MAX_PAGES = 2000;

export interface Page {
  height: number;
  /** In the order in which the file draws them, which for nearly every producer is the order of reading. */
  lines: Line[];
}

export async function readPages(bytes: Buffer, file: string, signal?: AbortSignal): Promise<Page[]> {
  const invalid = (fault: string): CasewrightError => new CasewrightError('file_invalid', `${file}: ${fault}`);
  const pages: Page[] = [];
  try {
    const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, maxImageSize: 1 });
    try {
      if (pdf.numPages > MAX_PAGES) throw invalid(`more than the limit of ${MAX_PAGES} pages; split it`);
      for (let number = 1; number <= pdf.numPages; number++) {
        await setImmediate(undefined, { signal });
        const page = await pdf.getPage(number);
        pages.push(await pageOf(page));
        page.cleanup();
      }
    } finally {
      await pdf.loadingTask.destroy();
    }
  } catch (cause) {
    if (CasewrightError.isInstance(cause) || signal?.aborted) throw cause;
    if ((cause as Error).name === 'PasswordException') throw encryptedError(file);
    throw invalid(`not a readable PDF (${messageOf(cause)}); export it again`);
  }
  if (pages.every(({ lines }) => lines.length === 0))
    throw invalid('it has no text, as with a scan; run it through OCR first');
  return pages.slice(pages.findIndex(({ lines }) => lines.length > 0));
}

async function pageOf(page: PdfPage): Promise<Page> {
  const { Util } = await getResolvedPDFJS();
  const { height, transform } = page.getViewport({ scale: 1 });
  const parts = partsIn(await page.getStructTree().catch(() => null));
  const marks: { id?: string; tag?: string }[] = [];
  const runs: Run[] = [];
  for (const item of (await page.getTextContent({ includeMarkedContent: true })).items) {
    if (!('str' in item)) {
      if (item.type === 'endMarkedContent') marks.pop();
      else marks.push(item);
      continue;
    }
    const [across = 0, up = 0, , , left = 0, y = 0] = Util.transform(transform, item.transform) as number[];
    // Slanted text is a watermark, or runs along the edge.
    if (item.str.trim() === '' || Math.abs(up) > Math.abs(across) / 10) continue;
    const part = parts.get(marks.findLast(({ id }) => id)?.id ?? '');
    const isArtifact = marks.some(({ tag }) => tag === 'Artifact');
    runs.push({
      text: item.str,
      left,
      right: left + item.width,
      y,
      size: item.height,
      font: item.fontName,
      isArtifact,
      part,
    });
  }
  const lines = linesOf(runs);
  const mend = runs.some(({ text }) => RIGHT_TO_LEFT.test(text)) ? await wordMender(page) : undefined;
  if (mend) for (const line of lines) line.text = line.text.replace(/\p{L}+/gu, mend);
  return { height, lines };
}

interface Tag {
  role?: string;
  id?: string;
  children?: Tag[];
}

/** In a tagged file, for each piece of content: the cell, item or paragraph that holds it. */
function partsIn(root: Tag | null): Map<string, Line['part']> {
  const parts = new Map<string, Line['part']>();
  const visit = ({ role = '', id, children = [] }: Tag, outer: Line['part']): void => {
    const isCell = role === 'TD' || role === 'TH';
    const depth = (outer?.depth ?? 0) + Number(role === 'LI');
    const startsPart = isCell || role === 'LI' || (/^(P|H\d?|Caption)$/.test(role) && !outer?.isCell && depth === 0);
    const part = startsPart && !outer?.isCell ? { isCell, depth } : outer;
    if (id) parts.set(id, part);
    for (const child of children) visit(child, part);
  };
  if (root) visit(root, undefined);
  return parts;
}
