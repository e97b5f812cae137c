import { memoized } from '../base/memo.js';
import { stemsOf } from '../base/words.js';
import type { WordLists } from './pack.js';
import { words as english } from './packs/en/words.js';
import { packFor } from './packs.js';

export const wordsFor: (locale: string) => WordLists = memoized((locale) => ({ ...english, ...packFor(locale).words }));

/** The stems of a word list. */
export const stemSet: (list: string) => ReadonlySet<string> = memoized((list) => new Set(stemsOf(list)));

export function hasWordOf(text: string, list: string): boolean {
  return stemsOf(text).some((word) => stemSet(list).has(word));
}

/** The stems that carry meaning. Names in a schema are taken to be English. */
export function contentStems(text: string, locale = 'en'): string[] {
  const stop = stemSet(wordsFor(locale).stop);
  return stemsOf(text).filter((word) => (word.length > 2 || /[^a-z]/.test(word)) && !stop.has(word));
}
