import { endsASentence } from '../block.js';
import { BULLET, type Extent, extentOf, type Line, middleOf, overlaps } from './line.js';

/** A paragraph or a cell: lines under one another. */
export interface Box extends Extent {
  lines: [Line, ...Line[]];
}

export const lastLine = ({ lines }: Box): Line => lines.at(-1) as Line;

export function boxesOf(lines: Line[]): Box[] {
  const boxes: Box[] = [];
  for (const line of lines) {
    const box = boxes.at(-1);
    if (box && continues(box, line)) {
      box.lines.push(line);
      Object.assign(box, extentOf([box, line]));
    } else boxes.push({ left: line.left, right: line.right, lines: [line] });
  }
  return boxes;
}

function continues(box: Box, line: Line): boolean {
  const last = lastLine(box);
  const drop = line.y - last.y;
  if (drop <= 0 || !overlaps(box, line)) return false;
  if (last.part && line.part) return last.part === line.part;
  const isInMidSentence = !endsASentence(last.text) && !/[:：]$/.test(last.text) && /^\p{Ll}/u.test(line.text);
  if (
    drop > line.size * (isInMidSentence ? 2.4 : 1.7) ||
    Math.abs(last.size - line.size) > 0.5 ||
    BULLET.test(line.text)
  )
    return false;
  // A short line in other type is a heading.
  if (
    box.lines.length === 1 &&
    last.font !== line.font &&
    last.right < line.right - line.size * 4 &&
    !/^\p{Ll}/u.test(line.text)
  )
    return false;
  const isNear = (a: number, b: number, ems: number): boolean => Math.abs(a - b) < line.size * ems;
  return (
    isNear(last.left, line.left, 3) ||
    isNear(last.right, line.right, 0.2) ||
    isNear(middleOf(last), middleOf(line), 0.2)
  );
}

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\u3000-\u303f\u30fc\uff00-\uffef]/u;

/** With a line break between lines, except inside a word. */
export function textOf(lines: Line[]): string {
  return lines.reduce((text, { text: next }) => {
    if (text === '') return next;
    if (/\p{Ll}[-‐\u00ad]$/u.test(text.slice(-2)) && /^\p{Ll}/u.test(next)) return text.slice(0, -1) + next;
    const isListed = next.includes('：') && !endsASentence(next);
    const runsOn = UNSPACED.test(text.slice(-1)) || UNSPACED.test(next.charAt(0));
    return runsOn && !isListed ? text + next : `${text}\n${next}`;
  }, '');
}
