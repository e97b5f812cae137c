import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generated, object, ruleSuite, suiteOf } from '../../../test/support/jobs.js';
import { expectedOf, NOW, payloads, rules, SCHEMA } from '../../../test/support/random-rules.js';
import { run } from '../../index.js';
import { isMet } from '../language/claim.js';
import { Evaluator } from '../language/evaluate.js';
import { breaks } from '../language/rule.js';
import { Space } from '../solver/space.js';
import { scopeFor } from './goals.js';
import { targetsOf } from './targets.js';

const integer = (minimum, maximum) => ({ type: 'integer', minimum, maximum });
const number = (minimum, maximum, multipleOf) => ({ type: 'number', minimum, maximum, multipleOf });
const text = { type: 'string' };
const answer = (schema) => ({ ...schema, 'x-casewright-is-ground-truth': true });
const spec = (id, expression, when) => ({ id, text: 'The policy.', rule: { when, expect: { answer: expression } } });
const inputsOf = (cases) => cases.filter(({ truth }) => truth === 'rule').map(({ input }) => input);
const targetOf = ({ specs }, description) => specs[0].targets.find(({ target }) => target === description);

describe('exact answers', () => {
  test('an agent that divides and then multiplies passes', async () => {
    const suite = await ruleSuite(object({ done: integer(0, 100), total: integer(1, 100) }), 'done / total * 100');
    const { cases } = await generated(suite, { count: 150 });
    const agent = ({ done, total }) => ({ fields: { answer: (done / total) * 100 } });
    const results = await run(
      suite,
      cases.filter(({ truth }) => truth === 'rule'),
      { agent, model: 'none' },
    );
    expect(new Set(results.map(({ status, reason }) => reason ?? status))).toEqual(new Set(['pass']));
    expect(suite.rulebook.decide({ payload: { done: 82, total: 56 } }).answers[0].value).toBe(146.428571429);
  });

  test.each([
    [number(0, 500, 0.01), 'price * 0.175', /specs\[0\]\.rule\.expect\.answer.*multiple of 0\.01.*round\(x, 2\)/],
    [integer(0, 500), 'price / 3', /must be a whole number; round the result, as in round\(x\)/],
    [number(0, 500, 0.05), 'price * 0.9', /round\(x \/ 0\.05\) \* 0\.05/],
  ])(
    'an answer between the steps of its field is an error that says how to round: %j',
    async (field, rule, message) => {
      const suite = await ruleSuite(object({ price: number(0.01, 500, 0.01), answer: answer(field) }), rule);
      await expect(generated(suite)).rejects.toThrow(message);
    },
  );

  test("the suite's lets and zone reach every rule, and a date keeps its own day", async () => {
    const { rulebook, now } = await suiteOf({
      now: '2026-06-15',
      timezone: 'America/Los_Angeles',
      input: object({ born: { ...text, format: 'date' }, due: answer({ ...text, format: 'date' }) }),
      let: { age: 'years_between(born, now)', limit: 18 },
      specs: [
        { id: 'adult', text: 'Adults.', rule: { expect: { adult: 'age >= limit', due: 'now + duration("23h")' } } },
        { id: 'senior', text: 'Seniors.', rule: { let: { limit: 'limit + 47' }, expect: { senior: 'age >= limit' } } },
      ],
    });
    const answersFor = (born) => rulebook.decide({ payload: { born } }).answers.map(({ value }) => value);
    expect([now, answersFor('2008-06-15'), answersFor('2008-06-16'), answersFor('1961-06-15')]).toEqual([
      '2026-06-15T07:00:00Z',
      [true, '2026-06-15', false],
      [false, '2026-06-15', false],
      [true, '2026-06-15', true],
    ]);
  });

  test('a zone that does not exist is an error', async () => {
    await expect(suiteOf({ timezone: 'Europe/Atlantis' })).rejects.toThrow(/timezone: is no time zone; write a name/);
  });

  test('a calendar boundary is a birthday and its eve', async () => {
    const { cases } = await generated(
      ruleSuite(object({ born: { ...text, format: 'date' } }), 'years_between(born, now) >= 18'),
    );
    expect(inputsOf(cases).map(({ born }) => born)).toEqual(expect.arrayContaining(['2008-06-15', '2008-06-16']));
  });
});

describe('"unsatisfiable" is true', () => {
  test("a step follows the rule's own constants", async () => {
    const { cases, coverage } = await generated(
      ruleSuite(object({ rate: number(0, 1) }), 'rate > 0.001 && rate < 0.005'),
    );
    expect(inputsOf(cases).map(({ rate }) => rate)).toEqual(
      expect.arrayContaining([0.0009, 0.001, 0.0011, 0.0049, 0.005, 0.0051]),
    );
    expect([
      coverage.findings,
      coverage.specs[0].targets.filter(({ kind, status }) => kind !== 'mutant' && status !== 'covered'),
    ]).toEqual([[], []]);
  });

  // No usual value makes these true: no whole cent, known text, short list or recent year.
  test.each([
    [{ a: number(0, 1) }, 'a * 1000 > 1 && a * 1000 < 2'],
    [{ a: number(0, 9) }, 'a > 1.01 && a < 1.02'],
    [{ a: number(0, 1), b: number(0, 1) }, 'a > 0 && a < b && b < 0.01'],
    [{ a: { type: 'integer' } }, 'a / 1000000 > 500000000'],
    [{ a: { ...text, format: 'date' } }, 'a < "1850-01-01"'],
    [{ a: { ...text, format: 'date-time' } }, 'a > now && a - now < duration("1s")'],
    [{ a: { type: 'array', items: number(1, 5, 0.5) } }, 'sum(a) > 400'],
    [{ a: { type: 'array', items: integer(0, 9) } }, 'size(a.filter(n, n > 4)) > 40'],
    [{ a: text }, 'a.startsWith("AB") && a.endsWith("YZ") && a.contains("-") && size(a) > 6'],
  ])('%j has a case in which %s', async (fields, rule) => {
    const { cases } = await generated(ruleSuite(object(fields), rule));
    expect(cases.filter(({ truth }) => truth === 'rule').map(({ expected }) => expected.fields.answer)).toContain(true);
  });

  test('a text that nobody found is a gap, and no proof', async () => {
    const { coverage } = await generated(ruleSuite(object({ a: text }), 'a.startsWith("A") && a.startsWith("B")'));
    expect([targetOf(coverage, 'answer is true').status, coverage.findings]).toEqual(['unsupported', []]);
  });

  test('"cannot decide alone" is not "no possible payload"', async () => {
    const { coverage } = await generated(ruleSuite(object({ d: integer(0, 99) }), 'd <= 30 || d <= 14 || d > 200'));
    expect(
      ['d at 14', 'd <= 14 is true, and decides', 'd at 200'].map((name) => targetOf(coverage, name)),
    ).toMatchObject([
      { status: 'covered' },
      { status: 'unsatisfiable', reason: 'it can be true, but then never decides the result on its own' },
      { status: 'unsatisfiable', reason: 'no possible payload meets it' },
    ]);
  });

  test('random rules get right labels, and no random payload meets a target that is called impossible', async () => {
    const samples = fc.sample(payloads, { seed: 1, numRuns: 300 });
    const scenes = samples.filter(({ items }) => items.length > 0).map((payload) => new Evaluator({ payload }));
    const input = structuredClone(SCHEMA);
    input.properties.items.minItems = 1;
    const zone = 'America/Los_Angeles';
    const tried = fc.sample(rules(2), { seed: 2, numRuns: 4 });
    let impossible = 0;
    for (const rule of tried.filter((one) => samples.some((payload) => expectedOf(one, payload, zone) !== undefined))) {
      const suite = await ruleSuite(input, rule.text, { now: NOW, timezone: zone });
      const { cases, coverage } = await generated(suite);
      const graded = cases.filter(({ truth }) => truth === 'rule');
      expect(
        graded.map(({ expected }) => expected.fields.answer),
        rule.text,
      ).toEqual(graded.map((one) => expectedOf(rule, one.input, zone)));

      const [compiled] = suite.rulebook.rules;
      const valid = scenes.filter((one) => !isMet(breaks(compiled), one));
      const { texts } = new Space(suite.rulebook, scopeFor(suite.rulebook, compiled)).candidates;
      const refuted = targetsOf(compiled, texts).filter(
        (_, index) => coverage.specs[0].targets[index].status === 'unsatisfiable',
      );
      impossible += refuted.length;
      const met = refuted.filter(({ ways }) => ways.some((claim) => valid.some((one) => isMet(claim, one))));
      expect(
        met.map(({ description }) => description),
        rule.text,
      ).toEqual([]);
    }
    expect(impossible).toBeGreaterThan(0);
  });
});

describe('other specs', () => {
  const input = object({ d: integer(0, 99) });

  test('a target that a conflict blocks is a gap with that reason, and lowers the figures', async () => {
    const { coverage } = await generated(suiteOf({ input, specs: [spec('a', 'd <= 30'), spec('b', 'd <= 14')] }));
    const blocked = { status: 'blocked', reason: '"a" and "b" conflict there, over answer' };
    expect(['d at 30', 'd just below 30', 'd just above 30'].map((name) => targetOf(coverage, name))).toMatchObject([
      blocked,
      blocked,
      { status: 'covered' },
    ]);
    expect(coverage.specs.map(({ mutants }) => mutants.caught < mutants.total)).toEqual([true, true]);
  });

  test("no case goes where another spec's rule divides by zero", async () => {
    const share = { id: 'share', text: 'The share.', rule: { expect: { share: '100 / d' } } };
    const { coverage, failures } = await generated(suiteOf({ input, specs: [spec('a', 'd > 0'), share] }));
    expect([failures, targetOf(coverage, 'd at 0')]).toMatchObject([
      [],
      { status: 'blocked', reason: 'the rule of "share" has no answer there' },
    ]);
  });

  test('specs that always disagree are an error, and not an empty file', async () => {
    const suite = suiteOf({ input, specs: [spec('a', 'd <= 30'), spec('b', 'd > 30')] });
    await expect(generated(suite)).rejects.toThrow(/no case can be written for this rule \("a" and "b" conflict/);
  });
});

describe('near misses in text', () => {
  test('letter case, a lost character and a count are each caught', async () => {
    const input = object({ email: { ...text, format: 'email' }, sku: { ...text, maxLength: 12 } });
    const rule = 'email.lowerAscii().endsWith("@acme.com") && sku.matches("^[A-Z]{3}-[0-9]{4}$")';
    const { cases, coverage } = await generated(ruleSuite(input, rule));
    const agent = (fold, suffix, pattern) => (p) => fold(p.email).endsWith(suffix) && pattern.test(p.sku);
    const [lower, code] = [(email) => email.toLowerCase(), /^[A-Z]{3}-[0-9]{4}$/];
    const agents = [
      agent(lower, '@acme.com', code),
      agent(String, '@acme.com', code),
      agent(lower, 'acme.com', code),
      agent(lower, '@acme.com', /^[A-Z]{3}-[0-9]{3,4}$/),
      agent(lower, '@acme.com', /^[A-Z]{3,4}-[0-9]{4}$/),
    ];
    const graded = cases.filter(({ truth }) => truth === 'rule');
    const passes = agents.map((decide) =>
      graded.every(({ input: p, expected }) => decide(p) === expected.fields.answer),
    );
    expect(passes).toEqual([true, false, false, false, false]);
    expect(coverage.specs[0].mutants.caught).toBe(coverage.specs[0].mutants.total);
  });

  test('one that the schema rules out is no target', async () => {
    const { coverage } = await generated(
      ruleSuite(object({ country: { ...text, pattern: '^[A-Z]{2}$' } }), 'country == "US"'),
    );
    expect(coverage.specs[0].targets.filter(({ status }) => status !== 'covered')).toEqual([]);
  });
});

test("a table's last row is asked to be met, and not to be missed", async () => {
  const { coverage } = await generated(ruleSuite(object({ size: { enum: ['s', 'l'] } }), '{"s": 4, "l": 9}[size]'));
  expect(targetOf(coverage, 'size == "l" is true, and decides')).toMatchObject({ status: 'covered' });
  expect(targetOf(coverage, 'size == "l" is false, and decides')).toBeUndefined();
});
