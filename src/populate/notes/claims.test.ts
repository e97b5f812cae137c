import { expect, test } from 'vitest';
import { denyingAll, firstChoicesOf } from './claims.js';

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
