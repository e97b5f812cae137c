import { expect, test } from 'vitest';
import { fileWith } from '../../test/support/files.js';
import { loadSuite } from '../index.js';
import { loadSchema } from './source.js';

test.each([
  ['maxLenght', 'maxLength'],
  ['max_length', 'maxLength'],
  ['minumum', 'minimum'],
  ['requried', 'required'],
  ['Enum', 'enum'],
  ['ref', '$ref'],
  ['item', 'items'],
])('%s looks like %s', (written, meant) => {
  expect(loadSchema({ properties: { code: { [written]: 4 } } }).warnings).toEqual([
    `schema: properties.code.${written}: unknown keyword "${written}", ignored; try "${meant}"`,
  ]);
});

test("a property's name, and a keyword of someone's own, is no slip", () => {
  const schema = { properties: { item: {}, types: {} }, 'x-type': 1, unit: 'kg', note: '', $comment: '', id: 'a' };
  expect(loadSchema(schema).warnings).toEqual([]);
});

test('a number that loses digits is named, and one that loses none is not', async () => {
  const suite = `
    version: 1.0
    specs: [{ id: 4.10, text: Be polite. }]
    input:
      properties:
        zip: { enum: [00501, '01234', 10115] }
        release: { enum: [1.10] }
        big: { const: 12345678901234567890 }
        price: { type: number, minimum: 1e3, maximum: 9223372036854775807, examples: [1999.90] }`;
  const { warnings } = await loadSuite(fileWith('casewright.yaml', suite));
  expect(warnings.map((warning) => /: (\S+ is read as the number \S+); put it in quotes/.exec(warning)?.[1])).toEqual([
    '4.10 is read as the number 4.1',
    '00501 is read as the number 501',
    '1.10 is read as the number 1.1',
    '12345678901234567890 is read as the number 12345678901234567000',
  ]);
  expect(warnings[1]).toContain('casewright.yaml:6:23: input.properties.zip.enum[0]');
});
