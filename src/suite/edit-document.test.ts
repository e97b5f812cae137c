import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { withContent } from './edit-document.js';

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
