import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loadSuite } from '../../src/index.js';
import { fixture, ROOT } from '../support/files.js';
import { generated, NOW } from '../support/jobs.js';

const suites = ['examples', 'test/fixtures', 'test/fixtures/policies']
  .flatMap((parent) => readdirSync(join(ROOT, parent)).map((name) => `${parent}/${name}`))
  .filter((folder) => existsSync(join(ROOT, folder, 'casewright.yaml')));

// A change here changes the files in users' repositories, so it must be meant. `vitest -u` accepts one.
test.for(suites)('%s gives the same bytes with no model', async (folder) => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(NOW) });
  onTestFinished(() => vi.useRealTimers());
  const { cases } = await generated(loadSuite(join(ROOT, folder)), { seed: 1 });
  const hash = createHash('sha256').update(JSON.stringify(cases)).digest('hex');
  await expect(`${cases.length} cases, sha256:${hash}\n`).toMatchFileSnapshot(
    fixture('pinned', `${folder.replace('test/fixtures/', '').replaceAll('/', '-')}.txt`),
  );
});
