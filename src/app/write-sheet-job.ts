import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { CasewrightError } from '../base/errors.js';
import { csvOf } from '../export/csv-text.js';
import { prepare, writing } from '../files/write-file.js';
import { haveSameParts, MAX_CELL_LENGTH, type Tab, workbookBytes } from '../files/write-workbook.js';
import { isMarked, returnedRows } from '../policy/review/read-marks.js';
import { ruleSentences, sentenceLines } from '../policy/review/rule-sentences.js';
import { cellsOf, REVIEW_COLUMNS, type ReviewCells } from '../policy/review/sheet-format.js';
import { reviewRows } from '../policy/review/sheet-rows.js';
import type { Suite } from '../suite/suite.js';
import { casesToRun } from './choose-cases.js';

export interface ReviewSheet {
  bytes: Buffer;
  rows: number;
  /** How many cases have a row, and how many have none. */
  cases: number;
  leftOut: number;
}

const HOW_TO = [
  'Each row of "Cases" is a situation, the answer that the tests will demand of the agent, and the reason.',
  'Under "right?", write yes or no. A row that you leave empty counts as not reviewed.',
  'If the answer is wrong, write the right one under "correct answer". Where a row has several answers, name the one that you mean, as the row does, with a line for each.',
  'Anything else goes under "comment". Leave the facts as they are.',
  'A name in [square brackets] is explained under "Rules".',
];

/** A sheet on which a colleague can sign off the suite's cases, with one plain row each. */
export async function reviewSheet(suite: Suite, format: 'xlsx' | 'csv'): Promise<ReviewSheet> {
  const cases = await casesToRun(suite, suite.casesFile);
  const rows = reviewRows(suite, cases)
    .map((row) => ({ count: row.cases.length, cells: cellsOf({ ...row, cases: shortList(row.cases) }) }))
    .filter(({ cells }) => Object.values(cells).every((cell) => cell.length <= MAX_CELL_LENGTH));
  if (rows.length === 0) {
    const fix = 'give a spec a rule, and run "casewright generate"';
    throw new CasewrightError('file_invalid', `${suite.casesFile}: no case has a spec's answer to review; ${fix}`);
  }
  const table = rows.map(({ cells }) => cells);
  const shown = rows.reduce((sum, { count }) => sum + count, 0);
  const bytes = format === 'csv' ? csvBytes(table) : workbookBytes(tabsOf(table, suite));
  return { bytes, rows: rows.length, cases: shown, leftOut: cases.length - shown };
}

const MAX_IDS = 6;
const shortList = (ids: string[]): string[] =>
  ids.length > MAX_IDS ? [...ids.slice(0, MAX_IDS - 1), `and ${ids.length - MAX_IDS + 1} more`] : ids;

const COLUMNS = Object.entries(REVIEW_COLUMNS) as [keyof ReviewCells, { title: string; width: number }][];
const TITLES = COLUMNS.map(([, { title }]) => title);

function csvBytes(table: ReviewCells[]): Buffer {
  const rows = table.map((cells) => Object.fromEntries(COLUMNS.map(([column, { title }]) => [title, cells[column]])));
  // Without the mark, Excel reads UTF-8 as its own code page.
  return Buffer.from(`\ufeff${csvOf(rows, TITLES)}`);
}

function tabsOf(table: ReviewCells[], { specs, rulebook }: Suite): Tab[] {
  const rules = specs.map(({ id, text }) => {
    const rule = rulebook.ruleOf(id);
    const words = rule ? sentenceLines(ruleSentences(rule)).join('\n') : 'It has no rule.';
    return [id, text.trim(), words].map((cell) => cell.slice(0, MAX_CELL_LENGTH));
  });
  return [
    {
      name: 'Cases',
      widths: COLUMNS.map(([, { width }]) => width),
      rows: [TITLES, ...table.map((cells) => COLUMNS.map(([column]) => cells[column]))],
    },
    { name: 'Rules', widths: [18, 70, 90], rows: [['spec', 'the policy says', 'the tests take it to mean'], ...rules] },
    { name: 'How to review', widths: [120], rows: [['How to review'], ...HOW_TO.map((line) => [line])] },
  ];
}

export interface WriteSheetReport extends Omit<ReviewSheet, 'bytes'> {
  file: string;
}

/** Saves the review sheet. It replaces no file but a review sheet that nobody has written on. */
export async function writeSheetJob(suite: Suite, file = join(suite.folder, 'review.xlsx')): Promise<WriteSheetReport> {
  const format = extname(file).slice(1).toLowerCase();
  if (format !== 'xlsx' && format !== 'csv') {
    throw new CasewrightError('option_invalid', `${file}: a review sheet is an .xlsx or a .csv file; name it so`);
  }
  prepare(file);
  const { bytes, ...counts } = await reviewSheet(suite, format);
  if (existsSync(file) && !isUnused(file, format === 'xlsx' ? bytes : undefined)) {
    throw new CasewrightError(
      'file_unwritable',
      `${file} holds someone's work; delete it, or name another file with --out`,
    );
  }
  writing(file, () => writeFileSync(file, bytes));
  return { file, ...counts };
}

/** A workbook that another program has saved may have notes, colours or tabs that we don't read. */
function isUnused(file: string, workbook: Buffer | undefined): boolean {
  try {
    if (returnedRows(file).some((row) => row.hasMore || isMarked(row))) return false;
    return workbook === undefined || haveSameParts(readFileSync(file), workbook);
  } catch (error) {
    if (CasewrightError.isInstance(error)) return false;
    throw error;
  }
}
