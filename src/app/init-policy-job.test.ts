import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { replyWith } from '../../test/support/drafts.js';
import { fileWith, folderWith } from '../../test/support/files.js';
import { object, provider } from '../../test/support/jobs.js';
import { generateJob } from './generate-job.js';
import { isPolicyFile } from './init-job.js';
import { initPolicyJob } from './init-policy-job.js';
import { loadSuite } from './load-suite.js';
import { policyJob } from './policy-job.js';

const POLICY = `# Bibliothek

Wir sind eine Stadtbibliothek. Nenne nie andere Leser.

Frage vor jeder Änderung nach.

## Verlängerung

Ein Buch wird bis zum Tag 21 verlängert, außer:
- es ist vorgemerkt.

## Gebühren

Die Mahnung kommt per Post.
`;

const id = { type: 'string', pattern: '^L[0-9]{4}$' };
const TOOLS = [
  { name: 'get_loan', inputSchema: object({ loan_id: id }), outputSchema: object({ day: { type: 'integer' } }) },
  { name: 'renew_loan', inputSchema: object({ loan_id: id }) },
];

async function drafted(options = {}, files = {}) {
  const folder = folderWith({ 'docs/policy.md': POLICY, 'tools.json': TOOLS, ...files });
  const [policy, tools, out] = ['docs/policy.md', 'tools.json', 'casewright.yaml'].map((name) => join(folder, name));
  const report = await initPolicyJob({ policy, tools, out, model: 'none', skipsRules: true, ...options });
  return { folder, report, written: parse(readFileSync(out, 'utf8')), suite: await loadSuite(out) };
}

test('with no model, the specs follow the structure and cite every statement', async () => {
  const { folder, report, written, suite } = await drafted();
  expect(written).toMatchObject({ product: 'Bibliothek', policy: 'docs/policy.md' });
  expect(written.specs.map(({ id, source }) => [id, source.lines])).toEqual([
    ['sind-eine-stadtbibliothek', 3],
    ['frage-jeder-änderung', 5],
    ['verlängerung', '9-10'],
    ['gebühren', 14],
  ]);
  expect(suite.language).toBe('de');
  expect(report).toMatchObject({ statements: 6, specs: 4, background: 0, drafts: 0, warnings: [] });
  expect((await policyJob(suite)).statements.every(({ specs }) => specs.length === 1)).toBe(true);
  expect(existsSync(join(folder, 'casewright.cited.json'))).toBe(true);
});

test("a tool's output becomes a fact that the tool returns", async () => {
  const { written } = await drafted();
  expect(written.facts.properties).toEqual({
    loan: object({ day: { type: 'integer' } }),
    loan_id: { ...id, 'x-casewright-is-told': true },
  });
  expect(written.tools).toEqual({
    file: 'tools.json',
    writes: ['renew_loan'],
    results: { get_loan: { if: 'args.loan_id == loan_id', returns: 'loan' } },
  });
});

const fact = (path: string, type: string, rest = {}) => ({
  ...{ path, type, values: [], minimum: null, maximum: null, pattern: null, told: false },
  ...rest,
});

test("a model's groups and facts are taken as far as they are sound, and nothing is dropped", async () => {
  const groups = [
    { name: 'Verlängern', role: 'decision', statements: [3, 4, 5, 99], request: 'Bitte verlängern.', why: null },
    { name: 'Einleitung', role: 'background', statements: [1, 4], request: null, why: null },
    { name: 'Diskretion', role: 'always', statements: [2], request: null, why: null },
  ];
  const backend = {
    product: 'Auskunft einer Bibliothek.',
    now: null,
    facts: [fact('holds[].days', 'integer', { minimum: 0, maximum: 9 }), fact('two words', 'text')],
    assume: ['loan.day >= 0', 'loan.colour == "red"', 'loan.day < 0'],
    writes: ['renew_loan'],
    results: [],
  };
  const server = await provider('compatible', ({ arbitrary }) => ({
    value: 'groups' in arbitrary ? { groups } : backend,
  }));
  const { written, report, suite } = await drafted(server.options);

  expect(written.specs).toEqual([
    { id: 'verlängern', source: { lines: '5-10' }, request: 'Bitte verlängern.' },
    { id: 'diskretion', source: { lines: 3 }, always: true },
    { id: 'gebühren', source: { lines: 14 } },
  ]);
  expect(written.background).toEqual([{ lines: 3, quote: 'Wir sind eine Stadtbibliothek.' }]);
  expect((await policyJob(suite)).background).toBe(1);
  expect(written.facts.properties.holds.items).toEqual(object({ days: { type: 'integer', minimum: 0, maximum: 9 } }));
  expect(written.assume).toEqual(['loan.day >= 0']);
  expect(report.warnings).toEqual([
    expect.stringMatching(/^Left out the fact two words/),
    expect.stringMatching(/^Left out the assumption loan\.colour.*unknown field "colour"/),
    expect.stringMatching(/^Left out the assumption loan\.day < 0/),
    expect.stringMatching(/^The agent has no way to learn holds\[0\]\.days/),
  ]);
  expect(server.requests.at(-1).prompt).toMatch(/What was wrong with it.*unknown field .*colour/s);
});

test('a model that calls the whole policy background is not believed', async () => {
  const groups = [{ name: 'Alles', role: 'background', statements: [1, 2, 3, 4, 5, 6], request: null, why: null }];
  const server = await provider('compatible', ({ arbitrary }) => ({
    value: 'groups' in arbitrary ? { groups } : arbitrary,
  }));
  const { report } = await drafted(server.options);
  expect([report.specs > 1, report.background]).toEqual([true, 0]);
  expect(report.warnings).toContainEqual(expect.stringMatching(/^The model found nothing to test/));
});

test('a statement that its rule leaves out does not count as tested', async () => {
  const groups = [{ name: 'Verlängern', role: 'decision', statements: [1, 2, 3, 4, 5, 6], request: null, why: null }];
  const facts = [fact('holds', 'list', { minimum: 0, maximum: 9 }), fact('holds[].days', 'integer', { told: true })];
  const unchecked = [
    { statements: [1], role: 'background', why: '' },
    { statements: [2, 6, 1], role: 'untestable', why: 'keine Regel' },
  ];
  const replies = [
    { groups },
    { product: 'Auskunft.', now: null, facts, assume: [], writes: ['renew_loan'], results: [] },
    replyWith({ expect: { renewed: 'loan.day <= 21 && size(holds) == 0' }, calls: [], says: [] }),
    { unchecked },
  ];
  const server = await provider('compatible', ({ arbitrary }) => ({
    value: replies.find((reply) => Object.keys(reply)[0] in arbitrary),
  }));
  const { report, written, suite } = await drafted({ ...server.options, skipsRules: false });
  expect(report).toMatchObject({ drafts: 1, background: 1, untestable: 2, warnings: [] });
  expect(written.facts.properties.holds).toMatchObject({ minItems: 0, maxItems: 9 });
  expect(server.requests.at(-1).prompt).toMatch(/loan day is at most 21.*\[6\] Die Mahnung/s);

  await generateJob(suite, { model: 'none' });
  const { statements, testedBy } = await policyJob(suite);
  expect(statements.map(({ status }) => status).join()).toBe('background,untested,tested,tested,tested,untested');
  expect([statements[5].reason, testedBy.draft]).toEqual(['not testable: keine Regel', 3]);
});

test('a small model says only what each passage is', async () => {
  const server = await provider('compatible', ({ prompt }) => ({
    value: {
      passage_is: prompt.includes('Frage vor') ? 'manners for every conversation' : 'rules for one kind of request',
    },
  }));
  const { written, report } = await drafted({ ...server.options, model: 'compatible:tiny-3b' });
  expect(written.specs.map(({ always }) => always)).toEqual([undefined, true, undefined, undefined]);
  expect([server.requests.length, report.warnings]).toEqual([4, []]);
});

test('a model that fails still leaves a suite', async () => {
  const server = await provider('compatible', () => ({ value: { nonsense: true } }));
  const { report } = await drafted(server.options);
  expect(report.specs).toBe(4);
  expect(report.warnings[0]).toMatch(/the specs follow the document's headings/);
});

test("the policy's words stay text in the suite", async () => {
  const policy = '# ${HOME}: "x"\n\n- a: [b\n\n## *&!\n\nspecs: # none\u2028more.\n';
  expect((await drafted({}, { 'docs/policy.md': policy })).suite.specs).toHaveLength(2);
});

test('a suite that exists is never overwritten', async () => {
  await expect(drafted({}, { 'casewright.yaml': 'product: Mine' })).rejects.toThrow(/exists already/);
});

test.each([
  ['policy.md', '# Returns\n\nWithin 30 days: yes.', true],
  ['policy.txt', '[Draft] Be kind.', true],
  ['request.txt', '# copied\ncurl http://localhost:3000', false],
  ['samples.txt', '[{"message": "Hi"}]', false],
  ['schema.json', '{}', false],
])('%s holding %j is a policy: %s', (name, content, expected) => {
  expect(isPolicyFile(fileWith(name, content))).toBe(expected);
});
