import type { Json } from '../../base/json.js';
import { hasPhrase, humanize, withoutAccents, wordsOf } from '../../base/words.js';
import type { Field } from '../../schema/field.js';
import { choicesOf } from '../read-back.js';
import type { FieldStatement } from '../statements.js';
import { keyWordsOf, newWordsOf, shareOf } from './key-words.js';
import type { NoteWriter } from './note-writer.js';

/** "nem = base metal" in a description. */
const LEGEND = /([\p{L}\p{N}_-]+)['"]? = ([^,;.()=]+)/gu;

/** What a customer calls a listed value that is a code, if its field's description explains it. */
export function meaningOf({ description = '' }: Field, value: Json): string | undefined {
  return [...description.matchAll(LEGEND)].find(([, code]) => code === value)?.[2]?.trim();
}

/** A schema writes `creme_brulee` and `raeumung`, and a small model copies that. The suite's sentences have the real spelling. */
export function spelledAsIn(value: string, wording: string): string {
  const words = wordsOf(wording);
  const spellings = (word: string): string[] => [word, word.replace(/[äöü]/g, '$&e')].map(withoutAccents);
  return value.replace(/\p{L}+/gu, (plain) =>
    words.includes(plain) ? plain : (words.find((word) => spellings(word).includes(plain)) ?? plain),
  );
}

/** The fact of which a note on the line names another value, as "the wheelchair" does of `aid: crutches`. */
export function contradictedBy(note: string, line: string, { listed, locale }: NoteWriter): FieldStatement | undefined {
  const added = newWordsOf(note, [line, ...listed.map(({ value }) => value)].join(' '), locale);
  const isNamed = (value: Json): boolean =>
    hasPhrase(withoutAccents(note), withoutAccents(humanize(String(value)))) &&
    shareOf(added, String(value), locale) > 0;
  return listed.find(({ field }) => choicesOf(field)?.some(isNamed));
}

/** For a case with `part: tap`, "We repay a burst pipe" becomes "We repay a tap". */
export function withOwnValue(text: string, { field, value }: FieldStatement, locale: string): string {
  const rivals = keyWordsOf((choicesOf(field) ?? []).filter((one) => one !== value).join(' '), locale);
  const isRival = (word: string): boolean => shareOf(rivals, word, locale) > 0;
  const words = text.split(' ');
  return words
    .filter((word, index) => !isRival(word) || !isRival(words[index + 1] ?? ''))
    .map((word) => (isRival(word) ? word.replace(/\p{L}+(?=\P{L}*$)/u, () => humanize(String(value))) : word))
    .join(' ');
}
