import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../test/support/files.js';
import { loadSuite } from '../app/load-suite.js';
import { acceptPolicyJob, recordCitations } from '../app/policy-job.js';
import { unrecordedWarnings } from './cited-policy.js';

const POLICY = `# Shop

## 30 day returns

Sale items are <b>not</b> refundable.

## Pickup

We collect these free of charge:

- [x] Furniture
- [ ] Phones

## Gift cards

This section does not apply to firms.
`;
const SUITE = `policy: policy.md
input: { type: object, properties: { user_message: { type: string } } }
specs:
  - { id: sale, source: { lines: 5 } }
  - { id: pickup, source: { lines: 11-12 } }
`;

async function cited() {
  const folder = folderWith({ 'policy.md': POLICY, 'casewright.yaml': SUITE });
  const load = () => loadSuite(folder, { skipsAudit: true });
  recordCitations(await load());
  return {
    load,
    states: async () => (await load()).policy.citations.map(({ state }) => state),
    edit: (name, from, to) =>
      writeFileSync(join(folder, name), readFileSync(join(folder, name), 'utf8').replace(from, to)),
  };
}

test.each([
  ['a limit that opens a heading', '30 day', '14 day', ['changed', 'same']],
  ['a word that is struck out', '<b>not</b>', '<del>not</del>', ['changed', 'same']],
  ['a whole sentence', /Sale items.*/, 'No money is paid back for reduced goods.', ['changed', 'same']],
  ['a box', '[ ] Phones', '[x] Phones', ['same', 'changed']],
  ['the line that opens a list', 'We collect', 'We never collect', ['same', 'changed']],
  [
    'a sentence copied from another section',
    '- [ ] Phones\n',
    '- [ ] Phones\n\nThis section does not apply to firms.\n',
    ['same', 'changed'],
  ],
  ["a section's number", '## Pickup', '## 2 Pickup', ['same', 'same']],
])('an edit of %s is seen for what it is, until it is accepted', async (_, from, to, states) => {
  const project = await cited();
  project.edit('policy.md', from, to);
  recordCitations(await project.load());
  expect(await project.states()).toEqual(states);
  acceptPolicyJob(await project.load());
  expect(await project.states()).toEqual(['same', 'same']);
});

test.each([
  ['lines', 'lines: 5', 'lines: 5-6'],
  ['id', 'id: sale', 'id: reduced'],
])("a spec's new %s accepts no change, and is none in itself", async (_, from, to) => {
  const [project, untouched] = [await cited(), await cited()];
  for (const one of [project, untouched]) one.edit('casewright.yaml', from, to);
  expect(await untouched.states()).toEqual(['new', 'same']);
  project.edit('policy.md', '<b>not</b> ', '');
  recordCitations(await project.load());
  expect(await project.states()).toEqual(['changed', 'same']);
  acceptPolicyJob(await project.load());
  expect(await project.states()).toEqual(['same', 'same']);
});

test('a passage whose section gave way to another is gone', async () => {
  const project = await cited();
  project.edit('policy.md', /## 30 day.*\n\n.*/, '## Parking\n\nVisitors park behind the building.');
  expect(await project.states()).toEqual(['gone', 'same']);
});

test("an earlier release's record of a heading still fits", async () => {
  const project = await cited();
  project.edit('casewright.cited.json', '30 day', 'day');
  expect(await project.states()).toEqual(['same', 'same']);
});

test('a policy of which nothing is recorded draws a warning', async () => {
  const bare = await loadSuite(folderWith({ 'policy.md': POLICY, 'casewright.yaml': SUITE }), { skipsAudit: true });
  expect(unrecordedWarnings(bare.policy)).toEqual([expect.stringMatching(/policy\.md.*check --accept/)]);
  expect(unrecordedWarnings((await (await cited()).load()).policy)).toEqual([]);
});
