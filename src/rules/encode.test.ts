import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NOW, object } from '../../test/support/jobs.js';
import { Random } from '../core/random.js';
import { SceneSchema } from '../schema/scene.js';
import { loadSchema } from '../schema/source.js';
import { NO_VALUE } from './evaluate.js';
import { literal, test as operation } from './expression.js';
import { RuleParser } from './parse.js';
import { Problem } from './problem.js';
import { Rulebook } from './rulebook.js';
import { not } from './smt.js';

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
        extra: object({ n: count }, ['n']),
        items: { type: 'array', maxItems: 3, items: object({ n: count, ok: { type: 'boolean' } }, ['ok']) },
      },
      ['extra'],
    ),
  ),
);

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
    ),
    joined(tie('number'), ['<', '<=', '==', '!='], tie('number')),
    joined(tie('truth'), ['&&', '||', '=='], tie('truth')),
    tie('truth').map((inner) => `!(${inner})`),
    fc
      .tuple(fc.constantFrom('all', 'exists', 'exists_one'), tie('item'))
      .map(([macro, body]) => `items.${macro}(i, ${body})`),
  ),
}));

test("the solver's encoding gives the evaluator's value, and fails where it fails", async () => {
  const expressions = fc
    .sample(fc.oneof(truth, number), { seed: 1, numRuns: 150 })
    .map((text) => new RuleParser(schema, NOW).parse({ text, place: 'test' }));
  await Problem.with(new Rulebook(schema, NOW), { expressions, ground: [] }, (problem) => {
    const random = new Random(1);
    const outcomes = new Set();
    for (let round = 0; round < 12; round++) {
      const fields = problem.variables.filter(({ path }) => path.length > 1);
      const world = problem
        .solve([])
        .with(fields.map((variable) => [variable, problem.candidates.plausible(variable, random, true)]));
      const exactly = problem.unknowns.isExactly(world);
      expect(problem.solve([exactly])).toBeDefined();
      const disagreements = expressions.filter((expr) => {
        const value = world.evaluator.valueOf(expr);
        outcomes.add(value === NO_VALUE ? 'fails' : typeof value);
        const same = value === NO_VALUE ? { fails: expr } : { holds: operation('==', expr, literal(value)) };
        return problem.solve([exactly, not(problem.encode(same))]) !== undefined;
      });
      expect(disagreements.map(({ at }) => `${at.source.text} where ${world.describe()}`)).toEqual([]);
    }
    expect([...outcomes]).toEqual(expect.arrayContaining(['fails', 'boolean', 'number']));
  });
});
