import { memoized } from '../../base/memo.js';
import { stemsOf, withoutAccents, wordsOf } from '../../base/words.js';
import { writingExamplesFor } from '../../languages/examples/writing-examples.js';
import { packFor } from '../../languages/packs.js';
import { hasWordOf, stemSet, wordsFor } from '../../languages/word-lists.js';
import { SAME_START } from '../second-look.js';

const startOf = (stem: string): string => withoutAccents(stem).slice(0, SAME_START);

/** All the words but the figures, each in a form that its other forms share. */
export function startsOf(text: string): string[] {
  return stemsOf(text)
    .filter((stem) => !/\d/.test(stem))
    .map(startOf);
}

export const DENIAL = '¬';

/** The text word by word: the start of a key word, `DENIAL`, or '' for a word that says little. */
export function marksOf(text: string, locale: string): string[] {
  const { negations, stop } = wordsFor(locale);
  // Without a list of such words, the short ones are taken for articles and pronouns.
  const shortest = packFor(locale).words?.stop ? 3 : 4;
  return stemsOf(text.replace(/\p{L}+n['’]t\b/giu, 'not')).map((word) => {
    if (stemSet(negations).has(word)) return DENIAL;
    return word.length < shortest || /\d/.test(word) || stemSet(stop).has(word) ? '' : startOf(word);
  });
}

export function keyWordsOf(text: string, locale: string): string[] {
  return [...new Set(marksOf(text, locale))].filter((mark) => mark !== '' && mark !== DENIAL);
}

/** How many of the key words the text has, from 0 to 1. */
export function shareOf(keys: string[], text: string, locale: string): number {
  const own = keyWordsOf(text, locale);
  return keys.filter((key) => own.includes(key)).length / (keys.length || 1);
}

export function opensWithWordOf(text: string, list: string): boolean {
  return hasWordOf(wordsOf(text)[0] ?? '', list);
}

/** By their stems, the French "personnes" would be "nobody". */
export function hasExactly(text: string, list: string): boolean {
  const words = wordsOf(list);
  return wordsOf(text).some((word) => words.includes(word));
}

/** The key words that follow a "my" or an "our". */
export function ownedIn(text: string, locale: string): string[] {
  return wordsOf(text).flatMap((word, index, words) =>
    hasWordOf(word, wordsFor(locale).mine) ? keyWordsOf(words[index + 1] ?? '', locale) : [],
  );
}

export function denialsIn(text: string, locale: string): number {
  return marksOf(text, locale).filter((mark) => mark === DENIAL).length;
}

export function isDenied(text: string, locale: string): boolean {
  return marksOf(text, locale).includes(DENIAL);
}

/** Whether the text has a denial that is not its source's own, as that of "days not used" is. */
export function addsDenial(text: string, source: string, locale: string): boolean {
  const deniedIn = (words: string): string[] =>
    marksOf(words, locale)
      .filter(Boolean)
      .flatMap((mark, index, marks) => (mark === DENIAL ? [marks[index + 1] ?? ''] : []));
  return deniedIn(text).some((word) => !deniedIn(source).includes(word));
}

export function addsWish(text: string, source: string, locale: string): boolean {
  const { wishes } = wordsFor(locale);
  return hasWordOf(text, wishes) && !hasWordOf(source, wishes);
}

/** What the examples' customers add to a form's line: the language's "I have" and "I would like". */
const usualWords: (locale: string) => string[] = memoized((locale) => {
  const examples = (writingExamplesFor(locale) ?? []).flatMap(({ yesOrNo, values }) => [...yesOrNo, ...values]);
  const added = examples.flatMap(([line, , sentence]) =>
    keyWordsOf(sentence, locale).filter((key) => !keyWordsOf(line, locale).includes(key)),
  );
  const { wishes, plainWords } = wordsFor(locale);
  return [...added, ...keyWordsOf(`${wishes} ${plainWords}`, locale)];
});

/** The key words of a text that are neither in its `source` nor usual in any message. */
export function newWordsOf(text: string, source: string, locale: string): string[] {
  const known = [...keyWordsOf(source, locale), ...usualWords(locale)];
  return keyWordsOf(text, locale).filter((key) => !known.includes(key));
}

/** What the examples are about: a bicycle, a piano. */
const subjectsOfExamples: (locale: string) => string[] = memoized((locale) =>
  (writingExamplesFor(locale) ?? []).flatMap(({ things }) => keyWordsOf(things, locale)),
);

/** For the "it" of "a ribbon around it", the model may borrow an example's "piano". */
export function borrowsFromExamples(text: string, source: string, locale: string): boolean {
  const own = keyWordsOf(source, locale);
  return keyWordsOf(text, locale).some((key) => subjectsOfExamples(locale).includes(key) && !own.includes(key));
}

/** With "my child" in it, a message leaves open whose age or weight it gives. */
export function addsFamily(text: string, source: string, locale: string): boolean {
  const { family } = wordsFor(locale);
  return hasWordOf(text, family) && !hasWordOf(source, `${family} ${wordsFor('en').family}`);
}

/** Each word that is `wanted` counts for a text, and each that is neither that nor `allowed` counts against it. */
export function nearestFirst(texts: string[], wanted: string, allowed: string, locale: string): string[] {
  const scoreOf = (text: string): number =>
    keyWordsOf(text, locale).filter((key) => keyWordsOf(wanted, locale).includes(key)).length -
    newWordsOf(text, `${wanted} ${allowed}`, locale).length;
  return texts.toSorted((a, b) => scoreOf(b) - scoreOf(a));
}
