import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fileWith } from '../../test/support/files.js';
import { pdfWith, xlsxWith } from '../../test/support/office-files.js';
import { readPolicy } from './policy/read-policy.js';

const FILES = {
  'a.html': (rows) => `<table>${rows.map((row) => `<tr><td>${row.join('<td>')}</tr>`).join('')}</table>`,
  'a.csv': (rows) => rows.join('\n'),
  'a.xlsx': (rows) => xlsxWith({ Sheet1: rows }),
};
const read = async (name, content) => (await readPolicy(fileWith(name, content))).map(({ text }) => text);

test.each(Object.keys(FILES))('a policy in %s keeps every cell under the first row of a table', async (name) => {
  const letters = (number) => [...String(number)].map((digit) => 'bcdfghjklm'[digit]).join('');
  const forms = [
    () => '',
    () => 'Refunds',
    (id) => `Never do x${letters(id)}x.`,
    (id) => `Item x${letters(id)}x`,
    (id) => `Note: x${letters(id)}x`,
    (id) => `Is it x${letters(id)}x?`,
    (id) => `$${100 + id}`,
  ];
  const tables = fc.integer({ min: 2, max: 4 }).chain((width) =>
    fc.array(fc.array(fc.constantFrom(...forms), { minLength: width, maxLength: width }), {
      minLength: 1,
      maxLength: 5,
    }),
  );
  await fc.assert(
    fc.asyncProperty(tables, async (table) => {
      const rows = table.map((row, down) => row.map((form, at) => form(down * 4 + at)));
      const header = ['Topic', 'Rule', 'Limit', 'Notes'].slice(0, rows[0].length);
      const last = header.map((_, at) => (at === 0 ? 'Other' : '$5'));
      const text = (await read(name, FILES[name]([header, ...rows, last]))).join('\n');
      expect(rows.flat().filter((cell) => !text.includes(cell))).toEqual([]);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test.each([
  ['marks', ['Action,Agent,Manager', 'Erase data,×,○'], ['Action: Erase data; Agent: ×; Manager: ○']],
  ['ranges', ['Days before arrival,Refund', 'More than 14,100%'], ['Days before arrival: More than 14; Refund: 100%']],
  ['plain names', ['Plan,Fee,Term', 'Basic,$4,2 years'], ['Basic – Fee: $4; Term: 2 years']],
])('a row of %s has the names of the columns that it needs', async (_, rows, statements) => {
  expect(await read('a.csv', rows.join('\n'))).toEqual(statements);
});

test('a rule in larger type is a statement, and no heading', async () => {
  const lines = [
    [10, 'The agent sends a receipt after each payment that is made.'],
    [10, ''],
    [13, 'Never take a card number in chat.'],
  ];
  const parts = await readPolicy(fileWith('a.pdf', pdfWith(lines)));
  expect(parts.map(({ level }) => level)).toEqual([undefined, undefined]);
});
