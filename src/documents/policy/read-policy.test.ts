import { expect, test } from 'vitest';
import { fileWith } from '../../../test/support/files.js';
import { docxWith, pdfWith, xlsxWith } from '../../../test/support/office-files.js';
import { formatLines } from '../../base/line-range.js';
import { readPolicy } from './read-policy.js';

async function linesOf(name: string, content: string | Buffer): Promise<string[]> {
  const parts = await readPolicy(fileWith(name, content));
  return parts.map(({ lines, level, text }) => `${formatLines(lines)} ${level === undefined ? '' : '# '}${text}`);
}

const MARKDOWN = `---
title: Loans
---
# Library policy

A book is lent for **21 days**. It may be
renewed twice.

<!-- ask legal -->
Fines:
- 0.20 a day
  - Children pay none.

| member | books |
| --- | --- |
| adult | 10 |
| adult | 12 |

\`\`\`
Never name another reader.
\`\`\`

Say 'PLEASE WAIT. A LIBRARIAN IS COMING.' and stop. Don't guess.
`;

const STATEMENTS = [
  '4 # Library policy',
  '6 A book is lent for 21 days.',
  '6-7 It may be renewed twice.',
  '10 # Fines:',
  '11 0.20 a day',
  '12 Children pay none.',
  '16 member: adult; books: 10',
  '17 member: adult; books: 12',
  '20 Never name another reader.',
  "23 Say 'PLEASE WAIT. A LIBRARIAN IS COMING.' and stop.",
  "23 Don't guess.",
];

test('Markdown keeps every sentence, item, row and fenced line, at its lines', async () => {
  expect(await linesOf('policy.md', MARKDOWN)).toEqual(STATEMENTS);
});

test('a file that Windows saved has the same lines', async () => {
  const saved = Buffer.from(`\ufeff${MARKDOWN.replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(await linesOf('policy.md', saved)).toEqual(STATEMENTS);
});

test('a statement knows its headings and its depth', async () => {
  const parts = await readPolicy(fileWith('policy.md', MARKDOWN));
  expect(parts.find(({ text }) => text.startsWith('Children'))).toMatchObject({ section: ['Fines'], depth: 2 });
  expect(parts.at(-1)).toMatchObject({ section: [], depth: 0 });
});

test.each([
  [
    '§ 1 Widerruf\n\nDie Frist beträgt 14 Tage, z. B. ab dem 1. März. Danach gilt sie nicht.\n',
    ['1 # § 1 Widerruf', '3 Die Frist beträgt 14 Tage, z. B. ab dem 1. März.', '3 Danach gilt sie nicht.'],
  ],
  [
    '第1条 返品\n\n返品は30日以内です。送料はお客様の負担です。\n',
    ['1 # 第1条 返品', '3 返品は30日以内です。', '3 送料はお客様の負担です。'],
  ],
  ['वापसी 30 दिनों में होती है। शुल्क नहीं है।\n', ['1 वापसी 30 दिनों में होती है।', '1 शुल्क नहीं है।']],
])('plain text in another language: %j', async (text, expected) => {
  expect(await linesOf('policy.txt', text)).toEqual(expected);
});

test("HTML and CSV have their files' lines, and rows that share a name are kept", async () => {
  const html =
    '<html>\n<nav>Fees</nav>\n<h2>Fees</h2>\n\n<p>A caf&eacute; visit\nis <b>free</b>.</p>\n<ul>\n<li>Dogs pay 2.</li>\n</ul>';
  expect(await linesOf('policy.html', html)).toEqual(['3 # Fees', '5-6 A café visit is free.', '8 Dogs pay 2.']);
  expect(await linesOf('policy.csv', 'zone,kg,price\nA,1,5\nA,2,7\nB,1,6\n')).toEqual([
    '2 zone: A; kg: 1; price: 5',
    '3 zone: A; kg: 2; price: 7',
    '4 B – kg: 1; price: 6',
  ]);
});

test.each([
  ['policy.html', '<h2>Fees</h2><p>Entry is free.</p><p>Dogs pay 2.</p>'],
  [
    'policy.docx',
    docxWith([
      ['Heading2', 'Fees'],
      ['Normal', 'Entry is free. Dogs pay 2.'],
    ]),
  ],
  [
    'policy.pdf',
    pdfWith([
      [18, 'Fees'],
      [11, ''],
      [11, 'Entry is free. Dogs pay 2.'],
    ]),
  ],
])('%s has no lines to go by, so each part gets one', async (name, content) => {
  expect(await linesOf(name, content)).toEqual(['1 # Fees', '2 Entry is free.', '3 Dogs pay 2.']);
});

test('each row of a workbook is a statement', async () => {
  const book = xlsxWith({
    Fees: [
      ['plan', 'fee', 'guests'],
      ['Gold', 0, 2],
      ['Basic', 5, 0],
    ],
  });
  expect(await linesOf('policy.xlsx', book)).toEqual([
    '1 # Fees',
    '2 Gold – fee: 0; guests: 2',
    '3 Basic – fee: 5; guests: 0',
  ]);
});

test.each([
  ['policy.md', '# Only a title\n', /holds no statement/],
  ['policy.rtf', 'Text.', /not a kind of document that is read/],
  ['policy.md', 'A rule.\n\n'.repeat(5001), /more statements than the limit of 5000/],
])('%s is refused, with the reason', async (name, content, message) => {
  await expect(readPolicy(fileWith(name, content))).rejects.toThrow(message);
});

test('a heading with no blank line below it is not run into its paragraph, and a wrapped line still is', async () => {
  const text = [
    'Stornierung',
    'Bis zum Vortag storniert der Assistent jede',
    'Buchung kostenlos.',
    'Kaution',
    'Jedes Rad kostet 50 Euro Kaution.',
  ];
  expect(await linesOf('policy.txt', text.join('\r\n'))).toEqual([
    '1 # Stornierung',
    '2-3 Bis zum Vortag storniert der Assistent jede Buchung kostenlos.',
    '4 # Kaution',
    '5 Jedes Rad kostet 50 Euro Kaution.',
  ]);
});

test('a page keeps its preformatted rules, and a section that only its class makes a review', async () => {
  const page = '<p>Be brief.</p>\n<div class="box review">Check large loans.</div>\n<pre>The rate is 5%.</pre>';
  const parts = await readPolicy(fileWith('policy.html', page));
  expect(parts.map(({ text }) => text)).toEqual(['Be brief.', 'Check large loans.', 'The rate is 5%.']);
});
