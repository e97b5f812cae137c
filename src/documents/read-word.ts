import mammoth from 'mammoth';
import { CasewrightError, messageOf } from '../base/errors.js';
import { checkOfficeFile } from '../files/office-file.js';
import type { Block } from './block.js';
import { htmlBlocks } from './read-html.js';

const OPTIONS = {
  convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
  styleMap: ["p[style-name='Title'] => h1.document-title:fresh", "p[style-name^='List Bullet'] => ul > li:fresh"],
};

/** The library gives merged cells as HTML's, and leaves headers and footers out. */
export async function docxBlocks(bytes: Buffer, file: string): Promise<Block[]> {
  checkOfficeFile(bytes, file);
  try {
    return htmlBlocks((await mammoth.convertToHtml({ buffer: bytes }, OPTIONS)).value);
  } catch (cause) {
    const message = `${file}: not a Word document (${messageOf(cause).slice(0, 60)}); save it as .docx again`;
    throw new CasewrightError('file_invalid', message, { cause });
  }
}
