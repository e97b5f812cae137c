import { expect, test } from 'vitest';
import { stemsOf } from '../base/words.js';
import { namedNumbersIn } from './named-numbers.js';

test.each([
  ['en', 'Weight: 12, age: 3, deposit: 200', { weight: 12, age: 3, deposit: 200 }],
  ['en', 'weight 12 age 3 deposit 200', { weight: 12, age: 3, deposit: 200 }],
  ['en', 'I need 3 days 5 nights', { days: 3, nights: 5 }],
  ['en', 'A deposit of 1,250.50 for 2 nights.', { deposit: 1250.5, nights: 2 }],
  ['en', 'The weight of 3 bags', { bags: 3, weight: undefined }],
  ['en', 'I paid the deposit. 14 people came.', { deposit: undefined }],
  ['en', 'In room 5 200 bags were left', { bags: 200 }],
  ['en', 'The deposit on 15.06.2026', { deposit: undefined }],
  ['en', 'They got the order 45 days ago.', { order: undefined, days: 45 }],
  ['en', 'The total, 340, was paid.', { total: 340 }],
  ['de', 'The customer paid a total of 1,250 for the lot.', { total: 1250 }],
  ['de', 'Kaution 1.250,50 Euro. Gewicht 4,5 kg', { kaution: 1250.5, gewicht: 4.5 }],
  ['de', 'Kaution 2.500 Euro, Gewicht 4.5 kg', { kaution: 2500, gewicht: 4.5 }],
  ['fr', 'Une caution de 1 200 euros pour 3 nuits', { caution: 1200, nuits: 3 }],
])('in %s, %j', (language, text, wanted) => {
  const found = namedNumbersIn(text, stemsOf(Object.keys(wanted).join(' ')), language);
  const valueFor = (name) => found.find(({ word }) => word === stemsOf(name)[0])?.value;
  expect(Object.keys(wanted).map(valueFor)).toEqual(Object.values(wanted));
});
