import { stemsOf, wordsOf } from '../base/words.js';
import type { WordLists } from '../languages/pack.js';

export interface Mention {
  text: string;
  /** "1,500" is 1500 in English and 1.5 in German. */
  readings: number[];
  /** The stems of the nearest words, nearest first. A currency sign counts as a currency's name. */
  before: string[];
  after: string[];
  /** It follows a capitalised word, as in "iPhone 15". */
  followsName: boolean;
}

const DIGITS = String.raw`\d+(?:[.,]\d+)*(?![\d:/]|[.,]\d|-\d|[a-z]*\d)`;

/** The quantities that a text states, in digits or in words. Ids, dates and clock times are not quantities. */
export function numbersIn(text: string, lists: WordLists): Mention[] {
  const [small, tens] = [wordsOf(lists.smallNumbers), wordsOf(lists.tens)];
  const inWords = String.raw`(?:${tens.join('|')})(?:[- ](?:${small.slice(1, 10).join('|')}))?\b|(?:${small.join('|')})\b`;
  const number = new RegExp(String.raw`(?<![\w.,:/#-])(?:${DIGITS}|${inWords}|${lists.articleAsOne.source})`, 'gi');
  const earlierClauses = new RegExp(String.raw`^.*(?:[.!?;,]\s|\b${lists.and}\b|\d)`, 's');
  const near = (part: string): string[] => stemsOf(part.replace(/[$€£]/g, ` ${wordsOf(lists.currencies)[0]} `));
  return [...text.matchAll(number)].map(({ 0: found, index }) => ({
    text: found,
    readings: readingsOf(found.toLowerCase(), small, tens),
    followsName: /[^.!?]\s\S*\p{Lu}\S+\s$/u.test(text.slice(Math.max(0, index - 30), index)),
    before: near(text.slice(Math.max(0, index - 60), index).replace(earlierClauses, '')).reverse(),
    after: near(text.slice(index + found.length, index + 60).replace(/[.!?;,](\s.*)?$/s, '')),
  }));
}

function readingsOf(text: string, small: string[], tens: string[]): number[] {
  if (/^\d/.test(text)) {
    return [text.replaceAll(',', ''), text.replaceAll('.', '').replace(',', '.')].map(Number).filter(Number.isFinite);
  }
  const worth = (word: string): number => {
    if (tens.includes(word)) return (tens.indexOf(word) + 2) * 10;
    // What is neither is an article.
    return small.includes(word) ? small.indexOf(word) : 1;
  };
  return [text.split(/[- ]/).reduce((sum, word) => sum + worth(word), 0)];
}
