import { francAll } from 'franc-min';
import { memoized } from '../base/memo.js';
import { COMMON_WORDS } from './packs/en/words.js';

const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

/** `pt_BR` as `pt-BR`, `Spanish` as `es`; undefined for text that names no language. */
export function toLocale(text: string): string | undefined {
  const tag = text.trim().replace('_', '-');
  try {
    if (/^[a-z]{2,3}(-|$)/i.test(tag) && names.of(tag) !== undefined) return new Intl.Locale(tag).baseName;
  } catch {
    // Not a language tag; it may be a name.
  }
  return codesByName().get(tag.toLowerCase());
}

let knownNames: Map<string, string> | undefined;

function codesByName(): Map<string, string> {
  if (knownNames) return knownNames;
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  knownNames = new Map(
    codes.flatMap((code) => {
      const name = names.of(code);
      return name === undefined ? [] : [[name.toLowerCase(), new Intl.Locale(code).language] as const];
    }),
  );
  return knownNames;
}

export const languageOf: (locale: string) => string = memoized((locale) => new Intl.Locale(locale).language);

export function languageName(locale: string): string {
  return names.of(languageOf(locale)) ?? locale;
}

/** ISO 639-3. Among all that the detector knows, a short text too often lands on a small neighbouring language. */
const DETECTED = 'eng spa deu fra ita por nld swe pol ces ron hun tur rus ukr ell arb hin tha vie ind cmn jpn kor';

/** How well the text fits each language, from 0 to 1, best first. Empty when the text is too short to tell. */
export function languageScores(text: string): Map<string, number> {
  const ideographs = text.match(/[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/gu)?.join('') ?? '';
  // An ideograph carries about as much as a word, so Latin ids and field names must not outvote a few of them.
  const isIdeographic = ideographs.length * 8 > text.length;
  // The detector counts letters, and so takes Japanese that is rich in kanji for Chinese, which has no kana at all.
  const kana = ideographs.replace(/\p{Script=Han}/gu, '');
  if (isIdeographic && kana.length * 10 > ideographs.length) return new Map([['ja', 1]]);
  const scores = isIdeographic
    ? francAll(ideographs, { minLength: 2 })
    : francAll(text, { only: DETECTED.split(' '), minLength: 20 });
  return new Map(scores.filter(([code]) => code !== 'und').map(([code, score]) => [languageOf(code), score]));
}

export function knowsLanguage(locale: string): boolean {
  return DETECTED.split(' ').some((code) => languageOf(code) === languageOf(locale));
}

const englishWordsIn = (text: string): number => text.match(COMMON_WORDS)?.length ?? 0;

export function isPlainlyEnglish(text: string): boolean {
  const count = englishWordsIn(text);
  return count >= 2 && count * 6 >= text.split(' ').length && /^[\P{L}a-zA-Z]*$/u.test(text);
}

/** English, unless the text is clearly in another language. */
export function detectLanguage(text: string): string {
  if (isPlainlyEnglish(text)) return 'en';
  const scores = languageScores(text);
  const english = scores.get('en') ?? 0;
  const isPlainAscii = /^[ -~\s]*$/.test(text);
  const isLikely = english > (isPlainAscii ? 0.7 : 0.9) || (englishWordsIn(text) > 0 && english > 0.5);
  if (isLikely || (isPlainAscii && text.length < 40)) return 'en';
  return scores.keys().next().value ?? 'en';
}
