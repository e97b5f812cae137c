import { getOwn, isObject, type Json } from '../base/json.js';
import { pairUp } from '../base/pair-up.js';
import { wordsOf } from '../base/words.js';
import { isDenial } from '../languages/answer-words.js';
import { contentStems } from '../languages/word-lists.js';
import { sameValue } from './same-value.js';
import type { ValueKinds } from './standards.js';

/** `reordered` is for a list of which nothing says whether it is a set, and `reworded` for text that only a judge can compare. */
export type Likeness = 'same' | 'reordered' | 'reworded' | 'different';

export interface Comparing {
  kinds?: ValueKinds;
  /** For a call that no rule computed: an object may have more, letter case does not count, and text may be reworded. */
  isLoose?: boolean;
  /** For free text. Without it, text is compared letter for letter. */
  language?: string;
}

export const SAY_IF_SET = "if the order does not count, give the list uniqueItems in the tool's schema";

const WORST_FIRST: Likeness[] = ['different', 'reworded', 'reordered'];

export function worstOf(likenesses: Likeness[]): Likeness {
  return WORST_FIRST.find((one) => likenesses.includes(one)) ?? 'same';
}

/** `place` is the value's name in `kinds`. */
export function likenessOf(expected: Json, actual: Json | undefined, place: string, how: Comparing): Likeness {
  if (sameValue(expected, actual, how.isLoose)) return 'same';
  const kind = getOwn(how.kinds, place);
  if (typeof expected === 'string' && typeof actual === 'string') {
    return kind === 'exact' || how.language === undefined ? 'different' : likenessOfTexts(expected, actual, how);
  }
  if (Array.isArray(expected) && Array.isArray(actual) && expected.length === actual.length) {
    const ofItem = (ours: Json, theirs: Json | undefined): Likeness => likenessOf(ours, theirs, `${place}[]`, how);
    const inOrder = worstOf(expected.map((item, index) => ofItem(item, actual[index])));
    if (inOrder === 'same' || kind === 'exact') return inOrder;
    if (pairUp(expected, actual, (ours, theirs) => ofItem(ours, theirs) === 'same').includes(undefined)) return inOrder;
    return kind === 'set' ? 'same' : 'reordered';
  }
  if (!isObject(expected) || !isObject(actual)) return 'different';
  if (!how.isLoose && Object.keys(expected).length !== Object.keys(actual).length) return 'different';
  return worstOf(
    Object.entries(expected).map(([key, member]) => likenessOf(member, getOwn(actual, key), `${place}.${key}`, how)),
  );
}

/** One word, a name or an address is a value. Several words, some in lower case, are the agent's to choose. */
function likenessOfTexts(expected: string, actual: string, { language, isLoose }: Comparing): Likeness {
  const parts = expected.trim().split(/\s+/);
  if (parts.length < 2 || !parts.some((part) => /^\p{Ll}+\W?$/u.test(part))) return 'different';
  const given = wordsOf(actual);
  const namesAndFigures = parts.filter((part, index) => /\d/.test(part) || (index > 0 && /^\p{Lu}./u.test(part)));
  if (!wordsOf(namesAndFigures.join(' ')).every((word) => given.includes(word))) return 'different';

  const [ours = [], theirs = []] = [expected, actual].map((text) => contentStems(text, language));
  const denies = (text: string): boolean => wordsOf(text).some(isDenial);
  const keepsAll =
    ours.length > 0 && ours.every((stem) => theirs.includes(stem)) && denies(expected) === denies(actual);
  if (keepsAll && (isLoose || theirs.every((stem) => ours.includes(stem)))) return 'same';
  return isLoose && ours.some((stem) => theirs.includes(stem)) ? 'reworded' : 'different';
}
