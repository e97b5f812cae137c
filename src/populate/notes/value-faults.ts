import { capitalize, hasPhrase, withoutAccents, wordsOf } from '../../base/words.js';
import { languageOf } from '../../languages/language.js';
import { namesDay, namesTimeUnit } from '../../languages/time-words.js';
import { hasWordOf, wordsFor } from '../../languages/word-lists.js';
import { fieldLine, valueLine } from '../prompts.js';
import { type Detail, isToday } from './detail.js';
import {
  addsDenial,
  addsWish,
  keyWordsOf,
  marksOf,
  newWordsOf,
  opensWithWordOf,
  ownedIn,
  shareOf,
} from './key-words.js';

// The ways in which a sentence can have the right value, and still not say the fact.

/** `answer` is the sentence that the model wrote with the agent's line to go by. */
export type Fault = (note: string, detail: Detail, answer: string) => boolean;

/** More new words than this in a note on a figure are a story of the model's own. */
const MAX_NEW_WORDS = 1;

/** "I didn't work 7 hours" has the figure and the words of "7 hours worked and not paid", and says the opposite. */
export function deniesValue(note: string, { isListed, line, writer }: Detail): boolean {
  return !isListed && addsDenial(note, line, writer.locale);
}

/** Having asked "How old is your cat?", the model may answer "Your cat is 3". But "I bought it in your shop" is sound. */
export function isOfOthers(note: string, { fact, shown, customers, writer }: Detail): boolean {
  const { yours, mine, ourAsYour } = wordsFor(writer.locale);
  const notOwn = `${yours} ${customers}`.split(' ');
  const firms = ourAsYour.flatMap(([our]) => `${fieldLine(fact)} ${valueLine(fact)}`.match(our) ?? []);
  // The "parent" of `single_parent` is the writer, and "my parent" is not.
  const isOthers = (word: string, index: number, words: string[]): boolean =>
    notOwn.includes(word) && (!hasPhrase(shown, word) || hasWordOf(words[index - 1] ?? '', mine));
  return wordsOf(note).filter(isOthers).length > firms.length;
}

/** "I have made 3 claims" leaves out the "last year" that they are counted in. */
export function losesLimit(note: string, { line, writer }: Detail): boolean {
  const { limits } = wordsFor(writer.locale);
  return hasWordOf(line, limits) && !hasWordOf(note, limits);
}

/** "1 person is going with me" is not "1, including the customer". */
export function losesIncluding(note: string, { line, writer }: Detail): boolean {
  const { including, alone } = wordsFor(writer.locale);
  return hasWordOf(line, including) && !hasWordOf(note, `${including} ${alone}`);
}

/** "The last day is 2 May" does not say of what. */
export function lacksField(note: string, { fact: { label, field }, writer: { locale } }: Detail): boolean {
  const share = (text: string): number => shareOf(keyWordsOf(text, locale), note, locale);
  return share(label) === 0 && share(field.description ?? '') < 0.5;
}

/** "It's PO-283" answers a question that the message does not have. */
export function isOnlyText(note: string, { isListed, fact, shown, writer: { locale } }: Detail): boolean {
  return !isListed && typeof fact.value === 'string' && newWordsOf(note, shown, locale).length === 0;
}

/** Of "What this patron has cashed out", staff would say "I have cashed out". */
export function takesOthersPlace(note: string, { fact, customers, writer: { isStaff, locale } }: Detail): boolean {
  const { description = '' } = fact.field;
  const isOfOther = isStaff && description !== '' && !hasWordOf(description, customers);
  const losesWord = shareOf(keyWordsOf(description, locale), note, locale) < 1;
  return isOfOther && losesWord && opensWithWordOf(note, wordsFor(locale).me);
}

/** Having begun its sentence without the figure, the model adds that last: "Ich möchte mitnehmen, 5 Kinder". */
export function tacksOnValue(note: string, { fact, shown }: Detail): boolean {
  const [, rest] = note.split(`, ${shown} `);
  return typeof fact.value === 'number' && rest !== undefined && !rest.includes(' ');
}

/** Nobody says "It has been missing for 0 days". */
export function countsNoDays(note: string, detail: Detail): boolean {
  return isToday(detail) && /\d/.test(note);
}

/** "I haven't noticed the loss today" does not say when it was. */
export function deniesToday(note: string, detail: Detail): boolean {
  const { locale } = detail.writer;
  return isToday(detail) && namesDay(note, 0, locale) && addsDenial(note, detail.line, locale);
}

/** A new word in place of one of the description's may have another sense: "issued on" for "printed on". Staff need none. */
export function addsWords(note: string, { fact, line, writer: { agent, isStaff, locale } }: Detail): boolean {
  if (isStaff) return newWordsOf(note, line, locale).length > 0;
  const { description } = fact.field;
  const isWhole = !description || shareOf(keyWordsOf(description, locale), note, locale) === 1;
  return newWordsOf(note, `${line} ${agent}`, locale).length > (isWhole ? MAX_NEW_WORDS : 0);
}

/** Of `rentals: 41`, the model makes "41 hours a day". An age is in years, though nothing may say so. */
export function addsUnit(note: string, { fact, line, writer: { wording, locale } }: Detail): boolean {
  const isNew = (unit: string): boolean =>
    namesTimeUnit(note, locale, [unit]) && !namesTimeUnit(`${line} ${wording}`, locale, [unit]);
  return (
    typeof fact.value === 'number' && fact.value !== 0 && wording !== '' && ['hour', 'day', 'week', 'month'].some(isNew)
  );
}

/** Where a spec speaks of "15 rentals", `rentals: 45` is no "rental fee of 45". */
export function countsOtherThing(note: string, { fact, writer: { wording, locale } }: Detail): boolean {
  const [name, ...more] = keyWordsOf(fact.label, locale);
  const counts = (text: string): boolean =>
    wordsOf(text).some(
      (word, index, words) => /\d$/.test(word) && keyWordsOf(words[index + 1] ?? '', locale)[0] === name,
    );
  const isBare = !fact.field.description && name !== undefined && more.length === 0;
  return isBare && typeof fact.value === 'number' && fact.value > 1 && counts(wording) && !counts(note);
}

/** "I'm 3 adults" answers "How many adults are you?". "I am 30 weeks along" and "I am 180 cm" are sound. This is for English alone. */
export function countsWriter(note: string, { fact, writer: { locale } }: Detail): boolean {
  const [, counted = ''] = /^I(?:['’]m| am) \d+ (\p{L}+)\.$/u.exec(note) ?? [];
  return shareOf(keyWordsOf(counted, locale), fact.label, locale) === 1 && !namesTimeUnit(counted, locale);
}

/** "Outside the tap" has the words of "outside tap", and another sense. */
export function splitsValue(note: string, { isListed, shown, writer: { locale } }: Detail): boolean {
  // "Glace à la vanille" puts in only the links that `glace_vanille` had no room for.
  const { linksInName } = wordsFor(locale);
  const unlinked = (text: string): string =>
    wordsOf(withoutAccents(text))
      .filter((word) => !wordsOf(linksInName).includes(word))
      .join(' ');
  return isListed && !hasPhrase(unlinked(note), unlinked(shown));
}

/** Of `report_missing`, the answer makes "I'm reporting it missing". With no agent to go by, the model makes "The report is missing". */
export function makesNoun(note: string, { isListed, shown, writer: { locale } }: Detail, answer: string): boolean {
  const [first = '', second] = wordsOf(shown);
  const isNoun = (text: string): boolean =>
    wordsOf(wordsFor(locale).the).some((the) => hasPhrase(text, `${the} ${first}`));
  return isListed && second !== undefined && isNoun(note) && hasPhrase(answer, first) && !isNoun(answer);
}

/** "My visitor is named Deputy" is no `named_deputy`. German gives every noun a capital. */
export function makesName(note: string, { isListed, shown, writer: { locale, wording } }: Detail): boolean {
  const [first, last] = shown.split(' ');
  const name = `${first} ${capitalize(last ?? '')}`;
  const isNew = last !== undefined && note.includes(name) && !`${shown} ${wording}`.includes(name);
  return isListed && isNew && languageOf(locale) !== 'de';
}

/** "The whistle is whistling" has no new word only because it has nothing to say. */
export function repeatsValue(note: string, { isListed, shown, writer: { locale } }: Detail): boolean {
  const repeats = marksOf(note, locale).filter((mark) => keyWordsOf(shown, locale).includes(mark));
  return isListed && repeats.length > wordsOf(shown).length;
}

/** With no agent to go by, the model makes "I need a microwave" of one that is to be repaired. */
export function guessesWish(note: string, { line, writer }: Detail, answer: string): boolean {
  return addsWish(note, `${line} ${answer}`, writer.locale);
}

/** It also makes "My height is 40 cm" of what the answer says of "my dog". */
export function guessesOwner(note: string, { line, writer: { locale } }: Detail, answer: string): boolean {
  const { me, mine } = wordsFor(locale);
  const [opening = '', noun = ''] = wordsOf(answer);
  const thing = hasWordOf(opening, mine) ? keyWordsOf(noun, locale) : [];
  const isLeftOut = thing.length > 0 && shareOf(thing, `${line} ${note}`, locale) === 0;
  return isLeftOut && opensWithWordOf(note, `${me} ${mine}`);
}

/** In "hours between death and freezing", nothing says whose death, and the model takes it for the writer's. */
export function ownsEvent(note: string, { fact: { field }, writer: { locale } }: Detail): boolean {
  const words = wordsOf(field.description ?? '');
  const events = words.filter((_, index) => hasWordOf(words[index - 1] ?? '', wordsFor(locale).beforeEvent));
  return shareOf(ownedIn(note, locale), events.join(' '), locale) > 0;
}
