import { expect, test } from 'vitest';
import { fileWith } from '../../test/support/files.js';
import { MEGABYTE, readText } from './read-text.js';

const read = (bytes) => readText(fileWith('a.txt', bytes), MEGABYTE);
const little = (text) => Buffer.from(text, 'utf16le');

// Short, nearly all digits, or starting as an image or a program does: what detectors get wrong.
const WESTERN = ['', 'a', 'é', '{}', 'café', 'Ñ', '€5', 'a “b”', '1;2,5\n3;4,5', 'BMI,Größe', 'MZ é', '\x1b[1mü\fß'];
const OTHER = ['id,名前\n1,一', '# سياسة الإرجاع', 'a 😀'];

test.each([
  ['UTF-8', (text) => Buffer.from(text), [...WESTERN, ...OTHER, '一']],
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`), [...WESTERN, ...OTHER]],
  ['UTF-16 LE with a mark', (text) => little(`\ufeff${text}`), [...WESTERN, ...OTHER, '一']],
  ['UTF-16 BE with a mark', (text) => little(`\ufeff${text}`).swap16(), [...WESTERN, ...OTHER, '一']],
  ['UTF-16 LE', little, [...WESTERN.filter((text) => text !== '€5'), ...OTHER]],
  ['UTF-16 BE', (text) => little(text).swap16(), [...WESTERN.filter((text) => text !== '€5'), ...OTHER]],
  [
    'Windows-1252',
    (text) => Buffer.from(text.replace('€', '\x80').replace('“', '\x93').replace('”', '\x94'), 'latin1'),
    [...WESTERN, `${'a'.repeat(300_000)}é`],
  ],
])('%s gives the text that was saved', (_, encode, texts) => {
  expect(texts.map((text) => read(encode(text)))).toEqual(texts);
});

test.each(['id,name\n1,\0a', '\x89PNG\r\n\x1a\n\0\0\0\rIHDR'])('a file with a NUL is no text (%#)', (content) => {
  expect(() => read(Buffer.from(content, 'latin1'))).toThrow('not a text file');
});
