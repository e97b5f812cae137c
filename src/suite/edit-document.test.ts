import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { parseDocument } from '../files/read-document.js';
import { withContent } from './edit-document.js';
import { withSpeltNumbers } from './spelt-numbers.js';

const TEXT = `# Head.
product: A shop. # beside
specs:
  - id: a # of a
    text: First.
  # above b
  - id: b
    text: Second.
`;

test('comments stay with what they are about', () => {
  const after = { product: 'A store: big.', specs: [{ id: 'b', text: 'Changed.' }], agent: { url: 'http://x' } };
  expect(withContent(TEXT, false, parse(TEXT), after)).toBe(
    '# Head.\nproduct: "A store: big." # beside\nspecs:\n  # above b\n  - id: b\n    text: Changed.\nagent:\n  url: http://x\n',
  );
  expect(withContent('{\n  // Kept.\n  "a": 1\n}', true, { a: 1 }, { a: 2 })).toBe('{\n  // Kept.\n  "a": 2\n}');
});

test('a change through an alias leaves its anchor alone', () => {
  const text = 'a: &x { n: 1 }\nb: *x\n';
  expect(parse(withContent(text, false, parse(text), { a: { n: 1 }, b: { n: 2 } }))).toEqual({
    a: { n: 1 },
    b: { n: 2 },
  });
});

test('any edit gives the value asked for', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(1, 2, true, null, 'a', 'true', 'x: y', 'two\nlines'),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('id', 'b', 'c'), tie('value'), { noNullPrototype: true }),
    ),
  }));
  fc.assert(
    fc.property(value, value, fc.boolean(), (a, b, isJson) => {
      const text = isJson ? JSON.stringify({ a }, null, 2) : stringify({ a }, { aliasDuplicateObjects: false });
      expect(parse(withContent(text, isJson, { a }, { a: b }))).toEqual({ a: b });
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('an item that takes the place of another does not get its comments', () => {
  const text = 'specs:\n  # above a\n  - id: a # of a\n    text: First.\n  # above b\n  - id: b\n    text: Second.\n';
  const edited = (...specs: object[]): string => withContent(text, false, parse(text), { specs } as never);
  const [a, b, c] = [...parse(text).specs, { id: 'c', text: 'Third.' }];
  expect(edited(b, c)).toBe('specs:\n  # above b\n  - id: b\n    text: Second.\n  - id: c\n    text: Third.\n');
  expect(edited(c, a)).toBe('specs:\n  - id: c\n    text: Third.\n  # above a\n  - id: a # of a\n    text: First.\n');
  expect(edited({ ...b, id: 'renamed' })).toBe('specs:\n  # above b\n  - id: renamed\n    text: Second.\n');
});

test('numbers keep their digits', () => {
  const text = 'id: 12345678901234567891\nzip: 00501\nprice: 1.10\nn: 1\n';
  expect(withContent(text, false, parse(text), { ...parse(text), n: 2 })).toBe(text.replace('n: 1', 'n: 2'));
  const typed = withSpeltNumbers(parseDocument('{"id": 12345678901234567892}', 'typed.json'));
  const yaml = 'id: 12345678901234567891\n';
  const saved = withSpeltNumbers(parseDocument(yaml, 'saved.yaml'));
  expect(withContent(yaml, false, saved, typed)).toBe('id: 12345678901234567892\n');
  expect(withContent('{"id": 1}', true, { id: 1 }, typed)).toContain('"id": 12345678901234567892');
});
