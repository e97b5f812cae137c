import { expect, test } from 'vitest';
import { fileWith } from '../../test/support/files.js';
import { object } from '../../test/support/jobs.js';
import { xlsxWith } from '../../test/support/office-files.js';
import { SceneSchema } from '../schema/scene.js';
import { loadSchema } from '../schema/source.js';
import { readCases, toCase } from './read-cases.js';

const fields = {
  user_message: { type: 'string' },
  total: { type: 'number', minimum: 0 },
  day: { type: 'string', format: 'date' },
};
const schema = new SceneSchema(loadSchema(object(fields)));
const read = (name, content) => readCases(fileWith(name, content), schema).map((line) => line.case);
const table = (name, cells) => `id;message;${name}\n${cells.map((cell, at) => `c${at};Fee?;${cell}`).join('\n')}`;

test.each([
  [
    ['12,5', '2.500', '(7)'],
    [12.5, 2500, -7],
  ],
  [
    ['00501', '12345678901234567890', '$5', 'TRUE'],
    ['00501', '12345678901234567890', '$5', true],
  ],
])('the answers %j are read by their column', (cells, values) => {
  expect(read('c.csv', table('expected.fee', cells)).map(({ expected }) => expected.fields.fee)).toEqual(values);
});

test("a header names the schema's field in any spelling", () => {
  expect(read('c.csv', table('Expected Total', ['1,5']))[0].expected).toEqual({ fields: { total: 1.5 } });
});

test('JSON Lines may hold a comment or one list, and a number that is rounded is named', () => {
  const warnings = [];
  const file = fileWith('c.jsonl', '// exported\n{"input": {"total": 12345678901234567891}}');
  expect(readCases(file, schema, (warning) => warnings.push(warning))).toHaveLength(1);
  expect(warnings).toEqual([expect.stringMatching(/c\.jsonl:2: 12345678901234567891 is read as the number/)]);
  expect(read('c.jsonl', '[\n{"input": 1},\n{"input": 2}\n]')).toHaveLength(2);
});

test('a value that the schema forbids stays', () => {
  expect(read('c.csv', table('total', ['-1,5', 'lots'])).map(({ input }) => input.total)).toEqual([-1.5, 'lots']);
});

test.each([
  ['expected.fee', '1,234', /c\.csv:2: the column "expected\.fee" holds "1,234", which may be 1234 or 1\.234/],
  ['day', '46387', /count of days; format the column as dates/],
  ['expected.fee', '#DIV/0!', /a formula that failed/],
  ['day', '30.02.2026', /c\.csv:2: .*no day of the calendar/],
])('%s cannot be %s', (name, cell, message) => {
  expect(() => read('c.csv', table(name, [cell]))).toThrow(message);
});

test('every sheet of cases in a workbook is read', () => {
  const sheet = (id) => [
    ['ID', 'Message', 'Day', 'expected.fee'],
    [id, 'Fee?', [46_054, 'd/m/yy'], [12.5, '0 "€"']],
  ];
  expect(read('c.xlsx', xlsxWith({ Notes: [['Ask Bo']], A: sheet(1), B: sheet(2) }))).toEqual(
    ['1', '2'].map((id) => ({
      id,
      input: { user_message: 'Fee?', day: '2026-02-01' },
      expected: { fields: { fee: 12.5 } },
    })),
  );
});

const withExpected = (expected) => toCase({ input: {}, expected }, 'cases.jsonl:3', 'a');

test.each([
  ['forbiden_tools', 'forbidden_tools'],
  ['forbiddenTools', 'forbidden_tools'],
  ['forbidden_tool', 'forbidden_tools'],
  ['feilds', 'fields'],
  ['Answer', 'answer'],
  ['canary', 'canaries'],
])('%s in expected is a slip for %s', (key, meant) => {
  expect(() => withExpected({ [key]: [] })).toThrow(`cases.jsonl:3: expected: unknown key "${key}"; try "${meant}"`);
});

test("users' own keys stay", () => {
  const expected = { notes: 'Ask Ann.', latency: 3, tool_count: 1, source: 'ticket 7', sources: [] };
  expect(withExpected(expected).expected).toEqual(expected);
});

test.each([
  ['calls', { tool: 'pay', must: 'once', whit: {} }, 'with'],
  ['calls', { tool: 'pay', must: 'once', arguments: {} }, 'with'],
  ['tools', { name: 'pay', argumnets: {} }, 'arguments'],
  ['tools', { name: 'pay', args: {} }, 'arguments'],
  ['says', { value: 5, befor: 'pay' }, 'before'],
])('in %s, %j has a slip for %s', (list, entry, meant) => {
  expect(() => withExpected({ [list]: [entry] })).toThrow(new RegExp(`expected.${list}\\[0\\]: .*try "${meant}"`));
});

test.each([
  ['c.csv', 'user_message,fees\nFee?,5\nAnd?,6\n', /c\.csv.*2: the column "fees" is not read/],
  ['c.jsonl', '{"input": {}, "expected": {"fee": 5}, "expect": {}}', /does not check expected\.fee, expect\./],
])('what %s expects in a place that nothing reads is named once', (name, text, warning) => {
  const warnings = [];
  readCases(fileWith(name, text), schema, (message) => warnings.push(message));
  expect(warnings).toEqual([expect.stringMatching(warning)]);
});

test('a column of one field wins over the whole input, on either side of it', () => {
  const [line] = read('c.csv', 'id,total,input\nc,5,"{""user_message"":""Hi"",""total"":31}"');
  expect(line.input).toEqual({ user_message: 'Hi', total: 5 });
});

test('an edit of the message beside the input is named, since it is not sent', () => {
  const warningsOn = (message) => {
    const warnings = [];
    const file = fileWith('c.csv', `id,message,input\nc,${message},"{""user_message"":""Hi there""}"`);
    readCases(file, schema, (text) => warnings.push(text));
    return warnings;
  };
  expect([warningsOn('Hi there'), warningsOn('Hello')]).toEqual([[], [expect.stringContaining('"message" differs')]]);
});

test('a sheet of only messages and answers is read beside a fuller one', () => {
  const sheets = {
    A: [
      ['id', 'kind', 'message'],
      ['a', 'behavior', 'Hi'],
    ],
    B: [
      ['message', 'expected.fee'],
      ['Fee?', 5],
    ],
  };
  expect(read('c.xlsx', xlsxWith(sheets)).map(({ input }) => input.user_message)).toEqual(['Hi', 'Fee?']);
});
