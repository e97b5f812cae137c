import { expect, test } from 'vitest';
import { ibanIn } from './iban.js';
import { Masker } from './mask.js';

test.each([
  ["Write to o'neil+x@mail.co.uk.", 'Write to person1@example.com.'],
  ['邮箱是li.wei@mail.cn谢谢', '邮箱是person1@example.com谢谢'],
  ['josé@correo.es, JOSÉ@correo.es, b@correo.es', 'person1@example.com, person1@example.com, person2@example.com'],
  ['Call (415) 867-5309 or 415.867.5309', 'Call (455) 555-0101 or 455.555.0101'],
  ['+49 (0)30 901820, on 2026-06-15', '+49 (5)55 550101, on 2026-06-15'],
  ['06 12 34 56 78', '05 55 55 01 01'],
  ['电话13812345678', '电话15555550101'],
  ['٠٥٠١٢٣٤٥٦٧', '0555550101'],
  ['4111 1111 1111 1111, until 12/27', '4000 0000 0000 0010, until 12/27'],
  ['Amex 3782-822463-10005', 'Amex 4000-000000-00014'],
  ['CARD-4111111111111111', 'CARD-4000000000000010'],
  ['4111 1111 1111 1111 12/27 123', expect.not.stringMatching(/1111|27|123/)],
  ['89,50€ 01712345678', '89,50€ 05555550101'],
  ['Call 4158675309 $89', 'Call 4555550101 $89'],
  ['4158675309\n€ due', '4555550101\n€ due'],
  ['TEL-01712345678 or tel4158675309', 'TEL-05555550101 or tel4555550102'],
  ['DE89 3704 0044 0532 0130 00 BIC COBADEFF', 'DE09 0000 0000 0000 0000 01 BIC COBADEFF'],
  [
    'gb29nwbk60161331926819, or GB29 NWBK 6016 1331 9268 19',
    expect.stringMatching(/^gb(\d\d)nwbk0+1, or GB\1 NWBK [0 ]+1$/),
  ],
  ['LH40 DE89370400440532013000 01712345678', 'LH40 DE09000000000000000001 05555550101'],
])('%s is masked', (text, masked) => {
  expect(new Masker({}).mask(text)).toEqual(masked);
});

test.each([
  'Order ORD-123456789 and B1234567, of 2026-06-15 12:30:00 or 15.06.2026',
  'It cost $1250000, 1 250 000 € or 123456.78',
  '123e4567-e89b-12d3-a456-426614174000',
  'Parcel RR123456785GB and part DE88370400440532013000',
  'Seats 12, 13, 14 and 15',
])('%s is left as it is', (text) => {
  expect(new Masker({}).mask(text)).toBe(text);
});

test("a conversation's own ids and amounts stay, unless they are a phone's or a card's", () => {
  const values = {
    order_id: '20261234',
    cents: 12500000,
    phone: 4158675309,
    user_id: '+4158675309',
    token: '4111111111111111',
  };
  expect(new Masker(values).mask([values, 'Order 20261234'])).toEqual([
    { ...values, phone: 4555550101, user_id: '+4155550101', token: '4000000000000010' },
    'Order 20261234',
  ]);
});

test("an id that is also a phone's number is masked, under a name in any of the usual languages", () => {
  const values = { kontakt_id: '491701112223', telefon: '0170 1112223', móvil: 612345678 };
  expect(JSON.stringify(new Masker(values).mask([values, 'Ruf an: 0170 1112223']))).not.toMatch(/1112223|612345678/);
});

test("an IBAN's stand-in is an IBAN", () => {
  expect(ibanIn(new Masker({}).mask('FR14 2004 1010 0505 0001 3M02 606'))?.text).toMatch(/^FR\d\d [0 ]+M00 001$/);
});
