import { describe, expect, test } from 'vitest';
import { told } from '../../../test/support/jobs.js';
import { written } from '../../../test/support/small-writer.js';
import { namesFact } from '../names-fact.js';
import { spelledAsIn } from './listed-values.js';
import { splitsValue } from './value-faults.js';

const PLAIN = "We are 4 guests. I don't have a pet. Can I book the cabin?";

describe('a relative', () => {
  const asksForSon = (_, { wish }) => (wish ? { question: 'Can my son book the cabin?' } : {});

  test.each([
    ['Lets cabins.', false],
    ['Lets cabins to parents and their children.', true],
  ])('is in the request to "%s": %s', async (product, isKept) => {
    const { message } = await written(asksForSon, { suite: { product } });
    expect(message.includes('my son')).toBe(isKept);
  });

  test('is not brought in by a note', async () => {
    const faults = (_, { asked }) => ({ sentence: asked ? 'My daughter has 4 guests.' : 'We are 4 guests.' });
    expect((await written(faults, { suite: { product: 'Lets cabins.' } })).message).toBe(PLAIN);
  });

  test('is not brought in by the message', async () => {
    const message = "Hi! Can I book the cabin for my wife? We are 4 guests, and I don't have a pet.";
    expect((await written({ message })).message).toBe(PLAIN);
  });
});

test("a request takes no thing from the writer's examples", async () => {
  const faults = (_, { wish }) => (wish ? { question: 'Can I book the cabin with a piano?' } : {});
  expect((await written(faults, { suite: { product: 'Lets cabins.' } })).message).not.toContain('piano');
});

test('a message does not use a figure for a second thing', async () => {
  const message = "Hi! Can I book the cabin for 4 nights? We are 4 guests, and I don't have a pet.";
  expect((await written({ message })).message).toBe(PLAIN);
});

test.each([
  ['Quel est le prix de la crème brûlée ?', true],
  ['Quel est le prix du dessert ?', false],
])('"%s" names a listed value that has no accents: %s', (request, isNamed) => {
  const field = { name: 'plat', types: ['string'], values: ['soupe', 'creme_brulee'], is: (mark) => mark === 'told' };
  expect(namesFact(request, { schema: { fields: [{ path: ['facts', 'plat'], field }] } })).toBe(isNamed);
});

test.each([
  ['creme brulee', 'La crème brûlée coûte 6 €.', 'crème brûlée'],
  ['raeumung bestellen', 'Eine Räumung kostet 39 €.', 'räumung bestellen'],
  ['cote nord', 'La cote baisse sur la côte.', 'cote nord'],
  ['limon', 'Vendemos fruta.', 'limon'],
])('"%s", beside "%s", is spelled "%s"', (value, wording, spelled) => {
  expect(spelledAsIn(value, wording)).toBe(spelled);
});

test.each([
  ['fr', 'Je veux une glace à la vanille.', 'glace vanille', false],
  ['fr', 'Je veux une crème brûlée.', 'creme brulee', false],
  ['fr', 'Je veux une glace sans vanille.', 'glace vanille', true],
  ['en', 'It is outside the tap.', 'outside tap', true],
])('in %s, "%s" splits "%s": %s', (locale, note, shown, isSplit) => {
  expect(splitsValue(note, { isListed: true, shown, writer: { locale } })).toBe(isSplit);
});

test('a note keeps its fact by a short noun alone', async () => {
  const facts = { con_cane: told({ const: true, description: 'Il cliente porta un cane.' }) };
  const specs = [
    {
      id: 'cani',
      text: 'Il cliente che porta un cane paga.',
      request: 'Quanto pago?',
      rule: { expect: { paga: 'con_cane' } },
    },
  ];
  const replies = (content) => ({
    yes: 'Porto un cane.',
    no: 'Non porto un cane.',
    answer: /Non porto/.test(content) ? 'no' : 'yes',
  });
  const { message, flags } = await written(replies, { facts, suite: { language: 'it', specs } });
  expect([message, flags]).toEqual(['Porto un cane. Quanto pago?', undefined]);
});
