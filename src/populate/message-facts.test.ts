import { expect, test } from 'vitest';
import { generated, object, ruleSuite } from '../../test/support/jobs.js';

const TOLD = { 'x-casewright-is-told': true };
const input = object({ user_message: { type: 'string' } });

async function gradedCases(facts, rule, rest) {
  const { cases, warnings } = await generated(ruleSuite(input, rule, { facts: object(facts), ...rest }));
  const graded = cases.filter(({ expected }) => !expected.ungraded);
  expect(graded.length).toBeGreaterThan(2);
  return { graded, warnings };
}

test.each([
  [object({ kg: { type: 'integer', minimum: 1, maximum: 40, ...TOLD } }), 0],
  [{ ...object({ kg: { type: 'integer', minimum: 1, maximum: 40 } }), ...TOLD }, 0],
  [object({ kg: { type: 'integer', minimum: 1, maximum: 40, ...TOLD }, flagged: { type: 'boolean' } }), 1],
])('a fact that is told inside a list is in the message (%#)', async (items, warned) => {
  const bags = { type: 'array', minItems: 1, maxItems: 3, items };
  const { graded, warnings } = await gradedCases({ bags }, 'bags.exists(bag, bag.kg > 23)');
  for (const { input, facts } of graded)
    for (const { kg } of facts.bags) expect(input.user_message).toContain(`kg: ${kg}`);
  expect(warnings.filter((one) => /will tell bags.*flagged too/.test(one))).toHaveLength(warned);
  expect(warnings.filter((one) => /will tell/.test(one))).toHaveLength(warned);
});

test.each([
  ['en', 'Age of the puppy in weeks', 'The age is N weeks.'],
  ['en', 'Age in thousands of years (roughly)', 'The age is N thousands of years.'],
  ['en', 'Growth in cm per year', 'The age is N cm per year.'],
  ['en', 'Age of the puppy; we bill in weeks', 'The age is N.'],
  ['en', undefined, 'The age is N.'],
  ['de', 'Alter des Welpen in Wochen', 'Alter des Welpen in Wochen: N.'],
])('in %s, a template gives the unit of %j, and makes up none', async (language, description, sentence) => {
  const age = { type: 'integer', minimum: 2, maximum: 52, description, ...TOLD };
  const { graded } = await gradedCases({ age }, 'age >= 8', { language });
  for (const { input, facts } of graded) expect(input.user_message).toContain(sentence.replace('N', facts.age));
});

test.each(['en', 'de'])('in %s, a code is told letter for letter, and a listed value in words', async (language) => {
  const facts = {
    voucher: { type: 'string', pattern: '^[a-z]{3}_[a-z]{4}$', ...TOLD },
    kind: { enum: ['gift_card', 'store_credit'], ...TOLD },
  };
  const { graded } = await gradedCases(facts, 'kind == "gift_card" && voucher != "new_user"', { language });
  for (const { input, facts } of graded) {
    expect(input.user_message).toContain(facts.voucher);
    expect(input.user_message).toContain(facts.kind.replace('_', ' '));
  }
});

test.each([
  ['Nichtraucher erhalten Rabatt', 'Raucher (Nichtraucher erhalten Rabatt): '],
  ['Der Kunde ist Raucher', ' Der Kunde ist Raucher: '],
])('the description "%s" stands in for a name only if it has it', async (description, words) => {
  const facts = { raucher: { type: 'boolean', description, ...TOLD } };
  const { graded } = await gradedCases(facts, '!raucher', { language: 'de' });
  for (const { input } of graded) expect(input.user_message).toContain(words);
});
