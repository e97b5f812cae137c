import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { NOW, object } from '../../../test/support/jobs.js';
import { Random } from '../../base/random.js';
import { SceneSchema } from '../../schema/scene.js';
import { loadSchema } from '../../schema/source.js';
import { NO_VALUE } from '../language/evaluate.js';
import { call, compute, literal, test as operation } from '../language/expression.js';
import { RuleParser } from '../language/parse.js';
import { Rulebook } from '../language/rulebook.js';
import { Assignment } from './assignment.js';
import { Encoding } from './encoding.js';
import { Space } from './space.js';

const count = { type: 'integer', minimum: -3, maximum: 6 };
const schema = new SceneSchema(
  loadSchema(
    object(
      {
        n: count,
        price: { type: 'number', minimum: 0, maximum: 9 },
        limit: { ...count, type: ['integer', 'null'] },
        tier: { enum: ['a', 'b', 'c'] },
        vip: { type: 'boolean' },
        at: { type: 'string', format: 'date-time' },
        day: { type: 'string', format: 'date' },
        code: { enum: ['AB-1', 'ab-22', ' x '] },
        extra: object({ n: count }, ['n']),
        items: { type: 'array', maxItems: 3, items: object({ n: count, ok: { type: 'boolean' } }, ['ok']) },
      },
      ['extra'],
    ),
  ),
);

const CALENDAR_PARTS = 'FullYear Month Date DayOfMonth DayOfWeek DayOfYear Hours Minutes'
  .split(' ')
  .map((part) => `get${part}`);
const time = fc.constantFrom('at', 'day', 'now', '(day - duration("20000h"))', '(at + duration("6000h"))');
const joined = (left, operators, right) =>
  fc.tuple(left, fc.constantFrom(...operators), right).map((parts) => `(${parts.join(' ')})`);
const { truth, number } = fc.letrec((tie) => ({
  number: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom('n', 'price', 'limit', 'extra.n', '2', '0.5', 'size(items)', 'items[1].n', 'int(price)', '(n % 4)'),
    joined(tie('number'), ['+', '-'], tie('number')),
    joined(tie('number'), ['*', '/'], fc.constantFrom('2', '4', '(vip ? 2 : 0)')),
    joined(tie('number'), ['*'], fc.constant('n')),
    fc.tuple(tie('truth'), tie('number'), tie('number')).map(([a, b, c]) => `(${a} ? ${b} : ${c})`),
    fc.tuple(fc.constantFrom('round', 'floor', 'ceil', 'abs'), tie('number')).map(([name, a]) => `${name}(${a})`),
    fc.tuple(tie('number'), fc.constantFrom('1', '-1', '(vip ? 0 : 2)')).map(([a, b]) => `round(${a}, ${b})`),
    fc.tuple(fc.constantFrom('min', 'max'), tie('number'), tie('number')).map(([name, a, b]) => `${name}(${a}, ${b})`),
    fc.constantFrom('sum', 'min', 'max').map((name) => `${name}(items.filter(i, i.ok).map(i, i.n * price))`),
    fc
      .tuple(fc.constantFrom('days', 'months', 'years'), time, time)
      .map(([unit, a, b]) => `${unit}_between(${a}, ${b})`),
    fc.tuple(time, fc.constantFrom(...CALENDAR_PARTS)).map(([a, part]) => `${a}.${part}()`),
    fc.constantFrom('size(code)', 'size(code.trim())', 'items.filter(i, i.ok)[0].n'),
    tie('item').map((body) => `size(items.filter(i, ${body}))`),
  ),
  item: fc.oneof(
    fc.constantFrom('i.ok', '!i.ok', 'has(i.ok)'),
    joined(fc.constant('i.n'), ['<', '=='], fc.constantFrom('n', '1', 'limit')),
  ),
  truth: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(
      'vip',
      '(tier == "a")',
      '(tier in ["b", "c"])',
      'has(extra.n)',
      '(limit == null)',
      '(now - at > duration("600h"))',
      '(2 in items.map(i, i.n))',
      'code.upperAscii().startsWith("AB")',
      '(code + tier).matches("[0-9]{2}a")',
      '(items.map(i, i.ok) == [true] + [vip])',
    ),
    joined(tie('number'), ['<', '<=', '==', '!='], tie('number')),
    joined(tie('truth'), ['&&', '||', '=='], tie('truth')),
    tie('truth').map((inner) => `!(${inner})`),
    fc
      .tuple(fc.constantFrom('all', 'exists', 'exists_one'), tie('item'))
      .map(([macro, body]) => `items.${macro}(i, ${body})`),
  ),
}));

test.each(['usual', 'all'])(
  "the encoding of %s values gives the evaluator's value, and fails where it fails",
  async (reach) => {
    const parser = new RuleParser(schema, NOW, 'America/St_Johns');
    const expressions = fc
      .sample(fc.oneof(truth, number), { seed: 1, numRuns: 150 })
      .map((text) => parser.parse({ text, place: 'test' }));
    const space = new Space(new Rulebook(schema, NOW), { expressions, given: [] });
    const encoding = new Encoding(space, reach, []);
    onTestFinished(() => encoding.close());
    const random = new Random(reach);
    const outcomes = new Set();
    for (let round = 0; round < 6; round++) {
      const cells = space.variables.map((variable) => space.candidates.plausible(variable, random, true));
      const assignment = new Assignment(space.variables, cells);
      const exactly = encoding.unknowns.isExactly(assignment);
      for (const expr of expressions) {
        const value = assignment.evaluator.valueOf(expr);
        outcomes.add(value === NO_VALUE ? 'fails' : typeof value);
        const same = value === NO_VALUE ? { fails: expr } : { holds: isNearly(expr, value) };
        const statusOf = async (claim, precision) =>
          (await encoding.solve([exactly, encoding.encode(claim, precision)])).status;
        // A rough encoding may allow other values too, but never rule the right one out.
        expect(
          [await statusOf({ not: same }, 'exact'), await statusOf(same, 'rough')],
          `${expr.at.source.text} where ${assignment.describe()}`,
        ).toEqual(['none', 'solved']);
      }
    }
    expect([...outcomes]).toEqual(expect.arrayContaining(['fails', 'boolean', 'number']));
  },
);

function isNearly(expr, value) {
  if (typeof value !== 'number') return operation('==', expr, literal(value));
  return operation('<', call('abs', 'number', compute(expr, '-', value)), literal(1e-9));
}
