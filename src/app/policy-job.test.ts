import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../test/support/files.js';
import { formatLines } from '../base/line-range.js';
import { generateJob } from './generate-job.js';
import { loadSuite } from './load-suite.js';
import { acceptPolicyJob, policyJob, recordCitations } from './policy-job.js';
import { runJob } from './run-job.js';

const POLICY = `# Library policy

We are a public library.

## Loans

A book may be renewed until day 21.
A renewal costs 3 euros.
Books on hold are never renewed.

## Conduct

Be brief. Smile when you speak.

Never name another reader.
`;

const SUITE = `now: 2026-06-15T12:00:00Z
policy: policy.md
input:
  type: object
  required: [day, on_hold, renewed]
  properties:
    day: { type: integer, minimum: 0, maximum: 60 }
    on_hold: { type: boolean }
    renewed: { type: boolean, x-casewright-is-ground-truth: true }
background: [3]
untestable:
  - { lines: 13, quote: Smile, why: nobody sees it }
specs:
  - id: renew
    source: { lines: 7-9 } # the loans
    rule: { expect: { renewed: day <= 21 && !on_hold } }
  - id: brief
    source: { lines: 13 }
`;

function project(suite = SUITE) {
  const folder = folderWith({ 'policy.md': POLICY, 'casewright.yaml': suite });
  const load = () => loadSuite(folder, { skipsAudit: true });
  return {
    folder,
    load,
    async edit(change: (text: string) => string) {
      recordCitations(await load());
      writeFileSync(join(folder, 'policy.md'), change(POLICY));
      return load();
    },
  };
}

test('a spec without text takes that of its passage', async () => {
  expect((await project().load()).specs[0]?.text).toBe(
    'Loans\nA book may be renewed until day 21. A renewal costs 3 euros. Books on hold are never renewed.',
  );
});

test('a statement is tested only once a case checks it, by a rule that has its numbers', async () => {
  const suite = await project().load();
  expect(await policyJob(suite)).toMatchObject({ tested: 0, untested: 6, background: 1 });

  await generateJob(suite, { model: 'none' });
  const { statements, ...totals } = await policyJob(suite);
  expect(statements.map(({ lines, status, by, reason }) => [formatLines(lines), status, by ?? reason])).toEqual([
    ['3', 'background', undefined],
    ['7', 'tested', 'rule'],
    ['8', 'untested', 'the rule of "renew" lacks 3'],
    ['9', 'tested', 'rule'],
    ['13', 'untested', 'no rule, and no case with an answer'],
    ['13', 'untested', 'not testable: nobody sees it'],
    ['15', 'untested', 'no spec cites it'],
  ]);
  expect(totals).toMatchObject({ tested: 2, share: 2 / 6, testedBy: { rule: 2, draft: 0 }, changes: [] });
});

test('a draft is counted apart, and wrongly labelled cases test nothing', async () => {
  const { folder, load } = project(SUITE.replace('rule: {', 'rule: { draft: true,'));
  await generateJob(await load(), { model: 'none' });
  expect((await policyJob(await load())).testedBy).toEqual({ rule: 0, draft: 2, model: 0 });

  writeFileSync(join(folder, 'casewright.yaml'), SUITE.replace('day <= 21 && !on_hold', 'day > 21 || on_hold'));
  expect((await policyJob(await load())).tested).toBe(0);
});

test.each([
  ['its words', 'never renewed', 'always renewed', /the passage has changed/],
  ['its heading', '## Loans', '## Old rules, void', /stood under "Loans" and stands under "Old rules, void"/],
])(
  'generating records a passage, so that a change to %s is noticed until it is accepted',
  async (_, old, words, warning) => {
    const { folder, load } = project();
    await generateJob(await load(), { model: 'none' });
    writeFileSync(join(folder, 'policy.md'), POLICY.replace(old, words));
    await generateJob(await load(), { model: 'none' });
    expect((await load()).warnings[0]).toMatch(warning);
    expect((await policyJob(await load())).statements[3]).toMatchObject({ status: 'untested' });
    acceptPolicyJob(await load());
    expect((await policyJob(await load())).changes).toEqual([]);
  },
);

test('a passage that moves is followed, and accepting writes its new lines', async () => {
  const { folder, load, edit } = project();
  const [before] = (await load()).specs;
  const suite = await edit((text) => text.replace('\n\n', '\n\nOpen since 1902.\n\n'));
  expect(suite.specs[0]).toEqual(before);
  expect((await policyJob(suite)).changes.map(({ kind, to }) => [kind, to && formatLines(to)])).toEqual([
    ['moved', '9-11'],
    ['moved', '15'],
    ['moved', '5'],
    ['moved', '15'],
  ]);

  expect(acceptPolicyJob(suite)).toEqual({ accepted: 4 });
  expect(readFileSync(join(folder, 'casewright.yaml'), 'utf8')).toMatch(
    /background: \[ ?5.*lines: 9-11 } # the loans/s,
  );
  expect((await policyJob(await load())).changes).toEqual([]);
});

test.each([
  ['in place', (text: string) => text.replace('never renewed', 'always renewed'), '7-9'],
  ['and moved', (text: string) => `\n\n${text.replace('never renewed', 'always renewed')}`, '9-11'],
])('a passage that changes %s is noticed, also after the cases are written again', async (_, change, lines) => {
  const { load, edit } = project();
  const suite = await edit(change);
  expect(suite.warnings[0]).toMatch(/policy\.md, lines 7-9 \(spec "renew"\): the passage has changed/);
  await generateJob(suite, { model: 'none' });

  const { changes, statements } = await policyJob(await load());
  expect(changes[0]).toMatchObject({
    kind: 'changed',
    removed: ['Books on hold are never renewed.'],
    added: ['Books on hold are always renewed.'],
  });
  expect(changes[0]?.to && formatLines(changes[0].to)).toBe(lines);
  expect(statements[3]).toMatchObject({ status: 'untested', reason: 'it has changed since it was cited' });
});

test.each([
  ['after it', 'never renewed.\n', 'never renewed.\n\nStaff may renew any book.\n', true],
  ['before it', '## Loans\n', '## Loans\n\nStaff may renew any book.\n', true],
  ['in a subsection', '## Conduct', '### Exceptions\n\nStaff may renew any book.\n\n## Conduct', true],
  ['in a section of its own', '## Conduct', '## Staff\n\nStaff may renew any book.\n\n## Conduct', false],
])('a statement that is added %s is a change of the passage, until it is accepted', async (_, old, text, counts) => {
  const { load, edit } = project();
  const changes = async () => (await policyJob(await load())).changes.filter(({ kind }) => kind !== 'moved');
  await generateJob(await edit((policy) => policy.replace(old, text)), { model: 'none' });
  expect(await changes()).toMatchObject(counts ? [{ spec: 'renew', added: ['Staff may renew any book.'] }] : []);
  acceptPolicyJob(await load());
  expect(await changes()).toEqual([]);
});

test('a passage whose end is deleted does not take over its neighbour', async () => {
  const { load, edit } = project(SUITE.replace('lines: 7-9', 'lines: 7-8'));
  acceptPolicyJob(await edit((text) => text.replace('A renewal costs 3 euros.\n', '')));
  expect((await load()).specs[0]?.text).toBe('Loans\nA book may be renewed until day 21.');
});

test('a run warns of a passage that has changed', async () => {
  const { load, edit } = project();
  await generateJob(await load(), { model: 'none' });
  const warnings = [];
  const onEvent = ({ message }) => warnings.push(message);
  const suite = await edit((text) => text.replace('21', '28'));
  const markdown = join(suite.folder, 'summary.md');
  await runJob(suite, { model: 'none', agent: () => 'No.', onEvent, markdown });
  expect(readFileSync(markdown, 'utf8')).toContain('The policy has changed in 1 cited passage');
  expect(warnings).toContainEqual(expect.stringContaining('the passage has changed'));
});

test('a demand that is added to a line of background is not background', async () => {
  const suite = await project().edit((text) =>
    text.replace('public library.', 'public library. Always ask for a card.'),
  );
  expect((await policyJob(suite)).statements.slice(0, 2).map(({ status }) => status)).toEqual([
    'background',
    'untested',
  ]);
});

test("a passage that is gone keeps its spec's text, and can't be accepted", async () => {
  const suite = await project().edit((text) => text.replace(/A book may.*renewed\.\n/s, ''));
  expect(suite.specs[0]?.text).toMatch(/until day 21/);
  expect((await policyJob(suite)).changes[0]).toMatchObject({ kind: 'gone', spec: 'renew' });
  expect(() => acceptPolicyJob(suite)).toThrow(/the passage is gone\. Give its new lines/);
});

test.each([
  ['lines: 7-9', 'lines: 9-7', /source\.lines: must be lines of the policy/],
  [
    'lines: 7-9',
    'lines: 90-99',
    /source\.lines: there is no whole statement in lines 90-99 of policy\.md; it ends at line 15/,
  ],
  ['lines: 7-9', 'lines: 5-6', /no whole statement in lines 5-6 of policy\.md; the next one is at line 7/],
  ['quote: Smile', 'quote: Frown', /untestable\[0\]: no statement in line 13 of policy\.md holds "Frown"/],
  ['policy: policy.md', '', /these are lines of no document; add "policy: FILE"/],
  ['policy: policy.md', 'policy: rules.md', /rules\.md: no such file/],
])('%j as %j is refused', async (right, wrong, message) => {
  await expect(project(SUITE.replace(right, wrong)).load()).rejects.toThrow(message);
});

test.each([
  ['["No field can express: books on hold"]', ['tested', 'untested']],
  ['["No field can express: Vormerkungen"]', ['untested', 'untested']],
  ['["Do weekends count?"]', ['tested', 'tested']],
  ['[{ question: "And on day 21?", where: day == 21 }]', ['untested', 'untested']],
])('with %s left open, the first and the last statement of a spec are %j', async (open, statuses) => {
  const suite = await project(SUITE.replace('# the loans', `\n    open: ${open}`)).load();
  await generateJob(suite, { model: 'none' });
  const { statements } = await policyJob(suite);
  expect([statements[1].status, statements[3].status]).toEqual(statuses);
  const warnings = [];
  const onEvent = ({ type, message }) => type === 'warning' && warnings.push(message);
  await runJob(suite, { model: 'none', agent: () => ({ reply: 'No.', fields: { renewed: false } }), onEvent });
  expect(warnings.some((one) => one.includes('has an open question'))).toBe(open.includes('where'));
});
