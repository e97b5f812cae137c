import mammoth from 'mammoth';
import { CasewrightError, messageOf } from '../base/errors.js';
import { checkOfficeFile } from '../files/office-file.js';
import type { Block } from './block.js';
import { withoutUnseenRuns } from './office-markup.js';
import { htmlBlocks } from './read-html.js';

const OPTIONS = {
  convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
  styleMap: [
    "p[style-name='Title'] => h1.document-title:fresh",
    // Each level of these styles is a list of its own, so only the name tells how deep an item is.
    ...['List Bullet', 'List Number'].flatMap((name) => [
      ...[2, 3, 4, 5].map(
        (level) => `p[style-name='${name} ${level}'] => ${'ul|ol > li > '.repeat(level - 1)}ul > li:fresh`,
      ),
      `p[style-name^='${name}'] => ul > li:fresh`,
    ]),
  ],
};

/** The library gives merged cells as HTML's, and leaves headers and footers out. */
export async function docxBlocks(bytes: Buffer, file: string): Promise<Block[]> {
  checkOfficeFile(bytes, file);
  try {
    return htmlBlocks((await mammoth.convertToHtml({ buffer: withoutUnseenRuns(bytes) }, OPTIONS)).value);
  } catch (cause) {
    const message = `${file}: not a Word document (${messageOf(cause).slice(0, 60)}); save it as .docx again`;
    throw new CasewrightError('file_invalid', message, { cause });
  }
}
