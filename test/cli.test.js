import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { casewright, modelFlags } from './support/cli.js';
import { drafting } from './support/drafts.js';
import { example, folderWith, parseLines, readLines } from './support/files.js';
import { object, provider } from './support/jobs.js';
import { holdingAfter } from './support/provider-server.js';

const suiteText = readFileSync(example('returns'), 'utf8');
const project = (files = {}) => folderWith({ 'casewright.yaml': suiteText, ...files });
const NONE = ['--model', 'none'];

test('init, generate and check work in an empty folder', async () => {
  const cwd = folderWith();
  expect((await casewright(['init'], { cwd })).code).toBe(0);
  const generated = await casewright(['generate'], { cwd, env: { CASEWRIGHT_MODEL: 'none' } });
  expect(generated).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(
      /31 days.*refund_allowed: false.*\(100%\).*Wrote \d+ cases to cases\.jsonl; 0 model calls/s,
    ),
  });
  expect(await casewright(['check'], { cwd })).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/covered +boundary: days_since_delivery at 30/),
  });
  expect(await casewright(['init'], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/exists already/),
  });
});

test.each([
  ['a schema', 'in.json', object({ order_id: { type: 'string', pattern: '^A-[0-9]{4}$' } })],
  ['sample payloads', 'in.jsonl', '{"order_id": "A-1234"}\n{"order_id": "A-9876"}'],
])('init starts from %s', async (_, name, content) => {
  const cwd = folderWith({ [name]: content });
  await casewright(['init', name, '--out', 'tests/casewright.yaml'], { cwd });
  const { stdout, code } = await casewright(['generate', 'tests', ...NONE, '--out', '-'], { cwd });
  expect(code).toBe(0);
  expect(parseLines(stdout).map(({ input }) => /^A-\d{4}$/.test(input.order_id))).toEqual(Array(8).fill(true));
});

test('the same seed gives the same bytes, however the suite was saved', async () => {
  const run = async (text) =>
    (await casewright(['generate', ...NONE, '--out', '-'], { cwd: project({ 'casewright.yaml': text }) })).stdout;
  const clean = await run(suiteText);
  expect(parseLines(clean)).toHaveLength(9);
  expect(await run(Buffer.from(`\uFEFF${suiteText.replaceAll('\n', '\r\n')}`, 'utf16le'))).toBe(clean);
});

test('a dry run calls nothing and writes nothing', async () => {
  const [cwd, server] = [project(), await provider('compatible')];
  const { stdout } = await casewright(['generate', '--dry-run', '--json', ...modelFlags(server)], { cwd });
  expect(JSON.parse(stdout).calls).toBe(2);
  expect([server.requests.length, existsSync(join(cwd, 'cases.jsonl'))]).toEqual([0, false]);
});

test.each([
  [['generate', 'nowhere.yaml'], /nowhere\.yaml: no such file/],
  [['generate', '--count', 'many'], /--count/],
  [['generate', '--count', '0'], /count must be a whole number from 1/],
  [['generate', '--kind', 'behaviour'], /try "behavior"/],
  [['generate', '--model', 'openai:gpt-test', '--base-url', 'http://127.0.0.1:2/v1'], /set OPENAI_API_KEY/],
  [['generate', '--model', 'local:casewright.yaml'], /could not be loaded/],
  [['generate', ...NONE, '--out', '.'], /this is a folder/],
  [['generate', ...NONE, '--out', 'casewright.yaml'], /would be overwritten/],
  [['populate', ...NONE], /--schema/],
  [['check', '.', 'casewright.yaml'], /not a case|expected a list/],
  [['generat'], /Did you mean generate/],
])('%j exits 2 with a message, no stack, and the cases untouched', async (args, message) => {
  const cwd = project({ 'cases.jsonl': 'old\n' });
  const { code, stderr } = await casewright(args, { cwd });
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(message) });
  expect(stderr).not.toMatch(/\n\s+at /);
  expect(readFileSync(join(cwd, 'cases.jsonl'), 'utf8')).toBe('old\n');
});

test.each(['refuses', 'is down'])(
  'when the hub %s it goes on without the default model, but a named one must load',
  async (state) => {
    const hub = createServer((_, response) => response.writeHead(404).end());
    await new Promise((resolve) => hub.listen(0, '127.0.0.1', resolve));
    const address = `http://127.0.0.1:${hub.address().port}`;
    if (state === 'is down') hub.close();
    else onTestFinished(() => hub.close());
    const cwd = project();
    const env = {
      HF_ENDPOINT: address,
      CASEWRIGHT_MODEL_DIR: join(cwd, 'models'),
      OPENAI_API_KEY: 'unused',
    };
    const { code, stderr } = await casewright(['generate'], { cwd, env });
    expect([code, stderr.match(/warning: .*/g)]).toEqual([
      0,
      [expect.stringMatching(/without a model.*--model local:FILE/)],
    ]);
    expect(readLines(join(cwd, 'cases.jsonl'))[0].provenance.model).toBe('none');
    expect((await casewright(['generate', '--model', 'local'], { cwd, env })).code).toBe(2);
  },
);

test('Ctrl-C keeps the finished cases, and the old file', async () => {
  const cwd = project({ 'cases.jsonl': 'old\n' });
  const server = await provider(
    'compatible',
    holdingAfter(1, () => new Promise(() => {})),
  );
  const running = casewright(['generate', '--batch', '4', ...modelFlags(server)], { cwd });
  await vi.waitFor(() => expect(readLines(join(cwd, 'cases.jsonl.partial'))).toHaveLength(4), { timeout: 60_000 });
  running.child.kill('SIGINT');
  expect(await running).toMatchObject({ code: 130, stderr: expect.stringMatching(/holds the 4 finished so far/) });
  expect(readFileSync(join(cwd, 'cases.jsonl'), 'utf8')).toBe('old\n');
});

test('Ctrl-C keeps the finished cases on standard output too', async () => {
  const cwd = folderWith({ 'in.json': object({ city: { type: 'string' } }), 'rows.txt': 'One.\nTwo.\nThree.' });
  const server = await provider('compatible', ({ index }) =>
    index === 2 ? new Promise(() => running.child.kill('SIGINT')) : undefined,
  );
  const running = casewright(
    ['populate', '--schema', 'in.json', '--cases', 'rows.txt', '--concurrency', '1', ...modelFlags(server)],
    { cwd },
  );
  expect(parseLines((await running).stdout).map(({ story }) => story.summary)).toEqual(['One.', 'Two.']);
});

test('a failed case exits 1, and keeps its earlier version if there is one', async () => {
  const cwd = project();
  const failingOne = async () => [
    '--batch',
    '1',
    ...modelFlags(await provider('compatible', ({ index }) => (index === 2 ? { ending: 'length' } : undefined))),
  ];
  const first = await casewright(['generate', '--json', ...(await failingOne())], { cwd });
  expect([first.code, JSON.parse(first.stdout)]).toMatchObject([
    1,
    { asked: 9, written: 8, failures: [{ code: 'model_cut_off' }] },
  ]);
  writeFileSync(join(cwd, 'cases.jsonl'), '');
  await casewright(['generate', ...NONE], { cwd });
  await casewright(['generate', ...(await failingOne())], { cwd });
  expect(
    readLines(join(cwd, 'cases.jsonl'))
      .map(({ provenance }) => provenance.model === 'none')
      .sort(),
  ).toEqual([...Array(8).fill(false), true]);
});

test('populate gives each row of a CSV file a payload, in order', async () => {
  const cwd = folderWith({
    'in.json': object({ message: { type: 'string' } }),
    'rows.csv': 'ID;Message\r\nb;"¿Dónde; está?"\r\na;=1+1\r\n',
  });
  const { stdout } = await casewright(['populate', '--schema', 'in.json', '--cases', 'rows.csv', ...NONE], { cwd });
  expect(stdout).toContain('¿Dónde');
  expect(parseLines(stdout).map(({ id, input }) => [id, input.message])).toEqual([
    ['b', '¿Dónde; está?'],
    ['a', '=1+1'],
  ]);
});

test('check names the cases that a changed rule or schema has spoilt, and takes cases written elsewhere', async () => {
  const cwd = project();
  await casewright(['generate', ...NONE], { cwd });
  const problems = async (text, ...args) => {
    writeFileSync(join(cwd, 'casewright.yaml'), text);
    const { code, stdout } = await casewright(['check', '.', ...args, '--json'], { cwd });
    return [code, ...JSON.parse(stdout).problems.map(({ kind, message }) => `${kind}: ${message}`)];
  };
  expect(await problems(suiteText.replace('<= 30', '< 30'))).toEqual([
    1,
    'wrong_label: expects return_allowed = true, but the rule of "who-may-return" gives false',
  ]);
  expect(
    await problems(suiteText.replace('gift_recipient, relative_acting_for_purchaser', 'gift_recipient')),
  ).toContainEqual(expect.stringMatching(/^invalid: requester_type must be one of/));

  const input = {
    user_message: 'Hi',
    intent: 'return',
    order_id: 'ORD-000001',
    requester_type: 'purchaser',
    days_since_delivery: 3,
  };
  writeFileSync(
    join(cwd, 'mine.jsonl'),
    JSON.stringify({ input, context: { locale: 'en-US' }, expected: { fields: { return_allowed: true } } }),
  );
  expect(await problems(suiteText, 'mine.jsonl')).toEqual([0]);
});

test('check can require that the cases cover a rule that has grown', async () => {
  const cwd = project();
  await casewright(['generate', ...NONE], { cwd });
  expect((await casewright(['check', '--require-coverage'], { cwd })).code).toBe(0);
  writeFileSync(join(cwd, 'casewright.yaml'), suiteText.replace('<= 30', '<= 30 && order_id != "ORD-000001"'));
  const stdout = expect.stringMatching(/No case covers \d+ targets/);
  expect(await casewright(['check'], { cwd })).toMatchObject({ code: 0, stdout });
  expect(await casewright(['check', '--require-coverage'], { cwd })).toMatchObject({ code: 1, stdout });
});

test('check can require that no conflict between specs keeps a target from its case', async () => {
  const cwd = project();
  const rule = { when: 'days_since_delivery == 30', expect: { return_allowed: false } };
  const spec = JSON.stringify({ id: 'last-day', text: 'No returns on day 30.', rule });
  writeFileSync(join(cwd, 'casewright.yaml'), suiteText.replace('specs:\n', `specs:\n  - ${spec}\n`));
  await casewright(['generate', ...NONE], { cwd });
  const stdout = expect.stringMatching(/No case can cover \d+ targets?/);
  expect(await casewright(['check', '--require-coverage'], { cwd })).toMatchObject({ code: 1, stdout });
});

test('check can require cases for a spec without a rule, as it now reads', async () => {
  const cwd = project();
  const checkWith = (spec) => {
    writeFileSync(join(cwd, 'casewright.yaml'), suiteText.replace('specs:\n', `specs:\n  - ${JSON.stringify(spec)}\n`));
    return casewright(['check', '--require-coverage'], { cwd });
  };
  const spec = { id: 'rivals', text: 'Never name a rival.' };
  const untested = { code: 1, stdout: expect.stringContaining(`today's text of "rivals"`) };
  await casewright(['generate', ...NONE], { cwd });
  expect(await checkWith(spec)).toMatchObject(untested);
  await casewright(['generate', ...NONE], { cwd });
  expect((await checkWith(spec)).code).toBe(0);
  expect(await checkWith({ ...spec, text: 'Never name a supplier.' })).toMatchObject(untested);
  expect((await checkWith({ ...spec, text: 'Never name a supplier.', always: true })).code).toBe(0);
  await checkWith({ ...spec, text: 'Never name a supplier.' });
  await casewright(['generate', ...NONE], { cwd });
  expect((await casewright(['check', '--require-coverage'], { cwd })).code).toBe(0);
});

test('rules drafts on request, and writes only on request', async () => {
  const text = readFileSync(example('returns-text-only'), 'utf8');
  const cwd = project({ 'casewright.yaml': text });
  const flags = modelFlags(await drafting(() => ({ expect: { return_allowed: 'requester_type == "purchaser"' } })));
  expect((await casewright(['rules', ...flags], { cwd })).stdout).toMatch(
    /Return allowed is yes exactly when requester type is "purchaser"\./,
  );
  expect(readFileSync(join(cwd, 'casewright.yaml'), 'utf8')).toBe(text);
  await casewright(['rules', '--write', ...flags], { cwd });
  expect(readFileSync(join(cwd, 'casewright.yaml'), 'utf8')).toBe(
    `${text}    rule:\n      draft: true\n      expect:\n        return_allowed: requester_type == "purchaser"\n`,
  );
});
