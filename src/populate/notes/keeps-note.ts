import { hasPhrase, stemsOf, wordsOf } from '../../base/words.js';
import { figuresIn } from '../../languages/text-signs.js';
import { addsNearDay } from '../../languages/time-words.js';
import { hasWordOf, stemSet, wordsFor } from '../../languages/word-lists.js';
import { isMoment, textAgreement } from '../compare-reading.js';
import { CLAUSE_END, sentencesIn } from '../message-parts.js';
import { fieldLine } from '../prompts.js';
import { withDigits } from './counts.js';
import type { Note } from './fact-note.js';
import {
  addsWish,
  DENIAL,
  denialsIn,
  isDenied,
  keyWordsOf,
  marksOf,
  newWordsOf,
  ownedIn,
  shareOf,
  startsOf,
} from './key-words.js';
import { losesEvery } from './whom-it-is-of.js';

const MIN_SHARE = 0.6;
/** A number with fewer of its words than the share above must also be found by a reader. */
const MIN_SHARE_BESIDE_NUMBER = 0.5;
/** A denial reaches this many words ahead, as in "not have the receipts", and one back. */
const REACH = 3;
const MAX_ARTICLE_LENGTH = 3;
/** So many key words or figures after "since" say since when. */
const WORDS_OF_LIMIT = 2;
const YEAR = /\b\d{4}\b/;

// These checks are strict, since the notes can stand in for a message that fails them.

/** Whether a message stays so near a note that it says the same. `rest` is the text of the other notes. */
export function keepsNote(written: string, note: Note, rest: string, locale: string): boolean {
  const message = withDigits(written, note.fact.value, locale);
  const keys = keysOf(note, rest, locale);
  // "I have paid the interest" has most words of "I can pay the interest", and says another thing. So does "I paid
  // you £90" beside "I paid the plumber £90". A figure with its unit needs only the words of its name.
  const isNumber = typeof note.fact.value === 'number';
  const words = isNumber && hasMeasure(message, note) ? note.fact.label : fieldLine(note.fact);
  const named = note.opposite !== undefined || isNumber ? keyWordsOf(words, locale) : [];
  const core = keyWordsOf(predicateOf(note, locale), locale).filter((key) => named.includes(key));
  // The model's own words in a yes or a no stand for some of the schema's.
  const reworded = note.opposite === undefined ? [] : newWordsOf(predicateOf(note, locale), words, locale);
  if (without([...core, ...reworded], keyWordsOf(message, locale)).length > 0) return false;
  if (note.opposite !== undefined && changesEnding(message, note.text, core, locale)) return false;
  return sentencesIn(message, locale).some((sentence) => {
    if (!isNear(sentence, note, keys, locale) && !hasMeasure(sentence, note)) return false;
    if (hasOtherSubject(sentence, note, keys, locale) || changesOwner(sentence, note.text, rest, locale)) return false;
    if (losesLimit(sentence, note.text, locale) || losesWhoCounts(sentence, note.text, locale)) return false;
    const clause = clauseOf(sentence, note, keys, locale);
    if (deniesNear(clause, keys, locale) !== deniesNear(note.text, keys, locale)) return false;
    if (!sentence.includes('?') && changesSpeaker(clause, note.text, locale)) return false;
    if (note.opposite === undefined) return hasValue(sentence, note, keys, locale);
    return takesSide(sentence, clause, note, rest, locale) && !makesWish(clause, note.text, keys, locale);
  });
}

/** Whether code alone can't tell that the message gives the note's number. */
export function needsReader(message: string, note: Note, rest: string, locale: string): boolean {
  const keys = keysOf(note, rest, locale);
  const isFar = sentencesIn(message, locale).every((sentence) => shareOf(keys, sentence, locale) < MIN_SHARE);
  return typeof note.fact.value === 'number' && isFar;
}

/** An ending says who did it, and when: "llamé" is not "llamó". */
function changesEnding(message: string, note: string, keys: string[], locale: string): boolean {
  return without(wordsOf(note), wordsOf(message)).some((word) => shareOf(keys, word, locale) > 0);
}

/** "You weigh 30 kg" has the words of "I weigh 30 kg", in the agent's mouth. */
function changesSpeaker(clause: string, note: string, locale: string): boolean {
  const [opening = ''] = without(wordsOf(clause), wordsFor(locale).links.split(' '));
  return wordsFor(locale).addressed.split(' ').includes(opening) && !wordsOf(note).includes(opening);
}

/** "I need no instrument" is not "I have no instrument". */
function makesWish(clause: string, note: string, keys: string[], locale: string): boolean {
  const words = wordsOf(clause);
  const first = words.findIndex((word) => shareOf(keys, word, locale) > 0);
  return first > 0 && addsWish(words.slice(Math.max(0, first - REACH), first).join(' '), note, locale);
}

/** "My brother" is not "a brother of my child". */
function changesOwner(sentence: string, note: string, rest: string, locale: string): boolean {
  const added = without(ownedIn(sentence, locale), ownedIn(`${note} ${rest}`, locale));
  return ownedIn(note, locale).length > 0 && shareOf(added, note, locale) > 0;
}

/** "Since then" is not "since my last visit", and "3 claims" are not "3 claims in the last 2 years". */
function losesLimit(sentence: string, note: string, locale: string): boolean {
  return note.split(CLAUSE_END).some((clause) => {
    const words = wordsOf(clause);
    const start = words.findIndex((word) => wordsFor(locale).limits.split(' ').includes(word));
    if (start < 0) return false;
    const [opening = '', ...others] = words.slice(start);
    const named = others.filter((word) => /\d/.test(word) || keyWordsOf(word, locale).length > 0);
    const limit = [opening, ...named.slice(0, WORDS_OF_LIMIT)].join(' ');
    return without(stemsOf(limit), stemsOf(sentence)).length > 0;
  });
}

/** "We are 3" is not "We are 3, not counting the baby". */
function losesWhoCounts(sentence: string, note: string, locale: string): boolean {
  const { including } = wordsFor(locale);
  return losesEvery(sentence, note, locale) || (hasWordOf(note, including) && !hasWordOf(sentence, including));
}

function isNear(sentence: string, { fact }: Note, keys: string[], locale: string): boolean {
  const least = typeof fact.value === 'number' ? MIN_SHARE_BESIDE_NUMBER : MIN_SHARE;
  return keys.length === 0 || shareOf(keys, sentence, locale) >= least;
}

/** "My son of 10 years" has the figure and the unit of "The child is 10 years old", and little else. */
function hasMeasure(sentence: string, { text, fact }: Note): boolean {
  const own = measuresIn(text).at(-1) ?? '';
  // A short word after a figure is a unit, such as "mm", only if nothing follows it.
  const isUnit = /\p{L}{3}/u.test(own) || stemsOf(text).slice(-2).join(' ') === own;
  return typeof fact.value === 'number' && isUnit && measuresIn(sentence).includes(own);
}

/** "I have exams, which are 33 miles away" has the figure of "My home is 33 miles away", and says it of something else. */
function hasOtherSubject(sentence: string, { shown = '' }: Note, keys: string[], locale: string): boolean {
  const [opening = ''] = wordsOf(
    sentence
      .split(CLAUSE_END)
      .slice(1)
      .find((clause) => hasFigureOf(clause, shown)) ?? '',
  );
  return hasWordOf(opening, wordsFor(locale).relatives) && shareOf(keys, sentence, locale) < 1;
}

function hasFigureOf(clause: string, shown: string): boolean {
  return figuresIn(clause).some((one) => figuresIn(shown).includes(one));
}

/** Each figure with the word after it. The words among `ones` count as a 1. */
function measuresIn(text: string, ones = ''): string[] {
  return stemsOf(text)
    .map((stem) => (stemSet(ones).has(stem) ? '1' : stem))
    .flatMap((stem, index, stems) => (/^\d+$/.test(stem) ? [`${stem} ${stems[index + 1] ?? ''}`] : []));
}

/** A yes or a no without its subject: for "the child can swim", a message has "my son" or "he". */
function predicateOf({ text, opposite, fact }: Note, locale: string): string {
  const [article = '', noun = '', ...rest] = wordsOf(text);
  const isSubject =
    opposite !== undefined &&
    article.length <= MAX_ARTICLE_LENGTH &&
    wordsOf(fact.field.description ?? '')
      .join(' ')
      .startsWith(`${article} ${noun} `) &&
    keyWordsOf(rest.join(' '), locale).length > 1;
  return isSubject ? text.slice(text.toLowerCase().indexOf(noun) + noun.length) : text;
}

/** A listed value says enough by itself. The words around a figure say what it is a figure of. */
function keysOf(note: Note, rest: string, locale: string): string[] {
  const { text, opposite = text, shown = '', fact } = note;
  const [own, value] = [keyWordsOf(predicateOf(note, locale), locale), keyWordsOf(shown, locale)];
  // "SUV" is too short to be a key word, and long enough not to stand there by chance.
  const isShort = value.length === 0 && /^\p{L}{3}$/u.test(shown) && hasPhrase(text, shown);
  if (fact.field.values && (isShort || shareOf(value, text, locale) === 1)) return value;
  // Those that the other notes have too may be said elsewhere.
  const around = without(own, keyWordsOf(`${rest} ${shown}`, locale));
  // What is left may be too far from the "not" to tell a yes from a no.
  const missesDenial = [text, opposite].some(
    (side) => deniesNear(side, own, locale) && !deniesNear(side, around, locale),
  );
  return around.length > 0 && !missesDenial ? around : own;
}

/** Every word of the value counts, however short: "May", "XL". */
function hasValue(
  sentence: string,
  { text, shown = '', needsNoYear, fact: { value, field } }: Note,
  keys: string[],
  locale: string,
): boolean {
  if (value === 1 && !figuresIn(sentence).includes('1')) {
    // In many languages, any "a" is a "one". So it must count the same thing.
    const [own = [], said = []] = [text, sentence].map((words) => measuresIn(words, wordsFor(locale).ones));
    return own.some((measure) => measure.startsWith('1 ') && said.includes(measure));
  }
  // The denial of "never" has been compared already.
  if (value === 0 && figuresIn(text).length === 0) return keys.length > 0 && !addsNearDay(text, sentence, locale);
  if (typeof value === 'string' && !field.values && !isMoment(value)) {
    return textAgreement(value, sentence, []) === 'conveyed';
  }
  const figures = figuresIn(needsNoYear && !YEAR.test(sentence) ? shown.replace(YEAR, '') : shown);
  const words = startsOf(shown).filter((word) => startsOf(text).includes(word));
  return (
    figures.length + words.length + keys.length > 0 &&
    without(figures, figuresIn(sentence)).length === 0 &&
    without(words, startsOf(sentence)).length === 0
  );
}

function takesSide(
  sentence: string,
  clause: string,
  { text, opposite = '', fact }: Note,
  rest: string,
  locale: string,
): boolean {
  if (sentence.includes('?') || hasWordOf(clause, wordsFor(locale).conditionals)) return false;
  // "I have already" is most of many a note, so the words that it has from the schema are counted apart.
  const named = without(startsOf(fieldLine(fact)), startsOf(`${rest} ${wordsFor(locale).stop}`));
  const core = startsOf(text).filter((word) => word.length > 2 && named.includes(word));
  if (without(core, startsOf(sentence)).length > core.length * (1 - MIN_SHARE)) return false;
  if (isDenied(text, locale) !== isDenied(opposite, locale)) return true;
  // Both "can swim without floats" and "can't swim without floats" have a denial.
  const denials = denialsIn(text, locale);
  if (denials !== denialsIn(opposite, locale)) return denialsIn(sentence, locale) === denials;
  // "The same show" and "a different show" differ by a word, and by no denial.
  const [own, others] = [keyWordsOf(text, locale), keyWordsOf(opposite, locale)];
  return shareOf(without(own, others), sentence, locale) > 0 && shareOf(without(others, own), sentence, locale) === 0;
}

/** The part of the sentence that is nearest to the note. */
function clauseOf(sentence: string, { text, shown = '' }: Note, keys: string[], locale: string): string {
  // The "not" of "It has no stains, tears or holes" reaches past the note's own comma.
  const pairs = [...text.matchAll(/\p{L}+, (?=(\p{L}+))/gu)].map(([word, next]) => `${word}${next}`);
  const whole = pairs.reduce((said, pair) => said.replace(pair, pair.replace(',', '')), sentence);
  const [nearest = ''] = clausesIn(whole, locale).toSorted(
    (a, b) =>
      shareOf(keys, b, locale) - shareOf(keys, a, locale) ||
      Number(hasFigureOf(b, shown)) - Number(hasFigureOf(a, shown)),
  );
  return nearest;
}

/** In "I am 25 and have no licence", the denial is the second part's alone. In "no bag and coat", it is both parts'. */
function clausesIn(sentence: string, locale: string): string[] {
  const link = new RegExp(`(?= (?:${wordsFor(locale).links.replaceAll(' ', '|')}) )`, 'iu');
  const clauses: string[] = [];
  for (const clause of sentence.split(CLAUSE_END)) {
    for (const [index, part] of clause.split(link).entries()) {
      clauses.push(index === 0 || isDenied(part, locale) ? part : `${clauses.pop()}${part}`);
    }
  }
  return clauses;
}

function deniesNear(clause: string, keys: string[], locale: string): boolean {
  const marks = marksOf(clause, locale);
  const places = marks.flatMap((mark, index) => (keys.includes(mark) ? [index] : []));
  const [first = 0, last = marks.length] = [places[0], places.at(-1)];
  return marks.slice(Math.max(0, first - REACH), last + 2).includes(DENIAL);
}

function without(words: string[], others: string[]): string[] {
  return words.filter((word) => !others.includes(word));
}
