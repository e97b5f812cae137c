import type { Json } from '../../base/json.js';
import { nameInWords } from '../../base/words.js';
import { figuresIn } from '../../languages/text-signs.js';
import { addsNearDay } from '../../languages/time-words.js';
import { hasWordOf, wordsFor } from '../../languages/word-lists.js';
import { isBlank } from '../../llm/estimate.js';
import type { Model } from '../../llm/model.js';
import { type Flag, flag, isFlag } from '../../verify/flag.js';
import type { PopulateContext } from '../brief.js';
import { isMoment } from '../compare-reading.js';
import type { MessageFacts } from '../message-facts.js';
import { sentencesIn } from '../message-parts.js';
import { choicesOf, readBack } from '../read-back.js';
import { type FieldStatement, isSameFact } from '../statements.js';
import type { Note } from './fact-note.js';
import { keepsNote, needsReader } from './keeps-note.js';
import { keyWordsOf, newWordsOf, shareOf, startsOf } from './key-words.js';
import { isTime, type Notes } from './notes-for.js';

/** Room for a greeting, a tone and a short aside. A small model's longer additions are where it goes wrong. */
const MAX_NEW_WORDS = 12;
/** Given more room, a message about another matter comes back to what the agent is for. */
const MAX_NEW_WORDS_OFF_TOPIC = 4;
const SHARE_OF_REQUEST = 0.6;
const SHARE_OF_OUTCOME = 0.5;
const SHARE_OF_ASIDE = 0.5;

/** What is wrong with a message that was written from notes. Code sees that it keeps them, and a reader checks the other facts. */
export async function notesFlags(
  model: Model,
  message: string,
  notes: Notes,
  { needed, carried, hidden }: MessageFacts,
  context: PopulateContext,
): Promise<Flag[]> {
  const { locale, details, intent, join, flags } = notes;
  if (flags.length > 0) return flags;
  const known = [...needed, ...carried];
  const found = isBlank(message) ? [] : [...omissionFlags(message, notes), ...additionFlags(message, notes, known)];
  if (found.length > 0) return found;

  const noted = details.map(({ fact }) => fact);
  const isAmong = (fact: FieldStatement, facts: FieldStatement[]): boolean =>
    facts.some((one) => isSameFact(one, fact));
  // Code can't find a count in words, or the request in a message that is free to stray.
  const toFind = [
    ...details.filter((note) => needsReader(message, note, restOf(note, notes), locale)).map(({ fact }) => fact),
    ...needed.filter((fact) => join === undefined && !isAmong(fact, noted)),
  ];
  // Two figures or two dates can change places and keep their words, so those are read again.
  const hasDates = noted.filter(({ value }) => isMoment(value)).length > 1;
  const settled = [
    ...noted.filter(({ value }) => typeof value !== 'number' && !(hasDates && isMoment(value))),
    ...(intent && join !== undefined ? [intent] : []),
  ];
  // The reader guesses a listed value that nobody has named, and code has seen that the message names none of its own.
  const isListed = ({ field }: FieldStatement): boolean => join !== undefined && choicesOf(field) !== undefined;
  const others = known.filter((fact) => !isAmong(fact, [...settled, ...toFind]) && !isListed(fact));
  return readBack(model, message, { needed: toFind, carried: others, hidden }, context, { locale });
}

function restOf({ fact }: Note, { request, details }: Notes): string {
  return [request, ...details.filter((other) => other.fact !== fact).map(({ text }) => text)].join(' ');
}

function omissionFlags(message: string, notes: Notes): Flag[] {
  const { locale, request, details, aside, join } = notes;
  const keeps = (note: Note): boolean => keepsNote(message, note, restOf(note, notes), locale);
  const saysBoth = (note: Note): boolean =>
    note.opposite !== undefined && keeps({ ...note, text: note.opposite, opposite: note.text });
  const lost = details.filter((note) => !keeps(note) || saysBoth(note)).map(({ text }) => text);
  // Having listed its notes, the writer may stop. Any question will do for the request, but its answer will not.
  const asks =
    message.includes('?') ||
    (isOpen(message, locale) && shareOf(keyWordsOf(request, locale), message, locale) >= SHARE_OF_REQUEST);
  if (!asks && join !== undefined) lost.push(request);
  if (aside && shareOf(newWordsOf(aside, '', locale), message, locale) < SHARE_OF_ASIDE) lost.push(aside);
  return lost.map((text) => flag('omits_fact', `the message does not say: ${text}`));
}

function additionFlags(message: string, notes: Notes, known: FieldStatement[]): Flag[] {
  const { locale, request, details, aside, join } = notes;
  const values = known.map(({ value }) => JSON.stringify(value));
  const given = [request, aside, ...details.map(({ text }) => text), ...values].join('; ');
  const figure = figuresIn(message).find((one) => !figuresIn(given).includes(one));
  const added = keyWordsOf(message, locale).filter((key) => !keyWordsOf(given, locale).includes(key));
  const isNewlyNamed = (value: Json): boolean => {
    const keys = keyWordsOf(String(value), locale);
    return shareOf(keys, message, locale) === 1 && keys.some((key) => added.includes(key));
  };
  const sentences = sentencesIn(message, locale).map(nameInWords);
  const strays =
    answersItself(message, notes) ||
    isClumsy(message, notes) ||
    added.length > (request === aside ? MAX_NEW_WORDS_OFF_TOPIC : MAX_NEW_WORDS) ||
    greetsCustomer(message, given, locale) ||
    new Set(sentences).size < sentences.length ||
    known.some(({ field }) => choicesOf(field)?.some(isNewlyNamed));
  const addsDay = known.some((fact) => isTime(fact, locale)) && addsNearDay(message, given, locale);
  return [
    figure !== undefined && flag('invented_value', `the message makes up the figure ${figure}`),
    addsDay && flag('invented_value', 'the message makes up a day'),
    join !== undefined && strays && flag('off_topic', 'the message adds too much to its notes'),
  ].filter(isFlag);
}

/** "Dear customer" opens the agent's message. */
function greetsCustomer(message: string, given: string, locale: string): boolean {
  const { customers } = wordsFor(locale);
  return hasWordOf(message.split(/\s+/, 2).join(' '), customers) && !hasWordOf(given, customers);
}

/** It asks for the same thing twice, or copies out its notes one by one. */
function isClumsy(message: string, notes: Notes): boolean {
  const { request, details, locale } = notes;
  const sentences = sentencesIn(message, locale);
  const asked = keyWordsOf(request, locale);
  const requests = sentences
    .filter((sentence) => sentence.includes('?') || isOpen(sentence, locale))
    .filter((sentence) => shareOf(asked, sentence, locale) >= SHARE_OF_REQUEST)
    .filter((sentence) => !details.some((note) => keepsNote(sentence, note, restOf(note, notes), locale)));
  return requests.length > 1 || (details.length > 1 && details.every(({ text }) => sentences.includes(text)));
}

/** A wish or a condition leaves the outcome to the agent. */
function isOpen(text: string, locale: string): boolean {
  const { wishes, conditionals } = wordsFor(locale);
  return hasWordOf(text, `${wishes} ${conditionals}`);
}

/** Told to ask "Is my quote still valid?", the writer may say that it is. */
function answersItself(message: string, { question, details, locale }: Notes): boolean {
  if (question === undefined) return false;
  const noted = keyWordsOf(details.map(({ text }) => text).join(' '), locale);
  const asked = keyWordsOf(question, locale).filter((key) => !noted.includes(key));
  // In Spanish and its neighbours, "can I send it?" without its mark is "I can send it".
  const opening = ` ${startsOf(question).slice(0, 2).join(' ')} `;
  return sentencesIn(message, locale)
    .filter((sentence) => !sentence.includes('?') && !isOpen(sentence, locale))
    .some(
      (sentence) =>
        shareOf(asked, sentence, locale) > SHARE_OF_OUTCOME || ` ${startsOf(sentence).join(' ')} `.includes(opening),
    );
}
