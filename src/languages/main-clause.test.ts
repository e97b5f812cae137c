import { expect, test } from 'vitest';
import { asMainClause } from './main-clause.js';

test.each([
  ['das Haus an einer Hauptstraße liegt.', 'das Haus liegt an einer Hauptstraße.'],
  ['der Kunde schon Mitglied ist', 'der Kunde ist schon Mitglied'],
  ['ein ärztliches Attest vorliegt.', 'ein ärztliches Attest liegt vor.'],
  ['die Tür des Ofens beschädigt wurde (auch leicht)', 'die Tür des Ofens wurde beschädigt (auch leicht)'],
  ['Gas oder Öl genutzt wird', 'Gas oder Öl wird genutzt'],
  ['es einen Aufzug gibt, der funktioniert.', 'es gibt einen Aufzug, der funktioniert.'],
  ['im Keller Wasser steht', 'im Keller steht Wasser'],
  ['der Gast antwortet', 'der Gast antwortet'],
  ['bereits gezahlt', 'bereits gezahlt'],
])('"ob %s" is "%s"', (clause, sentence) => {
  expect(asMainClause(clause, 'de-AT')).toBe(sentence);
});

test('no other language has its verb moved', () => {
  expect(asMainClause('the Pass is still valid', 'en')).toBe('the Pass is still valid');
});
