import { DomUtils, parseDocument } from 'htmlparser2';
import mammoth from 'mammoth';
import { CasewrightError, messageOf } from '../base/errors.js';
import { checkOfficeFile } from '../files/office-file.js';
import type { Block } from './block.js';
import { htmlBlocks } from './read-html.js';
import { asWordShowsIt } from './word-markup.js';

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
    const { value } = await mammoth.convertToHtml({ buffer: asWordShowsIt(bytes) }, OPTIONS);
    return htmlBlocks(withNotesInPlace(value));
  } catch (cause) {
    const message = `${file}: not a Word document (${messageOf(cause).slice(0, 60)}); save it as .docx again`;
    throw new CasewrightError('file_invalid', message, { cause });
  }
}

/** The library lists footnotes and endnotes last, where they would be taken for part of the last section. */
function withNotesInPlace(html: string): string {
  if (!/id="(foot|end)note-/.test(html)) return html;
  const root = parseDocument(html);
  const notes = DomUtils.findAll(({ attribs }) => /^(foot|end)note-\d+$/.test(attribs.id ?? ''), root.children);
  const marks = new Map(
    root.children.flatMap((block) =>
      DomUtils.getElementsByTagName('a', block).map(({ attribs }) => [attribs.href, block] as const),
    ),
  );
  for (const note of notes.toReversed()) {
    const block = marks.get(`#${note.attribs.id}`);
    if (!block || block === note.parent) continue;
    for (const link of DomUtils.findAll(({ attribs }) => /^#\w+note-ref-/.test(attribs.href ?? ''), note.children))
      DomUtils.removeElement(link);
    note.name = 'div';
    DomUtils.append(block, note);
  }
  return DomUtils.getOuterHTML(root);
}
