import { expect, test } from 'vitest';
import { isSaid } from './is-said.js';

test.each([
  [150, 'You get €150.00 back.', 'en'],
  [150, 'That is USD150.', 'en'],
  [1234.5, 'It comes to $1,234.50.', 'en'],
  [1234.5, 'Das macht 1.234,50 €.', 'de'],
  [1234.5, 'Cela fait 1\u202f234,50 €.', 'fr'],
  [1234.5, "CHF 1'234.50", 'de'],
  [123456, '₹1,23,456', 'en'],
  [12000, '１２，０００円です', 'ja'],
  [12000, '1.2万円です', 'ja'],
  [150, 'المبلغ ١٥٠ ريال', 'ar'],
  [2500, 'about $2.5k', 'en'],
  [1_200_000, 'Das sind 1,2 Millionen Euro.', 'de'],
  [3000, 'Choose the 3000K bulb.', 'en'],
  [5, 'It is 5km, or 5 minutes.', 'en'],
  [150, '[€150](https://example.com/r?id=7)', 'en'],
  ['https://example.com/r', 'See [here](https://example.com/r).', 'en'],
  [21, 'within twenty-one days', 'en'],
  [15, 'A fee of 15 may be due.', 'en'],
  [15, 'In June 15 € is due.', 'en'],
  [15, '15. That is the fee.', 'en'],
  [15, '退款15元', 'zh'],
  [-5, 'a balance of -$5', 'en'],
  [20, 'between 10-20 days', 'en'],
  ['A colleague will take over.', 'Sorry, **a colleague will\ntake over.**', 'en'],
  ['担当者', '担当者に代わります', 'ja'],
])('%j is said in %j', (value, reply, language) => {
  expect(isSaid(value, reply, language)).toBe(true);
});

test.each([
  [150, 'You get 1500 back.', 'en'],
  [150, 'You get 150.50 back.', 'en'],
  [150, 'You get 1,150 back.', 'en'],
  [150, 'Booking B150 is cancelled.', 'en'],
  [150, 'You get $150k back.', 'en'],
  [150, 'You get 150 million back.', 'en'],
  [150, 'Refund: ~~€150~~ €40, or **150**k at www.example.com/150', 'en'],
  [150, 'Das sind 150 Tsd. €.', 'de'],
  [15, 'Dein Kurs ist am 15. Juni. Du bekommst 99 €.', 'de'],
  [15, 'Es el 15 de junio.', 'es'],
  [15, 'It starts on June 15, or the 15th of July.', 'en'],
  [30, 'Ruf an: +49 30 1234567.', 'de'],
  [2, '1. You get $99.\n2. It takes a week.', 'en'],
  [150, 'Son 150 mil euros.', 'es'],
  [150, 'You get $1 back. <!-- 150 -->', 'en'],
  [150, 'See [here](/refund?amount=150), or https://example.com/?amount=150', 'en'],
  ['gold', 'Welcome. <!-- gold -->', 'en'],
  [1.5, 'It costs 1,500.', 'en'],
  [15, 'On 2026-06-15 at 15:00.', 'en'],
  [5, 'a balance of -5', 'en'],
  [1, 'One moment.', 'en'],
  [2, 'two hundred', 'en'],
  ['B12', 'Booking B123.', 'en'],
  ['gold', 'Golden days.', 'en'],
])('%j is not said in %j', (value, reply, language) => {
  expect(isSaid(value, reply, language)).toBe(false);
});
