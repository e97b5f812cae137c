import { raised, squeeze } from '../block.js';
import { BULLET, extentOf, type Line } from './line.js';

/** Text as the file draws it: a line, a word or one letter. */
export type Run = Line;

export const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}](?<=\p{L})/u;

/** In units of the type's size. */
const CELL_GAP = 0.5;
const WORD_GAP = 0.15;

/** Fonts give Arabic letters in their joined forms, and some ideographs as the radicals that look the same. */
const LOOKALIKES = /[\u2f00-\u2fdf\ufb00-\ufdff\ufe70-\ufefc]+/g;
/** The radicals that Unicode gives no such equivalent, each followed by its ideograph. */
const RADICALS =
  '⺟母⺠民⻁虎⻄西⻅见⻆角⻉贝⻋车⻑長⻓长⻔门⻘青⻙韦⻚页⻛风⻜飞⻝食⻢马⻣骨⻤鬼⻥鱼⻦鸟⻨麦⻩黄⻫斉⻬齐⻭歯⻮齿⻯竜⻰龙⻲亀⻳龟';

export function linesOf(drawn: Run[]): Line[] {
  const letters =
    drawn
      .map(({ text }) => text)
      .join('')
      .match(/\p{L}/gu) ?? [];
  const isMirrored = letters.filter((letter) => RIGHT_TO_LEFT.test(letter)).length * 2 > letters.length;
  const groups: (Line & { runs: Run[] })[] = [];
  for (const run of drawn) {
    groups.push({ ...run, ...(isMirrored && { left: -run.right, right: -run.left }), runs: [run] });
    // Right-to-left words may be drawn from their far end, and so reach the words before them only at last.
    for (let [a, b] = groups.slice(-2); a && b && belongTogether(a, b); [a, b] = groups.slice(-2)) {
      const main = b.size > a.size * 1.05 ? b : a;
      a.runs.push(...b.runs);
      groups.splice(-2, 2, { ...main, ...extentOf([a, b]), text: a.text + b.text, runs: a.runs });
    }
  }
  return groups.map(({ runs, ...line }) => ({ ...line, text: textOf(runs, line), font: longest(runs).font }));
}

const longest = (runs: Run[]): Run => runs.reduce((a, b) => (b.text.length > a.text.length ? b : a));

function belongTogether(a: Line, b: Line): boolean {
  const size = Math.max(a.size, b.size);
  if (Math.abs(a.y - b.y) > size * 0.55) return false;
  if (a.part && b.part && (a.part === b.part || a.part.isCell)) return a.part === b.part;
  const isBullet = a.text.replace(BULLET, '') === '' && !/^[–-]$/.test(a.text);
  return Math.max(b.left - a.right, a.left - b.right) < size * (isBullet ? 3 : CELL_GAP);
}

function textOf(runs: Run[], line: Line): string {
  const visual = withMarks(runs).toSorted((a, b) => a.left - b.left);
  const pieces = visual.flatMap((run, at) => {
    const isRaised = run.size < line.size * 0.9 && line.y - run.y > line.size * 0.2;
    const isApart = run.left - (visual[at - 1]?.right ?? Infinity) > line.size * WORD_GAP;
    return [...(isApart ? [' '] : []), isRaised ? raised(run.text) : run.text];
  });
  const text = (pieces.some((piece) => RIGHT_TO_LEFT.test(piece)) ? fromTheRight(pieces) : pieces).join('');
  return squeeze(
    text
      .replace(LOOKALIKES, (some) => some.normalize('NFKC'))
      .replace(/[\u2e80-\u2eff]/g, (radical) =>
        RADICALS.includes(radical) ? RADICALS.charAt(RADICALS.indexOf(radical) + 1) : radical,
      )
      .replace(/ +(?=\p{Mn})/gu, ''),
  );
}

/** A vowel mark that is drawn by itself joins the letter that it stands over. */
function withMarks(runs: Run[]): Run[] {
  const isMark = ({ text }: Run): boolean => /^\s*\p{Mn}+\s*$/u.test(text.normalize('NFKC'));
  const letters = runs.filter((run) => !isMark(run)).map((run) => ({ ...run }));
  for (const { text, left } of runs.filter(isMark)) {
    const away = (run: Run): number => Math.max(run.left - left - 1, left - run.right + 1);
    const [base] = letters.toSorted((a, b) => away(a) - away(b));
    if (base) base.text += text.trim();
  }
  return letters;
}

/** Numbers and Latin words keep their own order. */
function fromTheRight(pieces: string[]): string[] {
  const isForward = (piece = ''): boolean => /[\p{L}\p{Nd}]/u.test(piece) && !RIGHT_TO_LEFT.test(piece);
  const groups: string[] = [];
  let isOpen = false;
  for (const [at, piece] of pieces.entries()) {
    const joinsTwo: boolean =
      isOpen &&
      isForward(pieces[at + 1]) &&
      /^[^\p{L}]$/u.test(piece) &&
      (piece !== ' ' || /\p{L}/u.test(groups.at(-1) ?? ''));
    groups.push(isOpen && (isForward(piece) || joinsTwo) ? `${groups.pop()}${piece}` : piece);
    isOpen = isForward(piece) || joinsTwo;
  }
  return groups.reverse();
}
