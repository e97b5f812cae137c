import { expect, test } from 'vitest';
import { told } from '../../../test/support/jobs.js';
import { FACTS, written } from '../../../test/support/small-writer.js';

const ONE = 'I have a rucksack.';

function withBags({
  name = 'bags',
  count = 3,
  kind = ONE,
  counted = 'I have 3 rucksacks.',
  message,
  description,
  number,
}) {
  const facts = {
    ...FACTS,
    bag_type: told({ enum: ['rucksack'] }),
    [name]: told({ const: count, ...(description && { description }) }),
  };
  const faults = (content, properties) => {
    if (properties.message) return message ? { message } : {};
    if (content.includes('3 x rucksack')) return { sentence: counted };
    if (/bag type/i.test(content)) return { sentence: kind, yes: kind };
    if (number && content.includes(name)) return { sentence: number };
    return content.includes('bag') ? { sentence: `For the bags, it is ${count}.` } : {};
  };
  const specs = [{ id: 'a', text: 'A.', rule: { expect: { ok: `guests > 2 && !has_pet && ${name} > 0` } } }];
  return written(faults, { facts, suite: { specs } });
}

test.each(['bags', 'number_of_bags'])('a kind and its count in "%s" share one sentence', async (name) => {
  const { message, flags } = await withBags({ name });
  expect([message, flags]).toEqual([
    "We are 4 guests. I don't have a pet. I have 3 rucksacks. Can I book the cabin?",
    undefined,
  ]);
});

test.each([
  ['pieces', 'pet. I have 3 rucksacks. Can I'],
  ['earlier', `${ONE} I have 3 bags.`],
])('where "%s" has the note "I have 3 bags", the message has "%s"', async (name, words) => {
  expect((await withBags({ name, number: 'I have 3 bags.' })).message).toContain(words);
});

test('the shared sentence keeps what the count leaves out', async () => {
  const { message } = await withBags({ description: 'Bags to store, not counting hand luggage' });
  expect(message).toContain('I have 3 rucksacks, not counting hand luggage.');
});

test("the shared sentence does not make the firm's things the customer's", async () => {
  const { flags } = await withBags({
    description: 'Bags in our lockers',
    counted: 'I have 3 rucksacks in my lockers.',
  });
  expect(flags).toEqual([expect.stringContaining('bag_type')]);
});

test.each([
  [{ kind: 'The type of bag is a rucksack.' }, 'The type of bag is a rucksack.'],
  [{ count: 1 }, ONE],
  [{ name: 'bag_weight' }, ONE],
])('with %j, the kind keeps its own note', async (suite, note) => {
  expect((await withBags(suite)).message).toContain(note);
});

test.each(['I have 3 bags.', 'I have rucksacks.', 'I have 3 bags and a rucksack.', "I don't have 3 rucksacks."])(
  '"%s" gives no kind for the count, so a template stands in',
  async (counted) => {
    expect((await withBags({ counted })).flags).toEqual([expect.stringContaining('bag_type')]);
  },
);

test.each([
  ['I have 3 rucksacks', true],
  ['I have 3 bags', false],
  ['I have 3 bags and a rucksack', false],
])('a message with "%s" keeps the shared sentence: %s', async (words, isKept) => {
  const message = `Hi! Can I book the cabin? We are 4 guests, ${words}, and I don't have a pet.`;
  expect((await withBags({ message })).message === message).toBe(isKept);
});
