import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../../test/support/files.js';
import { generated, object, suiteOf } from '../../test/support/jobs.js';
import { played } from '../../test/support/library-suite.js';
import { xlsxWith } from '../../test/support/office-files.js';
import { knownPart } from '../base/sketch.js';
import { documentOf } from '../files/read-document.js';
import { SceneSchema } from '../schema/scene.js';
import { loadSchema } from '../schema/source.js';
import { TableLoader } from './load-table.js';

const [text, number, integer] = [{ type: 'string' }, { type: 'number' }, { type: 'integer' }];
const [date, time] = ['date', 'date-time'].map((format) => ({ type: 'string', format }));
const list = (items) => ({ type: 'array', items });

function load(files, fields, entry) {
  const folder = folderWith(files);
  const schema = new SceneSchema(loadSchema(fields.type === 'object' ? fields : object(fields)));
  const loader = new TableLoader(documentOf({}, 'suite'), schema, (path) => join(folder, path));
  const bind = Object.fromEntries(Object.keys(fields).map((name) => [name, name]));
  const { rows } = loader.load({ file: Object.keys(files)[0], bind, ...entry }, 0);
  return { rows: knownPart(rows), warnings: loader.warnings };
}

const column = (field, cells, mark = ';') =>
  load(
    { 'r.csv': `id${mark}x\n${cells.map((cell, at) => `A${at}${mark}"${cell}"`).join('\n')}` },
    { x: field },
  ).rows.flat();

describe('spelling', () => {
  test.each([
    [number, ['1.234,5', '2.500'], [1234.5, 2500]],
    [number, ['2,500', '12,5'], [2.5, 12.5]],
    [number, ['2,500', '1,234.5', '1,23,456'], [2500, 1234.5, 123456]],
    [number, ['2.500', '0.125'], [2.5, 0.125]],
    [number, ['1 234,5 €', "CHF 1'234", '(12,5)', '7-', '−$3', '١٢'], [1234.5, 1234, -12.5, -7, -3, 12]],
    [date, ['31/12/2026', '01/02/2026'], ['2026-12-31', '2026-02-01']],
    [date, ['1/2/2026', '12/31/2026'], ['2026-01-02', '2026-12-31']],
    [
      date,
      ['01.02.2026', '2026/2/1', '1 Feb 2026', 'February 1, 2026', '1 février 2026', '2026年2月1日'],
      Array(6).fill('2026-02-01'),
    ],
    [date, ['2026-06-15T23:30:00-05:00', '2026-06-15 00:30+0900'], ['2026-06-15', '2026-06-15']],
    [time, ['2026-06-15 23:30:00-05:00', '6/15/2026 12:05 AM'], ['2026-06-15T23:30:00-05:00', '2026-06-15T00:05:00Z']],
    [text, ['00501', '12345678901234567890', '1.10'], ['00501', '12345678901234567890', '1.10']],
    [{ type: ['number', 'null'] }, ['n/a', 'NULL', ''], [null, null, null]],
  ])('%j reads %j', (field, cells, values) => {
    expect(column(field, cells)).toEqual(values);
  });

  test('three decimals are decimals, unless the file is of the kind that writes thousands so', () => {
    expect(column(number, ['2.500'], ',')).toEqual([2.5]);
    expect(() => column(number, ['2.500'])).toThrow('r.csv:2: the column "x" holds "2.500", which may be 2500 or 2.5');
  });

  test.each([
    [number, ['1,5', '1.5', '1.500'], /r\.csv:4: .* may be 1500 or 1\.5/],
    [number, ['15%'], /not valid for x; write a plain number/],
    [integer, ['12345678901234567890'], /more digits than a number holds; make the field a string/],
    [text, ['1.23457E+19'], /a spreadsheet dropped; export the column as text/],
    [date, ['2026-02-30'], /r\.csv:2: .*"2026-02-30", which is no day of the calendar/],
    [time, ['2025-02-29T10:00:00Z'], /no day of the calendar/],
    [date, ['01/02/2026'], /may be 2026-02-01 or 2026-01-02/],
    [date, ['31/12/2026', '12/31/2026'], /day first and with the month first/],
    [date, ['31/12/26'], /write dates as 2026-06-15/],
  ])('%j refuses %j', (field, cells, message) => {
    expect(() => column(field, cells)).toThrow(message);
  });

  test.each([
    ['r.json', '[{"id": 12345678901234567891}]', '12345678901234567891'],
    ['r.jsonl', '{"id":12345678901234567891}', '12345678901234567891'],
    ['r.yaml', '- id: 00501', '00501'],
  ])('an id in %s keeps its digits', (name, content, id) => {
    expect(load({ [name]: content }, { id: text }).rows).toEqual([[id]]);
  });
});

describe('rows that are no records', () => {
  const read = (csv) => load({ 'r.csv': csv }, { id: text, amount: number });

  test.each([
    ['id,amount\n,EUR\nA1,10\nA2,20', /r\.csv:2: skipped as a row of units/],
    ['id,amount\nA1,10\nA2,20\nTotal,30', /r\.csv:4: skipped as a total/],
    ['id,amount\nA1,10\nA2,20\nYhteensä,30', /skipped as a total/],
    ['id,amount\nA1,10\nA2,20\n,30', /skipped as a total/],
    ['id,amount\nA1,10\nSubtotal,10\nA2,20\nSubtotal,20\nTotal,30', /r\.csv:3, 5, 6: skipped as a total/],
  ])('%j has two records, and a warning', (csv, warning) => {
    expect(read(csv)).toEqual({
      rows: [
        ['A1', 10],
        ['A2', 20],
      ],
      warnings: [expect.stringMatching(warning)],
    });
  });

  test.each([
    'id,amount\nA1,10\nA2,20\nA3,30',
    'id,amount\nAnn,10\nBo,20\nCy,30',
    'id,amount\nShell,10\nBP,20\nTotal,7',
  ])('the last row of %j is a record', (csv) => expect(read(csv).rows).toHaveLength(3));

  test('a first record with a bad number is no row of units', () => {
    expect(() => read('id,amount\nA1,ten\nA2,20')).toThrow('r.csv:2: the column "amount" holds "ten"');
  });
});

describe('a workbook', () => {
  const fields = { zip: text, rate: number, day: date, at: time };
  const rows = [
    ['Orders in June'],
    [],
    ['Zip', 'Rate', 'Day', 'At'],
    [
      [501, '00000'],
      [0.155, '0%'],
      [46_054, 'm/d/yy'],
      [46_054.75, 'd.m.yyyy h:mm'],
    ],
  ];

  test('gives what its cells hold, from the sheet that has the columns', () => {
    expect(load({ 'r.xlsx': xlsxWith({ Notes: [['Ask Bo']], Orders: rows }) }, fields).rows).toEqual([
      ['00501', 0.155, '2026-02-01', '2026-02-01T18:00:00Z'],
    ]);
  });

  test('with two such sheets needs the name of one', () => {
    const files = { 'r.xlsx': xlsxWith({ May: rows, June: rows }) };
    expect(() => load(files, fields)).toThrow('several sheets have these columns (May, June); name one in "table"');
    expect(load(files, fields, { table: 'June' }).rows).toHaveLength(1);
  });

  test('gives each row of a merged cell its value', () => {
    const files = { 'r.xlsx': xlsxWith({ A: [['id', 'zone'], ['A1', 'North'], ['A2']] }, { merges: ['B2:B3'] }) };
    expect(load(files, { zone: text }).rows).toEqual([['North'], ['North']]);
  });

  test.each([
    [xlsxWith({ A: [['id'], [1.23456789012346e19]] }), /r\.xlsx#A:2: .*a spreadsheet dropped/],
    ['id\nA1', /r\.xlsx: not a workbook/],
  ])('that has lost its content is refused (%#)', (content, message) => {
    expect(() => load({ 'r.xlsx': content }, { id: text })).toThrow(message);
  });
});

describe('a database in one file', () => {
  const loan = (member, ...books) => ({ member_id: member, notes: {}, items: books.map((id) => ({ book_id: id })) });
  const db = {
    books: { b1: { title: 'Emma', value: 9 }, b2: { title: 'Atlas', value: 80 } },
    members: {
      m1: { email: 'a@example.com', cards: { c1: { kind: 'adult' } } },
      m2: { email: 'b@example.com', cards: {} },
    },
    loans: { '#1': loan('m1', 'b1'), '#2': loan('m2', 'b1', 'b1', 'b1', 'b1', 'b1', 'b1', 'b2'), '#3': loan('m1') },
  };
  const joins = { member: { table: 'members', by: 'member_id' }, 'items.book': { table: 'books', by: 'book_id' } };
  const read = (fields, bind, entry, content = db) =>
    load({ 'db.json': content }, fields, { table: 'loans', join: joins, bind, ...entry });

  test('gives keys, whole records, and what the joins reach', () => {
    const fields = {
      id: text,
      loan: { type: 'object' },
      email: text,
      titles: list(text),
      cards: list({ type: 'object' }),
    };
    const bind = {
      id: '$key',
      loan: '$record',
      email: 'member.email',
      titles: 'items.book.title',
      cards: 'member.cards',
    };
    expect(read(fields, bind).rows[0]).toEqual(['#1', db.loans['#1'], 'a@example.com', ['Emma'], [{ kind: 'adult' }]]);
  });

  test('lets a rule go through a list, and each case holds its record unchanged', async () => {
    const item = object({ book: object({ value: number }) });
    const shape = {
      type: 'object',
      required: ['items'],
      properties: { items: list(item), due: date, notes: { type: 'object' } },
    };
    const suite = await suiteOf(
      {
        facts: object({ id: text, loan: shape }),
        data: [{ file: 'db.json', table: 'loans', join: joins, bind: { id: '$key', loan: '$record' } }],
        specs: [
          {
            text: 'Dear books need a deposit.',
            rule: { expect: { deposit: 'loan.items.exists(i, i.book.value > 50)' } },
          },
        ],
      },
      { 'db.json': db },
    );
    const { cases, failures } = await generated(suite);
    expect(failures).toEqual([]);
    const answers = cases.map(({ facts, expected }) => `${facts.id} ${expected.fields?.deposit}`);
    expect(answers).toEqual(expect.arrayContaining(['#1 false', '#2 true', '#3 false']));
    for (const { facts } of cases) {
      const stored = db.loans[facts.id];
      expect(facts.loan).toEqual({
        ...stored,
        items: stored.items.map((one) => ({ ...one, book: db.books[one.book_id] })),
      });
    }
  });

  test.each([
    [{ table: undefined }, 'db.json: it holds several tables (books, members, loans); name one, as in "table: books"'],
    [{ table: 'loan' }, 'db.json: no table "loan"; try "loans"'],
    [
      { join: { member: { table: 'members', by: 'memberid2' } } },
      'data[0].join.member.by: no column "memberid2"; try "member_id"',
    ],
    [
      { join: { member: { table: 'books', by: 'member_id' } } },
      'data[0].join.member: no id in "member_id" is in the other table',
    ],
    [
      { join: { member_id: { table: 'members', by: 'member_id' } } },
      'already have "member_id"; give the join another name',
    ],
    [{ bind: { email: 'member.mail' } }, 'db.json#loans: no column "member.mail"; try "email"'],
    [
      { bind: { loan: '$record' } },
      'db.json: loans, "#1": the column "items[0].book_id" holds "b1", which is not valid for loan.items[0].book_id',
    ],
    [{ bind: { loan: '$record', 'loan.items': 'items' } }, 'loan is bound already'],
  ])('%j is an error with a place and a fix', (entry, message) => {
    const fields = { email: text, loan: object({ items: list(object({ book_id: integer })) }) };
    expect(() => read(fields, { email: 'member.email' }, entry)).toThrow(message);
  });

  test('an id that finds no record is an error only where the value is required', () => {
    const content = { ...db, members: { m1: db.members.m1 } };
    const miss = /"#2": the join "member" finds no record with the id "m2"/;
    expect(() => read({ email: text }, { email: 'member.email' }, {}, content)).toThrow(miss);
    const optional = { type: 'object', properties: { email: text } };
    expect(read(optional, { email: 'member.email' }, {}, content).warnings).toEqual([expect.stringMatching(miss)]);
  });

  test('a join may lead to another file, and to many records', () => {
    const files = { 'orders.csv': 'id\nA1\nA2', 'lines.csv': 'Order;Unit price\nA1;1,5\nA1;2.500' };
    const read = (many) =>
      load(
        files,
        { lines: list({ ...object({ unit_price: number }), additionalProperties: false }) },
        {
          join: { lines: { file: 'lines.csv', by: 'id', key: 'order', many } },
        },
      );
    expect(read(true).rows).toEqual([[[{ unit_price: 1.5 }, { unit_price: 2500 }]], [[]]]);
    expect(() => read(false)).toThrow(
      /lines\.csv:2 and .*lines\.csv:3 both have the id "A1"; remove one, or add "many: true"/,
    );
  });
});

test('a time with no zone, and a part of a record with no column, are pointed out', async () => {
  const warningsWith = async (cell, fields) => {
    const facts = object({ booking: object({ start: time, ...fields }) });
    const data = [{ file: 'b.csv', bind: { 'booking.start': 'start' } }];
    return (await suiteOf({ timezone: 'Europe/Berlin', facts, data }, { 'b.csv': `id,start\n1,${cell}\n` })).warnings;
  };
  expect(await warningsWith('2026-06-15 09:00+02:00')).toEqual([]);
  expect(await warningsWith('2026-06-15')).toEqual([expect.stringMatching(/no zone/)]);
  expect(await warningsWith('2026-06-15 09:00', { status: text })).toEqual([
    expect.stringMatching(/"start" has dates or times with no zone/),
    expect.stringMatching(/no column gives booking\.status/),
  ]);
});

test('the closest name picks a column, and two that are as close are an error', () => {
  const bound = (header, fields = { stay: integer }, bind = undefined) =>
    load({ 'r.csv': `id,${header}\n1,5,90\n` }, fields, bind && { bind }).rows.flat();
  const asRecord = (header) => bound(header, { visit: object({ stay: integer }) }, { visit: '$record' })[0].stay;
  expect([bound('Stay (€),Stay'), asRecord('Stay,Stay (€)')]).toEqual([[90], 5]);
  expect(() => bound('Stay (€),Stay (%)')).toThrow('it may mean "Stay (€)" or "Stay (%)"');
  expect(() => asRecord('Stay (€),Stay (%)')).toThrow('has both "Stay (€)" and "Stay (%)" for stay');
});

test('a unit is left off only where it changes no size', () => {
  expect([column(number, ['30 MIN', '45 MIN']), column(number, ['30 EUR', '45'])]).toEqual([
    [30, 45],
    [30, 45],
  ]);
  expect([column(number, ['30 MIN', '0']), column(number, ['100 RMB', '¥200'])]).toEqual([
    [30, 0],
    [100, 200],
  ]);
  expect(() => column(number, ['30 MIN', '2 HRS'])).toThrow('write the whole column in one unit');
  expect(() => column(number, ['2 MIO'])).toThrow('whose MIO changes its size');
});

test('rows that an agent could not tell apart, and a fact that it could not look up, are pointed out', async () => {
  const suiteWith = (rows) =>
    suiteOf(
      {
        input: object({ user_message: text, ticket: text }),
        facts: object({ minutes: integer, resident: { type: 'boolean' }, colour: text }),
        data: [{ file: 't.csv', bind: { ticket: 'id', minutes: 'minutes' } }],
        specs: [{ id: 'free', text: 'Free.', rule: { expect: { free: 'resident || minutes <= 30' } } }],
      },
      { 't.csv': `id,minutes\n${rows}` },
    );
  const sound = await suiteWith('T1,30\nT1,30\nT2,31');
  expect(sound.warnings).toEqual([]);
  expect((await suiteWith('T1,30\nT1,31')).warnings).toEqual([
    expect.stringMatching(/has the same ticket, and other facts/),
  ]);
  const { warnings } = await played(sound, (await generated(sound)).cases, { agent: () => 'No.' });
  expect(warnings).toContainEqual(expect.stringContaining('reach the agent in no way: resident.'));
});

test("a workbook's number with three decimals is no thousand", () => {
  const file = xlsxWith({
    Sheet1: [
      ['id', 'kg'],
      ['A', [1.25, '0.000']],
      ['B', '2,5'],
    ],
  });
  expect(load({ 'r.xlsx': file }, { kg: number }).rows.flat()).toEqual([1.25, 2.5]);
});

test.each([
  ['amount > 100', [100.01, -120, 250]],
  ['ref == "A"', ['100.01', '(120)', '250 €']],
])('under the rule %s, a field that takes a number or a text gets %j', async (big, values) => {
  const suite = {
    input: object({ ref: text, amount: { anyOf: [number, text] } }),
    specs: [{ id: 'a', text: 'A.', rule: { expect: { big } } }],
    data: [{ file: 'p.csv', bind: { amount: 'amount' } }],
  };
  const { rulebook } = await suiteOf(suite, { 'p.csv': 'id,amount\nA,100.01\nB,(120)\nC,250 €' });
  expect(rulebook.tables[0].rows.flat()).toEqual(values);
});

test('a code with three decimals keeps its zeros', () => {
  const file = xlsxWith({
    Sheet1: [
      ['id', 'code'],
      ['A', [4.1, '0.000']],
    ],
  });
  expect(load({ 'r.xlsx': file }, { code: text }).rows.flat()).toEqual(['4.100']);
});

test('a list is not the only table where one that is kept by ids has the columns too', () => {
  const files = {
    'db.json': JSON.stringify({ loans: { L1: { id: 'L1' }, L2: { id: 'L2' } }, branches: [{ id: 'B1' }] }),
  };
  expect(() => load(files, { id: text })).toThrow(/several tables/);
});

test('a joined table may not have a bound column twice', () => {
  const files = { 'a.csv': 'id,account\n1,A', 'b.csv': 'account,status,ticket,status\nA,open,7,closed' };
  const entry = { join: { own: { file: 'b.csv', by: 'account' } }, bind: { status: 'own.status' } };
  expect(() => load(files, { status: text }, entry)).toThrow(/two columns are named "status"/);
});

test('a join of many warns of an id that has lost its zeros, and not of one with no records', () => {
  const files = (id) => ({ 'a.csv': `id,day\n1,2\n${id},3`, 'b.csv': 'id,sum\n1,5\n998,900' });
  const entry = { join: { lines: { file: 'b.csv', by: 'id', many: true } } };
  expect(load(files('0998'), { id: text }, entry).warnings).toEqual([expect.stringContaining('"0998"')]);
  expect(load(files('7'), { id: text }, entry).warnings).toEqual([]);
});
