import type { Json } from '../../base/json.js';
import { nameInWords } from '../../base/words.js';
import { figuresIn } from '../../languages/text-signs.js';
import { addsNearDay } from '../../languages/time-words.js';
import { hasWordOf, wordsFor } from '../../languages/word-lists.js';
import { isBlank } from '../../llm/estimate.js';
import type { Model } from '../../llm/model.js';
import { type Flag, flag, isFlag } from '../../verify/flag.js';
import type { PopulateContext } from '../brief.js';
import type { MessageFacts } from '../message-facts.js';
import { choicesOf, readBack } from '../read-back.js';
import { SENTENCE_END } from '../second-look.js';
import { type FieldStatement, isSameFact } from '../statements.js';
import { keepsNote, maySpellOut } from './keeps-note.js';
import { keyWordsOf, shareOf } from './key-words.js';
import { isTime, type Notes } from './notes-for.js';

/** Room for a greeting, a tone and a short aside. A small model's longer additions are where it goes wrong. */
const MAX_NEW_WORDS = 12;
const SHARE_OF_REQUEST = 0.8;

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

  const spelled = details.filter((note) => maySpellOut(message, note)).map(({ fact }) => fact);
  // Two figures can change places and keep their words, so those are read again.
  const settled = [...details.map(({ fact }) => fact).filter(({ value }) => typeof value !== 'number'), ...spelled];
  if (intent && plain !== undefined) settled.push(intent);
  const others = known.filter((fact) => !settled.some((one) => isSameFact(one, fact)));
  return readBack(model, message, { needed: spelled, carried: others, hidden }, context, { locale });
}

function omissionFlags(message: string, { locale, request, details, plain }: Notes): Flag[] {
  const lost = details.filter((note) => !keepsNote(message, note, request, locale)).map(({ text }) => text);
  // Having listed its notes, the writer may stop. Any question will do for the request, but its answer will not.
  const isOpen = !request.includes('?') || hasWordOf(message, wordsFor(locale).conditionals);
  const asks =
    message.includes('?') || (isOpen && shareOf(keyWordsOf(request, locale), message, locale) >= SHARE_OF_REQUEST);
  return [...lost, ...(asks || plain === undefined ? [] : [request])].map((text) =>
    flag('omits_fact', `the message does not say: ${text}`),
  );
}

function additionFlags(message: string, { locale, request, details, plain }: Notes, known: FieldStatement[]): Flag[] {
  const values = known.map(({ value }) => JSON.stringify(value));
  const given = [request, ...details.map(({ text }) => text), ...values].join('; ');
  const figure = figuresIn(message).find((one) => !figuresIn(given).includes(one));
  const added = keyWordsOf(message, locale).filter((key) => !keyWordsOf(given, locale).includes(key));
  const isNewlyNamed = (value: Json): boolean => {
    const keys = keyWordsOf(String(value), locale);
    return shareOf(keys, message, locale) === 1 && keys.some((key) => added.includes(key));
  };
  const sentences = message.split(SENTENCE_END).map(nameInWords);
  const strays =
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
