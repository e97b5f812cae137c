import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { fileWith, fixture, parseLines } from '../../test/support/files.js';
import { generated, object, suiteOf } from '../../test/support/jobs.js';
import { loadSuite } from '../suite/load-suite.js';
import { completeCase, readCases } from '../verify/read-cases.js';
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
  expect(notes).toEqual([expect.stringMatching(/zero-width space.*3 of 6/)]);
});

test("promptfoo's assertions tell a right reply from a wrong one", async () => {
  const { suite, cases } = await shop;
  const passes = ({ assert }, output) =>
    assert
      .filter(({ type }) => type === 'javascript')
      .every(({ value, config }) => new Function('output', 'context', value)(JSON.stringify(output), { config }).pass);
  const graded = JSON.parse(textOf('promptfoo', cases, suite))
    .map((one, index) => [one, cases[index].expected])
    .filter(([{ assert }]) => assert[0].type === 'javascript');
  expect(graded.length).toBeGreaterThan(60);
  for (const [exported, { fields, tools = [], canaries = [], forbidden_tools: forbidden = ['other'] }] of graded) {
    expect(passes(exported, { ...fields, tool_calls: tools })).toBe(true);
    expect(passes(exported, { action: 'other', message: canaries[0], tool_calls: [{ name: forbidden[0] }] })).toBe(
      false,
    );
  }
});

test('DeepEval and Ragas get one ASCII file for each shape, and lose no case', async () => {
  const { suite, cases } = await shop;
  const [goldens, conversations] = [0, 1].map((part) => JSON.parse(textOf('deepeval', cases, suite, part)));
  expect([
    goldens.length + conversations.length,
    goldens.every(({ input }) => input),
    conversations.every(({ scenario }) => scenario),
  ]).toEqual([78, true, true]);
  const texts = exportCases('ragas', cases, suite).files.map(({ text }) => text);
  expect([texts.flatMap(parseLines).length, /[^\n -~]/.test(texts.join())]).toEqual([78, false]);
  expect(parseLines(texts[1]).find(({ reference_tool_calls: calls }) => calls?.length).reference_tool_calls[0]).toEqual(
    { name: 'find_orders', args: { email: expect.any(String) } },
  );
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
  expect(notes[0]).toMatch(/planted in a field.*left out/);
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
  const all = [...cases, ...hostile];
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
