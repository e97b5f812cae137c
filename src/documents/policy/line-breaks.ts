import { endsASentence } from '../block.js';

const MAX_LABEL_LENGTH = 60;
/** A line that wraps is nearly as wide as the widest. */
const FULL = 0.8;

/**
 * Cuts a paragraph around each short line that stands alone, such as a heading with no blank line below it. Markdown
 * would run it into the next sentence. `width` is that of the document's widest line.
 */
export function splitAtLabels(paragraph: string, width: number): string[] {
  const lines = paragraph.split('\n');
  const pieces: string[][] = [[]];
  for (const [index, line] of lines.entries()) {
    const open = pieces.at(-1) as string[];
    const startsAfresh = open.length === 0 || endsASentence((open.at(-1) as string).trim());
    if (startsAfresh && standsAlone(line.trimEnd(), lines[index + 1] ?? '', width)) pieces.push([line], []);
    else open.push(line);
  }
  return pieces.filter((piece) => piece.length > 0).map((piece) => piece.join('\n'));
}

function standsAlone(line: string, next: string, width: number): boolean {
  const word = /^[\p{Lu}\p{Lo}]\S{0,9}/u.exec(next)?.[0];
  const isLabel = /^(\*\*|§|[\p{L}\p{N}]).*[\p{L}\p{N})*]$/u.test(line) && line.length <= MAX_LABEL_LENGTH;
  return isLabel && word !== undefined && line.length + word.length < width * FULL;
}
