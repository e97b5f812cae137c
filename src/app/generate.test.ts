import { describe, expect, test } from 'vitest';
import { example, fixture } from '../../test/support/files.js';
import { answering, generated, object, provider, ruleSuite, suiteOf } from '../../test/support/jobs.js';
import { generate } from './generate.js';
import { loadSuite } from './load-suite.js';

const withRule = () => loadSuite(example('returns'));
const textOnly = () => loadSuite(example('returns-text-only'));
const chat = { user_message: { type: 'string' } };
const days = { type: 'integer', minimum: 0, maximum: 400 };

describe('with a rule', () => {
  // A change here changes the files in users' repositories, so it must be meant.
  test('seeded output is pinned', async () => {
    const { cases } = await generated(withRule(), { seed: 1 });
    await expect(cases.map((one) => `${JSON.stringify(one)}\n`).join('')).toMatchFileSnapshot(
      fixture('returns-seed-1.jsonl'),
    );
  });

  test('concurrency changes nothing, and the seed does', async () => {
    const run = async (options) => (await generated(withRule(), options)).cases;
    expect(await run({ concurrency: 8 })).toEqual(await run({}));
    expect(await run({ seed: 2 })).not.toEqual(await run({}));
  });

  test('a model writes and reads the words, all in one call each, and changes neither facts nor answers', async () => {
    const server = await provider('openai');
    const [plain, written] = [await generated(withRule()), await generated(withRule(), server.options)];
    const facts = ({ id, input, expected, truth }) => ({
      id,
      ...input,
      user_message: undefined,
      fields: expected.fields,
      truth,
    });
    expect(written.cases.map(facts)).toEqual(plain.cases.map(facts));
    expect(written.usage).toEqual({ calls: 2, inputTokens: 20, outputTokens: 10 });
    expect(server.requests.filter(({ prompt }) => /allowed|original purchaser/.test(prompt))).toEqual([]);
  });

  test('a count below coverage gives the first cases, and reports the rest', async () => {
    const [all, few] = [await generated(withRule()), await generated(withRule(), { count: 3 })];
    expect(few.cases.map(({ id, labels }) => [id, labels.proximity])).toEqual(
      ['direct', 'edge', 'tangential'].map((label, index) => [all.cases[index].id, label]),
    );
    expect(few.warnings).toEqual([expect.stringMatching(/full coverage takes 9 cases/)]);
    expect(few.coverage.specs[0].targets.map(({ status }) => status)).toContain('left_out');
  });

  test('a count above coverage adds other values, and never pads', async () => {
    const many = await generated(withRule(), { count: 60 });
    expect(
      new Set(many.cases.map(({ input }) => `${input.intent} ${input.requester_type} ${input.days_since_delivery}`))
        .size,
    ).toBe(60);
    const exhausted = await generated(ruleSuite(object({ ...chat, vip: { type: 'boolean' } }), 'vip'), { count: 20 });
    expect(exhausted).toMatchObject({ asked: 20, made: 4, warnings: [expect.stringMatching(/Only 4 cases of 20/)] });
  });

  test("editing one spec leaves the other's lines as they were", async () => {
    const input = object({ ...chat, intent: { enum: ['return', 'repair', 'chat'] }, days });
    const spec = (id, limit) => ({
      id,
      text: `${id} within ${limit} days`,
      rule: { when: `intent == "${id}"`, expect: { allowed: `days <= ${limit}` } },
    });
    const linesOf = async (limit) =>
      (await generated(suiteOf({ input, specs: [spec('repair', limit), spec('return', 30)] }))).cases.filter(
        ({ spec: id, input: { intent } }) => id === 'return' && intent !== 'repair',
      );
    const before = await linesOf(90);
    expect(before.length).toBeGreaterThan(4);
    expect(await linesOf(200)).toEqual(before);
  });

  test('a chat-only agent is told the told facts, and no others', async () => {
    const facts = object({
      days_since_delivery: { ...days, 'x-casewright-is-told': true },
      risk_score: { type: 'integer', minimum: 1000, maximum: 9999 },
    });
    const { cases } = await generated(
      ruleSuite(undefined, 'days_since_delivery <= 30 && risk_score < 5000', { facts }),
    );
    for (const { input, facts: known } of cases.filter(({ truth }) => truth === 'rule')) {
      expect(Object.keys(input)).toEqual(['user_message']);
      expect(input.user_message.match(/\d+/g)).toEqual([String(known.days_since_delivery)]);
    }
  });

  test('an unreviewed draft gives truth "model", and an answer left in input draws a warning', async () => {
    const { cases, warnings } = await generated(
      ruleSuite(object({ ...chat, days, answer: { type: 'boolean' } }), 'days <= 30', { rule: { draft: true } }),
    );
    expect(new Set(cases.map(({ truth }) => truth))).toEqual(new Set(['model', 'none']));
    expect(cases.every(({ input }) => input.answer === input.days <= 30)).toBe(true);
    expect(warnings).toEqual([
      expect.stringMatching(/being sent the answer in answer; add x-casewright-is-ground-truth/),
    ]);
  });
});

describe('without a rule', () => {
  test('code spreads the cases over the values that the spec turns on', async () => {
    const server = await answering(({ prompt }) => ({ return_allowed: prompt.includes('requester type: purchaser') }));
    const { cases, usage } = await generated(textOnly(), server.options);
    const seen = cases.map(
      ({ labels, input, expected, truth }) =>
        `${labels.proximity} ${truth === 'model' ? `${input.requester_type} ${expected.fields.return_allowed}` : expected.ungraded}`,
    );
    expect(seen).toEqual(
      expect.arrayContaining([
        'direct purchaser true',
        'direct gift_recipient false',
        'edge relative_acting_for_purchaser false',
        'tangential return_allowed',
      ]),
    );
    expect(usage.calls).toBeLessThanOrEqual(cases.length * 2);
    expect(new Set(cases.map(({ input }) => input.order_id)).size).toBe(8);
  });

  test('with no model, a sampled answer is never graded', async () => {
    const { cases } = await generated(textOnly());
    expect(cases.map(({ truth, expected, provenance }) => [truth, expected.ungraded, provenance.model])).toEqual(
      Array(8).fill(['none', ['return_allowed'], 'none']),
    );
  });

  test('every spec gets all three labels, and "assume" holds', async () => {
    const input = object({ ...chat, order_id: { type: 'string' }, a: days, b: days });
    const { cases, coverage } = await generated(
      suiteOf({ input, assume: ['a + b == 77'], specs: ['Be polite.', 'Never swear.'] }),
      { count: 6 },
    );
    expect(coverage.specs.map(({ cases: counts }) => counts)).toEqual(
      Array(2).fill({ direct: 1, edge: 1, tangential: 1 }),
    );
    expect(cases.map(({ input: { a, b } }) => a + b)).toEqual(Array(6).fill(77));
  });

  test('with no model, a customer asks for what the spec forbids', async () => {
    const { cases } = await generated(suiteOf({ specs: ["Be brief. Never give out a seller's address."] }));
    expect(cases[0].input.user_message).toBe("Hello, I need you to give out a seller's address. Can you help?");
  });

  test.each([
    ['empty', ' ', /empty message/],
    ['repeated', 'Please help me with this.', /repeats that of b-/],
  ])('%s text is not saved', async (_, message, cause) => {
    let written = 0;
    const server = await answering(({ schema }) =>
      'message' in schema.properties && written++ > 0 ? { message } : {},
    );
    const { cases, failures } = await generated(textOnly(), { ...server.options, count: 4, concurrency: 1, batch: 1 });
    expect(cases.length + failures.length).toBe(4);
    expect(failures.at(-1).cause).toMatch(cause);
  });

  test('a stuck model costs no case, and its text is not saved', async () => {
    const server = await answering({ message: 'help me now '.repeat(9) });
    const { cases, failures } = await generated(textOnly(), { ...server.options, count: 4 });
    expect([cases.length, failures]).toEqual([4, []]);
    for (const { provenance } of cases) expect(provenance.flags).toEqual(["the model's text repeats itself"]);
    expect(JSON.stringify(cases)).not.toContain('help me now');
  });
});

describe('language', () => {
  test.each([
    ['Agente de atención al cliente de una tienda de electrónica.', /^Hola, /, 'Spanish'],
    ['Kundtjänstagent för en butik som säljer elektronik.', /^Hej, /, 'Swedish'],
    ['电子产品零售商的客服。', /^你好/, 'Chinese'],
  ])('follows the product: %s', async (product, greeting, name) => {
    const suite = await suiteOf({ product });
    expect(
      (await generated(suite, { count: 3 })).cases.filter(({ input }) => !greeting.test(input.user_message)),
    ).toEqual([]);
    const server = await answering({
      message: 'Hello, I would like to know where my order is and when it will arrive.',
    });
    const [one] = (await generated(suite, { count: 1, ...server.options })).cases;
    expect(server.requests.at(-2).prompt).toContain(`Write in ${name}`);
    expect(one.provenance.flags).toEqual([`the message is not in ${name}`]);
  });

  test("follows each case's locale field", async () => {
    const { cases } = await generated(
      ruleSuite(object({ ...chat, days, locale: { enum: ['de-DE', 'fr-FR'] } }), 'days < 9'),
      { count: 12 },
    );
    expect(new Set(cases.map(({ input }) => `${input.locale} ${input.user_message.split(',')[0]}`))).toEqual(
      new Set(['de-DE Guten Tag', 'fr-FR Bonjour']),
    );
  });
});

test('a failed call costs only its own case, and order is kept', async () => {
  const server = await provider('openai', async ({ index }) => {
    if (index === 0) await new Promise((resolve) => setTimeout(resolve, 100));
    return index === 3 ? { status: 400 } : undefined;
  });
  const [plain, { cases, failures }] = [
    await generated(withRule()),
    await generated(withRule(), { ...server.options, batch: 1 }),
  ];
  expect(failures).toHaveLength(1);
  expect(cases.map(({ id }) => id)).toEqual(plain.cases.map(({ id }) => id).filter((id) => id !== failures[0].id));
});

test('leaving the loop stops the calls', async () => {
  const server = await provider('openai');
  for await (const _ of generate(await withRule(), { ...server.options, count: 50, concurrency: 1 })) break;
  // Two batches are in hand, and each is written and read back.
  expect(server.requests.length).toBeLessThanOrEqual(4);
});
