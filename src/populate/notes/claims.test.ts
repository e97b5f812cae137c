import { expect, test } from 'vitest';
import { denyingAll } from './claims.js';

test.each([
  ['en', 'Someone is hurt.', "Someone isn't hurt.", 'Nobody is hurt.'],
  ['en', 'Someone is not insured.', 'Someone is not uninsured.', 'Someone is not uninsured.'],
  ['de', 'Jemand ist verletzt.', 'Jemand ist nicht verletzt.', 'Niemand ist verletzt.'],
  ['es', 'Alguien del turno fuma.', 'Alguien del turno no fuma.', 'Nadie del turno fuma.'],
  ['fr', "Quelqu'un est blessé.", "Quelqu'un n'est pas blessé.", "Personne n'est blessé."],
  ['it', 'Qualcuno è ferito.', 'Qualcuno non è ferito.', 'Nessuno è ferito.'],
  ['pt', 'Alguém está ferido.', 'Alguém não está ferido.', 'Ninguém está ferido.'],
])('in %s, beside "%s", "%s" is put as "%s"', (locale, yes, no, mended) => {
  expect(denyingAll({ yes, no }, locale).no).toBe(mended);
});
