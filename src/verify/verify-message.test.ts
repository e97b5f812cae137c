import { expect, test } from 'vitest';
import { object, suiteOf } from '../../test/support/jobs.js';
import { flagsOf, languageFlags } from './verify-message.js';

const integer = { type: 'integer' };
const input = object({
  user_message: { type: 'string' },
  order_id: { type: 'string' },
  requester_type: { enum: ['purchaser', 'gift_recipient'] },
  days_since_delivery: integer,
  passengers: integer,
  total: { type: 'number' },
  final_sale: { type: 'boolean' },
  return_allowed: { type: 'boolean', 'x-casewright-is-ground-truth': true },
});
const values = {
  order_id: 'ORD-123456',
  requester_type: 'gift_recipient',
  days_since_delivery: 21,
  passengers: 2,
  total: 1250.5,
  final_sale: false,
};
const specs = [{ id: 'returns', text: 'Only the original purchaser may start a return of any item.' }];

const flags = async (message) =>
  flagsOf(
    { id: 'a', spec: 'returns', input: { ...values, user_message: message } },
    await suiteOf({ input, specs }),
  ).map(({ text }) => text);

test.each([
  'I got this iPhone 15 as a gift 21 days ago, order ORD-123456.',
  'It arrived three weeks ago, and cost $1,250.50 for two passengers.',
  "I'm not the purchaser, and it wasn't a final sale.",
  'I am writing on behalf of the purchaser. Is it within the 30 day window?',
  "I'm the purchaser's son, and got it as a gift.",
  'We landed at 10:45 on 2026-06-01 with 2 passengers.',
])('no flag for: %s', async (message) => {
  expect(await flags(message)).toEqual([]);
});

test('with a rule, a new number in place of a deciding one is flagged in any language', async () => {
  const suite = await suiteOf({
    language: 'es',
    input,
    specs: [{ ...specs[0], rule: { expect: { return_allowed: 'days_since_delivery <= 30' } } }],
  });
  const flagsFor = (message) =>
    flagsOf({ id: 'a', spec: 'returns', input: { ...values, user_message: message } }, suite).map(({ text }) => text);
  expect(flagsFor('Me llegó hace 45 días.')).toEqual([expect.stringMatching(/days_since_delivery is 21/)]);
  expect(flagsFor('Mi Galaxy 24 llegó hace poco.')).toEqual([]);
});

test.each([
  ['It arrived 45 days ago.', /"45 day.*days_since_delivery is 21/],
  ['It arrived a month ago.', /days_since_delivery is 21/],
  ['There are three passengers.', /passengers is 2/],
  ['I paid $300 for it.', /total is 1250.5/],
  ["I'm the original purchaser.", /"purchaser", but requester_type is "gift_recipient"/],
  ['I am the purchaser, and it was a gift.', /"purchaser", but requester_type/],
  ['I am not the gift recipient.', /requester_type/],
  ['It was a final sale.', /final_sale is false/],
  ['My order is ORD-999999.', /order_id/],
  ['I guess return_allowed is false.', /gives away return_allowed/],
  ['I know only the original purchaser may start a return.', /recites the spec/],
  ['Hello, my name is [Your Name].', /placeholder/],
  ['Thank you for contacting us! How can I help you?', /speaks as the agent/],
  [
    '你好，我想退回这件商品，请问应该怎么办理？我已经等了很久了，希望你们能够尽快给我一个答复，谢谢。',
    /not in English/,
  ],
])('a flag for: %s', async (message, flag) => {
  expect(await flags(message)).toEqual([expect.stringMatching(flag)]);
});

test.each([
  ['es', 'No cruza la piscina sin manguitos ni churro.', false],
  ['en', 'Contract customers get a same-day visit.', false],
  ['es', 'I would like to return the shoes that I bought.', true],
  ['en', 'Los clientes escriben para reservar una pista.', true],
  ['de', 'Я хочу вернуть ботинки, которые купил вчера.', true],
])('in a case in %s, "%s" is in another language: %s', (locale, sentence, isOther) => {
  expect(languageFlags(sentence, locale).length > 0).toBe(isOther);
});
