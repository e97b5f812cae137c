import { expect, test } from 'vitest';
import { answering, generated, object, ruleSuite } from '../../test/support/jobs.js';
import { isFoundOnSecondLook } from './second-look.js';

const CAR = { name: 'has_car' };
const LEAK = { name: 'undicht', description: 'Aus dem Tank läuft Öl' };
const FEVER = { name: 'fievre' };

/** What is found by a reader that always answers so. */
async function foundWith(answer, message, field, locale) {
  const model = { ask: async () => ({ answer }) };
  const value = answer === 'yes';
  return isFoundOnSecondLook(model, message, { field, label: field.name, value }, locale, undefined);
}

test.each([
  ["I don't have a car. Can I get a pass?", CAR, 'en', 'no'],
  ['Can I get a pass, as I have no car?', CAR, 'en', 'no'],
  ['I have a car. I have no garage.', CAR, 'en', 'yes'],
  ['Es läuft kein Öl aus dem Tank.', LEAK, 'de-AT', 'no'],
  ["Je n'ai pas de fièvre.", FEVER, 'fr', 'no'],
  ['I need a pass.', CAR, 'en', undefined],
  ['Do I need a car?', CAR, 'en', undefined],
  ['Would I get one with no car?', CAR, 'en', undefined],
  ['Tell me whether a car is needed.', CAR, 'en', undefined],
  ['I have a car. I have no car.', CAR, 'en', undefined],
  ['Bitte prüfen Sie, ob Öl aus dem Tank läuft.', LEAK, 'de', undefined],
  ['Ik heb geen car.', CAR, 'nl', undefined],
])('a reader that guesses is believed only where the words agree: %s', async (message, field, locale, expected) => {
  const found = await Promise.all(['yes', 'no'].map((answer) => foundWith(answer, message, field, locale)));
  expect(found).toEqual([expected === 'yes', expected === 'no']);
});

test.each([
  ['tiny-3b', 'not said', 'no', true],
  ['tiny-3b', 'not said', 'yes', false],
  ['tiny-3b', 'yes', 'no', false],
  ['large', 'not said', 'no', false],
])('the reader %s finds "%s", and alone "%s": kept is %s', async (name, first, answer, isKept) => {
  const facts = object({ skadad: { const: false, 'x-casewright-is-told': true } });
  const message = 'Lådan är inte skadad.';
  const server = await answering({ message, answer }, 'openai', () => ({ skadad: first }));
  const options = { ...server.options, model: `openai:${name}`, count: 1 };
  const { cases } = await generated(ruleSuite(undefined, '!skadad', { facts, language: 'sv' }), options);
  expect(cases[0].input.user_message === message).toBe(isKept);
});
