import { z } from 'zod';
import type { JsonObject } from '../../base/json.js';
import { jsonIn } from '../../schema/read-cell.js';
import { answerLines, factLines } from './plain-row.js';
import type { ReviewRow } from './sheet-rows.js';

/** The review sheet's columns. A reviewer fills in `verdict`, `correction` and `comment`. */
export const REVIEW_COLUMNS = {
  cases: { title: 'case', width: 18 },
  spec: { title: 'spec', width: 14 },
  facts: { title: 'facts', width: 46 },
  answer: { title: 'answer', width: 36 },
  reason: { title: 'reason', width: 56 },
  verdict: { title: 'right? (yes or no)', width: 10 },
  correction: { title: 'correct answer', width: 28 },
  comment: { title: 'comment', width: 32 },
  key: { title: 'key (leave as it is)', width: 0 },
} as const;

export type ReviewColumn = keyof typeof REVIEW_COLUMNS;
export type ReviewCells = Record<ReviewColumn, string>;

const keyFormat = z.object({
  spec: z.string(),
  given: z.record(z.string(), z.json()) as z.ZodType<JsonObject>,
  absent: z.array(z.string()),
  answers: z.array(z.object({ name: z.string(), label: z.string(), value: z.json().optional() })),
});

/** What a row showed. With it, a sheet can be read back whatever has become of the cases, and however it was sorted. */
export type RowKey = Pick<ReviewRow, 'spec' | 'given' | 'absent' | 'answers'>;

export function cellsOf(row: ReviewRow): ReviewCells {
  const { cases, spec, given, absent, answers, reasons } = row;
  // Excel's plain CSV turns each letter that its code page lacks into a question mark.
  const key = JSON.stringify({ spec, given, absent, answers }).replace(
    /[^ -~]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const [facts = '', answer = '', reason = ''] = [factLines(row), answerLines(row), reasons].map((lines) =>
    lines.join('\n'),
  );
  return { cases: cases.join('\n'), spec, facts, answer, reason, verdict: '', correction: '', comment: '', key };
}

export function keyIn(cell: string): RowKey | undefined {
  return keyFormat.safeParse(jsonIn(cell)).data;
}

/** Whether a text is what was written, as far as a spreadsheet has kept it. */
export function isAsWritten(text: string, written: string): boolean {
  const [ours = [], theirs = []] = [written, text].map((one) =>
    one
      .normalize('NFC')
      .replace(/^'+/, '')
      .replace(/\s|_x000D_/g, '')
      .split(''),
  );
  const isLost = (letter: string, index: number): boolean => letter > '~' && /[?\ufffd]/.test(theirs[index] ?? '');
  return (
    ours.length === theirs.length && ours.every((letter, index) => letter === theirs[index] || isLost(letter, index))
  );
}
