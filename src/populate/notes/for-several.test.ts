import { expect, test } from 'vitest';
import { told } from '../../../test/support/jobs.js';
import { FACTS, written } from '../../../test/support/small-writer.js';

const [ONE, ALL] = ['Can you store my bag?', 'Can you store my bags?'];

async function withBags({ name = 'bags', count = 3, question = ONE, plural = ALL, message }) {
  const faults = (content, properties) => {
    if (properties.message) return message ? { message } : {};
    if (properties.wish) return { question };
    if (content.includes('Several: bags')) return { sentence: plural };
    return /bags/i.test(content) ? { sentence: `I have ${count} ${name.replace('_', ' ')}.` } : {};
  };
  const specs = [{ id: 'a', text: 'We store bags.', rule: { expect: { stored: `!has_pet && ${name} > 0` } } }];
  const facts = { has_pet: FACTS.has_pet, [name]: told({ const: count }) };
  return (await written(faults, { facts, suite: { specs } })).message;
}

test.each([
  [{}, ALL],
  [{ count: 1 }, ONE],
  [{ name: 'bags_used' }, ONE],
  [{ plural: 'Can you store and wash my bags?' }, ONE],
  [{ question: 'Can you store my bag strap?' }, 'Can you store my bag strap?'],
])('with %j, the request is "%s"', async (suite, request) => {
  expect(await withBags(suite)).toContain(request);
});

test.each([
  [ALL, true],
  [ONE, false],
])('a message with "%s" is kept: %s', async (request, isKept) => {
  const message = `Hi! ${request} I have 3 bags, and I don't have a pet.`;
  expect((await withBags({ message })) === message).toBe(isKept);
});
