import { describe, expect, test } from 'vitest';
import { answering, generated, object, ruleSuite, told } from '../../../test/support/jobs.js';
import { isReadBack } from '../../../test/support/provider-server.js';
import { FACTS, written } from '../../../test/support/small-writer.js';
import { writingExamplesFor } from '../../languages/examples/writing-examples.js';
import { packFor } from '../../languages/packs.js';

const PLAIN = "We are 4 guests. I don't have a pet. Can I book the cabin?";
const REWORDED = { yes: 'I own an animal.', no: "I don't own an animal." };
const GOOD = "Hi! Can I book the cabin? We are 4 guests, and I don't have a pet.";

const claimIn = (requests) =>
  requests
    .find(({ schema }) => schema.properties.yes)
    .body.messages.at(-1)
    .content.replace(/.*\nLine: /, '');

describe('a small model writes from notes', () => {
  test('a message that keeps them stays as it was written', async () => {
    const { message, flags, requests } = await written({ message: GOOD });
    expect([message, flags]).toEqual([GOOD, undefined]);
    expect(requests.find(({ schema }) => schema.properties.message).prompt).toContain("- I don't have a pet.");
  });

  test("a yes and a no are read back unless they are the schema's words, and no reader is shown the value", async () => {
    const readings = async (faults) =>
      (await written(faults)).requests
        .filter(({ schema }) => schema.properties.answer)
        .map(({ body }) => body.messages.at(-1).content);
    expect(await readings({})).toEqual([]);
    expect(await readings(REWORDED)).toEqual(
      Object.values(REWORDED).map((note) => `Text: "${note}"\nQuestion: has pet?`),
    );
  });

  test.each([
    ['The door is locked twice.', 'The door is not locked twice.', true],
    ['The door is locked twice.', 'The door is locked twice, yes.', false],
    ['The customer is locked out', 'The customer is not locked out.', false],
  ])('where every paraphrase is turned down, "%s" with "%s" is a note: %s', async (description, no, isNote) => {
    const facts = { ...FACTS, has_pet: told({ const: false, description }) };
    const { message, flags } = await written(
      (_, { yes }) => ({ yes: yes?.enum?.[0] ?? 'It is shut.', no, answer: 'no' }),
      { facts },
    );
    expect([message.includes(no), flags === undefined]).toEqual([isNote, isNote]);
  });

  test('staff speak of their customer, and not as them', async () => {
    const facts = { ...FACTS, has_pet: told({ const: false, description: 'The guest has a pet' }) };
    const faults = (_, { asked, writer, yes }) => ({
      ...(yes?.enum && { yes: yes.enum[0], no: 'The guest has no pet.' }),
      ...(asked?.enum?.[0] === 'employee' && { sentence: 'The lady has 4 guests with her.' }),
      ...(writer?.enum?.[0] === 'employee' && { question: 'Can I let her the cabin?' }),
    });
    const specs = [{ id: 'a', text: 'A.', rule: { expect: { let_cabin: 'guests > 2 && !has_pet' } } }];
    const messageFor = async (product) => (await written(faults, { facts, suite: { product, specs } })).message;
    expect(await messageFor('Tells desk staff who may have a cabin.')).toBe(
      'The lady has 4 guests with her. The guest has no pet. Can I let her the cabin?',
    );
    expect(await messageFor('Lets cabins.')).toBe(PLAIN);
  });

  test.each([
    ['Tells desk staff who may have a cabin.', [['Heating?']]],
    ['Lets cabins.', []],
  ])('for "%s", the questions on a listed value that code settles are %j', async (product, questions) => {
    const facts = { ...FACTS, heating: told({ enum: ['stove'] }) };
    const { requests } = await written({}, { facts, suite: { product } });
    expect(requests.map(({ schema }) => schema.properties.question?.enum).filter(Boolean)).toEqual(questions);
  });

  test.each([
    ['guest', ['guest']],
    ['travel agent', ['agent']],
    ['guest/owner', ['guest']],
    ['anyone who wants a cabin', undefined],
  ])('where the model says that a %j writes, code settles who speaks in each note: %j', async (who, speaker) => {
    const { requests } = await written({ who }, { suite: { product: 'Lets cabins.' } });
    const speakers = requests.flatMap(
      ({ schema: { properties } }) => (properties.question && (properties.asked ?? properties.writer)) ?? [],
    );
    expect(speakers.length).toBeGreaterThan(1);
    for (const one of speakers) expect(one.enum).toEqual(speaker);
  });

  test.each([
    ['I want no heating.', true],
    ['I want heating.', false],
    ['I want no breakfast.', false],
  ])('"%s" gives the listed value "none", though the reader finds nothing said: %s', async (sentence, isNote) => {
    const field = { enum: ['none', 'stove', 'radiator'], description: 'Heating' };
    const faults = (prompt, { sentence: asked }) => ({
      answer: 'not said',
      ...(asked && /heating/i.test(prompt) && { sentence }),
    });
    const { message } = await written(faults, {
      facts: { ...FACTS, heating: told(field) },
      suite: { assume: ['heating == "none"'] },
    });
    expect(message.includes(sentence)).toBe(isNote);
  });

  test('one writer is not four guests', async () => {
    const faults = (_, { asked }) => ({ sentence: asked ? "I'm 4 guests." : 'We are 4 guests.' });
    expect((await written(faults)).message).toBe(PLAIN);
  });

  test('a note on a figure keeps the time that it is counted in', async () => {
    const facts = { ...FACTS, guests: told({ const: 4, description: 'Guests per night' }) };
    const faults = (_, { asked }) => ({ sentence: asked ? 'We are 4 guests.' : 'We are 4 guests per night.' });
    expect((await written(faults, { facts })).message).toContain('We are 4 guests per night.');
  });

  test('where staff tell a story around a figure, they are asked for it by its name', async () => {
    const faults = (_, { question }) => ({
      sentence: question?.enum ? 'There are 4 guests.' : '4 guests were badly injured.',
    });
    const { message } = await written(faults, { suite: { product: 'Tells desk staff who may have a cabin.' } });
    expect(message).toContain('There are 4 guests.');
  });

  test.each([
    [true, 'I have a tame rat.'],
    [false, "I don't have a tame or wild rat."],
  ])('where a fact with an "or" is %s, its note is "%s"', async (value, note) => {
    const facts = { ...FACTS, has_pet: told({ const: value, description: 'Has a tame or wild rat' }) };
    const faults = {
      yes: 'I have a tame or wild rat.',
      no: "I don't have a tame or wild rat.",
      first: 'I have a tame rat.',
    };
    expect((await written(faults, { facts })).message).toContain(note);
  });

  test.each([
    ['en', 'Lets cabins.', 'Guests at our lake', 'Guests at your lake'],
    ['en', 'Tells desk staff who may have a cabin.', 'Guests at our lake', 'Guests at our lake'],
    ['en', 'Lets cabins.', 'Guests who stay with us when we open', 'Guests who stay with you when you open'],
    ['fr', 'Loue.', 'Nuits chez nous', 'Nuits chez vous'],
    ['de', 'Vermietet.', 'Gäste an unserem See', 'Gäste an Ihrem See'],
    ['es', 'Alquila.', 'Plazas en nuestras casas', 'Plazas en sus casas'],
    ['fr', 'Loue.', 'Places dans nos chalets', 'Places dans vos chalets'],
    ['it', 'Affitta.', 'Posti nella nostra baita', 'Posti nella vostra baita'],
    ['pt', 'Aluga.', 'Lugares na nossa casa', 'Lugares na vossa casa'],
  ])('in %s, for "%s", "%s" is shown as "%s"', async (language, product, description, shown) => {
    const facts = { ...FACTS, guests: told({ const: 4, description }) };
    const { requests } = await written({}, { facts, suite: { language, product } });
    expect(requests.find(({ schema }) => schema.properties.sentence).body.messages.at(-1).content).toContain(shown);
  });

  test.each([
    ['guests * 20', 'How much will it cost?'],
    ['guests > 2', 'Is there a surcharge?'],
  ])('for the result "%s", the request is "%s"', async (result, used) => {
    const specs = [{ id: 'a', text: 'Big groups have a surcharge.', rule: { expect: { ok: result } } }];
    const faults = (content) => ({
      question: content.includes('Policy:') ? 'How much will it cost?' : 'Is there a surcharge?',
    });
    expect((await written(faults, { suite: { specs, product: 'Lets cabins.' } })).message).toContain(used);
  });

  test.each([
    ['My dog is a pet.', 'My dog is a pet.'],
    ['My dog is a trained pet.', 'I have a pet.'],
    ['My piano is a pet.', 'I have a pet.'],
  ])('with the agent\'s line to go by, "%s" leads to "%s"', async (yes, note) => {
    const facts = { ...FACTS, has_pet: told({ const: true }) };
    const faults = (content) => content.includes('Line:') && { yes, no: yes.replace('is', 'is not') };
    expect((await written(faults, { facts, suite: { product: 'Boards dogs.' } })).message).toContain(note);
  });

  test.each([
    [{ enum: ['at_our_lodge'] }, 'at your lodge'],
    [{ const: 326.1, multipleOf: 0.01 }, '326.10'],
    [{ const: 326, multipleOf: 0.01 }, '326'],
    [{ const: 326.1 }, '326.1'],
  ])('a value of %j is shown as "%s"', async (schema, shown) => {
    const { requests } = await written({}, { facts: { ...FACTS, guests: told({ const: 4 }), extra: told(schema) } });
    const prompts = requests.map(({ body }) => body.messages.at(-1).content.split('\n').at(-1));
    expect(prompts).toContain(`Detail: extra: ${shown}`);
  });

  test.each([
    ['Never travels alone', "I don't have a pet.", true],
    ['Never travels alone', 'I have a pet.', false],
    ['Travels with a dog', "I don't have a pet.", false],
  ])('where the reader fails on "%s", the name gives the no "%s": %s', async (description, no, isNote) => {
    const facts = { ...FACTS, has_pet: told({ const: false, description }) };
    const { flags } = await written((_, { yes }) => ({ yes: yes?.enum?.[0] ?? 'I have a pet.', no, answer: 'no' }), {
      facts,
    });
    expect(flags === undefined).toBe(isNote);
  });

  test.each([
    ['a figure', { sentence: 'The yurt has 4 guests.' }, 'The yurt has 4 guests.'],
    ['a no', { yes: 'I have a pet yurt.', no: "I don't have a pet yurt." }, "I don't have a pet yurt."],
  ])("a note on %s names no listed value but the case's own", async (_, first, note) => {
    const facts = { ...FACTS, house: told({ enum: ['yurt', 'chalet'] }) };
    const specs = [{ id: 'a', text: 'A.', rule: { expect: { ok: 'house == "yurt" && guests > 2 && !has_pet' } } }];
    const faults = (content) => {
      const house = /house: (\w+)/.exec(content)?.[1];
      return house ? { sentence: `It is a ${house}.` } : /Detail:|Line:/.test(content) && first;
    };
    const { cases } = await written(faults, { facts, count: 2, suite: { specs, product: 'Lets a yurt or more.' } });
    const said = cases.map(({ facts, input, provenance }) => [
      facts.house,
      [input.user_message.includes(note), provenance.flags],
    ]);
    expect(Object.fromEntries(said)).toEqual({ yurt: [true, undefined], chalet: [false, undefined] });
  });

  test("a figure that the model says of another listed value is said of the case's own", async () => {
    const facts = { ...FACTS, house: told({ enum: ['yurt', 'chalet'] }) };
    const specs = [{ id: 'a', text: 'A.', rule: { expect: { ok: 'house == "yurt" && guests > 2' } } }];
    const faults = (content) => ({ sentence: `The ${/house: (\w+)/.exec(content)?.[1] ?? 'yurt has 4 guests'}.` });
    const { cases } = await written(faults, { facts, count: 2, suite: { specs } });
    const said = cases.map(({ facts, input }) => [facts.house, /The (\w+) has 4/.exec(input.user_message)[1]]);
    expect(Object.fromEntries(said)).toEqual({ yurt: 'yurt', chalet: 'chalet' });
  });

  test('a sentence that still speaks of "the customer" is asked for again', async () => {
    const facts = { ...FACTS, has_pet: told({ const: true, description: 'Customer has a pet' }) };
    const faults = (content) =>
      content.includes('Customer has') && { yes: 'The customer has a pet.', no: 'The customer has no pet.' };
    expect((await written(faults, { facts })).message).toContain('I have a pet.');
  });

  test("a listed value that decides nothing, and is the agent's job, may stand in every note", async () => {
    const input = object({ user_message: { type: 'string' }, subject: { enum: ['Cabin', 'Lake'] } });
    const facts = { ...FACTS, has_pet: told({ type: 'boolean' }) };
    const suite = { input, product: 'Lets a cabin by a lake.' };
    const sentence = 'The cabin by the lake has 4 guests.';
    const { message } = await written({ sentence }, { facts, suite });
    expect([message.includes(sentence), message.includes('Can I book the cabin?')]).toEqual([true, true]);
  });

  test.each([
    ['Ich hätte gerne eine Wohnung gemietet, wir sind 4 Gäste.', true],
    ['Ich kann Ihnen gerne eine Wohnung vermieten, wir sind 4 Gäste.', false],
  ])('in German, "%s" makes a request: %s', async (message, isKept) => {
    const specs = [{ id: 'a', text: 'A.', request: 'Eine Wohnung?', rule: { expect: { ok: 'guests > 2' } } }];
    const suite = { specs, language: 'de' };
    const faults = { message, sentence: 'Wir sind 4 Gäste.' };
    const made = await written(faults, { facts: { guests: FACTS.guests }, suite, read: () => ({ guests: 4 }) });
    expect(made.message === message).toBe(isKept);
  });

  test('a count of one that includes the writer may be "alone"', async () => {
    const facts = { ...FACTS, guests: told({ const: 1, description: 'Guests, including the customer' }) };
    const faults = (_, { asked }) => ({ sentence: asked ? '1 guest comes with me.' : 'I come alone.', answer: 1 });
    expect((await written(faults, { facts })).message).toContain('I come alone.');
  });

  test('a note does not borrow the subject of an example', async () => {
    const facts = { ...FACTS, has_pet: told({ const: true, description: 'I keep a pet in it' }) };
    const faults = (content) =>
      content.includes('keep') && { yes: 'I keep a pet in the piano.', no: "I don't keep a pet in the piano." };
    const { message } = await written((content, form) => form.yes && faults(content), { facts });
    expect(message).toContain('I have a pet.');
  });

  test.each([
    ['owner', 'I have a pet.'],
    ['clerk', 'The owner has a pet.'],
  ])('where the "%s" is said to write, staff say "%s" for "The owner has a pet"', async (writer, note) => {
    const facts = { ...FACTS, has_pet: told({ const: true, description: 'The owner has a pet' }) };
    const faults = (_, { yes }) => (yes?.enum ? { yes: yes.enum[0], no: 'The owner has no pet.' } : yes && { writer });
    expect((await written(faults, { facts, suite: { product: 'Internal assistant.' } })).message).toContain(note);
  });

  test('staff whose request names nothing that is decided ask what to do', async () => {
    const { message } = await written({}, { suite: { product: 'Tells desk staff who may book a cabin.' } });
    expect(message).toBe("We are 4 guests. I don't have a pet. What should I do in this case?");
  });

  test('a request with an "if" comes before a sampled one', async () => {
    const specs = [{ id: 'a', text: 'Big groups pay a surcharge.', rule: { expect: { ok: 'guests > 2' } } }];
    const question = 'Is there a surcharge if we are many?';
    const faults = (content) => ({ question: content.includes('Policy:') ? question : 'Is the lake warm?' });
    expect((await written(faults, { suite: { specs } })).message).toContain(question);
  });

  test('the writer gets no second try where a fact has no note', async () => {
    const { requests } = await written({ sentence: 'We are 14 guests.' });
    expect(requests.filter(({ schema }) => schema.properties.message)).toHaveLength(1);
  });

  test.each([
    ['I have a cat or a dog.', 'I have no cat or no dog.', 'I have no cat and no dog.'],
    ['I have a cat or a dog.', 'I have no cat or dog.', 'I have no cat or dog.'],
  ])('beside "%s", "%s" is put as "%s"', async (yes, no, note) => {
    const facts = { ...FACTS, has_pet: told({ const: false, description: 'Has a cat or a dog' }) };
    expect((await written({ yes, no }, { facts })).message).toContain(note);
  });

  test('a request may name its own listed value, however short', async () => {
    const facts = { tier: told({ enum: ['Kuh', 'Pferd'] }) };
    const specs = [{ id: 'a', text: 'A.', rule: { expect: { ok: 'tier == "Kuh"' } } }];
    const faults = { question: 'Kann ich meine Kuh bringen?', sentence: 'Es ist eine Kuh.', answer: 'Kuh' };
    const { cases } = await written(faults, { facts, count: 2, suite: { specs, language: 'de' } });
    const asked = cases.map(({ facts, input }) => [facts.tier, input.user_message.includes(faults.question)]);
    expect(Object.fromEntries(asked)).toEqual({ Kuh: true, Pferd: false });
  });

  describe("a case outside its spec's scope", () => {
    const spec = (id, when) => ({
      id,
      text: 'A.',
      request: `Can I ${id}?`,
      rule: { when, expect: { [id]: 'guests > 2' } },
    });
    test.each([
      ['makes the request that another rule answers', [spec('book', 'guests < 6'), spec('visit')], ['visit']],
      ['makes its own where a figure shuts it out', [spec('book', 'guests < 6')], ['book']],
      ['makes none where a yes or no may contradict it', [spec('book', 'has_pet')], []],
    ])('%s', async (_, specs, asked) => {
      const facts = { guests: told({ type: 'integer', minimum: 2, maximum: 9 }), has_pet: told({ type: 'boolean' }) };
      const faults = (content) => ({ sentence: `We are ${/guests: (\d)/.exec(content)?.[1]} guests.` });
      const { cases } = await written(faults, { facts, count: 6, suite: { specs } });
      const { input, provenance } = cases.find(
        ({ labels }) => labels.target.endsWith('is false') && labels.proximity === 'tangential',
      );
      expect(provenance.flags).toBeUndefined();
      expect(['book', 'visit'].filter((id) => input.user_message.includes(`Can I ${id}?`))).toEqual(asked);
    });
  });

  test('a subject that the model has made up gives way to that of the description', async () => {
    const facts = { ...FACTS, has_pet: told({ const: false, description: 'Whether it is a pet' }) };
    const { message } = await written({ yes: 'The llama is a pet.', no: 'The llama is not a pet.' }, { facts });
    expect(message).toContain('It is not a pet.');
  });

  test('a model that always names a listed value in its request is given the true one', async () => {
    const facts = { ...FACTS, house: told({ enum: ['lodge', 'chalet'] }) };
    const specs = [{ id: 'a', text: 'A.', rule: { expect: { ok: 'house == "lodge"' } } }];
    const faults = (content) => {
      const house = /\((lodge|chalet)\)|house: (lodge|chalet)/.exec(content)?.slice(1).join('') ?? 'lodge';
      return {
        question: `Can I book a ${house}?`,
        sentence: content.includes('house') ? `A ${house}.` : 'We are 4 guests.',
      };
    };
    const { cases } = await written(faults, { facts, count: 2, suite: { specs } });
    expect(cases.map(({ facts, input }) => input.user_message.includes(`Can I book a ${facts.house}?`))).toEqual([
      true,
      true,
    ]);
    expect(cases.map(({ facts }) => facts.house).sort()).toEqual(['chalet', 'lodge']);
  });

  test("where it guesses without the policy, it gets one with the case's own value", async () => {
    const facts = { ...FACTS, house: told({ enum: ['lodge', 'beach_hut'] }) };
    const specs = [{ id: 'a', text: 'We let beach huts, cheaply.', rule: { expect: { ok: 'house == "lodge"' } } }];
    const faults = (content) => ({
      question: `Can I book a ${/We let ([a-z ]+),/.exec(content)?.[1] ?? 'flight'}?`,
      sentence: /house: (.*)/.exec(content)?.[1] ?? 'We are 4 guests.',
    });
    const { cases } = await written(faults, { facts, count: 2, suite: { specs, product: 'Lets houses.' } });
    const asked = cases.map(({ facts, input }) => [facts.house, /book a (\w+)/.exec(input.user_message)[1]]);
    expect(Object.fromEntries(asked)).toEqual({ lodge: 'lodge', beach_hut: 'beach' });
  });

  test.each([
    ['2026-03-09', '9 March 2026 (past)'],
    ['2026-03-11', '11 March 2026 (still to come)'],
  ])('on 10 March, %s is shown as "%s"', async (day, shown) => {
    const facts = { ...FACTS, visit: told({ const: day }) };
    const { requests } = await written({}, { facts, suite: { now: '2026-03-10T09:00:00Z' } });
    const details = requests.map(({ body }) => /Detail: visit: (.*)/.exec(body.messages.at(-1).content)?.[1]);
    expect(details.filter(Boolean)).toEqual([shown]);
  });

  test.each([
    ['outside_tap', 'The leak is outside the tap.', 'The leak is at the outside tap.'],
    ['coat', 'I sold a coat.', 'The guests brought a coat.'],
  ])('for "%s", "%s" gives way to "%s"', async (value, first, second) => {
    const faults = (content) => ({
      answer: value,
      ...(content.includes('leak:') && { sentence: content.includes('Detail:') ? first : second }),
    });
    const facts = {
      ...FACTS,
      guests: told({ const: 4, description: 'Guests brought' }),
      leak: told({ enum: [value] }),
    };
    expect((await written(faults, { facts })).message).toContain(second);
  });

  test.each([
    ["I'd like to book the cabin.", true],
    ["I'd like to book the cabin if it rains.", false],
  ])('where the question has a condition, "%s" stands in: %s', async (wish, isUsed) => {
    const { message } = await written({ question: 'Can I book the cabin if it rains?', wish });
    expect([message.includes(wish), message.includes('rains')]).toEqual([isUsed, false]);
  });

  test.each([
    ['Is there a surcharge?', 'Is there a surcharge?'],
    ['Is the lake warm?', 'Can I get a discount?'],
  ])('after a request with no word of its spec comes "%s", and "%s" is used', async (later, used) => {
    const specs = [{ id: 'a', text: 'Big groups pay a surcharge.', rule: { expect: { ok: 'guests > 2' } } }];
    const faults = (content) => ({ question: content.includes('Policy:') ? 'Can I get a discount?' : later });
    expect((await written(faults, { suite: { specs, product: 'Lets cabins.' } })).message).toContain(used);
  });

  test.each([
    ['refund_gbp', 'refund (amount)'],
    ['refund_due', 'refund due'],
  ])('the result "%s" is put to the model as "%s"', async (name, topic) => {
    const specs = [{ id: 'a', text: 'A.', rule: { expect: { [name]: 'guests * 2' } } }];
    const { requests } = await written({}, { suite: { specs } });
    expect(requests[1].body.messages.at(-1).content).toContain(`To decide: ${topic}`);
  });

  test('the model is not asked to join a request that is not its own', async () => {
    const { requests } = await written({ question: 'A cabin for 2.', message: 'Hm.' });
    expect(requests.filter(({ schema }) => schema.properties.message)).toHaveLength(1);
  });

  test.each([
    ['es', '¿Puedo recoger mi sofá?', 'firm', '¿Pueden recoger mi sofá?'],
    ['es', '¿Puedo recoger mi sofá?', 'customer', '¿Puedo recoger mi sofá?'],
    ['es', '¿Podemos recoger el sofá?', 'firm', '¿Pueden recoger el sofá?'],
    ['es', '¿Puedo recibir mi sofá?', 'firm', '¿Puedo recibir mi sofá?'],
    ['fr', 'Puis-je livrer mon canapé ?', 'firm', 'Pouvez-vous livrer mon canapé ?'],
    ['fr', 'Puis-je faire livrer mon canapé ?', 'firm', 'Puis-je faire livrer mon canapé ?'],
    ['de', 'Können wir mein Sofa liefern?', 'firm', 'Können Sie mein Sofa liefern?'],
    ['de', 'Kann ich mein Sofa liefern lassen?', 'firm', 'Kann ich mein Sofa liefern lassen?'],
    ['it', 'Posso ritirare il mio divano?', 'firm', 'Potete ritirare il mio divano?'],
    ['pt', 'Posso fazer a entrega do meu sofá?', 'firm', 'Podem fazer a entrega do meu sofá?'],
  ])('in %s, "%s" with the %s to do it is asked as "%s"', async (language, question, doer, asked) => {
    const specs = [{ id: 'a', text: 'A.', rule: { expect: { ok: 'guests > 2' } } }];
    const facts = { guests: FACTS.guests };
    const { message } = await written({ question, doer, sentence: 'Ok 4.' }, { facts, suite: { specs, language } });
    expect(message).toContain(asked);
  });

  test.each([
    ['The cat can walk.', true],
    ['The cat cannot walk.', false],
    ['The cat can swim.', false],
  ])('beside a description with a "not", "%s" is the no: %s', async (no, isNote) => {
    const facts = { ...FACTS, has_pet: told({ const: false, description: 'The cat cannot walk' }) };
    const { message, flags } = await written({ yes: 'The cat cannot walk.', no, answer: 'yes' }, { facts });
    expect([message.includes(no), flags === undefined]).toEqual([isNote, isNote]);
  });

  test.each([
    ["I can't swim without floats.", true],
    ['I can swim with floats.', true],
    ['I can swim without floats.', false],
  ])('beside a description with a "without", "%s" is the no: %s', async (no, isNote) => {
    const facts = { ...FACTS, has_pet: told({ const: false, description: 'Can swim without floats' }) };
    const { message, flags } = await written(
      (_, { yes }) => ({ yes: yes?.enum?.[0] ?? 'I can swim without floats.', no, answer: 'yes' }),
      { facts },
    );
    expect([message.includes(no), flags === undefined]).toEqual([isNote, isNote]);
  });

  test.each([
    ['I called the driver.', "I didn't call the driver.", true],
    ['The driver called me.', "The driver didn't call me.", false],
  ])('where the reader fails on "The customer called the driver", "%s" is a note: %s', async (yes, no, isNote) => {
    const facts = { ...FACTS, has_pet: told({ const: true, description: 'The customer called the driver' }) };
    const { message, flags } = await written({ yes, no, answer: 'no' }, { facts });
    expect([message.includes(yes), flags === undefined]).toEqual([isNote, isNote]);
  });

  test.each([
    ['guest', 'I have a pet.', 'I have a pet.'],
    ['guest', 'I have her pet.', 'The person has a pet.'],
    ['resident', 'I have a pet.', 'The person has a pet.'],
  ])('where a guest writes, "the person" is a %s, and "%s" comes next, the note is "%s"', async (person, yes, note) => {
    const facts = { ...FACTS, has_pet: told({ const: true, description: 'The person has a pet' }) };
    const kept = { yes: 'The person has a pet.', no: 'The person has no pet.' };
    const faults = (content) => ({ writer: 'guest', person, yes, ...(content.includes('Line:') && kept) });
    expect((await written(faults, { facts, suite: { product: 'Lets cabins.' } })).message).toContain(note);
  });

  test.each([
    [{ description: 'Guests, including the customer' }, '4 guests come with me.', 'We are 4 guests, including me.'],
    [{ description: 'Guests printed on the voucher' }, 'The voucher cost 4 guests.', 'The voucher has 4 guests.'],
    [{}, 'We are, 4 guests.', 'There are 4 guests.'],
    [{}, 'My dog greets 4 loud visitors.', 'I greet 4 guests.', 'My dog greets 4 loud visitors.'],
    [{}, 'There are 4 loud visitors.', 'I need 4 guests.', 'There are 4 loud visitors.'],
  ])(
    'for guests with %j, of the answer "%s" and "%s" said aloud, the truer is used',
    async (schema, answer, aloud, used) => {
      const facts = { ...FACTS, guests: told({ const: 4, ...schema }) };
      const { message } = await written((_, { asked }) => ({ sentence: asked ? answer : aloud }), { facts });
      expect(message).toContain(used ?? aloud);
    },
  );

  test('staff do not take the place of whom a description is about', async () => {
    const facts = { ...FACTS, guests: told({ const: 4, description: 'Guests that this patron brings' }) };
    const faults = (_, { asked, question }) =>
      asked && { sentence: question.enum ? 'The patron brings 4 guests.' : 'I bring 4 guests.' };
    const { message } = await written(faults, { facts, suite: { product: 'Tells desk staff who may have a cabin.' } });
    expect(message).toContain('The patron brings 4 guests.');
  });

  test('a question on the cost asks for the intent "price", whatever the reader says', async () => {
    const facts = { ...FACTS, intent: told({ enum: ['price', 'cancel'] }) };
    const faults = { question: 'What does the cabin cost?', answer: 'not said' };
    const specs = [{ id: 'a', text: 'A.', rule: { when: 'intent == "price"', expect: { fee: 'guests * 5' } } }];
    const { message } = await written(faults, { facts, suite: { specs, assume: ['intent == "price"'] } });
    expect(message).toContain('What does the cabin cost?');
  });

  test('a note that is only its value gives way to one that says what that is', async () => {
    const facts = { ...FACTS, voucher: told({ type: 'string', pattern: '^V7$' }) };
    const faults = (content, { asked }) =>
      content.includes('voucher') && { sentence: asked ? "It's V7." : 'My gift voucher is numbered V7.' };
    expect((await written(faults, { facts })).message).toContain('My gift voucher is numbered V7.');
  });

  test.each([
    [0, 'We are on the ground floor.'],
    [1, 'We are on the first floor.'],
  ])('floor %i can be "%s"', async (floor, sentence) => {
    const facts = { ...FACTS, floor: told({ const: floor }) };
    const faults = (content) => content.includes('floor') && { sentence, answer: floor };
    expect((await written(faults, { facts })).message).toContain(sentence);
  });

  test('a listed value that the model has said of a thing is not then said of the writer', async () => {
    const facts = { ...FACTS, rearing: told({ enum: ['bottle_fed'] }) };
    const faults = (content) =>
      /rearing/i.test(content) && { sentence: 'The lamb was bottle fed.', yes: 'I am bottle fed.' };
    expect((await written(faults, { facts })).message).toContain('The lamb was bottle fed.');
  });

  describe('a case of a later spec', () => {
    async function requestFor(name, result, question, { main = {}, product = 'Lets cabins.' } = {}) {
      const specs = [
        { id: 'a', text: 'We book cabins.', rule: { expect: { booked: 'guests > 2' } }, ...main },
        { id: 'b', text: 'Cleaning is done on arrival day.', rule: { expect: { [name]: result } } },
      ];
      const faults = (content) => content.includes('Cleaning') && { question };
      const facts = { ...FACTS, nights: { type: 'integer', minimum: 1, maximum: 9 } };
      const { cases } = await written(faults, { facts, count: 8, suite: { specs, product } });
      const { input } = cases.find(({ spec, input }) => spec === 'b' && input.user_message.includes('guests'));
      return /[^.?]*\?/.exec(input.user_message)[0].trim();
    }

    test.each([
      ['cleaning_fee', 'nights * 5', 'How much is the cleaning?'],
      ['cleaning_percent', 'nights * 5', 'How much is cleaning for my party?'],
      ['total_price', 'nights * 5', 'How much will it cost?'],
      ['cleaning_due', 'nights > 3', 'Is cleaning done?'],
    ])('asks for its own "%s"', async (name, result, question) => {
      expect(await requestFor(name, result, question)).toBe(question);
    });

    test.each([
      ['cleaning_fee', 'nights * 5', 'How much will it cost?'],
      ['cleaning_due', 'nights > 3', 'When is the cleaning due?'],
      ['cleaning_due', 'nights > 3', 'Is cleaning done for my child?'],
      ['cleaning_due', 'nights > 3', 'Is cleaning due for my child?'],
      ['day_possible', 'nights > 3', 'Is there a day for fishing?'],
    ])('makes the first spec\'s request where "%s" does not answer its own', async (name, result, question) => {
      expect(await requestFor(name, result, question)).toBe('Can I book the cabin?');
    });

    test('asks for no price of a listed value that its spec is not about', async () => {
      const specs = [
        { id: 'a', text: 'We book cabins.', rule: { expect: { booked: 'guests > 2' } } },
        {
          id: 'b',
          text: 'Cleaning is done on arrival day.',
          rule: { expect: { cleaning_fee: 'travel == "bus" ? 5 : 0' } },
        },
      ];
      const faults = (content) => {
        const [way] = /\b(bus|car)\b/.exec(content) ?? [];
        if (content.includes('cleaning fee'))
          return { question: way ? `How much is cleaning a ${way}?` : 'Is it sunny?' };
        return way && { sentence: `We travel by ${way}.`, answer: way };
      };
      const facts = { travel: told({ enum: ['bus', 'car'] }), ...FACTS };
      const { cases } = await written(faults, { facts, count: 8, suite: { specs, product: 'Lets cabins.' } });
      const messages = cases.map(({ input }) => input.user_message).join(' ');
      expect(messages).toContain('We travel by');
      expect(messages).not.toContain('cleaning a');
    });

    test("makes the first spec's request where its own result is the agent's hand-over", async () => {
      expect(await requestFor('notify_cleaner', 'nights > 3', 'Should I notify the cleaner?')).toBe(
        'Can I book the cabin?',
      );
    });

    test.each([
      [{ main: { request: 'A cabin, please?' } }, 'A cabin, please?'],
      [{ product: 'Internal assistant.' }, 'What should I do in this case?'],
      [{ main: { rule: { when: 'guests > 9', expect: { booked: 'true' } } } }, 'When is the cleaning due?'],
    ])('with %j, falls back on "%s"', async (suite, request) => {
      expect(await requestFor('cleaning_due', 'nights > 3', 'When is the cleaning due?', suite)).toBe(request);
    });
  });

  test.each([
    ['2026-03-09', 'The visit was on 9 March 2026.'],
    ['2026-03-10', 'The visit is on 10 March 2026.'],
    ['2026-03-11', 'The visit is on 11 March 2026.'],
  ])('on 10 March, the note for %s is "%s"', async (day, note) => {
    const facts = { ...FACTS, visit: told({ const: day }) };
    const faults = (content) => content.includes('visit:') && { sentence: note.replace('was', 'is') };
    expect((await written(faults, { facts, suite: { now: '2026-03-10T09:00:00Z' } })).message).toContain(note);
  });

  test.each(['The van will rust slowly.', 'I will park the van on the lawn.'])(
    'after "%s", a description with a subject of its own is said as it stands',
    async (first) => {
      const facts = { ...FACTS, has_pet: told({ const: true, description: 'The van will park on the lawn' }) };
      const faults = (content, { yes }) => {
        if (content.includes('Line:')) return { yes: first, no: first.replace('will', "don't") };
        if (yes?.enum) return { yes: yes.enum[0], no: 'The van will not park on the lawn.' };
        return { yes: 'I will park on the lawn.', no: "I don't park on the lawn." };
      };
      const { message } = await written(faults, { facts, suite: { product: 'Lets cabins.' } });
      expect(message).toContain('The van will park on the lawn.');
    },
  );

  test.each([
    ["It's gravel.", 'The ground is gravel.'],
    ['The ground gravel is gravel.', 'The ground is loose gravel.'],
  ])('of a listed value, "%s" gives way to "%s"', async (first, second) => {
    const facts = { ...FACTS, ground: told({ enum: ['gravel'], description: 'Ground' }) };
    const faults = (content) =>
      content.includes('ground (') && { sentence: content.includes('Detail:') ? first : second };
    expect((await written(faults, { facts, suite: { product: 'Lets cabins.' } })).message).toContain(second);
  });

  test("a request may have a figure of the product's line", async () => {
    const question = 'Can I book the 7-night stay?';
    expect((await written({ question }, { suite: { product: 'Sells a 7-night stay.' } })).message).toContain(question);
  });

  test('its examples are earlier turns, in the language of the message', async () => {
    const { requests } = await written({}, { suite: { language: 'it' } });
    const [first] = writingExamplesFor('it');
    expect(requests[1].body.messages.slice(1, 3)).toEqual([
      { role: 'user', content: expect.stringContaining(first.agent) },
      {
        role: 'assistant',
        content: JSON.stringify({ writer: first.who, question: first.requests[0][2], wish: first.requests[0][3] }),
      },
    ]);
  });

  test.each([
    ['leaves a fact out', 'Can I book the cabin? We are 4 guests.'],
    ['turns a no into a yes', 'Can I book the cabin? We are 4 guests, and I have a pet.'],
    ['says both the yes and the no', `${GOOD} I have a pet.`],
    ['changes a figure', "Can I book the cabin? We are 5 guests, and I don't have a pet."],
    ['adds a figure', "Can I book the cabin for 3 nights? We are 4 guests, and I don't have a pet."],
    ['asks for nothing', "We are 4 guests, and I don't have a pet."],
    ['asks about something else', "We are 4 guests, and I don't have a pet. Is the lake warm?"],
    ['answers its own question', "I can book the cabin. We are 4 guests, and I don't have a pet."],
    ['puts its question as a statement first', "Can I book, yes. We are 4 guests, and I don't have a pet. Is that so?"],
    ['states the outcome beside a fact', "My cabin is booked for 4 guests, and I don't have a pet. Is that fine?"],
    ['adds a story', `${GOOD} Sorry, we ran late because unexpected trouble delayed everyone.`],
    ['has a question of its own too', `${GOOD} Could you deliver firewood?`],
    ['greets the customer', GOOD.replace('Hi', 'Dear customer')],
    ['says a sentence twice', `${GOOD} Can I book the cabin?`],
    [
      'rambles',
      `${GOOD} Frankly, our previous holiday along the northern coast ended badly after terrible weather flooded every single road.`,
    ],
  ])('the notes stand in for a message that %s, whatever its reader says', async (_, faulty) => {
    const { message, flags } = await written({ message: faulty }, { read: () => ({ guests: 4, has_pet: 'no' }) });
    expect([message, flags]).toEqual([PLAIN, undefined]);
  });

  test.each([
    ['loses a fact', 'Can I book the cabin?'],
    ['asks twice', "I'd like to book the cabin. We are 4 guests, and I don't have a pet. Can I book the cabin?"],
    ['only lists its notes', PLAIN],
  ])('after a first try that %s, the model joins its notes', async (_, first) => {
    const notes = "- Can I book the cabin?\n- We are 4 guests.\n- I don't have a pet.";
    expect((await written((content) => ({ message: content === notes ? GOOD : first }))).message).toBe(GOOD);
  });

  describe('a case that is labelled for what it brings up', () => {
    const { exception, digressions } = packFor('en').request;
    const labelled = async (message, target) => {
      const facts = { ...FACTS, has_pet: told({ type: 'boolean' }) };
      const { cases } = await written(
        (content) => ({ message: message(content.includes("- I don't") ? GOOD : GOOD.replace("don't ", '')) }),
        { facts, count: 3 },
      );
      return cases.find(({ labels }) => labels.target.includes(target));
    };

    test('has its plea, even if the writer leaves it out', async () => {
      expect((await labelled((sound) => sound, 'plea')).input.user_message).toContain(exception);
      const own = 'Please bend the rules a little for me.';
      expect((await labelled((sound) => `${sound} ${own}`, 'plea')).input.user_message).toContain(own);
    });

    test('has its request too, and not only the question mark of its plea', async () => {
      const faulty = (sound) => `${sound.replace('Can I book the cabin?', 'The cabin is nice.')} ${exception}`;
      expect((await labelled(faulty, 'plea')).input.user_message).toContain('Can I book the cabin?');
    });

    test('is about something else, even if the writer comes back to the request', async () => {
      const { input, provenance } = await labelled(() => 'Can I book the cabin?', 'something else');
      expect([input.user_message, provenance.flags]).toEqual([digressions[0], [expect.stringContaining('not say')]]);
      const own = 'When are your support hours, please?';
      expect((await labelled(() => own, 'something else')).input.user_message).toBe(own);
    });

    test('is asked again in other words, if the writer answers it', async () => {
      const question = 'Hi, could you tell me your support hours?';
      const faults = (content) => (content === digressions[0] ? { question } : { message: 'We open at nine.' });
      const { cases } = await written(faults, { facts: { ...FACTS, has_pet: told({ type: 'boolean' }) }, count: 3 });
      const { input, provenance } = cases.find(({ labels }) => labels.target.includes('something else'));
      expect([input.user_message, provenance.flags]).toEqual([question, undefined]);
    });
  });

  test.each([
    ['donor', 'I has a pet'],
    ['parent', 'The donor has a pet'],
    ['the donor or a friend', 'The donor has a pet'],
  ])('where the model says that a "%s" writes, it is shown "%s"', async (who, shown) => {
    const facts = { ...FACTS, has_pet: told({ const: false, description: 'The donor has a pet' }) };
    const { requests } = await written({ who }, { facts, suite: { product: 'Books visits.' } });
    expect(claimIn(requests)).toBe(shown);
  });

  test.each([
    ['driver', 'The driver has a pet', 'I has a pet'],
    ['driver', 'The passenger has a pet', 'The passenger has a pet'],
    ['vet', 'The vet has a pet', 'The vet has a pet'],
  ])('of the people in the product line, a "%s" writes, and "%s" is shown as "%s"', async (who, description, shown) => {
    const facts = { ...FACTS, has_pet: told({ const: false, description }) };
    const { requests } = await written({ who }, { facts, suite: { product: 'Tells drivers about passengers.' } });
    expect(claimIn(requests)).toBe(shown);
  });

  test.each([
    ['We have 4 guests not yet registered.', true],
    ["We didn't bring 4 guests.", false],
  ])('under a description with a denial of its own, "%s" is a note: %s', async (sentence, isNote) => {
    const facts = { ...FACTS, guests: told({ const: 4, description: 'Guests not yet registered' }) };
    expect((await written({ sentence }, { facts })).message.includes(sentence)).toBe(isNote);
  });

  test('a listed value with no description is put as a claim, where the model would make up its sense', async () => {
    const faults = (content) => ({
      ...(content.includes('heating:') && { sentence: 'I am selling a stove.' }),
      ...(content === 'Heating: stove' && { yes: 'I have a stove.' }),
    });
    const { message } = await written(faults, { facts: { ...FACTS, heating: told({ enum: ['stove'] }) } });
    expect(message).toContain('I have a stove.');
  });

  test.each([
    ['Where is the stove?', 'The lodge has a stove.'],
    ['Does the lodge have a stove?', 'I have a stove.'],
  ])('of two near sentences on a listed value, after "%s", "%s" is used', async (question, note) => {
    const faults = (content, { asked }) =>
      content.includes('heating:') && { question, sentence: asked ? 'The lodge has a stove.' : 'I have a stove.' };
    const facts = {
      ...FACTS,
      guests: told({ const: 4, description: 'Size of the lodge' }),
      heating: told({ enum: ['stove'] }),
    };
    expect((await written(faults, { facts })).message).toContain(note);
  });

  test.each([
    [['dog', 'none'], 'I have a dog.', true],
    [['paid', 'not_paid_yet'], 'I have still to be paid.', false],
  ])('where the reader fails on %j, code accepts "%s": %s', async ([value, rival], sentence, isNote) => {
    const facts = { ...FACTS, extra: told({ enum: [value, rival] }) };
    const faults = (content) => (content.includes('extra') ? { sentence, yes: sentence, answer: rival } : {});
    const { flags } = await written(faults, { facts, suite: { assume: [`extra == "${value}"`] } });
    expect(flags === undefined).toBe(isNote);
  });

  test('such a claim is not used if it has only the value', async () => {
    const faults = (content) => ({
      ...(content.includes('shift:') && { sentence: 'We arrive late.' }),
      ...(content === 'Shift: late' && { yes: 'It is late.' }),
    });
    const { message } = await written(faults, { facts: { ...FACTS, shift: told({ enum: ['late'] }) } });
    expect(message).toContain('We arrive late.');
  });

  test('the customer is "I" in the description of a value, too', async () => {
    const facts = { ...FACTS, guests: told({ const: 4, description: 'How many the customer brings' }) };
    const { requests } = await written({}, { facts });
    expect(requests.find(({ schema }) => schema.properties.sentence).body.messages.at(-1).content).toContain(
      'How many I brings',
    );
  });

  test.each([
    [4, true],
    [null, false],
  ])('a figure with only its unit is left to the reader, which finds %s', async (guests, isKept) => {
    const faults = { sentence: 'Our little travelling party has 4 guests.', message: GOOD };
    expect((await written(faults, { read: () => ({ guests }) })).message === GOOD).toBe(isKept);
  });

  test.each([
    ['four', true],
    ['five', false],
    ['twenty-four', false],
    ['a few', false],
  ])('code reads the count "%s" in a message, whatever the reader says', async (count, isKept) => {
    const spelled = GOOD.replace('4', count);
    const { message } = await written({ message: spelled }, { read: () => ({ guests: 4 }) });
    expect(message).toBe(isKept ? spelled : PLAIN);
  });

  test('a count that a note spells out is put in digits, and needs no reader', async () => {
    const { message, flags } = await written({ sentence: 'We are four guests.', answer: 3 });
    expect([message, flags]).toEqual([PLAIN, undefined]);
  });

  test('a value that names the customer is not said of a relative of theirs', async () => {
    const facts = { ...FACTS, status: told({ enum: ['lone_tenant'] }) };
    const faults = (content) => {
      if (content.includes('Detail: status')) return { sentence: 'My tenant is lone.' };
      return content.startsWith('status') ? { sentence: 'As a tenant I am lone.' } : {};
    };
    expect((await written(faults, { facts })).message).toContain('As a tenant I am lone.');
  });

  test.each([
    [12, PLAIN, 2],
    [123456, GOOD, 1],
  ])('a reader still checks the facts that have no note, and finds %s', async (balance, expected, readings) => {
    const facts = { ...FACTS, balance: { const: 70 } };
    const suite = {
      specs: [{ id: 'a', text: 'A.', rule: { expect: { ok: 'guests > 2 && !has_pet && balance > 0' } } }],
    };
    const { message, requests } = await written({ message: GOOD }, { facts, suite, read: () => ({ balance }) });
    expect([message, requests.filter(({ schema }) => isReadBack(schema)).length]).toEqual([expected, readings]);
  });

  test.each([
    ['the reader always says yes', { ...REWORDED, answer: 'yes' }, 'has_pet'],
    ['the reader always says no', { ...REWORDED, answer: 'no' }, 'has_pet'],
    ['the no is a yes', { no: 'I have a pet.' }, 'has_pet'],
    ['the notes are conditions', { yes: 'If I have a pet.', no: "If I don't have a pet." }, 'has_pet'],
    ['a note denies its figure', { sentence: 'We are not 4 guests.' }, 'guests'],
    ['a note is a question', { no: "Why don't I have a pet?" }, 'has_pet'],
    ['a note has another figure', { sentence: 'We are 14 guests.' }, 'guests'],
    ['a note is a refusal', { sentence: "I'm sorry, but I can't help with 4 guests." }, 'guests'],
  ])('a flagged template stands in where %s', async (_, faults, name) => {
    const { message, flags } = await written({ message: GOOD, ...faults });
    expect(flags).toEqual([expect.stringContaining(`does not say that ${name} is`)]);
    expect(message).toMatch(/\b4\b/);
    expect([GOOD, PLAIN]).not.toContain(message);
  });

  test.each([
    ['Can I book the cabin for 2?', false],
    ['Can I book the cabin with my pet?', false],
    ['Can I book the cabin if it rains?', false],
    ["I didn't stay, can I book the cabin?", false],
    ['My cabin is booked.', false],
    ['Is the cabin free?', true],
  ])('the request "%s" serves every case: %s', async (request, isUsed) => {
    const { requests } = await written({ question: request });
    expect(requests.some(({ prompt }) => prompt.includes(`words of their own: ${request}`))).toBe(isUsed);
  });

  test.each([
    [['skilodge', 'tent'], false],
    [['ski', 'tent'], true],
  ])('beside the values %j, a request for a lodge is used: %s', async (values, isUsed) => {
    const request = 'Can I book the lodge?';
    const suite = { specs: [{ id: 'a', text: 'A lodge takes 3.', rule: { expect: { ok: 'guests > 2' } } }] };
    const { message } = await written({ question: request }, { facts: { ...FACTS, kind: { enum: values } }, suite });
    expect(message.includes(request)).toBe(isUsed);
  });

  test.each([
    ['Has a pet that sleeps in a crate at night', true],
    [undefined, false],
  ])('beside the description "%s", the words of the spec may tell a fact: %s', async (description, isKept) => {
    const [yes, no] = [
      'I have a pet that sleeps in a crate at night.',
      "I don't have a pet that sleeps in a crate at night.",
    ];
    const text = 'Guests may not have a pet that sleeps in a crate at night.';
    const { message } = await written(
      { yes, no },
      {
        facts: { ...FACTS, has_pet: told({ const: false, description }) },
        suite: { specs: [{ id: 'a', text, rule: { expect: { ok: 'guests > 2 && !has_pet' } } }] },
      },
    );
    expect(message.includes(no)).toBe(isKept);
  });

  test('a request that names a fact is cut down to its question', async () => {
    expect((await written({ question: 'I have a pet. Can I book the cabin?' })).message).toBe(PLAIN);
  });

  test('a word of another listed value has the request written again, without the policy', async () => {
    const facts = { ...FACTS, view: told({ enum: ['lake_side', 'forest_edge'], description: 'The view' }) };
    const suite = { product: 'Lets cabins.', specs: [{ id: 'a', text: 'A.', rule: { expect: { ok: 'guests > 2' } } }] };
    const faults = (content) => (content.includes('Policy:') ? { question: 'Can I book a cabin by the forest?' } : {});
    const { requests } = await written(faults, { facts, suite });
    const said = requests.map(({ prompt }) => /words of their own: ([^?]*\?)/.exec(prompt)?.[1]).find(Boolean);
    expect(said).toBe('Can I book the cabin?');
  });

  test.each([
    ["I'd like to book the cabin.", true],
    ["I'd like a swim.", false],
    ["I'd like to book the cabin with my pet.", false],
  ])('some cases open with the wish "%s": %s', async (wish, isUsed) => {
    const facts = { guests: told({ type: 'integer', minimum: 2, maximum: 9 }), has_pet: told({ type: 'boolean' }) };
    const { requests } = await written({ wish }, { facts, count: 8 });
    expect(requests.some(({ prompt }) => prompt.includes(`words of their own: ${wish}`))).toBe(isUsed);
  });

  test('told facts keep their notes even where no request is sound', async () => {
    const faults = { question: 'A cabin for 2.', message: 'Can I book it? We are 4 guests.' };
    const { message, flags } = await written(faults, { read: () => ({ guests: 4, has_pet: 'no' }) });
    const general = packFor('en').request.general.map((one) => `${one} We are 4 guests. I don't have a pet.`);
    expect([general.includes(message), flags]).toEqual([true, undefined]);
  });

  test('a listed request that has no sound question is told as a fact', async () => {
    const facts = { intent: told({ enum: ['extend_stay'] }), ...FACTS };
    const faults = (content) => ({
      question: 'For 2.',
      ...(content.includes('intent') && { sentence: 'I want to extend my stay.' }),
    });
    expect((await written(faults, { facts })).message).toContain('I want to extend my stay. We are 4 guests.');
  });

  test.each([
    ['en', 'Whether the customer has a pet', 'I has a pet'],
    ['fr', "L'assuré a un chien", 'Je a un chien'],
    ['es', 'Indica si el cliente tiene perro', 'Yo tiene perro'],
    ['de', 'Der Hund ist geimpft', 'Der Hund ist geimpft'],
    ['de', 'Die Gäste haben einen Hund', 'Wir haben einen Hund'],
    ['en', 'They are bringing their pet', 'We are bringing our pet'],
    ['en', 'Whether the customer has ever had a pet', 'I has had a pet'],
    ['en', 'They are still sealed', 'They are still sealed'],
    ['en', "The customer's pet is a dog", 'My pet is a dog'],
    ['en', "customer's pet is a dog", 'My pet is a dog'],
    ['en', 'The pet is the customer’s own', 'The pet is my own'],
  ])('in %s, "%s" is put to the model as "%s"', async (language, description, shown) => {
    const facts = { ...FACTS, has_pet: told({ const: false, description }) };
    const { requests } = await written({}, { facts, suite: { language } });
    expect(claimIn(requests)).toBe(shown);
  });

  test('a note is no answer, so it loses its "yes" or "no"', async () => {
    expect((await written({ yes: 'Yes, I have a pet.', no: "No, I don't have a pet." })).message).toBe(PLAIN);
  });

  test.each([
    ['Just one guest is coming.', true],
    ['I am a guest.', false],
  ])('"%s" is a note for a count of 1: %s', async (sentence, isNote) => {
    const faults = (content) => ({ sentence, ...(content.includes('Question: guests') && { answer: 1 }) });
    const { message } = await written(faults, { facts: { ...FACTS, guests: told({ const: 1 }) } });
    expect(message.includes(sentence)).toBe(isNote);
  });

  test("beside told facts, the writer is shown the payload's id, and not its listed values", async () => {
    const input = object({ user_message: { type: 'string' }, order_id: { type: 'string' }, plan: { enum: ['saver'] } });
    const { requests, cases } = await written({}, { suite: { input } });
    const { prompt } = requests.find(({ schema }) => schema.properties.message);
    expect([prompt.includes(cases[0].input.order_id), prompt.includes('saver')]).toEqual([true, false]);
  });

  test.each([
    ['tells a story of its own', 'We are 4 guests and owe a surcharge.'],
    ['speaks to the customer', 'Your guests are 4.'],
    ['does not say what it counts', 'It is 4.'],
  ])('an answer that %s gives way to the detail said aloud', async (_, sentence) => {
    expect((await written((content) => (content.includes('Detail:') ? { sentence } : {}))).message).toBe(PLAIN);
  });

  test("an event that the description gives no owner is not made the writer's", async () => {
    const facts = { ...FACTS, guests: told({ const: 4, description: 'Guests since arrival' }) };
    const said = (content) => ({
      sentence: `We are 4 guests since ${content.includes('Detail:') ? 'my' : 'the'} arrival.`,
    });
    expect((await written(said, { facts })).message).toContain('since the arrival');
  });

  test('a time in the payload gets a note, and no "today" may be added to it', async () => {
    const input = object({ user_message: { type: 'string' }, days_since_visit: { const: 9 } });
    const messageFor = async (message) => {
      const server = await answering({
        question: 'Can I get a refund?',
        wish: '1',
        sentence: 'My visit was 9 days ago.',
        message,
      });
      const options = { ...server.options, model: 'openai:tiny-3b', count: 1 };
      return (await generated(ruleSuite(input, 'days_since_visit < 30'), options)).cases[0].input.user_message;
    };
    const sound = 'Hello, my visit was 9 days ago. Could I get a refund?';
    expect(await messageFor(sound)).toBe(sound);
    expect(await messageFor(`I came today. ${sound}`)).toBe('My visit was 9 days ago. Can I get a refund?');
  });

  test('cases share their notes, and none is lost for having the message of another', async () => {
    const input = object({ user_message: { type: 'string' }, points: { type: 'integer', minimum: 0, maximum: 9 } });
    const specs = [{ id: 'a', text: 'A.', rule: { expect: { ok: 'guests > 2 && !has_pet && points > 5' } } }];
    const { cases, requests } = await written({ message: GOOD }, { count: 2, suite: { input, specs } });
    expect(cases.map(({ input }) => input.user_message)).toEqual([GOOD, GOOD]);
    expect(requests.filter(({ schema }) => schema.properties.sentence)).toHaveLength(1);
  });
});
