import { expect, test } from 'vitest';
import { fileWith } from '../../test/support/files.js';
import { readRecords } from './read-records.js';

const values = (name, content) => readRecords(fileWith(name, content), ['id', 'message']).map(({ value }) => value);

test.each([
  ['commas', 'id,message\n1,"Hi, you"\n2,"two\nlines"\n'],
  ['semicolons and CRLF', 'id;message\r\n1;Hi, you\r\n2;"two\r\nlines"\r\n'],
  ['tabs', 'id\tmessage\n1\tHi, you\n2\t"two\nlines"'],
  ['a title and empty rows', 'Export of 1 June\n\nid,message\n1,"Hi, you"\n,\n\n2,"two\nlines"\n'],
  ["Excel's separator line", 'sep=;\nid;message\n1;Hi, you\n2;"two\nlines"\n'],
])('a table with %s gives the same rows', (_, content) => {
  expect(values('a.csv', content)).toEqual([
    { id: '1', message: 'Hi, you' },
    { id: '2', message: 'two\nlines' },
  ]);
});

test.each([
  ['a.csv', 'id,message\n1,Hi, you\n', /a\.csv:2: more cells than the header/],
  ['a.csv', 'id,message\n1,"open\n', /invalid CSV/],
  ['a.csv', 'x,y\n1,2\n', /no header row; name the columns \(id, message\)/],
  ['a.jsonl', '{"id": 1}\n\n{"id": \n', /a\.jsonl:3: invalid JSON/],
])('a fault in %s is named (%#)', (name, content, message) => {
  expect(() => values(name, content)).toThrow(message);
});

test('other files are lines of text', () => {
  expect(values('a.txt', 'one\n\n {{two}} \n')).toEqual(['one', '{{two}}']);
});
