import type { Json } from '../../base/json.js';
import { nameInWords } from '../../base/words.js';
import { figuresIn } from '../../languages/text-signs.js';
import { hasWordOf, wordsFor } from '../../languages/word-lists.js';
import { sentencesIn } from '../message-parts.js';
import { choicesOf } from '../read-back.js';
import type { FieldStatement } from '../statements.js';
import { keepsNote } from './keeps-note.js';
import { addsFamily, keyWordsOf, newWordsOf, shareOf, startsOf } from './key-words.js';
import { type Notes, restOf, textsOf } from './notes-for.js';

/** Room for a tone and a short aside, beside the fillers. A small model's longer additions are where it goes wrong. */
const MAX_NEW_WORDS = 4;
/** Given more room, a message about another matter comes back to what the agent is for. */
const MAX_NEW_WORDS_OFF_TOPIC = 2;
const GREETING_WORDS = 3;
const NAME = /^\p{Lu}\p{Ll}+( \p{Lu}\p{Ll}+)*$/u;
const SHARE_OF_REQUEST = 0.6;
const SHARE_OF_OUTCOME = 0.5;

/** Whether a message is worse than its notes, though it may keep them all. `given` is all that its writer was shown. */
export function strays(message: string, notes: Notes, given: string, known: FieldStatement[]): boolean {
  const { locale, request, aside } = notes;
  const added = wordsBeyond(message, given, locale);
  const isNewlyNamed = (value: Json): boolean => {
    const keys = keyWordsOf(String(value), locale);
    return shareOf(keys, message, locale) === 1 && shareOf(keys, given, locale) < 1;
  };
  const sentences = sentencesIn(message, locale);
  const requests = sentences.filter((sentence) => makesRequest(sentence, notes));
  return (
    answersItself(sentences, notes) ||
    isClumsy(sentences, requests, notes) ||
    asksMore(sentences, requests, notes) ||
    added.length > (request === aside ? MAX_NEW_WORDS_OFF_TOPIC : MAX_NEW_WORDS) ||
    greetsCustomer(message, given, locale) ||
    greetsWriter(message, known) ||
    addsFamily(message, given, locale) ||
    reusesFigure(message, notes) ||
    new Set(sentences.map(nameInWords)).size < sentences.length ||
    known.some(({ field }) => choicesOf(field)?.some(isNewlyNamed))
  );
}

/** Whether the text asks or wishes for what the request does. */
export function makesRequest(text: string, { request, locale }: Notes): boolean {
  const isAsking = text.includes('?') || isOpen(text, locale);
  return isAsking && shareOf(keyWordsOf(request, locale), text, locale) >= SHARE_OF_REQUEST;
}

/** The key words of a text that are neither in its `source` nor mere politeness. */
function wordsBeyond(text: string, source: string, locale: string): string[] {
  const { fillers, wishes } = wordsFor(locale);
  const known = keyWordsOf(`${source} ${fillers} ${wishes}`, locale);
  return keyWordsOf(text, locale).filter((key) => !known.includes(key));
}

/** Of "born on 7 July", the writer makes a child of 7. */
function reusesFigure(message: string, { request, details }: Notes): boolean {
  const [said, noted] = [figuresIn(message), figuresIn([request, ...textsOf(details)].join('; '))];
  const countIn = (figures: string[], figure: string): number => figures.filter((one) => one === figure).length;
  return noted.some((figure) => countIn(said, figure) > countIn(noted, figure));
}

/** "Dear customer" opens the agent's message. */
function greetsCustomer(message: string, given: string, locale: string): boolean {
  const { customers } = wordsFor(locale);
  return hasWordOf(message.split(/\s+/, 2).join(' '), customers) && !hasWordOf(given, customers);
}

/** Shown the customer's name, the writer may open with "Hello, Patricia." */
function greetsWriter(message: string, known: FieldStatement[]): boolean {
  const names = known.flatMap(({ value, field }) => (!field.values && NAME.exec(String(value))?.[0].split(' ')) || []);
  const opening = message.split(/\s+/, GREETING_WORDS);
  return opening.some((word) => names.some((name) => word.replace(/[,.!:]$/, '!') === `${name}!`));
}

/** It asks for the same thing twice, or copies out its notes one by one. */
function isClumsy(sentences: string[], requests: string[], notes: Notes): boolean {
  const { details, locale } = notes;
  const bare = requests.filter((one) => !details.some((note) => keepsNote(one, note, restOf(note, notes), locale)));
  return bare.length > 1 || (details.length > 1 && details.every(({ text }) => sentences.includes(text)));
}

/** Beside its request it has a question of its own, which no rule answers. "Is that possible?" will do. */
function asksMore(sentences: string[], requests: string[], { request, aside, locale }: Notes): boolean {
  const isOwn = (sentence: string): boolean =>
    sentence.includes('?') &&
    !requests.includes(sentence) &&
    newWordsOf(sentence, `${request} ${aside ?? ''} ${wordsFor(locale).fillers}`, locale).length > 1;
  return requests.length > 0 && sentences.some(isOwn);
}

/** A wish or a condition leaves the outcome to the agent. */
function isOpen(text: string, locale: string): boolean {
  const { wishes, conditionals } = wordsFor(locale);
  return hasWordOf(text, `${wishes} ${conditionals}`);
}

/** Told to ask "Is my quote still valid?", the writer may say that it is. */
function answersItself(sentences: string[], { question, details, locale }: Notes): boolean {
  if (question === undefined) return false;
  const asked = wordsBeyond(question, textsOf(details).join(' '), locale);
  // In Spanish and its neighbours, "can I send it?" without its mark is "I can send it".
  const opening = ` ${startsOf(question).slice(0, 2).join(' ')} `;
  const hasWordsOfQuestion = (words: string[]): boolean =>
    ` ${words.join(' ')} `.includes(opening) || startsOf(question).every((word) => words.includes(word));
  return sentences
    .filter((sentence) => !sentence.includes('?') && !isOpen(sentence, locale))
    .some((sentence) => shareOf(asked, sentence, locale) > SHARE_OF_OUTCOME || hasWordsOfQuestion(startsOf(sentence)));
}
