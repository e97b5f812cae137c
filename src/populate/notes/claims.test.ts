import { expect, test } from 'vitest';
import { wordsFor } from '../../languages/word-lists.js';
import {
  asOwnClaim,
  claimOf,
  denyingAll,
  dropsChoice,
  firstChoicesOf,
  inFirstPerson,
  tidied,
  withoutCondition,
  withoutRemarkOnZero,
} from './claims.js';

test.each([
  ['en', 'Someone is hurt.', "Someone isn't hurt.", 'Nobody is hurt.'],
  ['en', 'Someone is not insured.', 'Someone is not uninsured.', 'Someone is not uninsured.'],
  ['de', 'Jemand ist verletzt.', 'Jemand ist nicht verletzt.', 'Niemand ist verletzt.'],
  ['es', 'Alguien del turno fuma.', 'Alguien del turno no fuma.', 'Nadie del turno fuma.'],
  ['fr', "Quelqu'un est blessé.", "Quelqu'un n'est pas blessé.", "Personne n'est blessé."],
  ['it', 'Qualcuno è ferito.', 'Qualcuno non è ferito.', 'Nessuno è ferito.'],
  ['pt', 'Alguém está ferido.', 'Alguém não está ferido.', 'Ninguém está ferido.'],
  ['en', 'Part of the load is wet.', "Part of the load isn't wet.", 'None of the load is wet.'],
  ['en', 'The driver has failed to call.', 'The driver has called.', 'The driver has not failed to call.'],
  ['en', 'A driver has refused to load it.', 'A driver has loaded it.', 'No driver has refused to load it.'],
  ['en', 'A fuse has blown.', "A fuse hasn't blown.", 'No fuse has blown.'],
  ['en', 'Some tiles are loose.', 'Some tiles are not loose.', 'No tiles are loose.'],
  ['en', 'Something is stuck.', 'Something is not stuck.', 'Nothing is stuck.'],
  ['de', 'Ein Teil der Ladung ist nass.', 'Ein Teil der Ladung ist nicht nass.', 'Kein Teil der Ladung ist nass.'],
  ['de', 'Mindestens eine Fliese ist lose.', 'Mindestens eine Fliese ist nicht lose.', 'Keine Fliese ist lose.'],
  ['de', 'Ein Ausweis liegt vor.', 'Ein Ausweis liegt nicht vor.', 'Ein Ausweis liegt nicht vor.'],
  ['es', 'Alguna teja está suelta.', 'Alguna teja no está suelta.', 'Ninguna teja está suelta.'],
  ['es', 'Parte del techo gotea.', 'Parte del techo no gotea.', 'Ninguna parte del techo gotea.'],
  ['fr', 'Une partie du toit fuit.', 'Une partie du toit ne fuit pas.', 'Aucune partie du toit ne fuit.'],
  ['fr', "L'un des pneus est usé.", "L'un des pneus n'est pas usé.", "Aucun des pneus n'est usé."],
  ['fr', 'Il a reçu un avis.', "Il n'a reçu un avis.", "Il n'a pas reçu un avis."],
  ['fr', "Je l'ai payé.", "Je ne l'ai payé.", "Je ne l'ai pas payé."],
  ['fr', 'Il a reçu un avis.', "Il n'a reçu aucun avis.", "Il n'a reçu aucun avis."],
  ['fr', 'Il fume.', 'Il ne fume jamais.', 'Il ne fume jamais.'],
  ['it', 'Almeno una tegola è rotta.', 'Almeno una tegola non è rotta.', 'Nessuna tegola è rotta.'],
  ['en', 'A door or a window is open.', "A door or a window isn't open.", 'No door or window is open.'],
  ['de', 'Eine Tür oder Luke ist offen.', 'Eine Tür oder Luke ist nicht offen.', 'Keine Tür oder Luke ist offen.'],
  ['es', 'Un tubo o un grifo gotea.', 'Un tubo o un grifo no gotea.', 'Ningún tubo o grifo gotea.'],
  ['fr', 'Un tuyau ou un joint fuit.', 'Un tuyau ou un joint ne fuit pas.', 'Aucun tuyau ou joint ne fuit.'],
  ['it', 'Un tubo o un giunto perde.', 'Un tubo o un giunto non perde.', 'Nessun tubo o giunto perde.'],
  ['pt', 'Um cano ou uma junta pinga.', 'Um cano ou uma junta não pinga.', 'Nenhum cano ou junta pinga.'],
  [
    'it',
    'Una persona fragile è bloccata.',
    'Una persona fragile non è bloccata.',
    'Nessuna persona fragile è bloccata.',
  ],
  [
    'de',
    'Mindestens eine Person fährt und kocht.',
    'Mindestens eine Person fährt, aber kocht nicht.',
    'Keine Person fährt und kocht.',
  ],
  ['de', 'Jemand fährt und kocht.', 'Niemand fährt, kocht aber.', 'Niemand fährt und kocht.'],
  ['en', 'I drive and cook.', "I drive, but I don't cook.", "I drive, but I don't cook."],
  ['es', 'Un vecino está herido.', 'Un vecino no está herido.', 'Ningún vecino está herido.'],
  ['fr', 'Un voisin est blessé.', "Un voisin n'est pas blessé.", "Aucun voisin n'est blessé."],
  ['pt', 'Uma pessoa está presa.', 'Uma pessoa não está presa.', 'Nenhuma pessoa está presa.'],
  ['de', 'Ein Nachbar ist verletzt.', 'Ein Nachbar ist nicht verletzt.', 'Kein Nachbar ist verletzt.'],
  ['pt', 'Alguma telha está solta.', 'Alguma telha não está solta.', 'Nenhuma telha está solta.'],
])('in %s, beside "%s", "%s" is put as "%s"', (locale, yes, no, mended) => {
  expect(denyingAll({ yes, no }, locale).no).toBe(mended);
});

test.each([
  ['en', 'It has stains or tears.', ['It has stains.']],
  ['en', 'I have a gas or oil boiler.', ['I have a gas boiler.', 'I have a gas.']],
  ['en', 'It is wet, torn or burnt.', ['It is wet.', 'It is wet, torn.']],
  ['de', 'Es ist mit Öl oder Teer beschmutzt.', ['Es ist mit Öl beschmutzt.', 'Es ist mit Öl.']],
  ['en', 'It has stains.', []],
  ['en', 'It has no stains or tears.', []],
  ['en', 'It is free of stains or tears.', []],
  ['en', 'I am 18 or over.', []],
])('in %s, "%s" can be cut to %j', (locale, sentence, cuts) => {
  expect(firstChoicesOf(sentence, locale)).toEqual(cuts);
});

test('"one or more" is not cut to "one"', () => {
  expect(firstChoicesOf('I have one or more late payments.', 'en')).toEqual([]);
});

test.each([
  ['There are any children.', 'There are children.'],
  ['Any part of it is wet.', 'Some part of it is wet.'],
  ["I don't have any children.", "I don't have any children."],
  ['I can come at any time.', 'I can come at any time.'],
  ['I booked in writing (email is fine).', 'I booked in writing.'],
  ['I doze at the wheel at the wheel.', 'I doze at the wheel.'],
])('"%s" is tidied to "%s"', (sentence, tidy) => {
  expect(tidied(sentence, 'en')).toBe(tidy);
});

test.each([
  ['Ist mind. 18 Jahre alt', 'Ist mind. 18 Jahre alt'],
  ['Is it paid? Vouchers do not count.', 'Is it paid?'],
  ['Has seen Dr. Meyer, i.e. The dentist', 'Has seen Dr. Meyer, i.e. The dentist'],
])('the claim of "%s" is "%s"', (description, claim) => {
  expect(claimOf(description)).toBe(claim);
});

test.each([
  ['The customer can read their email', 'I can read my email'],
  ['The dogs have their jabs', 'The dogs have their jabs'],
])('in the first person, "%s" is "%s"', (claim, own) => {
  expect(inFirstPerson(claim, 'customer', 'en')).toBe(own);
});

test.each([
  ['Claims. Only the last 10 years count.', 'Claims. Only the last 10 years count.'],
  ['Nights left. 0 means that they leave today.', 'Nights left.'],
  ['Load in the last 2 years. In tonnes. Use 0 if none.', 'Load in the last 2 years. In tonnes.'],
])('a note on "%s" is made from "%s"', (description, kept) => {
  expect(withoutRemarkOnZero(description)).toBe(kept);
});

test('a French "I" is joined to its verb', () => {
  expect(tidied('Je ai un chien et je habite ici. Je ne sais pas.', 'fr')).toBe(
    "J'ai un chien et j'habite ici. Je ne sais pas.",
  );
});

test.each([
  ['en', 'The customer made the design or has a licence.', "I didn't make the design.", true],
  ['en', 'The customer made the design or has a licence.', 'I have no licence.', true],
  ['en', 'The customer made the design or has a licence.', "I didn't make the design and have no licence.", false],
  ['en', 'The customer is 18 or older.', 'I am not 18.', false],
  ['en', 'It has a receipt (paper or e-mail).', 'It has no receipt.', false],
  ['es', 'El coche tiene golpes o arañazos.', 'El coche no tiene golpes.', true],
])('in "%s", a no to "%s" that says "%s" drops a choice: %s', (locale, claim, no, drops) => {
  expect(dropsChoice(no, claim, locale)).toBe(drops);
});

test.each([
  ['pt', 'O consumidor concorda', 'Eu concorda'],
  ['de', 'Ob der Verbraucher schon gezahlt hat', 'Ich hat schon gezahlt'],
])('in %s, the model is given "%s" as "%s" to mend', (locale, claim, own) => {
  expect(asOwnClaim(claim, wordsFor(locale).customers, locale)).toBe(own);
});

test("only the writer's own things become theirs", () => {
  expect(asOwnClaim("Whether the customer's dog lives in the landlord's garden", 'customer', 'en')).toBe(
    "My dog lives in the landlord's garden",
  );
});

test.each([
  ['fr', 'Date de signature, si une vente est prévue.', 'Date de signature'],
  ['en', 'Deposit paid, if any', 'Deposit paid'],
  ['en', 'Guests, including the host.', 'Guests, including the host.'],
  ['en', 'Weight, if over 20 kg.', 'Weight, if over 20 kg.'],
])('in %s, "%s" without its condition is "%s"', (locale, description, kept) => {
  expect(withoutCondition(description, locale)).toBe(kept);
});
