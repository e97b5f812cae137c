import { groupBy } from '../../base/lists.js';
import { wordsOf } from '../../base/words.js';
import { announcesUntrue } from '../../languages/untrue-statements.js';
import { type Block, endsASentence, isQuestion, squeeze, visibleSentences } from '../block.js';
import { tableBlocks } from '../table.js';
import { type Box, boxesOf, lastLine, textOf } from './boxes.js';
import { BULLET, type Line } from './line.js';
import { withoutMargins } from './margins.js';
import { readPages } from './read-pages.js';
import { continuesGrid, type Grid, tableRowsOf, withTables } from './tables.js';

const MAX_WORDS_BEFORE_STOP = 4;

type PagePart = Box | Grid;

/** A PDF file holds only text and its places, so paragraphs, headings and tables are found by where the text stands. */
export async function pdfBlocks(bytes: Buffer, file: string, signal?: AbortSignal): Promise<Block[]> {
  const pages = await readPages(bytes, file, signal);
  const lines = pages.flatMap((page) => page.lines);
  const bodySize = usualSize(lines);
  const sizes = [...new Set(lines.map(sizeOf))].sort((a, b) => b - a);
  const parts = rejoined(withoutMargins(pages, bodySize).flatMap((own) => withTables(boxesOf(own))));
  return parts.flatMap((part): Block[] => {
    if ('rows' in part) return tableBlocks(tableRowsOf(part));
    const [first] = part.lines;
    const text = textOf(part.lines);
    if (sizeOf(first) > bodySize * 1.12 && text.length < 150 && !isStatement(text)) {
      return [{ kind: 'heading', level: Math.min(6, sizes.indexOf(sizeOf(first)) + 1), text: squeeze(text) }];
    }
    // An item that starts further in is inside the one before it.
    const depth = first.part?.depth || (BULLET.test(text) ? 1000 + Math.round(first.left / 8) : undefined);
    return [{ kind: 'body', sentences: visibleSentences(text.replace(BULLET, '')), depth }];
  });
}

/** Larger type also makes a rule stand out. A heading that ends in a full stop is short, or warns of what follows. */
const isStatement = (text: string): boolean =>
  endsASentence(text) && !isQuestion(text) && wordsOf(text).length > MAX_WORDS_BEFORE_STOP && !announcesUntrue(text);

const sizeOf = ({ size }: Line): number => Math.round(size);

/** The size of most of the text, leaving tables aside where there are sentences. */
function usualSize(lines: Line[]): number {
  const prose = lines.filter(({ text, isArtifact }) => endsASentence(text) && !isArtifact);
  const sizes = [...groupBy(prose.length > 0 ? prose : lines, sizeOf)].map(([size, own]) => ({
    size,
    length: own.reduce((sum, { text }) => sum + text.length, 0),
  }));
  return sizes.sort((a, b) => b.length - a.length || a.size - b.size)[0]?.size ?? 0;
}

/** A table or a paragraph that a column, a page or a wide gap has cut in two is one again. */
function rejoined(parts: PagePart[]): PagePart[] {
  const whole: PagePart[] = [];
  let loose: Line[] = [];
  const endProse = (): void => {
    for (const box of boxesOf(acrossGaps(loose))) {
      const last = whole.at(-1);
      if (last && 'lines' in last && runsOn(last, box)) last.lines.push(...box.lines);
      else whole.push(box);
    }
    loose = [];
  };
  for (const part of withWholeTables(parts)) {
    if ('rows' in part && part.rows.length > 1) {
      endProse();
      whole.push(part);
    } else loose.push(...('rows' in part ? part.rows.flat() : [part]).flatMap(({ lines }) => lines));
  }
  endProse();
  return whole;
}

/** Outside a table, a wide gap in a line is only that of justified text. */
function acrossGaps(lines: Line[]): Line[] {
  const whole: Line[] = [];
  for (const line of lines) {
    const last = whole.at(-1);
    const isSameLine =
      last &&
      Math.abs(last.y - line.y) < 1 &&
      last.part === line.part &&
      line.left > last.right &&
      line.left - last.right < line.size * 4;
    if (isSameLine) whole[whole.length - 1] = { ...last, text: `${last.text} ${line.text}`, right: line.right };
    else whole.push(line);
  }
  return whole;
}

function withWholeTables(parts: PagePart[]): PagePart[] {
  const whole: PagePart[] = [];
  const isContinued = (earlier: PagePart | undefined, part: Grid): earlier is Grid =>
    earlier !== undefined && 'rows' in earlier && continuesGrid(earlier, part);
  for (const part of parts) {
    const [before, last] = [whole.at(-2), whole.at(-1)];
    if ('rows' in part && isContinued(last, part)) last.rows.push(...part.rows);
    else if ('rows' in part && last && isGroupName(last) && isContinued(before, part))
      before.rows.push([whole.pop() as Box], ...part.rows);
    else whole.push(part);
  }
  return whole;
}

const isGroupName = (part: PagePart): boolean =>
  'lines' in part && part.lines.length === 1 && !endsASentence(part.lines[0].text);

function runsOn(box: Box, { lines: [next] }: Box): boolean {
  const last = lastLine(box);
  if (endsASentence(last.text) || /[:：]$/.test(last.text) || sizeOf(last) !== sizeOf(next) || BULLET.test(next.text))
    return false;
  if (/^\p{Ll}/u.test(next.text) && !next.part?.depth) return true;
  // With no small letter to tell by, it takes a full line, and a move to the top of a column or a page.
  const isFull = last.right - last.left > last.size * 12 && last.right > box.right - last.size * 5;
  return isFull && next.y <= last.y && last.font === next.font;
}
