import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fileWith, folderWith } from '../../test/support/files.js';
import { CasewrightError } from '../base/errors.js';
import { loadSuite } from './load-suite.js';

test.each([
  ['prodct: Agent.', /casewright\.yaml:1:1: prodct: unknown key "prodct"; try "product"/],
  [
    'specs:\n  - text: A.\n    rule:\n      expects: { a: 1 }',
    /:4:7: specs\[0\]\.rule\.expects: unknown key "expects"; try "expect"/,
  ],
  ['specs:\n  - id: a', /:2:5: specs\[0\]: the key "text" is missing/],
  ['specs: Be nice.', /specs: must be a list/],
  ['specs: [{ id: a, text: A }, { id: a, text: B }]', /specs\[1\]\.id: an earlier spec has this id/],
  ['version: 2\nproduct: A', /version: must be 1/],
  ['version: 1', /nothing to test/],
  ['product: A\nnow: yesterday', /now: must be a time/],
  ['product: A\ngenerate: { behavior: { count: 0 } }', /count: must be a whole number from 1/],
  ['product: A\ninput: missing.json', /missing\.json: no such file/],
  ['product: A\ninput: ${SCHEMA}', /the environment variable SCHEMA is not set/],
  ['product: A\ninput:\n  type: integer\n  minimum: 2\n  maximum: 1', /:2:1: input: .*minimum 2, maximum 1/],
  ['- product: A', /must be a set of keys and values/],
])('%j is refused', async (text, message) => {
  const error = await loadSuite(fileWith('casewright.yaml', text)).catch((thrown) => thrown);
  expect(CasewrightError.isInstance(error)).toBe(true);
  expect(error.message).toMatch(message);
});

test("paths are relative to the suite, and the agent's variables are not needed to generate", async () => {
  const folder = folderWith({
    'a/casewright.yaml':
      'product: A\ninput: ${DIR}\\in.json\ncases: out.jsonl\nagent: { headers: { key: "${TOKEN}" } }',
    'a/schemas/in.json': { type: 'string' },
  });
  expect(await loadSuite(join(folder, 'a'), { env: { DIR: 'schemas' } })).toMatchObject({
    casesFile: join(folder, 'a/out.jsonl'),
    language: 'en',
  });
});

test('a suite object in place of a path is refused', async () => {
  await expect(loadSuite({ product: 'A' })).rejects.toThrow(/takes the path of a suite file/);
});
