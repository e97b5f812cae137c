import { stemsOf } from '../core/words.js';

export interface Mention {
  text: string;
  /** "1,500" is 1500 in English and 1.5 in German. */
  readings: number[];
  /** The stems of the nearest words, nearest first. A currency sign counts as the word "dollar". */
  before: string[];
  after: string[];
  /** It follows a capitalised word, as in "iPhone 15". */
  followsName: boolean;
}

const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const NUMBER = new RegExp(
  String.raw`(?<![\w.,:/#-])(?:\d+(?:[.,]\d+)*(?![\d:/]|[.,]\d|-\d|[a-z]*\d)|(?:${TENS.join('|')})(?:[- ](?:${SMALL.slice(1, 10).join('|')}))?\b|(?:${SMALL.join('|')})\b|an?(?= (?:week|month|year)\b))`,
  'gi',
);

/** The quantities that a text states, in digits or in English words. Ids, dates and clock times are not quantities. */
export function numbersIn(text: string): Mention[] {
  const near = (part: string): string[] => stemsOf(part.replace(/[$€£]/g, ' dollar '));
  return [...text.matchAll(NUMBER)].map(({ 0: found, index }) => ({
    text: found,
    readings: readingsOf(found.toLowerCase()),
    followsName: /[^.!?]\s\S*\p{Lu}\S+\s$/u.test(text.slice(Math.max(0, index - 30), index)),
    before: near(text.slice(Math.max(0, index - 60), index).replace(/^.*(?:[.!?;,]\s|\band\b|\d)/s, '')).reverse(),
    after: near(text.slice(index + found.length, index + 60).replace(/[.!?;,](\s.*)?$/s, '')),
  }));
}

function readingsOf(text: string): number[] {
  if (/^\d/.test(text)) {
    return [text.replaceAll(',', ''), text.replaceAll('.', '').replace(',', '.')].map(Number).filter(Number.isFinite);
  }
  if (text === 'a' || text === 'an') return [1];
  return [
    text
      .split(/[- ]/)
      .reduce((sum, word) => sum + (TENS.includes(word) ? (TENS.indexOf(word) + 2) * 10 : SMALL.indexOf(word)), 0),
  ];
}
