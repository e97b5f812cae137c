import { expect, test } from 'vitest';
import { keepsNote } from './keeps-note.js';

const yesOrNo = (text, opposite, label = '') => ({ text, opposite, fact: { label, value: true, field: {} } });
const amount = (text, value, shown = String(value)) => ({ text, shown, fact: { value, label: '', field: {} } });
const NO_RECEIPT = yesOrNo("I don't have the receipt.", 'I have the receipt.');
const SAME_SHOP = yesOrNo('I will return it to the same shop.', 'I will return it to a different shop.');
const NO_OIL = yesOrNo('Es läuft kein Öl aus dem Tank.', 'Es läuft Öl aus dem Tank.');
const PAID = yesOrNo('Ich habe schon bezahlt.', 'Ich habe noch nicht bezahlt.', 'bezahlt');
const CAN_PAY = yesOrNo('I can pay the interest owed.', "I can't pay the interest owed.", 'can pay interest owed');
const CALLED = yesOrNo('Él telefoneó al taller.', 'Él no telefoneó al taller.', 'telefoneó al taller');
const SWIMS = {
  text: 'El niño sabe nadar sin flotador.',
  opposite: 'El niño no sabe nadar sin flotador.',
  fact: { label: 'nada', value: true, field: { description: 'El niño sabe nadar sin flotador' } },
};
const FRIEND = yesOrNo('A friend of my son has booked.', 'No friend of my son has booked.');
const MOVED = yesOrNo("I've moved house since my last visit.", "I haven't moved house since my last visit.", 'moved');
const FENCED = yesOrNo(
  'I keep the hens behind a wire fence.',
  "I don't keep the hens behind a wire fence.",
  'hens kept enclosed',
);
const UNMARKED = yesOrNo(
  'It has no stains, rips, or other marks of wear.',
  'It has stains, rips, or other marks of wear.',
);
const CLAIMS = amount("I've made 3 claims in the last 2 years.", 3);
const EARLIER = amount("I've had 2 leaks, not counting this one.", 2);
const ALL_FIT = yesOrNo('We are all insured.', 'We are not all insured.');
const FAR = amount('My home is 33 miles from the court.', 33);
const PLUMBER = {
  ...amount('I paid the plumber £90.', 90),
  fact: { value: 90, label: 'cost', field: { description: 'Paid to the plumber' } },
};
const DENT = { ...amount('The dent is 2 inches deep.', 2), fact: { value: 2, label: 'dent inches', field: {} } };
const NEVER = amount('It has never been repaired.', 0);
const ONCE = amount('It has been repaired once.', 1);
const SIZE = { text: 'Uso la talla XL.', shown: 'XL', fact: { value: 'XL', field: { values: [] } } };
const SUV = { text: 'Il mio veicolo è un SUV.', shown: 'SUV', fact: { value: 'SUV', field: { values: [] } } };
const ARRIVAL = amount('We arrive at the lodge on 3 May 2027.', '2027-05-03', '3 May 2027');
const CRACKED = {
  text: 'Lo schermo è rotto.',
  shown: 'schermo rotto',
  fact: { value: 'schermo_rotto', field: { values: [] } },
};

test.each([
  ['Sadly I do not have the receipt any more.', NO_RECEIPT, 'en', true],
  ['I have no receipt.', NO_RECEIPT, 'en', true],
  ['I have the receipt and I am really not pleased.', NO_RECEIPT, 'en', false],
  ['I am not sure if I have the receipt.', NO_RECEIPT, 'en', false],
  ["Don't I need a receipt?", NO_RECEIPT, 'en', false],
  ["I'm returning it to the same shop.", SAME_SHOP, 'en', true],
  ["I'm returning it to a different shop.", SAME_SHOP, 'en', false],
  ["I won't return it to the same shop.", SAME_SHOP, 'en', false],
  ["I'm returning it to the shop.", SAME_SHOP, 'en', false],
  ['Zum Glück läuft kein Öl aus dem Tank.', NO_OIL, 'de', true],
  ['Ich habe gestern schon bezahlt.', PAID, 'de', true],
  ['Hallo, ich wohne im 3. Stock.', amount('Ich wohne im 3. Stock.', 3), 'de', true],
  ['Ich habe schon angerufen.', PAID, 'de', false],
  ['Ayer telefoneó al taller.', CALLED, 'es', true],
  ['Ayer telefoneé al taller.', CALLED, 'es', false],
  ['Luckily I can pay the interest owed.', CAN_PAY, 'en', true],
  ['I can see that I paid the interest owed.', CAN_PAY, 'en', false],
  ['My son is 12. Is it a problem?', amount('My son is 12.', 12), 'en', true],
  ['I have the receipt for 2. Will that do?', yesOrNo('I have the receipt.', 'I have no receipt.'), 'en', true],
  ["It's 11 mm and near the edge.", amount('The damage is 11 mm.', 11), 'en', true],
  ['I have 3 in mind.', amount('We are 3 in the group.', 3), 'en', false],
  ['I have exams, which are 33 miles from the court.', FAR, 'en', false],
  ["I can't leave my home, which is 33 miles from the court.", FAR, 'en', true],
  ['Tengo un perro, que tiene 25 años.', amount('Mi hijo tiene 25 años.', 25), 'es', false],
  ['I paid £90 to a plumber.', PLUMBER, 'en', true],
  ['It has a dent of 2 inches.', DENT, 'en', true],
  ['It is 2 inches deep.', DENT, 'en', false],
  ['Hi, you paid the plumber £90.', PLUMBER, 'en', false],
  ['Vous pesez 30 kg.', amount('Je pèse 30 kg.', 30), 'fr', false],
  ['I paid you £90.', PLUMBER, 'en', false],
  ['Tengo una duda.', yesOrNo('Tengo gas.', 'No tengo gas.', 'tiene gas'), 'es', false],
  ['Quanto costa per il mio SUV?', SUV, 'it', true],
  ['Il mio veicolo è un furgone.', SUV, 'it', false],
  ['Il mio veicolo non è un SUV.', SUV, 'it', false],
  ['Mi talla es la XL.', SIZE, 'es', true],
  ['Mi talla es la M.', SIZE, 'es', false],
  ['Aus dem Tank läuft Öl, und ich habe keine Zeit.', NO_OIL, 'de', false],
  ["We're arriving at the lodge on May 3rd, 2027.", ARRIVAL, 'en', true],
  ["We're arriving at the lodge on June 3rd, 2027.", ARRIVAL, 'en', false],
  ['We booked it on 3 May 2027.', ARRIVAL, 'en', false],
  ['Mi perro pesa 12,5 kilos.', amount('El perro pesa 12,5 kg.', 12.5, '12,5'), 'es', true],
  ['Mi perro pesa poco.', amount('El perro pesa 12,5 kg.', 12.5, '12,5'), 'es', false],
  ['Tengo 25 años y no tengo carné.', amount('Tengo 25 años.', 25), 'es', true],
  ["I don't have the box and the receipt.", yesOrNo('I have the box.', 'I have no box.'), 'en', false],
  ['Mi hijo sabe nadar sin flotador.', SWIMS, 'es', true],
  ['Mi hijo no sabe nadar sin flotador.', SWIMS, 'es', false],
  ['Mi hijo sabe nadar con flotador.', SWIMS, 'es', false],
  ["It's old and has never been repaired.", NEVER, 'en', true],
  ['It has been repaired.', NEVER, 'en', false],
  ['I had it repaired once.', ONCE, 'en', true],
  ['Necesito solo un ejemplar.', amount('Necesito 1 ejemplar.', 1), 'es', true],
  ['Necesito ejemplares de un acta.', amount('Necesito 1 ejemplar.', 1), 'es', false],
  ['We leave the lodge on 3 May 2027.', ARRIVAL, 'en', false],
  ['I had it repaired twice.', ONCE, 'en', false],
  ['Ho lo schermo rotto da ieri.', CRACKED, 'it', true],
  ['Lo schermo non è rotto.', CRACKED, 'it', false],
  ['Il telefono è rotto.', CRACKED, 'it', false],
  ['Tenho duas malas.', amount('Tenho 2 malas.', 2), 'pt', true],
  ['Ich habe zwölf Kisten.', amount('Ich habe 12 Kisten.', 12), 'de', true],
  ["J'ai dix-sept colis.", amount("J'ai 17 colis.", 17), 'fr', true],
  ["J'ai dix-sept colis.", amount("J'ai 7 colis.", 7), 'fr', false],
  ['A friend of my son has booked too.', FRIEND, 'en', true],
  ['My friend has booked too, like my son.', FRIEND, 'en', false],
  ['I have my receipt.', yesOrNo('I have the receipt.', 'I have no receipt.'), 'en', true],
  ["Since my last visit I've moved house.", MOVED, 'en', true],
  ["My last bill came in May, and I've moved house since then.", MOVED, 'en', false],
  ["I'd moved house before my last visit.", MOVED, 'en', false],
  ['Of course I keep my hens behind a wire fence.', FENCED, 'en', true],
  ['I keep the hens behind the house.', FENCED, 'en', false],
  ["In the last 2 years I've made 3 claims.", CLAIMS, 'en', true],
  ["So far I've had 2 leaks, not counting this one.", EARLIER, 'en', true],
  ["So far I've had 2 leaks.", EARLIER, 'en', false],
  ["I've had 2 leaks, counting this one.", EARLIER, 'en', false],
  ["Of course we're all insured.", ALL_FIT, 'en', true],
  ["Of course I'm insured.", ALL_FIT, 'en', false],
  ["I've made 3 claims.", CLAIMS, 'en', false],
  ["I've made 3 claims in the last few years.", CLAIMS, 'en', false],
  ['Seit der Wartung bin ich 900 km gefahren.', amount('Ich bin seit der Wartung 900 km gefahren.', 900), 'de', true],
  ['Ich bin seitdem 900 km gefahren.', amount('Ich bin seit der Wartung 900 km gefahren.', 900), 'de', false],
  ['Luckily it has no stains, rips, or other marks of wear.', UNMARKED, 'en', true],
  ['Sadly it has stains, rips, or other marks of wear.', UNMARKED, 'en', false],
  ['It has no stains, but rips, or other marks of wear.', UNMARKED, 'en', false],
  ['No tengo carné, tengo 61 años.', amount('Tengo 61 años.', 61), 'es', true],
  ['Tengo carné, no tengo 61 años.', amount('Tengo 61 años.', 61), 'es', false],
  ['He faltado 4 días desde entonces.', amount('He faltado 4 días desde la operación.', 4), 'es', false],
])('"%s" against its note', (message, note, locale, isKept) => {
  expect(keepsNote(message, note, '', locale)).toBe(isKept);
});

test.each([
  ['I want the old tyres recycled.', [true, false]],
  ["I don't want the old tyres recycled.", [false, true]],
])('where other notes share the words next to its "not", "%s" keeps only its own side', (message, kept) => {
  const sides = ['I want the old tyres recycled.', "I don't want the old tyres recycled."];
  const notes = [yesOrNo(...sides), yesOrNo(...sides.toReversed())];
  expect(notes.map((note) => keepsNote(message, note, 'I want a price for my old tyres.', 'en'))).toEqual(kept);
});

test.each([
  ['Hi, my parcel arrived broken today.', true],
  ['Hi, my parcel arrived broken.', false],
])('"%s" keeps a "today" that stands for 0 days: %s', (message, isKept) => {
  expect(keepsNote(message, amount('My parcel arrived broken today.', 0), '', 'en')).toBe(isKept);
});

test.each([
  ["I don't have an instrument and would like a lesson.", true],
  ["I'd like a lesson, as I don't have an instrument.", true],
  ["I don't need an instrument.", false],
])('"%s" keeps what the customer has apart from what they want: %s', (message, isKept) => {
  expect(keepsNote(message, yesOrNo("I don't have an instrument.", 'I have an instrument.'), '', 'en')).toBe(isKept);
});
