import { type getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { RIGHT_TO_LEFT } from './lines.js';

export type PdfPage = Awaited<ReturnType<Awaited<ReturnType<typeof getDocumentProxy>>['getPage']>>;

/**
 * pdf.js turns right-to-left text round letter by letter, also inside one glyph, so that "لا" becomes "ال". The glyphs
 * tell which words that has happened to.
 */
export async function wordMender(page: PdfPage): Promise<(word: string) => string> {
  const { OPS } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await operatorsOf(page);
  const glyphs = argsArray
    .flatMap((args, index) => (fnArray[index] === OPS.showText ? (args[0] as { unicode?: string }[]) : []))
    .flatMap((glyph) => glyph?.unicode ?? [])
    .filter((glyph) => !/^[\p{Mn}\p{Cc}]$/u.test(glyph))
    .reverse();
  const [right, wrong] = [glyphs.join(''), glyphs.map((glyph) => [...glyph].reverse().join('')).join('')];
  return (word) => {
    const at = RIGHT_TO_LEFT.test(word) && !right.includes(word) ? wrong.indexOf(word) : -1;
    return at < 0 ? word : right.slice(at, at + word.length);
  };
}

/** For this, pdf.js needs a method that Node 20 lacks. It is lent only for the call, since it copies and does not move. */
async function operatorsOf(page: PdfPage): ReturnType<PdfPage['getOperatorList']> {
  const prototype = ArrayBuffer.prototype as ArrayBuffer & { transferToFixedLength?: unknown };
  if (prototype.transferToFixedLength) return page.getOperatorList();
  prototype.transferToFixedLength = function (this: ArrayBuffer, length: number): ArrayBuffer {
    return this.slice(0, length);
  };
  try {
    return await page.getOperatorList();
  } finally {
    delete prototype.transferToFixedLength;
  }
}
