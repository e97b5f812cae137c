import { expect, test } from 'vitest';
import { detectLanguage, toLocale } from './language.js';

test.each([
  ['en', 'Booking agent of an airline.'],
  ['en', 'Pre-approval agent for consumer loans. Decline applicants under 18.'],
  ['en', 'Order me pizza'],
  ['en', 'You can add your partner for £38 a month.'],
  ['es', 'Agente de atención al cliente de una tienda de electrónica.'],
  ['es', 'Asistente de un banco. Solo el titular puede cerrar la cuenta.'],
  ['sv', 'Kundtjänstagent för en butik som säljer elektronik.'],
  ['de', 'Kundendienst eines Elektronikhändlers.'],
  ['fr', "Agent du service client d'un magasin d'électronique."],
  ['zh', '电子产品零售商的客服。'],
  ['ja', '通帳再発行手数料は千百円、海外送金手数料は三千円です。'],
  ['ja', '家電量販店のカスタマーサポートです。'],
])('%s: %s', (language, text) => {
  expect(detectLanguage(text)).toBe(language);
});

test('locales are read as people write them', () => {
  expect(['pt_BR', 'Spanish', 'EN-gb', 'python'].map(toLocale)).toEqual(['pt-BR', 'es', 'en-GB', undefined]);
});
