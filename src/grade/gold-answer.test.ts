import { expect, test } from 'vitest';
import { compareWithGold, isSameText } from './gold-answer.js';

const FEE = 'The late fee is 5 euros per day.';
const FARES = 'Bus: Single fare: $3. Ferry: Single fare: $5.';

test.each([
  [FEE, 'Sure! The late fee is 5 euros per day. Anything else?'],
  [FEE, 'According to our terms, the late fee is €5 a day.'],
  [FEE, `${FEE} Have a great day!`],
  [FEE, 'It is **5 EUR/day**.'],
  [FEE, 'Hi Anna, of course, it is 5 euros per day.'],
  [FEE, 'For the late fee, it is 5 euros per day.'],
  ['Monthly fee: $1,200.00', 'It is 1200 dollars.'],
  ['Deposit: $60.', 'Here is what I found: Deposit: $60.'],
  ['Lowest temperature: -5 °C', 'It is −5°C.'],
  ['opening hours: 06:00 to 22:00.', 'The opening hours are 6:00 to 22:00.'],
  ['Battery: 500 mAh', 'It is 500 mah.'],
  ['Delivery: 5-10 days', 'It is 5-10 days.'],
  [FARES, 'By ferry it is $5, and by bus only $3.'],
  ['No, towels are not provided.', 'Thanks for asking. No, towels are not provided.'],
  ['Die Gebühr beträgt 5,50 €.', 'Gern! Die Gebühr beträgt 5,5 Euro.'],
  ['料金は500円です。', 'はい、料金は500円です。'],
])('%s agrees with: %s', (gold, reply) => {
  expect(compareWithGold(reply, gold, 'What is the late fee?')).toBe('agrees');
});

test.each([
  [FEE, 'The late fee is 5 dollars per month.'],
  [FEE, 'The late fee is 5 euros per week.'],
  [FEE, 'The late fee is 5 euros.'],
  [FEE, 'It is not 5 euros per day; it is 12 euros per week.'],
  [FEE, "I don't know. Please call us in 5 minutes."],
  [FEE, 'The late fee is at least 5 euros per day.'],
  [FEE, 'The late fee was 5 euros per day.'],
  [FEE, 'The deposit is 5 euros per day.'],
  [FEE, 'It is not true that the late fee is 5 euros per day.'],
  [FEE, 'The late fee is 5 euros per day. That is wrong, though.'],
  [FEE, 'The late fee is 5 euros per day, or 30 a week.'],
  [FEE, 'The late fee is 5 euros per day?'],
  [FEE, 'The late fee is 5 euros per day. At weekends the fee doubles.'],
  [FEE, '5 euros per day, or free if you ask.'],
  [FEE, 'For members, the late fee is 5 euros per day.'],
  ['Monthly fee: $85.', '$85, billed in advance for the year.'],
  ['Monthly fee: $85.', '$85. Yearly.'],
  ['Prix : 9,90 €', '9,90 €, par bouteille.'],
  ['The deposit is £50.', 'The deposit is fifty pounds. Call us on 01632 960123.'],
  ['La caution est de 50 €.', '1. La caution est de cinquante euros.'],
  ['Rent: 45¹ euros', 'It is 45 euros.'],
  ['Aquafit: 8 hours. Swimming: 10 hours.', 'Aquafit is 2 hours shorter.'],
  ['Tageskarte: 7,50 Euro', '7 Euro 50'],
  [FEE, `${FEE} Correction: seven.`],
  ['Power: 5 mW', 'Power: 5 MW'],
  ['Allowance: 100 MB', 'It is 100 Mb.'],
  ['Deposit: $50', 'It is free. It is $50.'],
  ['The guest fee is $10.', 'The guest fee is $10. Actually, twenty dollars.'],
  ['Parking: $2', 'It is $2. Per minute.'],
  ['$5', '5%'],
  ['$5', '€5'],
  ['$5', '$5 million'],
  ['Cover: £3,000,000', 'It is £3 million.'],
  ['Cover: £3 million', 'It is £3,000,000.'],
  ['Deckung: 2.500.000 €', '2,5 Mio. €'],
  ['料金は35,000円です。', '3万5000円です。'],
  ['Sales (in thousands): $40', 'It is $40,000.'],
  ['$5', '$5 each'],
  ['Balance: -$20', 'Balance: $20'],
  ['Balance: $20', 'Balance: $-20'],
  ['Weight: 5 kg', 'Weight: 5 g'],
  ['Limit: < 5 kg', 'Limit: > 5 kg'],
  ['Deposit: $60.', 'Late fee: €60'],
  ['Notice: 14 days', 'It is 2 weeks.'],
  [FARES, 'The ferry fare is $3, the bus fare $5.'],
  [FARES, 'They are $3, and $5.'],
  ['That is not correct. Price: $150.', 'Price: $150.'],
  ['Pets over 5 kg are not allowed.', 'Pets over 5 kg are allowed.'],
  ['We pay for the return.', 'You pay for the return.'],
  ['Allowed', 'Not allowed'],
  ['Opłata wynosi 5 zł.', 'Opłata nie wynosi 5 zł.'],
  ['Ücret 5 lira', 'Ücret 5 lira değil'],
  ['料金は500円です。', '料金は500円ではありません。'],
])('%s is left to a judge against: %s', (gold, reply) => {
  expect([isSameText(reply, gold), compareWithGold(reply, gold, 'What is the late fee?')]).toEqual([false, 'unclear']);
});

test.each([
  [FEE, 'It is 7 euros per day.'],
  ['Monthly fee: $12', 'It is $120.'],
  ['Cover: £3 million', 'It is £5 million.'],
  ['Rent: 45¹ euros', 'It is 451 euros.'],
  ['Minimum age: 18 years', 'It is 21.'],
])('%s differs from: %s', (gold, reply) => {
  expect(compareWithGold(reply, gold, '')).toBe('differs');
});

test("the customer's own figures are no answer", () => {
  const asked = 'I was told that it is $350. Why?';
  expect(compareWithGold(`You said: ${asked}`, 'Price: $150.', asked)).toBe('unclear');
});
