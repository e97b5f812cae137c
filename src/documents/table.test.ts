import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fileWith, fixture } from '../../test/support/files.js';
import { pdfWith, xlsxWith } from '../../test/support/office-files.js';
import { passagesOf } from './passages.js';
import { readBlocks } from './read-blocks.js';

const statementsIn = async (name, content = readFileSync(fixture('documents', name))) =>
  passagesOf(await readBlocks(fileWith(name, content)), name).flatMap(({ subject, sentences }) =>
    sentences.map(({ intro, text }) => [subject, intro, text].filter(Boolean).join(' | ')),
  );

const ROWS = [
  ['Zone', 'Standard', '', 'Express', ''],
  ['', 'Price', 'Days', 'Price', 'Days'],
  ['Inland', '$4', '3', '$9', '1'],
  ['Islands', '$7', '6', '$15', '2'],
];
const placed = (rows, top = 200, shift = () => 0) =>
  rows.flatMap((row, down) => row.map((text, at) => [10, text, 50 + at * 80 + shift(down, at), top + down * 18]));
const htmlRow = (cells) => `<tr><td>${cells.join('<td>')}</tr>`;

test.each([
  [
    'a.html',
    `<table><tr><th rowspan=2>Zone<th colspan=2>Standard<th colspan=2>Express</tr>${[ROWS[1].slice(1), ...ROWS.slice(2)].map(htmlRow).join('')}</table>`,
  ],
  ['a.xlsx', xlsxWith({ Sheet1: ROWS }, { merges: ['A1:A2', 'B1:C1', 'D1:E1'] })],
  ['a.csv', ROWS.join('\n')],
  ['flush.pdf', pdfWith(placed(ROWS))],
  ['centred.pdf', pdfWith(placed(ROWS, 200, (down, at) => (down === 0 && at > 0 ? 32 : 0)))],
  ['two-pages.pdf', pdfWith(placed(ROWS.slice(0, 3), 700), { morePages: [placed(ROWS.slice(3), 120)] })],
])('in %s, a cell is known by both headers above it', async (name, content) => {
  expect(await statementsIn(name, content)).toEqual(
    ROWS.slice(2).flatMap(([zone, ...cells]) =>
      ['Price (Standard)', 'Days (Standard)', 'Price (Express)', 'Days (Express)'].map(
        (label, at) => `${zone} | ${label}: ${cells[at]}`,
      ),
    ),
  );
});

test.each([
  [
    'german.docx',
    [
      'Basis | Jahresgebühr (Jugendliche): 8,50 €',
      'Saal / Samstag | Miete: 180 €',
      'Wir schließen um | Samstag: 14 Uhr',
    ],
    19,
  ],
  [
    'japanese-chromium.pdf',
    ['フルタイム | 月会費 (学生): ７，７００円', '横浜 / サウナ | 利用料: 200円', '休会は最長で６か月まで可能です。'],
    19,
  ],
  [
    'arabic-libreoffice.pdf',
    [
      'جدة | الأيام (سريع): ٢',
      'الشمال / صيانة | الرسوم: ٥٠',
      'يمكن إرجاع المنتج خلال ١٤ يوماً من تاريخ الاستلام إذا كان في حالته الأصلية.',
    ],
    17,
  ],
])('%s gives what it says, and nothing else', async (name, some, count) => {
  const statements = await statementsIn(name);
  expect(statements).toEqual(expect.arrayContaining(some));
  expect(statements).toHaveLength(count);
});

test.each([
  [
    'a merged value',
    '<tr><th>Plan<th>May<th>June<tr><td>Basic<td colspan=2>Free',
    ['Basic | May: Free', 'Basic | June: Free'],
  ],
  [
    'a group of rows',
    '<tr><th>Age<th>Day<th>Week<tr><td colspan=3>Winter<tr><td>Adult<td>$5<td>',
    ['Adult | Winter | Day: $5'],
  ],
  [
    'a footnote, and a price struck out',
    '<tr><th>Plan<th>Fee<th>Term<tr><td>Basic<td><s>$12</s> $9<sup>1</sup><td>-',
    ['Basic | Fee: $9¹'],
  ],
  ['two columns under a header', '<tr><th>Zone<th>Days<tr><td>Inland<td>3', ['Days | Inland: 3']],
  ['a failed formula', '<tr><th>Plan<th>Fee<th>Term<tr><td>Basic<td>#REF!<td>2', ['Basic | Term: 2']],
  ['no header', '<tr><td>Inland<td>$4<td>3<tr><td>Islands<td>$7<td>6', []],
  ['two rows of one name', '<tr><th>Zone<th>Fee<th>Days<tr><td>Inland<td>$4<td>3<tr><td>Inland<td>$9<td>1', []],
])('a table with %s says only what is true', async (_, rows, statements) => {
  expect(await statementsIn('a.html', `<table>${rows}</table>`)).toEqual(statements);
});

test('a workbook gives its cells as they are shown, with their units, a table at a time', async () => {
  const rows = [
    ['Plan', 'Rate', 'Load'],
    ['', '', 'kg'],
    ['Basic', [0.15, '0%'], 20],
    [],
    ['Room', 'Fee', 'From'],
    ['Hall', [4, '"€"0.00'], [46_054, 'm/d/yy']],
  ];
  expect(await statementsIn('a.xlsx', xlsxWith({ Sheet1: rows }))).toEqual([
    'Basic | Rate: 15%',
    'Basic | Load (kg): 20',
    'Hall | Fee: €4.00',
    'Hall | From: 2026-02-01',
  ]);
});

test.each([
  [
    'two tables side by side',
    ['Room,Price,,Extra,Price', 'Single,$80,,Parking,$18'],
    ['Price | Single: $80', 'Price | Parking: $18'],
  ],
  [
    'what may be two tables side by side',
    ['Room,Price,,Extra,Fee', 'Single,$80,,Parking,$18'],
    ['Single | Price: $80'],
  ],
  [
    'a row of percentages after a gap',
    ['Item,Basic,Pro', 'Fee,$1,$2', '', 'Discount,10%,15%', 'Fine,$3,$4'],
    [
      'Fee | Basic: $1',
      'Fee | Pro: $2',
      'Discount | Basic: 10%',
      'Discount | Pro: 15%',
      'Fine | Basic: $3',
      'Fine | Pro: $4',
    ],
  ],
  [
    'a first column that some rows lack',
    ['Code,Product,Price', 'STAFF,Day pass,$10', ',Week pass,$60'],
    ['Day pass | Code: STAFF', 'Day pass | Price: $10', 'Week pass | Price: $60'],
  ],
  [
    'a column that only spaces it out',
    ['Room,May,,June', 'Single,$80,,$90'],
    ['Single | May: $80', 'Single | June: $90'],
  ],
  [
    'a second table under years',
    ['Plan,2025,2026', 'Basic,$1,$2', '', 'Extra,2027,2028', 'Router,$3,$4'],
    ['Basic | 2025: $1', 'Basic | 2026: $2', 'Router | 2027: $3', 'Router | 2028: $4'],
  ],
  [
    'a second header and no empty row',
    ['Room,Price,Deposit', 'Single,$8,$2', 'Double,$9,$3', 'Bike,Hourly,Daily', 'Tandem,$4,$15'],
    ['Single | Price: $8', 'Single | Deposit: $2', 'Double | Price: $9', 'Double | Deposit: $3'],
  ],
  [
    'a name on the first of its rows alone',
    ['Animal,Care,Price', 'Dogs,Bath,$20', ',Trim,$30'],
    ['Dogs / Bath | Price: $20', 'Dogs / Trim | Price: $30'],
  ],
])('a sheet with %s says only what is true', async (_, lines, statements) => {
  const rows = lines.map((line) => line.split(','));
  expect(await statementsIn('a.xlsx', xlsxWith({ Sheet1: rows }))).toEqual(statements);
  expect(await statementsIn('a.csv', lines.join('\n'))).toEqual(statements);
});

test.each([
  ['dd.mm.', '01.02.'],
  ['dddd', 'Sunday'],
  ['mm/yyyy', '02/2026'],
])('a date in the format %s gets no part that the sheet does not show', async (format, shown) => {
  const rows = [
    ['Room', 'Fee', 'Closed'],
    ['Hall', '-', [46_054, format]],
  ];
  expect(await statementsIn('a.xlsx', xlsxWith({ Sheet1: rows }))).toEqual([`Hall | Closed: ${shown}`]);
});

test('a running footer is no statement, and the first of like headings is no title', async () => {
  const passages = passagesOf(await readBlocks(fixture('documents', 'gym.pdf')), 'gym.pdf');
  expect(passages.map(({ title, heading, sentences }) => [title, heading, sentences.length])).toEqual(
    ['Lockers', 'Sauna', 'Keys'].map((heading) => ['', heading, 2]),
  );
});

test('like pages keep the sentences that only look like a running header', async () => {
  const page = (fee, number) => [
    [11, 'The Acme guide to fees for members', 50, 70],
    [11, `The fee is ${fee} euros.`, 50, 105],
    [11, `Sheet ${number}, revised in 2026.`, 50, 760],
  ];
  expect(await statementsIn('a.pdf', pdfWith(page(5, 1), { morePages: [page(9, 2)] }))).toEqual([
    'The fee is 5 euros.',
    'The fee is 9 euros.',
  ]);
});

const LEFT = ['A locker in the basement costs', 'six euros for a month. Towels', 'are lent at the desk for a small'];
const RIGHT = ['deposit of two euros in coins.', 'The sauna on the top floor holds', 'twelve people at any one time.'];
const column = (lines, x) => lines.map((text, down) => [11, text, x, 200 + down * 14]);

test.each([
  ['one after the other', [...column(LEFT, 50), ...column(RIGHT, 300)]],
  ['a line of each in turn', column(LEFT, 50).flatMap((line, down) => [line, column(RIGHT, 300)[down]])],
])('columns that are drawn %s are read down', async (_, lines) => {
  expect((await statementsIn('a.pdf', pdfWith(lines))).join(' ')).toBe([...LEFT, ...RIGHT].join(' '));
});

test.each([
  ['a.md', 'Members pay:\n\n- By card\n  - Weekdays: $3\n- In cash\n  - Weekdays: $4\n'],
  ['a.html', '<p>Members pay:<ul><li>By card<ul><li>Weekdays: $3</ul><li>In cash<ul><li>Weekdays: $4</ul></ul>'],
])('an item of %s keeps what leads up to it', async (name, content) => {
  expect((await statementsIn(name, content)).filter((statement) => statement.includes('$'))).toEqual([
    'Members pay, By card | Weekdays: $3',
    'Members pay, In cash | Weekdays: $4',
  ]);
});

test('cells that touch give no value, and never one under another name', async () => {
  const rows = [
    [10, 'Zone', 50, 200],
    [10, 'Standard price Express price', 130, 200],
    ...placed(
      [
        ['Inland', '$4', '$9'],
        ['Islands', '$7', '$15'],
      ],
      218,
    ),
  ];
  expect(await statementsIn('a.pdf', pdfWith(rows))).toEqual([]);
});

test('the wide gaps of justified text make no table', async () => {
  const words = [
    ['Lockers', 50, 200],
    ['at', 100, 200],
    ['Lakeside cost', 125, 200],
    ['Members', 50, 214],
    ['6 euros.', 112, 214],
  ];
  expect(await statementsIn('a.pdf', pdfWith(words.map((word) => [11, ...word])))).toEqual([
    'Lockers at Lakeside cost Members 6 euros.',
  ]);
});
