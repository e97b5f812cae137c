import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { fileWith } from '../../test/support/files.js';
import { SpecEditor } from './edit-specs.js';
import { loadSuite } from './load-suite.js';

test('a change follows its spec, and never goes over what someone else made of that spec', async () => {
  const file = fileWith('casewright.yaml', 'specs:\n  - Be kind.\n  - { id: b, text: Be brief. }\n');
  const editor = new SpecEditor(await loadSuite(file));
  editor.change('spec-1', { open: ['How kind?'] });
  editor.change('b', { open: ['How brief?'] });
  writeFileSync(file, 'specs:\n  - Greet.\n  - Be kind.\n  - { id: b, text: Be thorough. }\n');
  expect(() => editor.save()).toThrow('"b" changed meanwhile');
  expect(parse(readFileSync(file, 'utf8')).specs).toEqual([
    'Greet.',
    { text: 'Be kind.', open: ['How kind?'] },
    { id: 'b', text: 'Be thorough.' },
  ]);
});
