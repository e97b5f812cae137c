import { stem } from '../base/words.js';
import { figuresIn } from '../languages/text-signs.js';

/** A stretch of text between two marks of punctuation. */
export interface Clause {
  /** Words in lower case, figures in one spelling with their sign, and symbols such as `$` and `%` after their figure. */
  tokens: string[];
  /** The mark that ends it, or nothing. */
  end: string;
}

const NUMBER = String.raw`\d+(?:[.,]\d+|[ \u00a0\u202f]\d{3}(?!\d))*`;
/** A dash between two figures is a range, and one after a letter is a hyphen. */
const SIGN = String.raw`(?<![\p{L}\p{N}%])[-−–]`;
const FIGURE = String.raw`(?<sign>${SIGN})?(?:(?<currency>\p{Sc}) ?(?<inner>[-−])?)?(?<number>${NUMBER})`;
const SPACELESS = String.raw`[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]`;
const WORD = String.raw`${SPACELESS}|(?:(?!${SPACELESS})[\p{L}\p{M}\p{Nd}])(?:(?!${SPACELESS})[\p{L}\p{M}'])*`;
const END = String.raw`[.,;!?\n。、؟،]|:(?!\d)`;
const TOKEN = new RegExp(String.raw`${FIGURE}|(?<end>${END})|${WORD}|[\p{Sc}%‰°<>≤≥≠~±+/^]`, 'gu');

const SYMBOLS = new Map(
  Object.entries({ $: 'dollar usd', '€': 'euro eur', '£': 'gbp', '%': 'percent', per: '/' }).flatMap(
    ([symbol, names]) => names.split(' ').map((name) => [stem(name), symbol]),
  ),
);

export const isFigure = (token: string): boolean => /^-?\d/.test(token);

export function clausesOf(text: string): Clause[] {
  const clauses: Clause[] = [];
  let tokens: string[] = [];
  // Normalizing would make 451 of a 45 with a footnote's mark, and 21/2 of 2½.
  const apart = text.replace(/(?<=\d)(?=\p{No})/gu, ' ^ ');
  for (const match of apart.normalize('NFKC').toLowerCase().replaceAll('’', "'").matchAll(TOKEN)) {
    const { sign, currency, inner, number, end } = match.groups as Record<string, string | undefined>;
    if (end !== undefined) {
      if (tokens.length > 0) clauses.push({ tokens, end });
      tokens = [];
    } else if (number !== undefined) {
      tokens.push(`${sign || inner ? '-' : ''}${figuresIn(number)[0]?.replace(/^0+(?=\d)/, '')}`);
      if (currency) tokens.push(currency);
    } else tokens.push(SYMBOLS.get(stem(match[0])) ?? match[0]);
  }
  return tokens.length > 0 ? [...clauses, { tokens, end: '' }] : clauses;
}
