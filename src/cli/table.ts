import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { terminalWidth } from './terminal.js';

const GAP = '  ';

/** Columns of text that fit the terminal. The widest columns give way first, and their cells wrap. */
export function table(header: string[], rows: string[][], { isCompact = false } = {}): string {
  const all = [header, ...rows].map((row) => row.map((cell) => cell.replace(/[^\S\n]+|[^\P{Cc}\n]/gu, ' ')));
  const widths = header.map((_, column) =>
    Math.max(...all.flatMap((row) => (row[column] ?? '').split('\n').map((line) => widthOf(line)))),
  );
  const room = terminalWidth() - GAP.length * (header.length - 1);
  while (widths.reduce((sum, width) => sum + width, 0) > room) {
    widths[widths.indexOf(Math.max(...widths))] = Math.max(...widths) - 1;
  }

  const linesOf = (row: string[]): string[] => {
    const cells = widths.map((width, column) => wrapped(row[column] ?? '', width));
    const padded = (text: string, column: number): string =>
      text + ' '.repeat(Math.max(0, (widths[column] ?? 0) - widthOf(text)));
    return Array.from({ length: Math.max(...cells.map((lines) => lines.length)) }, (_, line) =>
      cells
        .map((lines, column) => padded(lines[line] ?? '', column))
        .join(GAP)
        .trimEnd(),
    );
  };
  const [head = [], ...body] = all.map(linesOf);
  const spacing = !isCompact && body.some((lines) => lines.length > 2) ? '\n\n' : '\n';
  return [
    ...head,
    widths.map((width) => '─'.repeat(width)).join(GAP),
    body.map((lines) => lines.join('\n')).join(spacing),
  ].join('\n');
}

// Measuring by grapheme takes a tenth of a second for a table of 100 specs.
const PLAIN = /^[ -~]*$/;

function widthOf(text: string): number {
  return PLAIN.test(text) ? text.length : stringWidth(text);
}

function wrapped(text: string, width: number): string[] {
  return PLAIN.test(text) && text.length <= width ? [text.trim()] : wrapAnsi(text, width, { hard: true }).split('\n');
}
