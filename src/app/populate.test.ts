import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fixture, folderWith, readLines } from '../../test/support/files.js';
import { answering, object, provider } from '../../test/support/jobs.js';
import { loadSchema } from '../schema/source.js';
import { PopulateError, populate } from './populate.js';
import { populateJob } from './populate-job.js';

const text = { type: 'string' };
const schema = object(
  {
    user_message: { ...text, maxLength: 200 },
    order_id: { ...text, pattern: '^ORD-[0-9]{6}$' },
    requester_type: { enum: ['purchaser', 'gift_recipient'] },
    quantity: { type: 'integer', minimum: 1, maximum: 5 },
    coupon: text,
    return_allowed: { type: 'boolean', 'x-casewright-is-ground-truth': true },
  },
  ['coupon'],
);

test('with a spec, the model sees story and spec, and its answer is the ground truth', async () => {
  const server = await answering({
    requester_type: 'gift_recipient',
    quantity: 1,
    coupon: null,
    return_allowed: false,
    message: 'It was a present; can I send it back?',
  });
  const [one] = await populate({
    schema,
    stories: ['A gift recipient returns a lamp.'],
    spec: 'Purchasers only.',
    ...server.options,
  });
  expect(one).toMatchObject({
    kind: 'populated',
    truth: 'model',
    expected: { fields: { return_allowed: false } },
    input: { user_message: 'It was a present; can I send it back?' },
  });
  expect(Object.keys(one.input)).toEqual(['user_message', 'order_id', 'requester_type', 'quantity']);
  const [values, words] = server.requests.map(({ prompt }) => prompt);
  expect(values).toMatch(/Purchasers only.*A gift recipient returns a lamp/);
  expect(words).toContain(one.input.order_id);
  expect(words).not.toMatch(/Purchasers only|allowed/);
});

test('without a spec, nothing is graded, a message is copied exactly, and its id is kept', async () => {
  const message = ' "Where" is\nORD-123456? {{x}} file://x ';
  const server = await answering({ order_id: 'no idea' });
  const [one] = await populate({ schema, stories: [{ id: 'mine', message }], ...server.options });
  expect(one).toMatchObject({
    id: 'mine',
    truth: 'none',
    input: { user_message: message, order_id: 'ORD-123456' },
    expected: { ungraded: ['return_allowed'] },
  });
  expect(server.requests).toHaveLength(1);
});

test('with no model, values that the story spells out are used, and no answer is claimed', async () => {
  const [one] = await populate({
    schema,
    stories: ['I am a gift recipient, ORD-654321, quantity 3.'],
    spec: 'Purchasers only.',
    model: 'none',
  });
  expect(one).toMatchObject({
    truth: 'none',
    provenance: { model: 'none' },
    input: { requester_type: 'gift_recipient', order_id: 'ORD-654321', quantity: 3 },
    expected: { ungraded: ['return_allowed'] },
  });
});

test('a value outside the schema is repaired before the text is written, and named', async () => {
  const server = await answering({ quantity: 40, message: 'Hello there.' });
  const [one] = await populate({ schema, stories: ['Someone buys a lot.'], ...server.options });
  expect(one).toMatchObject({ input: { quantity: 5 }, provenance: { repairs: ['quantity'] } });
  expect(server.requests[1].prompt).toContain('quantity: 5');
});

test('the story decides the branch, the optional fields and the length of a list', async () => {
  const branch = (type, rest) => ({ ...object({ type: { const: type }, ...rest }), additionalProperties: false });
  const union = {
    oneOf: [
      branch('refund', { amount: { type: 'integer' } }),
      branch('swap', { items: { type: 'array', items: object({ name: text }) } }),
    ],
  };
  const items = ['a', 'b', 'c', 'd'].map((name) => ({ name }));
  const server = await answering({ type: 'swap', amount: 3, items });
  const cases = await populate({ schema: union, stories: ['One.', 'Two.', 'Three.'], ...server.options });
  expect(cases.map(({ input }) => input)).toEqual(Array(3).fill({ type: 'swap', items }));
});

test('when some fail, it rejects with the others, in order', async () => {
  const server = await provider('openai', ({ prompt }) =>
    prompt.includes('second') ? { ending: 'refusal' } : undefined,
  );
  const stories = [
    ...['first', 'second', 'third'].map((id) => ({ id, message: id })),
    { id: 'long', message: 'x'.repeat(201) },
  ];
  const error = await populate({ schema, stories, ...server.options }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(PopulateError);
  expect(error.cases.map(({ id }) => id)).toEqual(['first', 'third']);
  expect(error.failures).toMatchObject([
    { id: 'second', code: 'model_refused' },
    { id: 'long', cause: expect.stringMatching(/longer than the schema's 200/) },
  ]);
});

test('annotations route at any depth, through $ref and composition', async () => {
  const source = {
    ...object({
      messages: { type: 'array', items: object({ role: { enum: ['assistant', 'user'] }, content: text }) },
      session: { allOf: [{ $ref: '#/$defs/session' }] },
      order: object({
        sku: { const: 'A' },
        region: { anyOf: [{ const: 'eu', 'x-galtea-is-session-wide': true }] },
        verdict: { const: 'no', 'x-casewright-is-ground-truth': true },
      }),
    }),
    $defs: { session: { ...object({ tier: { const: 'gold' } }), 'x-casewright-is-session-wide': true } },
  };
  const [{ input, context, expected }] = await populate({
    schema: source,
    stories: [{ message: 'Hi' }],
    model: 'none',
  });
  expect(input).toEqual({ messages: [{ role: 'user', content: 'Hi' }], order: { sku: 'A' } });
  expect(context).toEqual({ session: { tier: 'gold' }, order: { region: 'eu' } });
  expect(expected).toEqual({ fields: { order: { verdict: 'no' } }, ungraded: ['order.verdict'] });
});

describe.each(['none', 'openai', 'anthropic', 'google'])('schemas that broke other tools, with %s', (name) => {
  const distinct = (payloads, read) => [...new Set(payloads.map(read))].sort();
  const RIGHT = {
    'exclusive-contact': (all) =>
      expect(distinct(all, (one) => Object.keys(one).join())).toEqual(['email', 'handle', 'phone']),
    'condition-under-allof': (all) =>
      expect(distinct(all, (one) => Object.keys(one).join())).toEqual(['delivery,code', 'delivery,slot']),
    'pattern-with-length': (all) =>
      expect(all.filter(({ voucher }) => !/^(?=.{5,6}$)[A-Z]+-\d+$/.test(voucher))).toEqual([]),
    'mutual-recursion': (all) => expect(all.some(({ team }) => team.members.some(({ leads }) => leads))).toBe(true),
    'few-unique-values': (all) => expect(distinct(all, ({ sizes }) => sizes.length)).toEqual([2, 3]),
    cents: (all) => expect(all.filter(({ price }) => !/^(19|20)(\.\d\d?)?$/.test(String(price)))).toEqual([]),
    'foreign-keywords': (all, warnings) => {
      expect(all.some(({ note }) => note === null)).toBe(true);
      expect(warnings).toEqual([expect.stringMatching(/unknown annotation.*try "x-casewright-is-session-wide"/)]);
    },
    'optional-and-null': (all) => {
      expect(distinct(all, ({ coupon }) => typeof coupon)).toEqual(['string', 'undefined']);
      expect(distinct(all, ({ agent }) => typeof agent)).toEqual(['object', 'string']);
    },
    'union-at-root': (all) => expect(distinct(all, ({ type }) => type)).toEqual(['refund', 'swap']),
    'free-form-map': (all) => expect(all.flatMap(({ flags }) => Object.keys(flags))).toContain('dark_mode'),
    'large-bounds': (all) => expect(all.filter(({ note, rows }) => note.length > 300 || rows.length > 10)).toEqual([]),
    'beyond-the-local-grammar': (all) =>
      expect(distinct(all, ({ email, gift }) => `${email.includes('@')} ${gift === null}`)).toEqual([
        'true false',
        'true true',
      ]),
  };

  test.each(readLines(fixture('reported-schemas.jsonl')))(
    '$name',
    async ({ name: key, schema: source, example, errorNames }) => {
      const options = name === 'none' ? { model: name } : (await provider(name)).options;
      const warnings = [];
      const job = populate({
        schema: source,
        count: 30,
        onEvent: ({ message }) => message && warnings.push(message),
        ...options,
      });
      if (errorNames) return expect(job).rejects.toThrow(new RegExp(`${errorNames}.*minItems 4, uniqueItems`));
      RIGHT[key](
        (await job).map(({ input }) => input),
        warnings,
      );
      expect(loadSchema(source).validate(example)).toBeUndefined();
    },
  );
});

test('with no model, a number of the story that the schema forbids is named', async () => {
  const [one] = await populate({ schema, stories: ['Quantity: 40, please.'], model: 'none' });
  expect(one.provenance.repairs).toEqual(['quantity']);
});

test("a person's cases in the file are saved before it is replaced, and populated ones are not", async () => {
  const mine = { id: 'mine', input: { user_message: 'Hello.' } };
  const folder = folderWith({ 'schema.json': schema, 'cases.jsonl': `${JSON.stringify(mine)}\n` });
  const options = { schema: join(folder, 'schema.json'), out: join(folder, 'cases.jsonl'), count: 2, model: 'none' };
  expect((await populateJob(options)).warnings).toEqual([
    expect.stringMatching(/1 case that a person.*cases\.jsonl\.old/),
  ]);
  expect((await populateJob(options)).warnings).toEqual([]);
  expect(readLines(`${options.out}.old`)).toMatchObject([mine]);

  const [first, second] = readLines(options.out);
  const edited = { ...first, input: { ...first.input, user_message: 'My own words.' } };
  writeFileSync(options.out, [edited, second].map((one) => `${JSON.stringify(one)}\n`).join(''));
  await populateJob(options);
  expect(readLines(`${options.out}.old`)).toMatchObject([mine, edited]);
});

test('an id that lost digits as a number is refused', async () => {
  const stories = [{ id: 2 ** 64, story: 'Someone buys a lot.' }];
  await expect(populate({ schema, stories, model: 'none' })).rejects.toThrow(/"id" has more digits.*quotes/);
});
