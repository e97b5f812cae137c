import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { withSpec } from './with-spec.js';

const withRule = (text, isJson, index, rule) => withSpec(text, isJson, parse(text), index, { rule });

const rule = { draft: true, expect: { ok: 'a > 1 ? true :\nfalse' } };

test('every other line of a YAML file stays as it was', () => {
  const [before, after] = [
    '# top\nspecs:\n  - id: a   # mine\n    text: >\n      Folded\n      by hand.',
    '\n\n  # next\n  - {id: b,   text: B}\n',
  ];
  const text = withRule(before + after, false, 0, rule);
  expect(text.startsWith(before) && text.endsWith(after)).toBe(true);
  expect(parse(text).specs[0]).toEqual({ id: 'a', text: 'Folded by hand.\n', rule });
});

test.each([
  ['a plain text', '# kept\nspecs:\n  - Be nice.\n', false],
  ['a flow map', '# kept\nspecs: [{ text: Be nice. }]', false],
  ['an earlier draft', '# kept\nspecs:\n  - text: Be nice.\n    rule: { draft: true, expect: { x: 1 } }', false],
  ['a last line without an end', 'specs:\n- text: Be nice. # kept', false],
  ['JSON', '{ "product": "# kept", "specs": ["Be nice."] }', true],
])('%s takes a rule too', (_, source, isJson) => {
  const text = withRule(source, isJson, 0, rule);
  expect(parse(text).specs).toEqual([
    { text: 'Be nice.', rule: { draft: true, expect: { ok: expect.stringMatching(/^a > 1 \? true :\sfalse$/) } } },
  ]);
  expect(text).toContain('# kept');
});
