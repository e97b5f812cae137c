import { readdirSync, realpathSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { CasewrightError, fileFault } from '../base/errors.js';
import { requireAllowed } from '../files/confine.js';
import { MEGABYTE, readBytes, readText } from '../files/read-text.js';
import type { Block } from './block.js';

const MAX_TEXT_BYTES = 10 * MEGABYTE;
const MAX_BINARY_BYTES = 50 * MEGABYTE;

type Reader = (file: string, signal?: AbortSignal) => Promise<Block[]>;

const textOf = (file: string): string => readText(file, MAX_TEXT_BYTES);
const markdown: Reader = async (file) => (await import('./read-markdown.js')).markdownBlocks(textOf(file));
const html: Reader = async (file) => (await import('./read-html.js')).htmlBlocks(textOf(file));
const sheets: Reader = async (file) => (await import('./read-sheets.js')).sheetBlocks(file, MAX_TEXT_BYTES);

const READERS = new Map<string, Reader>([
  ['.md', markdown],
  ['.markdown', markdown],
  ['.mdx', markdown],
  ['.txt', markdown],
  ['.html', html],
  ['.htm', html],
  ['.csv', sheets],
  ['.tsv', sheets],
  ['.xlsx', sheets],
  ['.json', async (file) => (await import('./read-json.js')).jsonBlocks(textOf(file), file)],
  [
    '.pdf',
    async (file, signal) =>
      (await import('./pdf/read-pdf.js')).pdfBlocks(readBytes(file, MAX_BINARY_BYTES), file, signal),
  ],
  ['.docx', async (file) => (await import('./read-word.js')).docxBlocks(readBytes(file, MAX_BINARY_BYTES), file)],
]);

export const DOCUMENT_TYPES: readonly string[] = [...READERS.keys()];

const readerOf = (file: string): Reader | undefined => READERS.get(extname(file).toLowerCase());

export async function readBlocks(file: string, signal?: AbortSignal): Promise<Block[]> {
  const read = readerOf(file);
  if (!read) {
    throw new CasewrightError(
      'file_invalid',
      `${file}: not a kind of document that is read; save it as one of ${DOCUMENT_TYPES.join(', ')}`,
    );
  }
  if (statSync(file, { throwIfNoEntry: false })?.size === 0) {
    throw new CasewrightError('file_invalid', `${file}: the file is empty; add its content, or remove it`);
  }
  return read(file, signal);
}

/** What is no document, and needs no remark when it lies in a folder of them. */
const LITTER = /^[.~]|^(node_modules|__MACOSX|Thumbs\.db|desktop\.ini)$|\.(png|jpe?g|gif|svg|webp|ico|css|js|woff2?)$/i;

/** The files at the paths, in a fixed order, each once. A path that can't be listed goes to `onFault`. */
export function* documentFiles(
  paths: readonly string[],
  onFault: (message: string) => void,
  seen = new Set<string>(),
): Generator<string> {
  for (const path of paths) {
    let inner: string[] | undefined;
    try {
      requireAllowed(path);
      const real = realpathSync(path);
      if (seen.has(real)) continue;
      seen.add(real);
      const stats = statSync(path);
      if (!stats.isFile()) {
        inner = stats.isDirectory()
          ? readdirSync(path)
              .filter((name) => !LITTER.test(name))
              .sort()
          : [];
      }
    } catch (error) {
      onFault(CasewrightError.isInstance(error) ? error.message : `${path}: ${fileFault(error)}`);
      continue;
    }
    if (inner) {
      yield* documentFiles(
        inner.map((name) => join(path, name)),
        onFault,
        seen,
      );
    } else yield path;
  }
}
