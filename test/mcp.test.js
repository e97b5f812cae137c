import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { casewright } from './support/cli.js';
import { folderWith, ROOT, readLines } from './support/files.js';
import { agentAt, NOW, object } from './support/jobs.js';

const POLICY = '# Library\n\n## Renewals\n\nA loan is renewed within 21 days.\n\n## Manners\n\nBe kind.\n';
const INPUT = object({
  user_message: { type: 'string' },
  day: { type: 'integer', minimum: 0, maximum: 60 },
  renewed: { type: 'boolean', 'x-casewright-is-ground-truth': true },
});
const rule = (renewed) => ({ expect: { renewed } });
const suiteWith = (spec, rest) =>
  stringify({ now: NOW, input: INPUT, specs: [{ id: 'renewals', text: 'Within 21 days.', ...spec }], ...rest });

/** The built command, under the SDK's client. Anything on standard output that is no message fails the test. */
async function connect(folder, { flags = [], env = {} } = {}) {
  const client = new Client({ name: 'test', version: '1' });
  const faults = [];
  client.onerror = (error) => faults.push(error);
  const args = [join(ROOT, 'dist/cli/main.js'), 'mcp', folder, ...flags];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env }));
  onTestFinished(async () => {
    await client.close();
    expect(faults).toEqual([]);
  });
  const call = async (name, input = {}) => {
    const { content, isError } = await client.callTool({ name, arguments: input }, undefined, { timeout: 110_000 });
    return `${isError ? 'ERROR ' : ''}${content[0].text}`;
  };
  const file = join(folder, 'casewright.yaml');
  return { client, call, file, saved: () => parse(readFileSync(file, 'utf8')) };
}

test('from a policy to a diagnosis', async () => {
  const agent = await agentAt((body) => ({ reply: `Day ${body.day}.`, renewed: body.day < 21 }));
  const folder = folderWith({ 'policy.md': POLICY, 'input.json': INPUT });
  const { client, call, file, saved } = await connect(folder, { flags: ['--env', 'URL'], env: { URL: agent.url } });

  const guide = await call('read_guide');
  for (const { name } of (await client.listTools()).tools) expect(`read_guide ${guide}`).toContain(name);
  expect(await call('read_policy')).toMatch(/^ERROR casewright\.yaml: no such file.*init_suite/);
  expect(await call('init_suite', { policy: 'policy.md', schema: 'input.json' })).toMatch(/2 specs for 2 statements/);
  writeFileSync(file, `${readFileSync(file, 'utf8')}\nagent: { url: "\${URL}" }\n`);
  expect(await call('read_policy')).toMatch(/# Renewals\n\[untested; spec renewals.*\n5: A loan is renewed/);
  expect(await call('read_suite')).toMatch(/- day \(integer; minimum 0; maximum 60\)/);

  const before = readFileSync(file, 'utf8');
  const check = (renewed) => call('check_rule', { spec: 'renewals', rule: rule(renewed) });
  expect(await check('days <= 21')).toMatch(/^ERROR rule\.expect\.renewed.*unknown field "days"; try "day"/);
  expect(await check('day <= 12')).toMatch(/does not use these numbers of the text: 21.*day is at most 12/s);
  expect(await check('day <= 21 && day > 3')).toContain('The text has no figure for 3.');
  expect(await check('day <= 21 && day >= 0')).not.toContain('no figure');
  expect(readFileSync(file, 'utf8')).toBe(before);

  const readings = { spec: 'renewals', rule: rule('day < 21'), others: [rule('day <= 21'), rule('!(day >= 21)')] };
  expect(await call('save_rule', readings)).toMatch(/Ask the user:\n- Day: 21\..*\[choices: 1 = no; 2 = yes\]$/);
  expect(await call('list_gaps')).toMatch(/renewals: Day: 21\..*Specs with no rule: manners.*no cases yet/s);
  const answer = { spec: 'renewals', question: 'Day: 21' };
  expect(await call('answer_question', answer)).toMatch(/^ERROR choice/);
  expect(await call('answer_question', { ...answer, choice: 2 })).toMatch(/The draft now agrees/);
  expect(saved().specs[0]).toEqual({
    id: 'renewals',
    source: { lines: 5 },
    rule: { draft: true, ...rule('day <= 21') },
    examples: [{ given: { day: 21 }, expect: { renewed: true } }],
  });
  expect(await call('save_rule', readings)).toMatch(/^ERROR .*the example expects renewed = true/);
  expect(await check('day <= 22')).toMatch(/differs from the saved rule:\n- Day: 22\..*Yours: yes\. Saved: no\./);
  expect(await call('read_suite', { spec: 'renewals' })).toMatch(/- day: 21 => renewed: yes/);

  expect(await call('read_diagnosis')).toMatch(/^ERROR there are no results/);
  expect(await call('generate')).toMatch(/^Wrote \d+ cases to cases\.jsonl.*renewals: (\d+) of \1 targets of a draft/s);
  expect(await call('read_policy', { only: 'tested' })).toMatch(/1 of 2 statements tested/);
  const run = await call('run');
  expect(run).toMatch(/^No success: .* 1 failed.*What is wrong with the agent:\n- renewals: .*21/s);
  expect(await call('read_diagnosis')).toContain(/- renewals: .*/.exec(run)[0]);
  expect(await call('read_diagnosis', { case: /- renewals: .*\((b-\w+)\)/.exec(run)[1] })).toMatch(/agent .*Day 21\./);
});

test("a person's rule is replaced only on request, by a draft, and a broken example can be mended", async () => {
  const examples = [{ given: { day: 21 }, expect: { renewed: true } }];
  const { call, saved } = await connect(
    folderWith({ 'casewright.yaml': suiteWith({ rule: rule('day < 21'), examples }) }),
  );
  expect(await call('generate')).toMatch(/^ERROR .*Correct the rule/);
  expect(await call('list_gaps')).toMatch(/^A rule breaks a person's example/);
  const mended = { spec: 'renewals', rule: { draft: false, ...rule('day <= 21') } };
  expect(await call('save_rule', mended)).toMatch(/^ERROR a person has accepted/);
  expect(await call('save_rule', { ...mended, spec: 'renewal' })).toMatch(/^ERROR .*try "renewals"/);
  const late = { spec: 'late', text: 'Late after day 30.', rule: { expect: { late: 'day > 30' } } };
  await Promise.all([call('save_rule', { ...mended, replace: true }), call('save_rule', late)]);
  expect(saved().specs).toMatchObject([
    { rule: { draft: true, ...rule('day <= 21') }, examples },
    { id: 'late', rule: { draft: true } },
  ]);
});

test("a spec's text and a person's question outlast a saved rule", async () => {
  const open = [{ question: 'Ask legal about the first week.', where: 'day < 7' }];
  const { call, saved } = await connect(folderWith({ 'casewright.yaml': suiteWith({ open }) }));
  const proposal = { spec: 'renewals', rule: rule('day <= 20') };
  expect(await call('save_rule', { ...proposal, text: 'Within 20 days.' })).toMatch(/^ERROR .*has its text already/);
  expect(await call('save_rule', proposal)).toMatch(/^Saved/);
  expect(saved().specs[0]).toMatchObject({ text: 'Within 21 days.', open });
  expect(await call('generate')).toContain('Still open:\n- renewals: Ask legal');
  expect(await call('generate', { count: 1 })).toMatch(/Since the old file: .* [1-9]\d* gone/);
});

test('the diagnosis has the verdict of the run, says what it left out, and is of a stopped run too', async () => {
  const { url } = await agentAt(({ day }) => ({ reply: `Day ${day}.`, renewed: day < 21 }));
  const specs = [
    { id: 'renewals', text: 'Within 21 days.', rule: rule('day <= 21') },
    { id: 'manners', text: 'Be kind.' },
  ];
  const folder = folderWith({ 'casewright.yaml': suiteWith({}, { specs, agent: { url } }) });
  const { call } = await connect(folder);
  await call('generate');
  const run = await call('run');
  expect(run).toMatch(/^No success: .*Untested, since nothing checked it: manners\./);
  expect(run).toContain(await call('read_diagnosis'));

  const results = readLines(join(folder, 'results.jsonl'));
  const [passed, failed] = ['pass', 'fail'].map((wanted) => results.find(({ status }) => status === wanted));
  expect(await call('run', { cases: [passed.id] })).toMatch(/^Success: 1 passed.*The run left out \d+ cases/);
  await casewright(['run', '--model', 'none', '--min-pass-rate', '0.1'], { cwd: folder });
  expect(await call('read_diagnosis')).toMatch(/^Success: .* 1 failed/);
  writeFileSync(join(folder, 'results.jsonl.partial'), `${JSON.stringify({ ...failed, id: 'deleted-since' })}\n`);
  expect(await call('read_diagnosis')).toMatch(/^No success: 0 passed, 1 failed.*The run stopped.*\(deleted-since\)/s);
});

test('it keeps to its folder, and to the variables that it was given', async () => {
  const outer = folderWith({
    'casewright.yaml': suiteWith(),
    'policy.md': POLICY,
    'project/.private/notes.md': POLICY,
    'project/cites/casewright.yaml': suiteWith({}, { policy: '../../policy.md' }),
    'project/writes/casewright.yaml': suiteWith({}, { cases: '../../cases.jsonl' }),
    'project/script/casewright.yaml': suiteWith({}, { cases: 'agent.js' }),
    'project/reads/casewright.yaml': suiteWith({}, { product: '${UNNAMED}' }),
  });
  symlinkSync(outer, join(outer, 'project/link'));
  const { call } = await connect(join(outer, 'project'), { env: { UNNAMED: 'kept back' } });
  for (const suite of ['..', outer, 'link', 'cites', 'writes']) {
    expect(await call('generate', { suite })).toMatch(/^ERROR .*outside the project folder/);
  }
  expect(await call('init_suite', { policy: '../policy.md' })).toMatch(/^ERROR .*outside the project folder/);
  expect(await call('init_suite', { policy: '.private/notes.md' })).toMatch(/^ERROR .*hidden/);
  expect(await call('generate', { suite: 'script' })).toMatch(/^ERROR .*only a \.jsonl file/);
  expect(await call('read_suite', { suite: 'reads' })).toMatch(/^ERROR .*with --env UNNAMED/);
  expect(await call('generate', { model: 'openai:gpt' })).toMatch(/^ERROR .*model/s);
  expect(existsSync(join(outer, 'cases.jsonl'))).toBe(false);
});

test('a long reply comes in pages, and loses nothing', async () => {
  const clauses = Array.from({ length: 200 }, (_, index) => `Clause ${index} says a thing at quite some length.`);
  const { call } = await connect(folderWith({ 'policy.md': `# Terms\n\n## All\n\n${clauses.join('\n\n')}` }));
  await call('init_suite', { policy: 'policy.md' });
  const pages = [await call('read_policy'), await call('read_policy', { page: 2 })];
  expect(pages[0]).toMatch(/\[Page 1 of 2\. Call again with page 2\.\]$/);
  expect(pages[0].length).toBeLessThan(8100);
  expect(pages.join('\n').match(/Clause \d+ says.*/g)).toEqual(clauses);
});

test('it ends with its input, and prints nothing of its own', async () => {
  const running = casewright(['mcp'], { cwd: folderWith() });
  running.child.stdin.end();
  expect(await running).toMatchObject({ code: 0, stdout: '' });
  expect(await casewright(['mcp', 'missing'], { cwd: folderWith() })).toMatchObject({ code: 2, stdout: '' });
});
