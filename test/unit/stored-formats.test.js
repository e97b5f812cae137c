// What version 1 stored must open, whole, in every later release. Never write these fixtures anew.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, test } from 'vitest';
import { checkCases } from '../../src/app/check-job.js';
import { completeCase, readCases } from '../../src/formats/read-cases.js';
import { readResults } from '../../src/formats/read-results.js';
import { loadSuite } from '../../src/index.js';
import { ModelCache } from '../../src/llm/model-cache.js';
import { History } from '../../src/store/history.js';
import { fixture, folderWith, readLines } from '../support/files.js';

function execute(file, sql) {
  const database = new Sqlite(file);
  database.exec(sql);
  database.close();
}

function restored() {
  const folder = folderWith({ '.casewright/.gitignore': '*' });
  cpSync(fixture('version-1'), folder, { recursive: true });
  for (const name of ['cache', 'history']) {
    execute(join(folder, `.casewright/${name}.db`), readFileSync(join(folder, `${name}.sql`), 'utf8'));
  }
  return folder;
}

test('a suite and its cases', async () => {
  const suite = await loadSuite(restored());
  const lines = readCases(suite.casesFile, suite.rulebook.schema);
  expect(lines.map((line) => completeCase(line.case))).toEqual(readLines(suite.casesFile));
  expect([new Set(lines.map((line) => line.case.kind)).size, (await checkCases(suite, lines)).problems]).toEqual([
    3,
    [],
  ]);
});

test('results, and the history of runs', async () => {
  const folder = restored();
  const results = readResults(join(folder, 'results.jsonl'));
  const history = await History.open(folder);
  expect([history.runsOf('casewright.yaml'), history.resultsOf(1)]).toEqual([
    [
      expect.objectContaining({
        id: 1,
        played: results.length,
        summary: expect.objectContaining({ isSuccess: false }),
      }),
    ],
    results,
  ]);
  history.close();
});

test('the model cache', async () => {
  const cache = await ModelCache.open(join(restored(), '.casewright'), { model: 'openai:old' }, () => {});
  const request = {
    instructions: 'Greet.',
    prompt: 'Ann',
    form: [{ key: 'text', answer: { kind: 'text', maxLength: 20 } }],
    seed: 1,
  };
  expect(await cache.around({}).ask(request)).toEqual({ text: 'Hello, Ann.' });
  cache.close();
});

// The first release wrote these, and was killed. The second run, and the whole cache, are only in the -wal files.
test('databases that were left with a -wal file', async () => {
  const folder = folderWith({});
  cpSync(fixture('killed-release'), join(folder, '.casewright'), { recursive: true });
  const history = await History.open(folder);
  expect(history.runsOf('casewright.json').map(({ id }) => [id, history.resultsOf(id).length])).toEqual([
    [2, 3],
    [1, 3],
  ]);
  history.close();

  const cache = await ModelCache.open(join(folder, '.casewright'), { model: 'compatible:m' }, () => {});
  expect(cache.database.prepare('SELECT reply FROM replies').pluck().all()).toEqual(['{"city":"Oslo"}']);
  cache.close();
});

test("a later release's database is refused, and left as it is", async () => {
  const folder = restored();
  execute(join(folder, '.casewright/history.db'), 'PRAGMA user_version = 99');
  await expect(History.open(folder)).rejects.toThrow(/a later Casewright wrote it/);
});
