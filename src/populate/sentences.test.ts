import { expect, test } from 'vitest';
import { packFor } from '../languages/packs.js';
import { valueInWords } from './sentences.js';

test.each([
  [1.249, 'pt-BR', '1.2490'],
  [0.249, 'de', '0.249'],
  [1.25, 'de', '1.25'],
  [1.249, 'en', '1.249'],
])('%d in %s is %j, which nobody takes for thousands', (value, locale, words) => {
  expect(valueInWords(value, packFor(locale).request)).toBe(words);
});
