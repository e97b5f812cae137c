import { describe, expect, test } from 'vitest';
import { object, told } from '../../../test/support/jobs.js';
import { FACTS, written } from '../../../test/support/small-writer.js';

const SPECS = [
  { id: 'a', text: 'Pets like groups of guests.', rule: { expect: { big: 'guests > 2 && noches > 1' } } },
  { id: 'b', text: 'We let cabins. A pet needs a fence. Ask us.', rule: { expect: { ok: '!has_pet' } } },
];

async function describedAs(name, description, extra = {}, more = {}) {
  const facts = { ...FACTS, noches: told({ const: 2 }), ...extra };
  const faults = (content) => content.includes(`Field: ${name}`) && { description };
  const suite = { product: 'Lets cabins.', specs: SPECS, ...more };
  const { requests, warnings } = await written(faults, { facts, count: 4, suite });
  const prompts = requests.map(({ body }) => body.messages.at(-1).content);
  return { prompts, warnings: warnings.filter((warning) => warning.includes('no description')) };
}

describe('a fact with no description', () => {
  test('is described once, beside the sentence of its spec that has its name, and without its value', async () => {
    const { prompts } = await describedAs('has pet', 'The guest has a pet');
    expect(prompts.filter((prompt) => prompt.includes('Field: has pet'))).toEqual([
      'Lets cabins.\nPolicy: A pet needs a fence.\nField: has pet (yes or no)',
    ]);
  });

  test('gets its note from that description, which the user is shown once', async () => {
    const { prompts, warnings } = await describedAs('guests', 'How many guests will stay.');
    expect(prompts).toContain('Lets cabins.\nDetail: guests (How many guests will stay): 4');
    expect(warnings).toEqual([
      `"guests" has no description, so its messages go by the model's: "How many guests will stay". If that is wrong, give the field one.`,
    ]);
  });

  test.each([
    ['a figure', 'The number of guests above 2'],
    ['a listed value', 'The number of guests in the yurt'],
    ['a word from the root of a listed value', 'The number of guests who are yurters'],
    ['a yes-or-no fact', 'The number of guests who has a pet'],
    ['a denial', 'The number of guests who will not stay'],
    ["an example's subject", 'The number of guests at the piano'],
    ['a question', 'How many guests?'],
    ['nothing but the name', 'The guests'],
    ['no word of the name', 'The size of the cabin'],
  ])('goes by its name alone where the description has %s', async (_, description) => {
    const facts = { house: told({ enum: ['yurt', 'chalet'] }) };
    const { prompts, warnings } = await describedAs('guests', description, facts);
    expect([warnings, prompts.includes('Lets cabins.\nDetail: guests: 4')]).toEqual([[], true]);
  });

  test.each([
    ['The household has a pet', true],
    ['The guest has lost a pet', false],
    ["The guest's household has a pet", true],
    ['Any guest has a pet', true],
    ['The guest already has a pét', true],
    ['Lost a pet', false],
    ['The household has no pet', false],
    ['The household has a dog', false],
  ])('as a yes or a no, can be "%s": %s', async (description, isUsed) => {
    const { prompts, warnings } = await describedAs('has pet', description);
    expect([warnings.length, prompts.some((prompt) => prompt.includes(description))]).toEqual([Number(isUsed), isUsed]);
  });

  test('need add no more than that it is a count', async () => {
    const { warnings } = await describedAs('guests', 'The number of guests');
    expect(warnings).toEqual([expect.stringContaining('"The number of guests"')]);
  });

  test("need not keep its name, if it is all in the policy's words", async () => {
    const { warnings } = await describedAs('guests', 'The number of groups');
    expect(warnings).toEqual([expect.stringContaining('"The number of groups"')]);
  });

  test.each([
    ['es', 1],
    ['en', 0],
  ])('in a case in "%s", need not keep an English name: %i', async (locale, count) => {
    const input = object({ user_message: { type: 'string' }, locale: { const: locale } });
    const { warnings } = await describedAs('guests', 'El número de huéspedes', {}, { input });
    expect(warnings).toHaveLength(count);
  });

  test('need not keep a name that its suite does not use', async () => {
    const { warnings } = await describedAs('noches', 'The number of nights');
    expect(warnings).toEqual([expect.stringContaining('"The number of nights"')]);
  });
});

test("a fact's own description is not replaced", async () => {
  const facts = { guests: told({ const: 4, description: 'Size of the party' }) };
  const { prompts, warnings } = await describedAs('guests', 'The number of guests', facts);
  expect([warnings, prompts.filter((prompt) => prompt.includes('Field: guests'))]).toEqual([[], []]);
});
