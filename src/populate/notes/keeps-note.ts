import { figuresIn } from '../../languages/text-signs.js';
import { hasWordOf, wordsFor } from '../../languages/word-lists.js';
import { isMoment, textAgreement } from '../compare-reading.js';
import { CLAUSE_END, sentencesIn } from '../message-parts.js';
import { fieldLine } from '../prompts.js';
import type { Note } from './fact-note.js';
import { DENIAL, isDenied, keyWordsOf, marksOf, shareOf, startsOf } from './key-words.js';

const MIN_SHARE = 0.6;
/** A denial reaches this many words ahead, as in "not have the receipts", and one back. */
const REACH = 3;

/** Whether a message stays so near a note that it says the same. It is strict, since the notes can stand in for the message. */
export function keepsNote(message: string, note: Note, request: string, locale: string): boolean {
  const keys = keysOf(note, request, locale);
  // "I have paid the interest" has most words of "I can pay the interest", and says another thing.
  const named = note.opposite === undefined ? [] : keyWordsOf(fieldLine(note.fact), locale);
  const core = keyWordsOf(note.text, locale).filter((key) => named.includes(key));
  if (without(core, keyWordsOf(message, locale)).length > 0) return false;
  const isSpelled = maySpellOut(message, note);
  return sentencesIn(message, locale).some((sentence) => {
    if (shareOf(keys, sentence, locale) < MIN_SHARE && keys.length > 0) return false;
    const clauses = sentence.split(CLAUSE_END);
    const [clause = ''] = clauses.toSorted((a, b) => shareOf(keys, b, locale) - shareOf(keys, a, locale));
    if (deniesNear(clause, keys, locale) !== deniesNear(note.text, keys, locale)) return false;
    if (note.opposite !== undefined) return takesSide(sentence, clause, note, locale);
    return isSpelled || hasValue(sentence, note, keys);
  });
}

/** Whether the note's count is nowhere in digits, so that only a reader can find it. One that guesses says 0 or 1. */
export function maySpellOut(message: string, { fact: { value } }: Note): boolean {
  return (
    typeof value === 'number' && Number.isInteger(value) && value > 1 && !figuresIn(message).includes(String(value))
  );
}

/** A listed value says enough by itself. The words around a figure say what it is a figure of. */
function keysOf({ text, shown = '', fact }: Note, request: string, locale: string): string[] {
  const [own, value] = [keyWordsOf(text, locale), keyWordsOf(shown, locale)];
  if (fact.field.values && shareOf(value, text, locale) === 1) return value;
  // Those of the request may be said elsewhere.
  const around = without(own, keyWordsOf(`${request} ${shown}`, locale));
  return around.length > 0 ? around : own;
}

/** Every word of the value counts, however short: "May", "XL". */
function hasValue(sentence: string, { text, shown = '', fact: { value, field } }: Note, keys: string[]): boolean {
  if (typeof value === 'string' && !field.values && !isMoment(value)) {
    return textAgreement(value, sentence, []) === 'conveyed';
  }
  const [figures, words] = [figuresIn(shown), startsOf(shown).filter((word) => startsOf(text).includes(word))];
  return (
    figures.length + words.length + keys.length > 0 &&
    without(figures, figuresIn(sentence)).length === 0 &&
    without(words, startsOf(sentence)).length === 0
  );
}

function takesSide(sentence: string, clause: string, { text, opposite = '', fact }: Note, locale: string): boolean {
  if (sentence.includes('?') || hasWordOf(clause, wordsFor(locale).conditionals)) return false;
  // "I have already" is most of many a note, so the words that it has from the schema are counted apart.
  const core = startsOf(text).filter((word) => word.length > 2 && startsOf(fieldLine(fact)).includes(word));
  if (without(core, startsOf(sentence)).length > core.length * (1 - MIN_SHARE)) return false;
  if (isDenied(text, locale) !== isDenied(opposite, locale)) return true;
  // "The same show" and "a different show" differ by a word, and by no denial.
  const [own, others] = [keyWordsOf(text, locale), keyWordsOf(opposite, locale)];
  return shareOf(without(own, others), sentence, locale) > 0 && shareOf(without(others, own), sentence, locale) === 0;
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
