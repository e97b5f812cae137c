import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as xlsx from '@e965/xlsx';
import { stringify as csv } from 'csv-stringify/sync';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { folderWith } from '../../test/support/files.js';
import { NOW, object } from '../../test/support/jobs.js';
import { readSheets } from '../files/read-sheets.js';
import { loadSuite } from './load-suite.js';
import { readSheetJob } from './read-sheet-job.js';
import { writeSheetJob } from './write-sheet-job.js';

const truth = (schema) => ({ ...schema, 'x-casewright-is-ground-truth': true });
const input = object({
  user_message: { type: 'string' },
  days: { type: 'integer', minimum: 0, maximum: 90 },
  town: { enum: ['Köln', 'Łódź', '=1+1'] },
  allowed: truth({ type: 'boolean' }),
  refund: truth({ type: 'number', minimum: 0 }),
  paid_as: truth({ enum: ['cash', 'store_credit'] }),
  due: truth({ type: 'string', format: 'date' }),
});
const expectation = {
  allowed: 'days < 30',
  refund: 'town == "Köln" ? 10 : 20',
  paid_as: '"cash"',
  due: 'now + duration("48h")',
};
const caseOf = (id, days, town, rest = {}) =>
  JSON.stringify({ id, kind: 'behavior', spec: 'returns', input: { user_message: 'Hi', days, town }, ...rest });
const CASES = [caseOf('a', 30, 'Köln'), caseOf('b', 29, 'Łódź'), caseOf('c', 5, '=1+1'), caseOf('d', 30, 'Köln')];

const COLUMN = { facts: 2, answer: 3, reason: 4, right: 5, correct: 6, comment: 7, key: 8 };

/** A suite and its sheet, as rows of cells with the header first. */
async function sheetFor(spec = {}, cases = CASES, name = 'review.xlsx') {
  const specs = [{ id: 'returns', text: 'Returns within 30 days.', rule: { expect: expectation }, ...spec }];
  const folder = folderWith({
    'casewright.yaml': `# Ours.\n${stringify({ now: NOW, input, specs })}`,
    'cases.jsonl': cases.join('\n'),
  });
  const [file, sheet] = [join(folder, 'casewright.yaml'), join(folder, name)];
  const report = await writeSheetJob(await loadSuite(file), sheet);
  const rows: unknown[][] = readSheets(sheet, 1e6)[0].rows.map(({ cells }) => cells);
  const mark = (row: number, marks: object): void => {
    for (const [column, value] of Object.entries(marks)) rows[row][COLUMN[column]] = value;
  };
  const readBack = async (bytes = workbookOf(rows), as = 'back.xlsx') => {
    writeFileSync(join(folder, as), bytes);
    const read = await readSheetJob(file, join(folder, as));
    return { ...read, spec: parse(readFileSync(file, 'utf8')).specs[0] };
  };
  return { file, sheet, report, rows, mark, readBack };
}

function workbookOf(rows: unknown[][]): Buffer {
  return xlsx.write(xlsx.utils.book_new(xlsx.utils.aoa_to_sheet(rows), 'Fälle'), { type: 'buffer' });
}

test('a row has the facts, the answer and the reason, and cases with the same facts share it', async () => {
  const { report, rows, sheet } = await sheetFor();
  expect(report).toMatchObject({ rows: 3, cases: 4, leftOut: 0 });
  expect(rows[1].slice(0, 4)).toEqual([
    'a\nd',
    'returns',
    `days: 30\ntown: Köln\nnow: ${NOW}`,
    'allowed: no\nrefund: 10\npaid as: cash\ndue: 2026-06-17',
  ]);
  expect(rows[1][COLUMN.reason]).toMatch(/^days is at least 30\ntown is "Köln"/);
  expect(readSheets(sheet, 1e6)[1].rows[1].cells[2]).toMatch(/^Allowed is yes exactly when days is less than 30\./);
});

test('a correction becomes an example, and the suite then refuses the rule that breaks it', async () => {
  const { file, mark, readBack } = await sheetFor();
  mark(1, { right: 'no', correct: 'yes', comment: 'Day 30 counts.' });
  mark(2, { right: 'Yes' });
  const read = await readBack();
  expect(read).toMatchObject({ confirmed: 1, corrected: 1, unmarked: 1, remarks: 1, refused: [] });
  expect(read.spec.examples).toEqual([
    { given: { days: 30, town: 'Köln', now: NOW }, expect: { allowed: true } },
    {
      given: { days: 29, town: 'Łódź', now: NOW },
      expect: { allowed: true, refund: 20, paid_as: 'cash', due: '2026-06-17' },
    },
  ]);
  expect(read.spec.open).toEqual([expect.stringMatching(/given days: 30.*Day 30 counts\.$/)]);
  expect(read.broken).toEqual([expect.objectContaining({ fault: expect.stringMatching(/rule gives false/) })]);
  await expect(loadSuite(file)).rejects.toThrow(/expects allowed = true/);

  const saved = readFileSync(file, 'utf8');
  expect(saved).toMatch(/^# Ours\./);
  await readBack();
  expect(readFileSync(file, 'utf8')).toBe(saved);
  writeFileSync(file, saved.replace('days < 30', 'days <= 30'));
  expect((await loadSuite(file)).specs[0].examples).toHaveLength(2);
});

test.each([
  [{ correct: true }, { allowed: true }],
  [{ correct: 'WAHR' }, { allowed: true }],
  [{ correct: 12.5 }, { refund: 12.5 }],
  [{ correct: '12,50 €' }, { refund: 12.5 }],
  [{ correct: 'Store credit' }, { paid_as: 'store_credit' }],
  [{ correct: { t: 'n', v: 46191, z: 'm/d/yy' } }, { due: '2026-06-18' }],
  [{ correct: '18.06.2026' }, { due: '2026-06-18' }],
  [{ correct: 'Allowed: yes; refund = 0\r\npaid as: cash' }, { allowed: true, refund: 0 }],
  [{ answer: 'allowed: no\nrefund: 15\npaid as: cash\ndue: 2026-06-17' }, { refund: 15 }],
])('%j is read as %j', async (marks, expected) => {
  const { mark, readBack } = await sheetFor();
  mark(1, marks);
  const { refused, spec } = await readBack();
  expect(refused).toEqual([]);
  expect(spec.examples.map((one) => one.expect)).toEqual([expected]);
});

test.each([
  [{ correct: 'refund: 1,250' }, /may be 1250 or 1\.25/],
  [{ correct: 'due: 06/07/2026' }, /may be 2026-07-06 or 2026-06-07/],
  [{ correct: { t: 'n', v: 0.15, z: '0%' } }, /"15%" does not say which answer/],
  [{ correct: 'refund: -1' }, /the schema does not allow/],
  [{ correct: 'paid as: cheque' }, /does not allow; use one of cash, store_credit/],
  [{ correct: 'refnud: 3' }, /try "refund"/],
  [{ correct: 'ask Anna' }, /does not say which answer/],
  [{ right: 'x' }, /write yes or no/],
  [{ right: 'yes', correct: 'refund: 3' }, /marked as right, and also corrected/],
  [{ right: 'yes', facts: 'days: 31\ntown: Köln' }, /facts were changed/],
  [{ answer: '' }, /was deleted/],
  [{ right: 'yes', key: '' }, /has no key/],
])('%j is refused, and the other rows are saved', async (marks, message) => {
  const { mark, readBack } = await sheetFor();
  mark(1, marks);
  mark(2, { right: 'yes' });
  const { refused, spec } = await readBack();
  expect(refused).toEqual([expect.stringMatching(message)]);
  expect(refused[0]).toMatch(/back\.xlsx, row 2: /);
  expect(spec.examples.map(({ given }) => given.days)).toEqual([29]);
});

test("Excel's plain CSV: semicolons, a code page that lacks letters, sorted rows and a column of its own", async () => {
  const { rows, mark, readBack } = await sheetFor({}, CASES, 'review.csv');
  mark(1, { right: 'FALSCH', correct: '7,5', comment: 'Gebühr für Köln ändern' });
  mark(2, { right: 'ja' });
  const [header, ...body] = rows.map((row, index) => [index === 0 ? 'Wer' : 'Anna', ...row]);
  const text = csv([header, ...body.reverse()], { delimiter: ';', record_delimiter: 'windows', quoted_match: /\n/ });
  const { refused, spec } = await readBack(Buffer.from(text.replace(/[^\0-ÿ]/g, '?'), 'latin1'), 'back.csv');
  expect(refused).toEqual([]);
  expect(spec.examples).toMatchObject([{ given: { town: 'Łódź' } }, { expect: { refund: 7.5 } }]);
  expect(spec.open[0]).toMatch(/Gebühr für Köln ändern$/);
});

test('a row that is only marked as wrong confirms nothing, and stays open', async () => {
  const { mark, readBack } = await sheetFor();
  mark(1, { right: 'no' });
  const { spec, confirmed } = await readBack();
  expect([confirmed, spec.examples, spec.open]).toEqual([
    0,
    undefined,
    [{ question: expect.stringMatching(/It is wrong\.$/), given: expect.any(Object), disputed: true }],
  ]);
});

test('two reviewers who disagree are told so', async () => {
  const { mark, readBack } = await sheetFor();
  mark(1, { right: 'yes' });
  await readBack();
  mark(1, { right: 'no', correct: 'yes' });
  expect((await readBack()).refused).toEqual([expect.stringMatching(/an earlier example has allowed = false/)]);
});

test('another draft that agrees with the reviewer becomes the rule', async () => {
  const other = { expect: { ...expectation, allowed: 'days <= 30' } };
  const { file, mark, readBack } = await sheetFor({
    rule: { draft: true, expect: expectation },
    other_drafts: [other],
  });
  mark(1, { correct: 'yes' });
  expect(await readBack()).toMatchObject({ replaced: ['returns'], broken: [] });
  expect((await loadSuite(file)).specs[0].rule).toEqual({ ...other, draft: true });
});

test("with no rule, a model's answer is corrected for the rule to come", async () => {
  const cases = [
    caseOf('a', 30, 'Köln', { truth: 'model', expected: { fields: { allowed: false }, outcome: 'Refuses.' } }),
  ];
  const { mark, readBack } = await sheetFor({ rule: undefined }, cases);
  mark(1, { correct: 'yes' });
  expect((await readBack()).spec.examples).toEqual([
    { given: { user_message: 'Hi', days: 30, town: 'Köln' }, expect: { allowed: true } },
  ]);
});

test.each([
  [
    'review.csv',
    'a column of their own',
    (rows) => csv(rows.map((row, index) => [...row, ['Petra', 'Wrong!'][index] ?? ''])),
  ],
  ['review.xlsx', 'another program, which may have put notes in it', workbookOf],
])('%s is not replaced after %s', async (name, _, saved) => {
  const { file, sheet, rows } = await sheetFor({}, CASES, name);
  await writeSheetJob(await loadSuite(file), sheet);
  writeFileSync(sheet, saved(rows));
  await expect(writeSheetJob(await loadSuite(file), sheet)).rejects.toThrow(/holds someone's work/);
});

test("a correction that fits no one answer is shown how to name it, with the reviewer's own value", async () => {
  const { mark, readBack } = await sheetFor({ rule: { expect: { allowed: 'days < 30', late: 'days > 40' } } });
  mark(1, { correct: 'yes' });
  expect(JSON.stringify((await readBack()).refused)).toMatch(/allowed: yes.* or .*late: yes/);
});

test('only a sheet that nobody has written on is replaced, and only a review sheet is read', async () => {
  const { file, sheet, rows, mark, readBack } = await sheetFor();
  await writeSheetJob(await loadSuite(file), sheet);
  mark(1, { comment: 'Hm.' });
  writeFileSync(sheet, workbookOf(rows));
  await expect(writeSheetJob(await loadSuite(file), sheet)).rejects.toThrow(/holds someone's work/);
  await expect(readBack(workbookOf([['a', 'b']]))).rejects.toThrow(/not a review sheet/);
  await expect(readBack(workbookOf(rows.map((row) => row.slice(0, -1))))).rejects.toThrow(/column "key/);
});
