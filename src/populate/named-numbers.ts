import { stemsOf } from '../base/words.js';
import { numberReadings } from '../files/number-spelling.js';
import { isPlainlyEnglish, languageOf } from '../languages/language.js';

const WORDS_BEFORE = 2;
/** A name does not reach over these. */
const CLAUSE_END = /[,;!?\n]|\.\s/;

/** The numbers of a text that stand beside one of `names`, which are stems, each with the one that it belongs to. */
export function namedNumbersIn(text: string, names: string[], language: string): { word: string; value: number }[] {
  const own = isPlainlyEnglish(text) ? 'en' : language;
  const hasComma = (1.5).toLocaleString(own).includes(',');
  // In English, "order 5 200 kg" is two numbers.
  const space = languageOf(own) === 'en' ? String.raw`[\u00a0\u202f]` : String.raw`[ \u00a0\u202f'’]`;
  const digits = String.raw`(?:\d{1,3}(?:${space}\d{3}(?!\d))+|\d+)(?:[.,]\d+)*`;
  const parts = text.split(new RegExp(String.raw`(?<![\w.,-])(${digits})(?![\w-]|[.,]\d)`));
  const found: { word: string; value: number }[] = [];
  let isFirstWordTaken = false;
  for (let index = 1; index < parts.length; index += 2) {
    const [before = '', written = '', after = ''] = parts.slice(index - 1, index + 2);
    const clauses = before.split(CLAUSE_END);
    const [following = '', ...later] = after.split(CLAUSE_END);
    const [next = '', ...beyond] = stemsOf(following);
    // "The total, 340, was paid" sets the number apart from its name.
    const isApart = next === '' && /, $/.test(before);
    const free = stemsOf(clauses.at(isApart ? -2 : -1) ?? '').slice(isFirstWordTaken && clauses.length === 1 ? 1 : 0);
    const [last = '', ...further] = free.slice(-WORDS_BEFORE).reverse();
    // "Weight 12 age 3" puts each name first. "The order 45 days ago" does not.
    const leadsNextNumber = later.length + beyond.length === 0 && index + 2 < parts.length;
    const order = leadsNextNumber || /[:=]\s*$/.test(before) ? [last, next] : [next, last];
    const word: string | undefined = [...order, ...further].find((one) => names.includes(one));
    isFirstWordTaken = word === next && word !== last;
    const { point, comma } = numberReadings(written);
    const value = hasComma ? (comma ?? point) : (point ?? comma);
    if (word !== undefined && value !== undefined) found.push({ word, value: Number(value) });
  }
  return found;
}
