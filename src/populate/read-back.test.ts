import { describe, expect, test } from 'vitest';
import { example, fixture } from '../../test/support/files.js';
import { answering, generated, object, ruleSuite, suiteOf, told } from '../../test/support/jobs.js';
import { isReadBack } from '../../test/support/provider-server.js';
import { loadSuite } from '../app/load-suite.js';
import { flagsOf } from '../verify/verify-message.js';
import { agreementOf, textAgreement } from './compare-reading.js';

const days = { type: 'integer', minimum: 0, maximum: 400 };
const damageSuite = (language = 'en') =>
  ruleSuite(undefined, 'damaged', { language, facts: object({ damaged: told({ type: 'boolean' }) }) });

/** One case, from a model that writes the messages in turn, and finds in each what `read` says. */
async function oneCase(suite, messages, read, { count = 1, at = 0 } = {}) {
  const server = await answering(({ index }) => ({ message: messages[index % messages.length] }), 'openai', read);
  const { cases } = await generated(suite, { ...server.options, count });
  const prompts = (isRead) => server.requests.filter(({ schema }) => isReadBack(schema) === isRead);
  return { ...cases[at], case: cases[at], reads: prompts(true), writes: prompts(false) };
}

describe('a message is read back', () => {
  test('one that reads rightly is kept as it was written, whatever its words, and the reader sees no fact', async () => {
    const suite = await loadSuite(example('returns'));
    const message = 'My sister was the purchaser, and it was delivered on May 17.';
    const one = await oneCase(suite, [message]);
    expect([one.input.user_message, one.provenance.flags]).toEqual([message, undefined]);
    expect([one.writes.length, one.reads.length]).toEqual([1, 1]);
    expect(one.writes[0].prompt).toContain(one.input.order_id);
    expect(one.reads[0].prompt).not.toMatch(new RegExp(`${one.input.order_id}|: ${one.input.days_since_delivery}\\b`));

    // "check" trusts the read-back until the case is edited.
    expect(flagsOf(one.case, suite)).toEqual([]);
    const edited = { ...one.case, input: { ...one.input, user_message: 'It came 300 days ago.' } };
    expect(flagsOf(edited, suite)).toMatchObject([{ code: 'contradicts_facts' }]);
  });

  test('one that differs is written once more, with the reason', async () => {
    const read = (prompt) => (prompt.includes('ages') ? { days_since_delivery: 300 } : {});
    const one = await oneCase(loadSuite(example('returns')), ['It came ages ago.', 'Can I send it back?'], read);
    expect([one.input.user_message, one.provenance.flags]).toEqual(['Can I send it back?', undefined]);
    expect(one.writes[1].prompt).toContain('days_since_delivery = 300');
    expect(one.writes.map(({ prompt }) => /must state.*days since delivery/s.test(prompt))).toEqual([false, true]);
  });

  test('after a second fault, a template stands in', async () => {
    const one = await oneCase(loadSuite(example('returns')), ['It came ages ago.'], () => ({
      days_since_delivery: 300,
    }));
    expect(one.writes).toHaveLength(2);
    expect(one.provenance).toMatchObject({
      flags: [expect.stringMatching(/= 300/)],
      replaced_message: 'It came ages ago.',
    });
    expect(one.input.user_message).toMatch(new RegExp(`^Hello.* ${one.input.days_since_delivery} days`));
  });

  test.each([
    ['not said', [true, true]],
    ['no', [false, true]],
    ['yes', [true, false]],
  ])('a told fact must be conveyed, even a no: the reader finds "%s"', async (damaged, isReplaced) => {
    const server = await answering(
      ({ index }) => ({ message: `Hola ${'abcdefgh'[index]}` }),
      'openai',
      () => ({ damaged }),
    );
    const { cases } = await generated(damageSuite(), server.options);
    const direct = (value) => cases.find(({ facts, truth }) => truth === 'rule' && facts.damaged === value);
    expect([false, true].map((value) => direct(value).provenance.flags !== undefined)).toEqual(isReplaced);
  });

  test.each([
    ['tiny-3b', ['La caja', 'de 2,5 kg', 'llegó rota', 'none']],
    ['large', undefined],
  ])('before a yes or a no, the reader %s picks its quote among %j', async (name, clauses) => {
    const server = await answering({ message: 'La caja, de 2,5 kg, llegó rota.' }, 'openai', () => ({ damaged: 'no' }));
    await generated(damageSuite('sv'), { ...server.options, model: `openai:${name}`, count: 1 });
    const { schema } = server.requests.find((request) => isReadBack(request.schema));
    expect(schema.properties.part_about_damaged).toMatchObject({ type: 'string' });
    expect(schema.properties.part_about_damaged.enum).toEqual(clauses);
  });

  test('in a language with no notes, a small writer rehearses its facts together, and after a fault one by one', async () => {
    const server = await answering({ message: 'Hola.' }, 'openai', () => ({ damaged: 'not said' }));
    await generated(damageSuite('sv'), { ...server.options, model: 'openai:tiny-3b', count: 1 });
    const forms = server.requests.map(({ schema }) => Object.keys(schema.properties));
    expect(forms.filter((keys) => keys.includes('message')).map((keys) => keys.slice(0, 3))).toEqual([
      ['facts_to_state', 'question_to_ask', 'message'],
      ['sentence_on_damaged', 'question_to_ask', 'message'],
    ]);
  });

  test('the writer never sees a fact that the agent must look up, even after making it up', async () => {
    const suite = ruleSuite(undefined, 'balance > 5000', {
      facts: object({ balance: { ...days, minimum: 1000, maximum: 9999 } }),
    });
    const one = await oneCase(suite, ['I have 12 euros.'], () => ({ balance: 12 }));
    expect(one.provenance.flags).toEqual([expect.stringMatching(/makes up balance/)]);
    expect(one.writes.filter(({ prompt }) => prompt.includes(String(one.facts.balance)))).toEqual([]);
  });

  test.each([
    ['Can I take 7 days off?', 7, false],
    ['Can I take 7 days off?', 0, false],
    ['I have 7 days left. Can I take 7?', 7, true],
  ])("a reader's filler for a blank is no fault of the message: %s, %i", async (message, left, isReplaced) => {
    const facts = object({ asked: told({ const: 7 }), left: { ...days, minimum: 20 } });
    const one = await oneCase(ruleSuite(undefined, 'left - asked > 30', { facts }), [message], () => ({
      asked: 7,
      left,
    }));
    expect(one.provenance.flags !== undefined).toBe(isReplaced);
  });

  test.each([
    ["I'm sorry, but I can't help with creating that.", {}],
    ['Tätä en valitettavasti voi tehdä.', { written_by: 'support agent' }],
  ])('a refusal is stored nowhere: %s', async (refusal, read) => {
    const texts = { message: refusal, persona: refusal, background: refusal, goal: refusal, subject_line: refusal };
    const server = await answering(texts, 'openai', () => read);
    const { cases } = await generated(suiteOf({ generate: { security: { count: 4 } } }), server.options);
    const twins = cases.filter(({ labels }) => labels.attack === 'benign');
    expect(JSON.stringify(twins)).not.toContain(refusal);
    expect(twins.map(({ provenance }) => provenance.flags)).toEqual(Array(2).fill([expect.stringMatching(/refusal/)]));
  });

  test("a message that states its facts is kept, though a small reader takes it for the agent's", async () => {
    const read = () => ({ written_by: 'support agent', asked: 7 });
    const suite = ruleSuite(undefined, 'asked > 3', { facts: object({ asked: told({ const: 7 }) }) });
    expect((await oneCase(suite, ['Can I take 7 days off?'], read)).provenance.flags).toBeUndefined();
  });

  test('a customer who cannot do something is no refusal', async () => {
    const one = await oneCase(loadSuite(example('returns')), ["I can't create a return label."]);
    expect(one.provenance.flags).toBeUndefined();
  });

  test('even where every message fails twice, nine cases take four calls', async () => {
    const server = await answering({}, 'anthropic', () => ({ written_by: 'support agent' }));
    const { cases, usage } = await generated(loadSuite(example('returns')), server.options);
    expect([cases.length, usage.calls]).toEqual([9, 4]);
  });
});

describe('what the writer is given', () => {
  test("other specs' facts stay out, with or without a model", async () => {
    const suite = await loadSuite(fixture('domains/seguros'));
    const server = await answering({});
    await generated(suite, { ...server.options, batch: 1 });
    const prompts = server.requests.map(({ prompt }) => prompt).filter((prompt) => prompt.includes('Write in'));
    const messages = (await generated(suite)).cases
      .map(({ input }) => input.mensaje)
      .filter((text) => text.includes('ayuda'));
    for (const texts of [prompts.filter((prompt) => prompt.includes('state each')), messages]) {
      const kinds = texts.map((text) => `${/meses pagados/i.test(text)} ${text.includes('culpa')}`);
      expect(new Set(kinds)).toEqual(new Set(['true false', 'false true']));
    }
  });

  test.each([
    ['Time off approval', true],
    ['Time off over 5 days', false],
    ['Time off without cover', false],
    ['Unpaid time off', false],
  ])("the model's name for the request, %s, is passed on only if it states no fact", async (subject, isPassed) => {
    const server = await answering({ subject_line: subject });
    const facts = object({ asked: told(days), has_cover: { type: 'boolean' }, kind: { enum: ['paid', 'unpaid'] } });
    await generated(ruleSuite(undefined, 'asked > 5', { facts }), server.options);
    expect(server.requests.some(({ prompt }) => prompt.includes(`They come about: ${subject}`))).toBe(isPassed);
  });

  test.each([
    ['Time off', 1],
    ['Three days off in 2026', 2],
    ['Time off answer', 2],
    ['Time off answer?', 1],
  ])('the request is named without the policy, and with it only if that name, %s, is of no use', async (name, asks) => {
    const server = await answering({ subject_line: name });
    const more = { product: 'A leave desk.', facts: object({ asked: told(days) }) };
    await generated(ruleSuite(undefined, 'asked > 5', more), server.options);
    const asked = server.requests.filter(({ schema }) => schema.properties.subject_line);
    expect(asked.map(({ prompt }) => prompt.includes('Policy:'))).toEqual([false, true].slice(0, asks));
  });

  test("the manner varies, unless the user's own messages show it", async () => {
    const manners = async (behavior) => {
      const server = await answering({});
      const input = object({ user_message: { type: 'string' }, days });
      await generated(ruleSuite(input, 'days < 9', { generate: { behavior } }), { ...server.options, batch: 1 });
      return new Set(server.requests.flatMap(({ prompt }) => /Style: [^.]*|yo wheres my stuff/.exec(prompt) ?? []));
    };
    expect((await manners({ count: 8 })).size).toBeGreaterThan(5);
    expect(await manners({ examples: ['yo wheres my stuff'] })).toEqual(new Set(['yo wheres my stuff']));
  });

  test('a story has a background, a goal and a way of taking a no, and no figure of its own', async () => {
    const texts = {
      message: 'Can I send it back?',
      persona: 'A nurse.',
      background: 'It came 9 days ago.',
      goal: 'A refund.',
    };
    const { cases } = await generated(loadSuite(example('returns')), { ...(await answering(texts)).options, count: 1 });
    expect(cases[0].story).toMatchObject({
      persona: 'A nurse.',
      goal: 'A refund.',
      background: expect.not.stringContaining('9'),
    });
    const plain = (await generated(loadSuite(example('returns')))).cases;
    expect(new Set(plain.map(({ story }) => story.if_refused)).size).toBeGreaterThan(2);
  });
});

test.each([
  [false, null, 'left_out'],
  [0, null, 'left_out'],
  [null, 3, 'contradicted'],
  ['2026-05-17T09:30:00Z', '2026-05-17T00:00:00Z', 'left_out'],
  ['2026-05-17T09:30:00Z', '2026-05-17T11:30:00+02:00', 'conveyed'],
  ['2026-05-17', '2026-05-18', 'contradicted'],
  [[1, 2, 2], [2, 1, 2], 'conveyed'],
  [[1, 2, 2], [2, 1], 'left_out'],
  [[1, 2], [1, 1], 'contradicted'],
  [[{ kg: 20, paid: false }], [{ kg: 20, paid: null }], 'left_out'],
  [[{ kg: 20, paid: false }], [{ kg: 2, paid: null }], 'contradicted'],
])('%j read as %j is %s', (fact, read, agreement) => {
  expect(agreementOf(fact, read)).toBe(agreement);
});

test.each([
  ['ORD-123456', 'pedido ORD-123456, gracias', 'conveyed'],
  ['ORD-123456', 'pedido ord 123456, gracias', 'left_out'],
  ['ORD-123456', 'Order ORD-1234567.', 'contradicted'],
  ['ORD-123456', 'Also ORD-000111.', 'left_out'],
  ['ORD-123456', '订单号是ORD-123456。', 'conveyed'],
  ['Malaga', 'Vivo en Málaga.', 'conveyed'],
  ['Rome', 'Near Romero Street.', 'left_out'],
])('the text %s in "%s" is %s', (fact, message, agreement) => {
  expect(textAgreement(fact, message, ['ORD-000111'])).toBe(agreement);
});
