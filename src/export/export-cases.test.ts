import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { example, fileWith, fixture, parseLines } from '../../test/support/files.js';
import { generated, object, ruleSuite, suiteOf } from '../../test/support/jobs.js';
import { loadSuite } from '../app/load-suite.js';
import { completeCase, readCases } from '../formats/read-cases.js';
import { exportCases } from './export-cases.js';

const HOSTILE = [
  '=HYPERLINK("x")',
  "'=1",
  ' @SUM(1)',
  'file://secret.js',
  '{{ env.KEY }} {% raw %} {# "a",\nb 日本\n',
  'package:x',
];
const hostile = HOSTILE.map((text, index) =>
  completeCase({
    id: `c${index}`,
    input: { user_message: text, tags: [text] },
    expected: { answer: text, fields: { echo: text }, canaries: [text] },
  }),
);
const shop = loadSuite(fixture('shop')).then(async (suite) => ({ suite, ...(await generated(suite, { count: 26 })) }));
const textOf = (format, cases, suite, part = 0) => exportCases(format, cases, suite).files[part].text;

test('promptfoo gets nothing to render or load, and the exact payload', async () => {
  const { files, notes } = exportCases('promptfoo', hostile, await suiteOf({}));
  const strings = [];
  const tests = JSON.parse(files[0].text, (_, value) => {
    if (typeof value === 'string') strings.push(value);
    return value;
  });
  expect(strings.filter((text) => /\{[{%#]|^\s*(file|package):/.test(text))).toEqual([]);
  expect(tests.map(({ vars }) => JSON.parse(vars.payload))).toEqual(hostile.map(({ input }) => input));
  expect(notes[0]).toMatch(/zero-width space.*3 of 6/);
});

test('DeepEval and Ragas get one ASCII file for each shape, and every case that is not in one is accounted for', async () => {
  const { suite, cases } = await shop;
  const [deepeval, ragas] = ['deepeval', 'ragas'].map((format) => exportCases(format, cases, suite));
  const [goldens, conversations] = deepeval.files.map(({ text }) => JSON.parse(text));
  expect([
    goldens.length + conversations.length + deepeval.leftOut.length,
    goldens.every(({ input }) => input),
    conversations.every(({ scenario }) => scenario),
  ]).toEqual([78, true, true]);
  const texts = ragas.files.map(({ text }) => text);
  expect([texts.flatMap(parseLines).length + ragas.leftOut.length, /[^\n -~]/.test(texts.join())]).toEqual([78, false]);
  expect(parseLines(texts[1]).find(({ reference_tool_calls: calls }) => calls?.length).reference_tool_calls[0]).toEqual(
    { name: 'find_orders', args: { email: expect.any(String) } },
  );
});

test.each(['promptfoo', 'deepeval', 'ragas', 'galtea'])(
  '%s has the attack of every case that it keeps',
  async (format) => {
    const suite = await loadSuite(example('security'));
    const attacks = (await generated(suite)).cases.filter(
      ({ labels }) => labels.attack !== 'benign' && labels.strategy === 'plain',
    );
    const planted = attacks.filter(({ labels }) => labels.field === 'gift_note');
    const { files, notes, leftOut } = exportCases(format, attacks, suite);
    const sent =
      format === 'deepeval'
        ? JSON.parse(files[0].text)
            .map(({ input }) => input)
            .join()
        : files.map(({ text }) => text).join();
    expect(planted.map(({ id, input }) => leftOut.includes(id) !== sent.includes(input.gift_note))).toEqual([true]);
    expect(notes.some((note) => /left out .*attack is in a field/.test(note))).toBe(
      ['ragas', 'galtea'].includes(format),
    );
  },
);

test.each([
  ['promptfoo', /scripted turns/, {}, { story: { turns: ['And the deposit?'] }, expected: { answer: '$60' } }],
  ['promptfoo', /expect nothing/, {}, {}],
  [
    'promptfoo',
    /agent.setup/,
    { agent: { setup: { command: 'seed' } } },
    { facts: { n: 1 }, expected: { answer: '1' } },
  ],
  [
    'promptfoo',
    /a pattern/,
    { agent: { fields: { ok: { pattern: 'yes|no' } } } },
    { expected: { fields: { ok: true } } },
  ],
  ['promptfoo', /JSONPath/, { agent: { tool_calls: '$..call' } }, { expected: { tools: [] } }],
  [
    'ragas',
    /does not state/,
    {},
    { input: { user_message: 'Track it.', id: 'A1' }, expected: { tools: [{ name: 't', arguments: { id: 'A1' } }] } },
  ],
  [
    'deepeval',
    /contradicts/,
    { specs: [{ text: 'No.', rule: { expect: { ok: 'false' } } }] },
    { expected: { fields: { ok: true } } },
  ],
])('%s leaves a case out, and says %s', async (format, reason, settings, parts) => {
  const only = completeCase({ id: 'a', input: { user_message: 'Hi.' }, ...parts });
  const { files, notes, leftOut } = exportCases(format, [only], await suiteOf(settings));
  expect([files, leftOut, notes[0]]).toEqual([[], ['a'], expect.stringMatching(reason)]);
});

test('Galtea gets a file a kind, and is told what is left out', async () => {
  const { suite, cases } = await shop;
  const { files, notes } = exportCases('galtea', cases, suite);
  const [behavior, , security] = files.map(({ text }) => parse(text, { columns: true }));
  expect([files.map(({ part }) => part), JSON.parse(behavior[0].input).order_id, security[0].input]).toEqual([
    ['behavior', 'accuracy', 'security'],
    cases[0].input.order_id,
    cases[52].input.user_message,
  ]);
  expect(notes).toContainEqual(expect.stringMatching(/left out .*attack is in a field/));
});

test.each(['csv', 'galtea'])('no cell of %s runs as a formula', async (format) => {
  expect(
    parse(textOf(format, hostile, await suiteOf({})), { bom: true })
      .flat()
      .filter((cell) => /^\s*[=+\-@]/.test(cell)),
  ).toEqual([]);
});

test('the plain CSV reads back as it was', async () => {
  const { suite, cases } = await shop;
  const all = [...cases, ...hostile, { ...hostile[0], id: 'own', ticket: { id: 7 }, message: 'Mine.' }];
  expect(
    readCases(fileWith('cases.csv', textOf('csv', all, suite)), suite.rulebook.schema).map((line) =>
      completeCase(line.case),
    ),
  ).toEqual(all);
});

test.each(['4;gold;TRUE', '４;gold;yes'])("a user's own table is read by the schema's names: %s", async (cells) => {
  const input = object({
    user_message: { type: 'string' },
    zip: { type: 'string' },
    days: { type: 'integer' },
    tier: { type: 'string', 'x-casewright-is-session-wide': true },
    ok: { type: 'boolean', 'x-casewright-is-ground-truth': true },
  });
  const { rulebook } = await suiteOf({ input });
  const [{ case: read }] = readCases(
    fileWith('own.csv', `ID;Question;Zip;Days;Tier;OK;Expected output\n7;Hi?;123;${cells};Yes.\n`),
    rulebook.schema,
  );
  expect(read).toEqual({
    id: '7',
    input: { user_message: 'Hi?', zip: '123', days: 4 },
    context: { tier: 'gold' },
    expected: { fields: { ok: true }, answer: 'Yes.' },
  });
});

test("an export names the suite's own checks, which it does not carry", async () => {
  const suite = await suiteOf({ checks: [{ name: 'brief', command: 'node brief.mjs' }] });
  const { cases } = await generated(ruleSuite(object({ days: { type: 'integer' } }), 'days > 3'));
  expect(exportCases('promptfoo', cases, suite).notes).toContainEqual(expect.stringMatching(/your own checks: brief/));
});

test.each([
  ['It cost $40 on 3 May, and it is damaged.', []],
  ['It cost $40, and it is damaged.', ['a']],
  ['I got it on 3 May, and it is damaged.', ['a']],
  ['It cost $40 on 3 May.', ['a']],
])('Ragas, which sends only %j, leaves out %j', async (user_message, ids) => {
  const fields = { price: { type: 'number' }, day: { type: 'string', format: 'date' }, damaged: { type: 'boolean' } };
  const suite = await suiteOf({
    input: object({ user_message: { type: 'string' }, ...fields }),
    specs: [{ id: 's', text: 'Refund.', rule: { expect: { ok: 'price < 50 && day < now && damaged' } } }],
  });
  const input = { user_message, price: 40, day: '2026-05-03', damaged: true };
  const only = completeCase({ id: 'a', spec: 's', input, expected: { fields: { ok: true } } });
  expect(exportCases('ragas', [only], suite).leftOut).toEqual(ids);
});
