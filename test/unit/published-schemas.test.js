import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { z } from 'zod';
import { caseFormat } from '../../src/formats/case-format.js';
import { loadGenerators } from '../../src/generators/load-generators.js';
import { loadSuite } from '../../src/index.js';
import { suiteJsonSchema } from '../../src/suite/suite-file.js';
import { example, fixture, ROOT } from '../support/files.js';
import { generated } from '../support/jobs.js';

const SCHEMAS = {
  suite: suiteJsonSchema(await loadGenerators()),
  case: z.toJSONSchema(caseFormat, { io: 'input', target: 'draft-7' }),
};
const [isSuite, isCase] = Object.values(SCHEMAS).map((schema) => new Ajv({ strict: false }).compile(schema));

// "npx vitest run test/unit --update" writes them anew.
test.each(Object.keys(SCHEMAS))('schemas/%s.json is what the readers check', async (name) => {
  await expect(`${JSON.stringify(SCHEMAS[name], null, 2)}\n`).toMatchFileSnapshot(join(ROOT, `schemas/${name}.json`));
});

test('they take real files, and refuse slips', async () => {
  const files = [
    ...readdirSync(join(ROOT, 'examples')).map(example).filter(existsSync),
    fixture('shop/casewright.yaml'),
  ];
  expect(files.filter((file) => !isSuite(parse(readFileSync(file, 'utf8'))))).toEqual([]);
  expect((await generated(loadSuite(fixture('shop')))).cases.filter((one) => !isCase(one))).toEqual([]);
  expect([
    isSuite({ specs: ['Be kind.'] }),
    isSuite({ spec: [] }),
    isSuite({ agent: { uri: 'x' } }),
    isCase({ id: 'a' }),
  ]).toEqual([true, false, false, false]);
});
