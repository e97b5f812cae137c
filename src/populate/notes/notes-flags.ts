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
import { keepsNote, maySpellOut } from './keeps-note.js';
import { keyWordsOf, shareOf, startsOf } from './key-words.js';
import { isTime, type Notes } from './notes-for.js';

/** Room for a greeting, a tone and a short aside. A small model's longer additions are where it goes wrong. */
const MAX_NEW_WORDS = 12;
const SHARE_OF_REQUEST = 0.6;
const SHARE_OF_OUTCOME = 0.5;

/** What is wrong with a message that was written from notes. Code sees that it keeps them, and a reader checks the other facts. */
export async function notesFlags(
  model: Model,
  message: string,
  notes: Notes,
  { needed, carried, hidden }: MessageFacts,
  context: PopulateContext,
): Promise<Flag[]> {
  const { locale, details, intent, plain, flags } = notes;
  if (flags.length > 0 || message === plain) return flags;
  const known = [...needed, ...carried];
  const found = isBlank(message) ? [] : [...omissionFlags(message, notes), ...additionFlags(message, notes, known)];
  if (found.length > 0) return found;

  const noted = details.map(({ fact }) => fact);
  const isAmong = (fact: FieldStatement, facts: FieldStatement[]): boolean =>
    facts.some((one) => isSameFact(one, fact));
  // Code can't find a count in words, or the request in a message that is free to stray.
  const toFind = [
    ...details.filter((note) => maySpellOut(message, note)).map(({ fact }) => fact),
    ...needed.filter((fact) => plain === undefined && !isAmong(fact, noted)),
  ];
  // Two figures or two dates can change places and keep their words, so those are read again.
  const hasDates = noted.filter(({ value }) => isMoment(value)).length > 1;
  const settled = [
    ...noted.filter(({ value }) => typeof value !== 'number' && !(hasDates && isMoment(value))),
    ...(intent && plain !== undefined ? [intent] : []),
  ];
  // The reader guesses a listed value that nobody has named, and code has seen that the message names none of its own.
  const isListed = ({ field }: FieldStatement): boolean => plain !== undefined && choicesOf(field) !== undefined;
  const others = known.filter((fact) => !isAmong(fact, [...settled, ...toFind]) && !isListed(fact));
  return readBack(model, message, { needed: toFind, carried: others, hidden }, context, { locale });
}

function omissionFlags(message: string, { locale, request, details, plain }: Notes): Flag[] {
  const keeps = (note: Note): boolean => keepsNote(message, note, request, locale);
  const saysBoth = (note: Note): boolean =>
    note.opposite !== undefined && keeps({ ...note, text: note.opposite, opposite: note.text });
  const lost = details.filter((note) => !keeps(note) || saysBoth(note)).map(({ text }) => text);
  // Having listed its notes, the writer may stop. Any question will do for the request, but its answer will not.
  const asks =
    message.includes('?') ||
    (isOpen(message, locale) && shareOf(keyWordsOf(request, locale), message, locale) >= SHARE_OF_REQUEST);
  return [...lost, ...(asks || plain === undefined ? [] : [request])].map((text) =>
    flag('omits_fact', `the message does not say: ${text}`),
  );
}

function additionFlags(message: string, notes: Notes, known: FieldStatement[]): Flag[] {
  const { locale, request, details, plain } = notes;
  const values = known.map(({ value }) => JSON.stringify(value));
  const given = [request, ...details.map(({ text }) => text), ...values].join('; ');
  const figure = figuresIn(message).find((one) => !figuresIn(given).includes(one));
  const added = keyWordsOf(message, locale).filter((key) => !keyWordsOf(given, locale).includes(key));
  const isNewlyNamed = (value: Json): boolean => {
    const keys = keyWordsOf(String(value), locale);
    return shareOf(keys, message, locale) === 1 && keys.some((key) => added.includes(key));
  };
  const sentences = sentencesIn(message, locale).map(nameInWords);
  const strays =
    answersItself(message, notes) ||
    added.length > MAX_NEW_WORDS ||
    new Set(sentences).size < sentences.length ||
    known.some(({ field }) => choicesOf(field)?.some(isNewlyNamed));
  const addsDay = known.some((fact) => isTime(fact, locale)) && addsNearDay(message, given, locale);
  return [
    figure !== undefined && flag('invented_value', `the message makes up the figure ${figure}`),
    addsDay && flag('invented_value', 'the message makes up a day'),
    // Only a message that its notes can stand in for is held so near to them.
    plain !== undefined && strays && flag('off_topic', 'the message adds too much to its notes'),
  ].filter(isFlag);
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
