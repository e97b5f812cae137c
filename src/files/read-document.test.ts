import { expect, test } from 'vitest';
import { fileWith } from '../../test/support/files.js';
import { readDocument } from './read-document.js';

const value = { name: 'café €5', list: [1, 2] };
const clean = JSON.stringify(value, null, 2);

test.each([
  ['a byte-order mark', `\uFEFF${clean}`],
  ['CRLF', clean.replaceAll('\n', '\r\n')],
  ['UTF-16 LE', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\uFEFF${clean}`, 'utf16le').swap16()],
  ['UTF-16 without a mark', Buffer.from(clean, 'utf16le')],
  ['Windows-1252', Buffer.from(clean.replace('€', '\x80'), 'latin1')],
  ['comments and trailing commas', '// pasted\n{ "name": "café €5", /* two */ "list": [1, 2,], }'],
])('JSON with %s reads as the clean file does', (_, content) => {
  expect(readDocument(fileWith('a.json', content)).value).toEqual(value);
});

test.each([
  ['a.json', '{\n  "a": 1\n  "b": 2\n}', /a\.json:3:3: invalid JSON, comma expected/],
  ['a.yaml', 'a: 1\n b: 2\n', /a\.yaml:1:4: invalid YAML/],
  ['a.yaml', 'when: !damaged\n', /a\.yaml:1:7: .*put quotes/],
  ['a.yaml', 'a: 1\na: 2\n', /a\.yaml:2:1: .*unique/],
  ['a.yaml', '```yaml\na: 1\n```', /starts with a code fence/],
  ['a.yaml', 'a:\u00a01\nb: 2\n', /replace the no-break spaces/],
  ['a.yaml', '  \n', /the file is empty/],
  ['a.json', '['.repeat(100_000) + ']'.repeat(100_000), /deeper than the limit of 200/],
  ['a.yaml', '&loop { a: *loop }', /deeper than the limit of 200/],
])('a fault in %s is named with its place (%#)', (name, content, message) => {
  expect(() => readDocument(fileWith(name, content))).toThrow(message);
});

test('a path is placed at its key', () => {
  const document = readDocument(fileWith('a.yaml', 'specs:\n  - id: a\n    rule: {}\n'));
  expect(document.placeOf(['specs', 0, 'rule'])).toMatch(/a\.yaml:3:5: specs\[0\]\.rule$/);
});
