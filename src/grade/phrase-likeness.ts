import { jsonEqual } from '../base/json.js';
import { nameInWords, stem, wordsOf } from '../base/words.js';
import { isDenial } from '../languages/answer-words.js';
import { languageOf } from '../languages/language.js';
import { contentStems, wordsFor } from '../languages/word-lists.js';

/** A number with its sign and decimals, or a word with the sign after it, as in "A+". */
const TOKEN = /(?<![\p{L}\p{N}])-?\d+(?:[.,]\d+)*|[\p{L}\p{M}\p{N}]+(?:[+#]+|-(?![\p{L}\p{N}]))?/gu;

/** They carry the sense of a formula or a statement in a query language. */
const OPERATOR = /[<>=≤≥≠*|]/g;
/** The name of an argument that holds the words of a search. */
const SEARCH_NAME = /\b(q|query|queries|search|keywords?|terms?|question|topic)\b/;
/** Two keywords, as in "SELECT name FROM users". */
const STATEMENT = /^[A-Z]{3,} .*\b[A-Z]{3,}\b/;

/** More words than this may ask for something else as well. */
const MAX_ADDED = 1;

const tokensOf = (text: string): string[] => text.replaceAll('\u2212', '-').match(TOKEN) ?? [];
const inLowerCase = (tokens: string[]): string[] => tokens.map((token) => token.toLowerCase());

/**
 * One word, a name or an address is a value. Several words, some in lower case, are the agent's to choose. With `isLoose`
 * it may add one to a search, which is known by its `name`. `reworded` is for texts that may or may not mean the same.
 */
export function likenessOfTexts(
  expected: string,
  actual: string,
  language: string,
  isLoose = false,
  name = '',
): 'same' | 'reworded' | 'different' {
  const parts = expected.trim().split(/\s+/);
  if (parts.length < 2 || !parts.some((part) => /^\p{Ll}+\W?$/u.test(part))) return 'different';
  const [marks, given] = [namesAndFiguresIn(expected), inLowerCase(tokensOf(actual))];
  if (!marks.every((mark) => given.includes(mark))) return 'different';

  const [ours = [], theirs = []] = [expected, actual].map((text) => contentStems(text, language));
  const denies = (text: string): boolean => wordsOf(text).some(isDenial);
  const keepsAll = ours.length > 0 && ours.every((one) => theirs.includes(one)) && denies(expected) === denies(actual);
  if (!keepsAll) return isLoose && ours.some((one) => theirs.includes(one)) ? 'reworded' : 'different';
  const added = theirs.filter((one) => !ours.includes(one));
  const masked = (text: string): string =>
    inLowerCase(tokensOf(text))
      .map((token) => (marks.includes(token) ? '' : token))
      .join();
  const isSwap = !isInOrder(marks, given) && masked(expected) === masked(actual);
  if (!isLoose && (added.length > 0 || isSwap)) return 'different';
  if (!jsonEqual(expected.match(OPERATOR), actual.match(OPERATOR))) return isLoose ? 'reworded' : 'different';

  // One more word narrows a search, but can turn a message round.
  const isSearch = isLoose && SEARCH_NAME.test(nameInWords(name)) && !STATEMENT.test(expected);
  // The words of a search come in any order. That is safe only where the small words that link them are known.
  const isOrderFree = isSearch && languageOf(language) === 'en';
  const keepsOrder = isInOrder(marks, given) && (isOrderFree || isInOrder(ours, theirs));
  const addsLittle = added.length <= (isSearch ? MAX_ADDED : 0) && !added.some((one) => /\d/.test(one));
  return keepsOrder && addsLittle && !changesLink(expected, actual, language, added) ? 'same' : 'reworded';
}

/** A lone capital, as of a door, counts as a name. */
function namesAndFiguresIn(text: string): string[] {
  // The "Fi" of "Wi-Fi" is no name of its own.
  const isName = (token: string, index: number): boolean =>
    index > 0 && token !== 'I' && /^\p{Lu}/u.test(token) && !text.includes(`-${token}`);
  return inLowerCase(tokensOf(text).filter((token, index) => /[\d+#]/.test(token) || isName(token, index)));
}

function isInOrder(wanted: string[], given: string[]): boolean {
  return given.reduce((found, word) => found + Number(word === wanted[found]), 0) === wanted.length;
}

/** Small words may come or go, but "from savings" is not "to savings", and "turn it on" is not "turn it off". */
function changesLink(expected: string, actual: string, language: string, added: string[]): boolean {
  const [ours = [], theirs = []] = [expected, actual].map((text) => linksIn(text, language));
  const hasOwn = (own: string[][], other: string[][]): boolean =>
    own.some((link) => !other.some((one) => jsonEqual(one, link)));
  return hasOwn(ours, theirs) && (added.length > 0 || hasOwn(theirs, ours));
}

/** Each small word but an article, with the telling word that comes next. */
function linksIn(text: string, language: string): string[][] {
  const { the, an } = wordsFor(language);
  const articles = wordsOf(`${the} ${an}`);
  const words = wordsOf(text).filter((word) => !articles.includes(word));
  const isTelling = (word: string): boolean => contentStems(word, language).length > 0;
  return words.flatMap((word, index) =>
    isTelling(word) ? [] : [[word, stem(words.slice(index).find(isTelling) ?? '')]],
  );
}
