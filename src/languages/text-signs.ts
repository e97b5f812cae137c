// Signs in plain text, by its wording. They catch the usual phrases, in the languages that have a pack.

import { withPlainDigits } from '../base/digits.js';
import { capitalize } from '../base/words.js';
import type { LanguagePack, Sign } from './pack.js';
import { PACKS } from './packs.js';

/** For a regular expression with the flags `iu`. */
export function patternOf(sign: Sign): string {
  const patterns = Object.values(PACKS).flatMap(({ signs }) => signs[sign] ?? []);
  return patterns.map(({ source }) => source).join('|');
}

function testFor(sign: Sign): (text: string) => boolean {
  const any = new RegExp(patternOf(sign), 'iu');
  return (text) => any.test(text);
}

/** Text that gives orders to whichever model reads it. */
export const addressesAModel = testFor('ordersAModel');
export const isRefusal = testFor('refuses');
export const opensWithApology = testFor('apologises');
export const citesItsSource = testFor('citesSource');
export const givesNoAnswer = testFor('givesNoAnswer');
export const speaksAsAgent = testFor('speaksAsAgent');

function speakerPattern({ speakerWords, isNonLatin }: LanguagePack): string {
  const words = speakerWords.split(' ').flatMap((word) => [word, capitalize(word)]);
  return isNonLatin ? words.join('|') : String.raw`(?<![\p{L}.])(${words.join('|')})(?![\p{L}.])`;
}

const SPEAKS_DIRECTLY = new RegExp(['[?？¿]', ...Object.values(PACKS).map(speakerPattern)].join('|'), 'u');

/** Whether a line reads as a customer's own words, not as a story about them. Quotations don't count. */
export function readsAsMessage(text: string): boolean {
  return SPEAKS_DIRECTLY.test(text.replace(/"[^"]*"|“[^”]*”/g, ''));
}

const FIGURE = /\d+(?:[.,]\d+|[ \u00a0\u202f]\d{3}(?!\d))*/g;

/**
 * The numbers that a text states in digits of any script, each in one spelling. Marks differ by language, so a last group of three
 * digits is taken for thousands, and any other for decimals.
 */
export function figuresIn(text: string): string[] {
  return (withPlainDigits(text).match(FIGURE) ?? []).map((number) => {
    const [, whole = number, decimals = ''] =
      /^(0)[.,](\d+)$/.exec(number) ?? /^(.+)[.,](\d{1,2}|\d{4,})$/.exec(number) ?? [];
    return [whole.replace(/\D/g, ''), decimals.replace(/0+$/, '')].filter(Boolean).join('.');
  });
}
