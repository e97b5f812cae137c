import { withPlainDigits } from '../base/digits.js';
import { memoized } from '../base/memo.js';
import { wordsOf } from '../base/words.js';
import { anyOf } from './any-of.js';
import { detectLanguage, languageOf } from './language.js';
import type { DocumentWords } from './pack.js';
import { hasPack, PACKS, packFor } from './packs.js';

/** The language of a text that is in none that can be told. */
export const UNKNOWN_LANGUAGE = 'und';

const ALL = Object.values(PACKS).map(({ documents }) => documents);
const setOf = memoized((list) => new Set(list.split(/\s+/)));

const namesOf = memoized((kind) => new Set(ALL.flatMap(({ columns }) => columns[kind as ColumnKind].split(', '))));
type ColumnKind = keyof DocumentWords['columns'];

/** Whether a table's header or label, in any language that has a pack, is one of the usual ones of this kind. */
export function isColumnOf(kind: ColumnKind, label: string): boolean {
  return namesOf(kind).has(label.toLowerCase().replace(/\P{L}+$/u, ''));
}

function inAnyPack(sign: 'addressesAgent' | 'instructsAgent'): (text: string) => boolean {
  const pattern = anyOf(...ALL.map((words) => words[sign]));
  return (text) => pattern.test(text);
}

export const addressesAgent = inAnyPack('addressesAgent');
export const instructsAgent = inAnyPack('instructsAgent');

/** Undefined for a language without a pack. */
export function documentWordsFor(language: string): DocumentWords | undefined {
  return hasPack(language) ? packFor(language).documents : undefined;
}

/** How many of the words are among the language's commonest, from 0 to 1. */
export function shareOfCommon(words: string[], language: string): number {
  return words.filter((word) => setOf(documentWordsFor(language)?.common ?? '').has(word)).length / (words.length || 1);
}

/**
 * The language of some sentences, where they show it. The detector knows only some languages and names the nearest, so
 * a text must also have the commonest words of the one that is named.
 */
export function languageOfProse(text: string, hint: string): string | undefined {
  const words = wordsOf(text).filter((word) => /\p{L}/u.test(word));
  const shareOf = (language: string): number => shareOfCommon(words, language);
  const [best = hint] = [languageOf(hint), ...Object.keys(PACKS)].sort((a, b) => shareOf(b) - shareOf(a));
  const isLatin = words.filter((word) => /\p{sc=Latin}/u.test(word)).length * 2 >= words.length;
  if (isLatin && shareOf(best) >= 0.2) return best;
  const detected = detectLanguage(text);
  if (!isLatin) return hasPack(detected) && !packFor(detected).isNonLatin ? UNKNOWN_LANGUAGE : detected;
  const isLong = words.length >= 20 && (text.match(/\p{Ll}{3}[.!?](\s|$)/gu)?.length ?? 0) >= 2;
  if (!hasPack(detected) && (isLong || (words.length >= 8 && /[^\P{L}a-z]/iu.test(text)))) return detected;
  if (shareOf(best) >= 0.08) return best;
  return isLong && shareOf(best) < 0.02 ? UNKNOWN_LANGUAGE : undefined;
}

/** A table has labels, and hardly a common word. `hint` settles a text too short to tell. */
export function languageOfLabels(text: string, hint: string): string {
  const words = [...new Set(wordsOf(text))].filter((word) => /\p{L}/u.test(word));
  const detected = detectLanguage(text);
  const nounsOf = (language: string): number =>
    words.filter((word) => documentWordsFor(language)?.valueNoun.test(word)).length;
  const likely = [...(packFor(hint).isNonLatin ? [] : [languageOf(hint)]), detected];
  const [best = detected] = [...likely, ...Object.keys(PACKS)].sort((a, b) => nounsOf(b) - nounsOf(a));
  return nounsOf(best) > 0 || words.length < 12 ? best : detected;
}

const NUMBER = String.raw`\d+(?:[.,]\d+|[ \u00a0\u202f]\d{3}(?!\d))*`;
const FIGURE = new RegExp(String.raw`(\p{Sc} ?)?${NUMBER}(?: ?[-–~〜] ?${NUMBER})?( ?\p{Sc})?`, 'u');

/** The sentence as a question for its one figure, with the words left in place. Undefined where that would not do. */
export function askForFigure(sentence: string, language: string): string | undefined {
  const { asking, persons, asQuestion } = documentWordsFor(language) ?? {};
  const marked = withPlainDigits(sentence).replace(FIGURE, (_, before, after) => ((before ?? after) ? '¤' : '#'));
  const found = asking?.find(([figure]) => figure.test(marked));
  if (!found || !asQuestion?.[0].test(marked) || persons?.test(sentence) || /\d|[#¤].*[,，،]/.test(marked))
    return undefined;
  return marked.replace(...found).replace(...asQuestion);
}
