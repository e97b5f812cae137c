import { closest, distance } from 'fastest-levenshtein';
import { memoized } from './memo.js';

/** Lower-case words of a name or a sentence. Each Chinese or Japanese character counts as a word. */
export function wordsOf(text: string): string[] {
  const spaced = text
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]/gu, ' $& ');
  return spaced.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** The words of a field's name, joined by spaces. */
export const nameInWords: (name: string) => string = memoized((name) => wordsOf(name).join(' '));

/** `days_since_delivery` and `daysSinceDelivery` both give "days since delivery". */
export function humanize(name: string): string {
  const isIdentifier = /^[\p{L}_][\p{L}\p{N}_]*$/u.test(name) && /_|\p{Ll}\p{Lu}/u.test(name);
  return isIdentifier ? nameInWords(name) : name;
}

export function withoutAccents(text: string): string {
  return text.normalize('NFKD').replace(/[\u0300-\u036f]/g, '');
}

/** Drops the commonest endings, so that "recipients" meets "recipient". */
export function stem(word: string): string {
  return word.length > 3 ? word.replace(/(?<=...)(ies|es|ed|ing|y|e|(?<!s)s)$/, '').replace(/(.)\1$/, '$1') : word;
}

export function stemsOf(text: string): string[] {
  return wordsOf(text).map(stem);
}

const stemsOfPhrase: (phrase: string) => readonly string[] = memoized(stemsOf);

/** Where the phrase's words stand in a row among `stems`, or -1. */
export function findPhrase(stems: readonly string[], phrase: string): number {
  const wanted = stemsOfPhrase(phrase);
  if (wanted.length === 0) return -1;
  return stems.findIndex((_, start) => wanted.every((word, offset) => stems[start + offset] === word));
}

export function hasPhrase(text: string, phrase: string): boolean {
  return findPhrase(stemsOf(text), phrase) >= 0;
}

/** `; try "expect"` for a name that is close to a known one, else the known names. */
export function suggest(name: string, known: readonly string[]): string {
  if (known.length === 0) return '';
  const nearest = closest(name, known);
  const isClose = distance(name, nearest) <= Math.max(2, name.length / 3);
  const guess = isClose ? nearest : known.find((other) => other.includes(name) || name.includes(other));
  if (guess !== undefined) return `; try ${JSON.stringify(guess)}`;
  return `; use one of ${known.slice(0, 12).join(', ')}${known.length > 12 ? ', ...' : ''}`;
}

/** The known name that `written` is, but for its letter case, its separators and one wrong, lost, added or swapped letter. */
export function oneSlipFrom(written: string, known: readonly string[]): string | undefined {
  const bare = (name: string): string => name.toLowerCase().replace(/[-_\s]/g, '');
  const plain = bare(written);
  const swaps = [...plain.slice(1)].map((next, at) => plain.slice(0, at) + next + plain[at] + plain.slice(at + 2));
  return (
    known.find((name) => bare(name) === plain) ??
    known.find((name) => distance(bare(name), plain) === 1 || swaps.includes(bare(name)))
  );
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** At most `limit` characters, ending with a whole sentence or else a whole word where it can. */
export function shorten(text: string, limit: number): string {
  const characters = [...text];
  if (characters.length <= limit) return text;
  const head = characters.slice(0, limit + 1).join('');
  const cut = /^.+(?:[.!?](?=\s)|[。！？](?=.))/su.exec(head)?.[0] ?? /^.*\S(?=\s)/su.exec(head)?.[0];
  return cut ?? characters.slice(0, limit).join('');
}

/** The share of two sets' members that are in both. */
export function overlap<T>(a: ReadonlySet<T>, b: ReadonlySet<T>): number {
  const shared = [...a].filter((member) => b.has(member)).length;
  return shared / (a.size + b.size - shared || 1);
}
