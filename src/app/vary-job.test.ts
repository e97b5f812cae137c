import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { object, ruleSuite } from '../../test/support/jobs.js';
import { readCaseFile, replaceCase, versionOf } from '../store/case-file.js';
import { generateJob } from './generate-job.js';
import { varyJob } from './vary-job.js';

const model = 'none';

async function generatedSuite() {
  const input = object({
    message: { type: 'string' },
    parcel: { type: 'string', pattern: '^P[0-9]{6}$' },
    kilos: { type: 'integer', minimum: 1, maximum: 90 },
  });
  const suite = await ruleSuite(input, 'kilos <= 30');
  await generateJob(suite, { model });
  return { suite, heavy: readCaseFile(suite).find(({ input }) => input.kilos === 31) };
}

test('more cases like an edited one have its values, not those of its plan', async () => {
  const { suite, heavy } = await generatedSuite();
  const edit = { input: { ...heavy.input, kilos: 7 }, expected: { fields: { answer: true } }, review: 'edited' };
  replaceCase(suite, heavy.id, versionOf(heavy), (old) => [{ ...old, ...edit }]);
  const made = await varyJob(suite, { id: heavy.id, replaces: false, model });
  expect(made.map(({ input, expected }) => [input.kilos, expected.fields.answer])).toEqual(Array(3).fill([7, true]));
  expect(new Set(made.map(({ input }) => input.parcel)).size).toBe(3);
});

test('a hand-made case can have more like it, and its line stays as it is written', async () => {
  const { suite } = await generatedSuite();
  const line =
    '{ "id": "mine", "input": {"message": "Hi", "parcel": "P000001", "kilos": 44}, "ref": 12345678901234567891 }';
  writeFileSync(suite.casesFile, `// Mine.\r\n${line}\r\n`);
  const made = await varyJob(suite, { id: 'mine', replaces: false, model });
  expect(made.map(({ input, expected }) => [input.kilos, expected.fields.answer])).toEqual(Array(3).fill([44, false]));
  expect(readFileSync(suite.casesFile, 'utf8').split('\r\n').slice(0, 2)).toEqual(['// Mine.', line]);
});

test('a rejected case that is written again stays rejected', async () => {
  const { suite, heavy } = await generatedSuite();
  replaceCase(suite, heavy.id, versionOf(heavy), (old) => [{ ...old, review: 'rejected' }]);
  await varyJob(suite, { id: heavy.id, replaces: true, model });
  const renewed = readCaseFile(suite).find(({ id }) => id === heavy.id);
  expect([renewed.review, renewed.input.kilos, renewed.input.parcel === heavy.input.parcel]).toEqual([
    'rejected',
    31,
    false,
  ]);
});
