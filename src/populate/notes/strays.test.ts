import { expect, test } from 'vitest';
import { strays } from './strays.js';

function straysFrom(message, request, text, locale) {
  const details = [{ text, fact: { label: '', value: 'x', field: {} } }];
  return strays(message, { locale, request, question: request, details }, `${request} ${text}`, []);
}

test.each([
  ["Hello! They're too big, but I'd really like to know if I can return them. Could you please help? Thanks.", false],
  ["I'm returning these shoes because they're too big. Can I return them?", false],
  ["They're too big. Can I return these shoes? Is it possible to return them?", false],
  ["They're too big. Can I return these shoes? Do you sell laces?", true],
  ["They're too big, and my brother wore them to a muddy wedding party. Can I return these shoes?", true],
  ["They're too big. I can return these shoes. Is that right?", true],
])('"%s" strays from its notes: %s', (message, isAstray) => {
  const note = "I'm returning the shoes because they're too big.";
  expect(straysFrom(message, 'Can I return these shoes?', note, 'en')).toBe(isAstray);
});

test.each([
  ['fr', 'Quel est le prix du lavage ?', 'Il est en laine.', "Pourriez-vous me l'indiquer, s'il vous plaît ?"],
  ['es', '¿Cuánto cuesta el lavado?', 'Es de lana.', '¿Podría ayudarme con esta consulta?'],
  ['de', 'Was kostet die Wäsche?', 'Er ist aus Wolle.', 'Könnten Sie mir das bitte mitteilen?'],
  ['it', 'Quanto costa il lavaggio?', 'È di lana.', 'Potrebbe aiutarmi con questa domanda?'],
  ['pt', 'Quanto custa a lavagem?', 'É de lã.', 'Você poderia me ajudar com isso?'],
])('in %s, a polite question after the request asks for nothing more', (locale, request, note, polite) => {
  expect(straysFrom(`${note} ${request} ${polite}`, request, note, locale)).toBe(false);
});

test('a listed value that is also a polite word may not be brought in', () => {
  const [request, text] = ['Can I get a refund?', 'It arrived broken.'];
  const notes = { locale: 'en', request, details: [{ text, fact: { label: '', value: 'x', field: {} } }] };
  const paid = { value: 'card', field: { values: ['card', 'check'], types: ['string'] } };
  const straysWith = (words) =>
    strays(`It arrived broken${words}. ${request}`, notes, `${request} ${text}; "card"`, [paid]);
  expect([straysWith(', paid by card'), straysWith(', paid by check')]).toEqual([false, true]);
});

test.each([
  ['Hello, Ann.', true],
  ['Ann, hello.', true],
  ['Hello, I am Ann Lee.', false],
])('a message from Ann that opens with %j strays: %s', (opening, isAstray) => {
  const [request, text] = ['Can I get a refund?', 'It arrived broken.'];
  const notes = { locale: 'en', request, details: [{ text, fact: { label: '', value: 'x', field: {} } }] };
  const name = { value: 'Ann Lee', field: { types: ['string'] } };
  expect(strays(`${opening} ${text} ${request}`, notes, `${request} ${text}; "Ann Lee"`, [name])).toBe(isAstray);
});
