import { zeroOf } from '../../../base/digits.js';
import { wordsOf } from '../../../base/words.js';
import type { Fact } from '../../../documents/corpus.js';
import { isDenial } from '../../../languages/answer-words.js';
import { hasLowerBound } from '../../../languages/lower-bounds.js';
import { hasQuantity, isLabelled, valuePart } from './fact-traits.js';

const FIGURE = /(?<![\p{sc=Latin}\d.,]|\p{L}-)\d+(?:[.,]\d+)*/gu;
/** What stands between the two ends of a range: a dash, or a short word or two, as in "below 13 or over 24". */
const RANGE = /^\s?(?:[-–~〜]|\p{L}{1,3}(?: \p{L}{1,5})?)\s?\p{Sc}?$/u;

interface Figure {
  /** In the digits 0 to 9. */
  digits: string;
  index: number;
}

export function figuresOf(fact: Fact): Figure[] {
  const text = valuePart(fact);
  const found = [...text.matchAll(FIGURE)];
  return (found.length > 0 ? found : [...text.matchAll(/\d+/g)]).map(({ 0: digits, index }) => ({ digits, index }));
}

/** The text with something else at each place where the fact states the figure. */
function replacing(fact: Fact, figure: Figure | undefined, other: string): string {
  return figuresOf(fact)
    .filter(({ digits }) => digits === figure?.digits)
    .reduceRight(
      (text, { digits, index }) => text.slice(0, index) + other + text.slice(index + digits.length),
      fact.text,
    );
}

export const withGap = (fact: Fact, gap = '___'): string => replacing(fact, figuresOf(fact)[0], gap);

/** If orders of 10 or more ship free, so do those of 30 or more. And a bare figure in a sentence may be a section's. */
export const canBeFalsified = (fact: Fact): boolean =>
  (hasQuantity(fact) || isLabelled(fact)) && !hasLowerBound(valuePart(fact)) && !deniesFigure(fact);

/** What does not cost 500 need not cost 700 either. */
function deniesFigure(fact: Fact): boolean {
  const lead = valuePart(fact).slice(0, figuresOf(fact)[0]?.index).split(/[,;:]/).at(-1) ?? '';
  return /n['’]t\b/.test(lead) || wordsOf(lead).some(isDenial);
}

/** The fact, made false by another figure of its kind, in the same script. A range gets a higher end, so it stays one. */
export function falsified(fact: Fact): string {
  const figures = figuresOf(fact);
  const [first, second] = figures;
  if (!first) return fact.text;
  const isRange = second !== undefined && RANGE.test(fact.text.slice(first.index + first.digits.length, second.index));
  const figure = isRange ? second : first;
  const [before, after] = [fact.text.slice(0, figure.index), fact.text.slice(figure.index + figure.digits.length)];
  const others = otherFigures(figure.digits, before, after);
  const other = others.find((one) => !figures.some(({ digits }) => digits === one)) ?? `1${figure.digits}`;
  const zero = zeroOf(fact.text.charAt(figure.index));
  // The marks between the digits stay as the document has them.
  const written = fact.text.slice(figure.index, figure.index + figure.digits.length).match(/\P{Nd}/gu) ?? [];
  return replacing(
    fact,
    figure,
    other.replace(/./g, (one) => (/\d/.test(one) ? String.fromCharCode(zero + Number(one)) : (written.shift() ?? one))),
  );
}

/** Higher where it can be, since "up to 20 kg" is true in a way when the limit is 23. */
function otherFigures(digits: string, before: string, after: string): string[] {
  const value = /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
  const isMoney = /\p{Sc} ?$/u.test(before) || /^ ?\p{Sc}/u.test(after);
  if (/^ ?[%％٪]/.test(after) && value >= 70 && value <= 100) return [value - 30, value - 20].map(String);
  // It may be an hour or a day of the month, and a year must stay near.
  const isDayOrHour = value >= 8 && value <= 31 && /^([:.]|\s?[時时日号]|\s?[ap]m\b| \p{Lu})/u.test(after);
  if (!isMoney && (isDayOrHour || (value > 1900 && value < 2100))) {
    const steps = isDayOrHour && (value > 21 || (value > 10 && value < 13)) ? [-2, -3] : [2, 1];
    return steps.map((step) => String(value + step));
  }
  const leading = Number(/[1-9]/.exec(digits)?.[0] ?? 0);
  if (leading === 0) return [digits.replace('0', '5')];
  const steps = leading > 7 && digits.startsWith('0') ? [-3, -2] : [2, 3];
  return steps.map((step) => digits.replace(/[1-9]/, String(leading + step)));
}
