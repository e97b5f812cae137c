import { isNear, roundDecimal } from '../base/decimal.js';
import { withPlainDigits } from '../base/digits.js';
import { memoized } from '../base/memo.js';
import { wordsOf } from '../base/words.js';
import { languageOf } from '../languages/language.js';
import { packFor } from '../languages/packs.js';

/** A comment is not shown, struck-out text does not hold, and nobody reads an amount out of a link's address. */
const UNSAID = /<!--[\s\S]*?(?:-->|$)|~~[^~]*~~|<(?:del|s)>[^<]*/g;
const ADDRESS = /\]\([^()\s]*\)|(?:https?:\/\/|www\.)[!-~]+/g;

/** Whether a reply holds the whole value: a number in any usual spelling, or exact text. */
export function isSaid(value: string | number, reply: string, language: string): boolean {
  const shown = reply.replace(UNSAID, ' ');
  if (typeof value === 'string') return holdsText(plain(shown), plain(value).trim());
  const text = withPlainDigits(
    shown
      .replace(ADDRESS, ' ')
      .replaceAll('**', '')
      .replace(/[\u00a0\u2009\u202f]/g, ' '),
  );
  return [...numbersIn(text, language), ...numbersInWords(text, language)].some((one) => isNear(one, value));
}

/** Line breaks, curly quotes and Markdown's emphasis change no word. */
function plain(text: string): string {
  return text.normalize('NFKC').replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[*`]/g, '').replace(/\s+/g, ' ');
}

const SPACED = String.raw`(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Hangul}ー])[\p{L}\p{N}]`;
const [STARTS_WORD, ENDS_WORD] = [new RegExp(`^${SPACED}`, 'u'), new RegExp(`${SPACED}$`, 'u')];

/** A sentence may start in lower case in the middle of another, but a word may not be part of a longer one. */
function holdsText(reply: string, value: string): boolean {
  const [first = '', rest] = [value[0], value.slice(1)];
  const spellings = /^\p{L}[\p{Ll} ]/u.test(value) ? [first.toLowerCase() + rest, first.toUpperCase() + rest] : [value];
  const joins = (left: string, right: string): boolean =>
    (ENDS_WORD.test(left) && STARTS_WORD.test(right)) || /\d[.,]?\0[.,]?\d/.test(`${left}\0${right}`);
  return spellings.some((spelling) => {
    for (let at = reply.indexOf(spelling); at >= 0; at = reply.indexOf(spelling, at + 1)) {
      const end = at + spelling.length;
      if (!joins(reply.slice(Math.max(0, at - 2), at), spelling) && !joins(spelling, reply.slice(end, end + 2)))
        return true;
    }
    return false;
  });
}

/** Dates, clock times and ids hold digits, but no quantity. Three capitals before a number are a currency's code. */
const NO_QUANTITY =
  /\d{4}-\d\d-\d\d\S*|\b\d{1,2}([./])\d{1,2}\1\d{2,4}\b|\b\d{1,2}:\d\d(?::\d\d)?|\b(?!(?:[A-Z]{3}|Rs|kr|R)[1-9])[A-Za-z]+[-_]?\d[\w-]*/g;
const PHONE = /\+\d(?:[ ()/-]{0,2}\d){8,}/g;
const GROUPED = String.raw`[1-9]\d{0,2}(?:[ '’]\d{3}(?!\d))+(?:[.,]\d+)?`;
const NUMBER = new RegExp(
  String.raw`((?<![\p{L}\p{N}%])[-−]\p{Sc}?)?(${GROUPED}|\d+(?:[.,]\d+)*|(?<![\p{L}.])\.\d+)(?=(万|(?<!\d{4})[kK]\b|M\b|bn\b| \p{L}+)?)`,
  'gu',
);

function numbersIn(text: string, language: string): number[] {
  const rest = withoutListNumbers(text).replace(NO_QUANTITY, ' ').replace(PHONE, ' ').replace(daysOf(language), ' ');
  return [...rest.matchAll(NUMBER)].flatMap(([, sign, digits = '', next = '']) => {
    const scale = (sign ? -1 : 1) * (scalesOf(language).get(next.startsWith(' ') ? next.toLowerCase() : next) ?? 1);
    return readingsOf(digits.replace(/[ '’]/g, ''), language).map((size) => roundDecimal(size * scale));
  });
}

/** The marks of a list count up from 1. */
function withoutListNumbers(text: string): string {
  let next = 1;
  return text.replace(/^[ \t]*(\d\d?)[.)] /gm, (whole, mark: string) => {
    if (mark !== '1' && Number(mark) !== next) return whole;
    next = Number(mark) + 1;
    return '';
  });
}

/** "15. Juni", "15 de junio" or "June 15". A month has its language's own capital, so "15 may be due" is no date. */
const daysOf = memoized((language: string): RegExp => {
  const monthsIn = (locale: string): string => {
    const format = new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'long', timeZone: 'UTC' });
    const parts = Array.from({ length: 12 }, (_, month) => format.formatToParts(Date.UTC(2000, month, 1))).flat();
    const names = parts.filter(({ type, value }) => type === 'month' && /^[\p{L}\p{M}]+$/u.test(value));
    return names.map(({ value }) => value).join('|') || '(?!)';
  };
  const dayFirst = String.raw`(?<![\d.,\p{Sc}])\d\d?(?:\.|st|nd|rd|th|er|º)? (?:de |of )?(?:${monthsIn(language)}|${monthsIn('en')})(?!\p{L})`;
  return new RegExp(String.raw`${dayFirst}|(?:${monthsIn('en')}) \d\d?(?!\d|[.,]\d| ?[\p{Sc}%])`, 'gu');
});

/** What "k" or "million" after a number makes of it. */
const scalesOf = memoized((language: string): Map<string, number> => {
  const named = [language, 'en'].flatMap((locale) => {
    const format = new Intl.NumberFormat(locale, { notation: 'compact', compactDisplay: 'long' });
    return [1e3, 2e3, 1e6, 2e6, 1e9, 2e9].flatMap((size): [string, number][] => {
      const [count, word] = wordsOf(format.format(size));
      return word === undefined ? [] : [[` ${word}`, size / Number(count)]];
    });
  });
  const short = {
    万: 1e4,
    k: 1e3,
    K: 1e3,
    M: 1e6,
    bn: 1e9,
    ' tsd': 1e3,
    ' mio': 1e6,
    ' mln': 1e6,
    ' mrd': 1e9,
    ' mld': 1e9,
  };
  return new Map([...named, ...Object.entries(short)]);
});

const decimalMarkOf = memoized((language: string) =>
  new Intl.NumberFormat(language).format(0.5).includes(',') ? ',' : '.',
);

/** Only "1,500" and "1.500" can be read in two ways. The suite's language decides, but any agent may write as in English. */
function readingsOf(digits: string, language: string): number[] {
  const [, whole = '', mark = '', last = ''] = /^(.*)([.,])(\d+)$/.exec(digits) ?? [];
  if (mark === '') return [Number(digits)];
  const isGrouped = (part: string): boolean => /^[1-9]\d{0,2}(?:([.,])(?:\d{2,3}\1)*\d{3})?$/.test(part);
  const [decimal, thousands] = [Number(`${whole.replace(/\D/g, '')}.${last}`), Number(digits.replace(/\D/g, ''))];
  const isDecimal = /^\d*$/.test(whole) || (isGrouped(whole) && !whole.includes(mark));
  if (!isGrouped(digits)) return isDecimal ? [decimal] : digits.split(',').map(Number);
  if (!isDecimal) return [thousands];
  if (decimalMarkOf(language) === '.') return [mark === '.' ? decimal : thousands];
  return last.endsWith('0') ? [thousands] : [decimal, thousands];
}

/** Whole numbers below a hundred, in English, where "twenty-one" is not "one", and "two hundred" is not "two". */
function numbersInWords(text: string, language: string): number[] {
  const lists = languageOf(language) === 'en' ? packFor(language).words : undefined;
  const [small, tens] = [wordsOf(lists?.smallNumbers ?? ''), wordsOf(lists?.tens ?? '')];
  if (small.length === 0) return [];
  const word = `(?:${[...tens, ...small, 'hundred', 'thousand', 'million'].join('|')})\\b`;
  const runs = text.toLowerCase().match(new RegExp(String.raw`\b${word}(?:(?:[- ]| and )${word})*`, 'g')) ?? [];
  return runs.map(wordsOf).flatMap(([first = '', second, third]) => {
    const unit = second === undefined ? 0 : small.indexOf(second);
    if (tens.includes(first)) return third === undefined && unit >= 0 ? [(tens.indexOf(first) + 2) * 10 + unit] : [];
    // "One" is too common a word to be evidence, as in "one moment".
    return second === undefined && small.includes(first) && small.indexOf(first) !== 1 ? [small.indexOf(first)] : [];
  });
}
