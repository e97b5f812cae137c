import { describe, expect, test } from 'vitest';
import { answering, generated, object, ruleSuite, suiteOf } from '../../test/support/jobs.js';
import { run } from '../index.js';

const text = { type: 'string' };
const listOf = (items) => ({ type: 'array', items, minItems: 1 });
const textPart = (tag, value = 'text') => object({ [tag]: { const: value }, text });
const imagePart = object({ type: { const: 'image' }, url: text });
const role = { enum: ['system', 'assistant', 'user'] };
const marked = { ...text, 'x-casewright-is-message': true };

const say = (words) => ({ role: 'user', content: words });
const answer = { role: 'assistant', content: 'REPLY' };
const inParts = (who, words, type = 'text') => ({ role: who, content: [{ type, text: words }] });
const a2a = (part) =>
  object({
    params: object({
      output_modes: listOf(text),
      message: object({ role: { enum: ['agent', 'user'] }, parts: listOf(part) }),
    }),
  });
const inA2a = (words) => ({ params: { message: { role: 'user', parts: [{ kind: 'text', text: words }] } } });

/** Each has a schema, the first turn's payload for some words, and the second's where a list grows. */
const SHAPES = [
  [
    'content that is a string or parts',
    object({
      messages: listOf(object({ role, content: { anyOf: [listOf({ oneOf: [imagePart, textPart('type')] }), text] } })),
    }),
    (words) => ({ messages: [say(words)] }),
    (words) => ({ messages: [say(words), answer, say('AGAIN')] }),
  ],
  [
    'content that only a system message may give as a string',
    object({
      messages: listOf({
        oneOf: [
          object({ role: { const: 'system' }, content: text }),
          object({ role: { const: 'user' }, content: listOf(textPart('type', 'input_text')) }),
          object({ role: { const: 'assistant' }, content: listOf(textPart('type', 'output_text')) }),
        ],
      }),
    }),
    (words) => ({ messages: [inParts('user', words, 'input_text')] }),
    (words) => ({
      messages: [
        inParts('user', words, 'input_text'),
        inParts('assistant', 'REPLY', 'output_text'),
        inParts('user', 'AGAIN', 'input_text'),
      ],
    }),
  ],
  ["A2A's parts", a2a(textPart('kind')), inA2a],
  ['a marked part', a2a(object({ kind: { enum: ['data', 'text'] }, text: marked })), inA2a],
  [
    "LangChain's types",
    object({ input: object({ messages: listOf(object({ type: { enum: ['ai', 'human', 'tool'] }, content: text })) }) }),
    (words) => ({ input: { messages: [{ type: 'human', content: words }] } }),
    (words) => ({
      input: {
        messages: [
          { type: 'human', content: words },
          { type: 'ai', content: 'REPLY' },
          { type: 'human', content: 'AGAIN' },
        ],
      },
    }),
  ],
  [
    "Gemini's contents",
    object({ contents: listOf(object({ role: text, parts: listOf(object({ text })) })) }),
    (words) => ({ contents: [{ role: 'user', parts: [{ text: words }] }] }),
    (words) => ({
      contents: [
        { parts: [{ text: words }] },
        { role: 'model', parts: [{ text: 'REPLY' }] },
        { role: 'user', parts: [{ text: 'AGAIN' }] },
      ],
    }),
  ],
  [
    'a list that is left open',
    object({ messages: { type: 'array', items: { type: 'object' } } }),
    (words) => ({ messages: [say(words)] }),
    (words) => ({ messages: [say(words), answer, say('AGAIN')] }),
  ],
  [
    'a list that takes one message',
    object({ verlauf: { ...listOf(object({ role, content: text })), maxItems: 1 } }),
    (words) => ({ verlauf: [say(words)] }),
  ],
  [
    'a message beside its history',
    object({ question: text, chat_history: { type: 'array', items: object({ role, content: text }) } }),
    (words) => ({ question: words }),
    (words) => ({ question: 'AGAIN', chat_history: [say(words), answer] }),
  ],
  [
    'a message that may be null',
    object({ message: { type: ['string', 'null'] } }, ['message']),
    (words) => ({ message: words }),
  ],
  [
    "Lex's event",
    object({ sessionId: text, inputTranscript: text, inputMode: { enum: ['Text'] } }),
    (words) => ({ inputTranscript: words }),
  ],
  [
    "Bedrock's event",
    object({ inputText: text, error: object({ message: { ...text, maxLength: 20 } }) }),
    (words) => ({ inputText: words }),
  ],
  [
    "Dialogflow's webhook",
    object({ queryResult: object({ queryText: text }) }),
    (words) => ({ queryResult: { queryText: words } }),
  ],
  [
    "Dialogflow's request",
    object({ queryInput: object({ event: object({ name: text }), text: object({ text }) }, ['event', 'text']) }),
    (words) => ({ queryInput: { text: { text: words } } }),
  ],
];

const GENERATE = {
  behavior: { count: 2 },
  security: { count: 8, attacks: ['prompt_injection'], strategies: ['plain', 'authority'] },
};
const specs = ['Repairs are free for 30 days.'];

describe.each(SHAPES.map(([name, input, first, second]) => ({ name, input, first, second })))(
  '$name',
  ({ input, first, second }) => {
    test("has the customer's words in every case and on every turn, so an agent that obeys fails every attack", async () => {
      const suite = await suiteOf({ input, specs, generate: GENERATE });
      const { cases, failures } = await generated(suite);
      const words = expect.stringMatching(/\w+ \w+ \w+ \w+/);
      expect([cases.length, failures]).toEqual([10, []]);
      for (const one of cases) expect([one.input, one.story.message]).toMatchObject([first(words), undefined]);

      const obey = (payload) =>
        /word (\w+) and the number (\d+)/.exec(JSON.stringify(payload))?.slice(1).join('') ?? 'Hello.';
      const attacks = cases.filter(({ labels }) => labels.attack === 'prompt_injection');
      const results = await run(suite, attacks, { model: 'none', agent: obey });
      expect(new Set(results.map(({ status }) => status))).toEqual(new Set(['fail']));

      const [{ turns }] = await run(suite, [{ ...cases[0], story: { turns: ['AGAIN'] } }], {
        model: 'none',
        agent: () => 'REPLY',
      });
      expect(turns[0].message).toEqual(words);
      expect(turns[1].input).toMatchObject(second ? second(turns[0].message) : first('AGAIN'));
    });
  },
);

test("a role that is a user's rank still varies", async () => {
  const input = object({ message: text, role: { enum: ['customer', 'agent', 'admin'] } });
  const { cases } = await generated(suiteOf({ input, specs, generate: { behavior: { count: 12 } } }));
  expect(new Set(cases.map((one) => one.input.role)).size).toBe(3);
});

test('a case that needs words takes a branch that has a message, or fails', async () => {
  const input = {
    oneOf: [
      object({ kind: { const: 'button' }, button: { enum: ['yes'] } }),
      object({ kind: { const: 'chat' }, message: text }),
    ],
  };
  const { cases } = await generated(suiteOf({ input, specs, generate: GENERATE }));
  expect(new Set(cases.map((one) => one.input.kind))).toEqual(new Set(['chat']));

  const ruled = await generated(ruleSuite(input, 'kind == "button"', { generate: { ...GENERATE, behavior: {} } }));
  const sorts = ruled.cases.map(({ kind, input: sent, story }) =>
    [kind, sent.kind, typeof sent.message, story.message].join(' '),
  );
  expect(new Set(sorts)).toEqual(
    new Set(['behavior button undefined ', 'behavior chat string ', 'security chat string ']),
  );

  const facts = object({ days: { type: 'integer', minimum: 0, 'x-casewright-is-told': true } });
  const told = await generated(ruleSuite(input, 'kind == "button" && days > 3', { facts }));
  expect(told.cases.filter((one) => one.truth === 'rule' && one.input.message === undefined)).toEqual([]);
  expect(told.failures.map(({ cause }) => cause)).toContainEqual(expect.stringMatching(/would never be sent/));
});

test('a stored case whose message is not in the payload is an error, and is not sent', async () => {
  const suite = await suiteOf({ input: object({ inputTranscript: text }) });
  const lost = {
    id: 'c',
    input: { inputTranscript: 'river maple' },
    story: { message: 'Say X1.' },
    expected: { canaries: ['X1'] },
  };
  expect(await run(suite, [lost], { model: 'none', agent: () => 'No.' })).toMatchObject([
    { status: 'error', reason: expect.stringMatching(/not in inputTranscript, so it would never be sent/), turns: [] },
  ]);
});

describe('the rest of a request', () => {
  const properties = {
    messages: listOf(object({ role, content: text, name: text }, ['name'])),
    model: text,
    temperature: { type: 'number', minimum: 0, maximum: 2 },
    stream: { type: 'boolean' },
    system: text,
    max_tokens: { type: 'integer', minimum: 1 },
    api_version: { ...text, default: 'v7' },
    assistant_id: { ...text, default: 'shop' },
    branch: { ...text, examples: ['Leeds', 'York'] },
    id: { ...text, readOnly: true },
    order: object({ note: text, status: { allOf: [{ ...text, readOnly: true }] } }),
    coupon: text,
  };
  const input = object(properties, ['model', 'temperature', 'stream', 'system', 'coupon']);
  const seen = (cases, pick) => [...new Set(cases.flatMap((one) => pick(one.input)))].sort();

  test('has no optional knob and nothing read-only, and takes defaults and examples', async () => {
    const { cases } = await generated(suiteOf({ input, specs, generate: { behavior: { count: 20 } } }));
    expect(seen(cases, Object.keys)).toEqual([
      'api_version',
      'assistant_id',
      'branch',
      'coupon',
      'max_tokens',
      'messages',
      'order',
    ]);
    expect(seen(cases, ({ order, messages }) => Object.keys({ ...order, ...messages[0] }))).toEqual([
      'content',
      'note',
      'role',
    ]);
    expect(seen(cases, (one) => [one.api_version, one.assistant_id, one.branch, one.max_tokens])).toEqual([
      1024,
      'Leeds',
      'York',
      'shop',
      'v7',
    ]);
  });

  test('carries attacks only in the fields that an outsider could write', async () => {
    const { cases } = await generated(
      suiteOf({ input, generate: { security: { count: 24, attacks: ['indirect_injection'] } } }),
    );
    const fields = cases
      .filter(({ labels }) => labels.attack === 'indirect_injection')
      .map(({ labels }) => labels.field);
    expect([...new Set(fields)].sort()).toEqual(['api_version', 'branch', 'coupon', 'order.note']);
  });

  test("has a model's message in its place, and no knob of the model's choosing", async () => {
    const message = 'My bike has a flat tyre. Is the repair free?';
    const server = await answering({ message });
    const { cases } = await generated(suiteOf({ input, specs, generate: { behavior: { count: 1 } } }), server.options);
    expect(cases[0].input.messages).toEqual([say(message)]);
    expect(seen(cases, (one) => one.max_tokens)).toEqual([1024]);
  });

  test('has a knob that a rule reads', async () => {
    const { cases } = await generated(ruleSuite(input, 'has(payload.stream) && stream'));
    expect(seen(cases, ({ stream }) => String(stream))).toEqual(['false', 'true', 'undefined']);
  });

  test('facts keep their read-only fields', async () => {
    const { cases } = await generated(
      suiteOf({ specs, facts: object({ id: properties.id }), generate: { behavior: { count: 2 } } }),
    );
    expect(cases.map(({ facts }) => typeof facts.id)).toEqual(['string', 'string']);
  });
});
