import { wordsOf } from '../../base/words.js';
import { languageOf } from '../../languages/language.js';
import { SO_FAR } from '../../languages/packs/en/field-names.js';
import { namesTimeUnit } from '../../languages/time-words.js';
import { hasWordOf, wordsFor } from '../../languages/word-lists.js';
import { fieldLine, lines } from '../prompts.js';
import { isCustomersLine } from './check-note.js';
import type { Note } from './fact-note.js';
import { hasExactly, keyWordsOf, newWordsOf, startsOf } from './key-words.js';
import { askSentences, type NoteWriter } from './note-writer.js';

// A spec's cases share their request. Beside "I have 3 cars", "Can you sell my car?" leaves open whether one is meant, or all.

const EXAMPLES: [sentence: string, things: string, forAll: string][] = [
  ['Can you repair my bike under warranty?', 'bikes', 'Can you repair my bikes under warranty?'],
  ['Was kostet die Einlagerung meines Bootes?', 'Boote', 'Was kostet die Einlagerung meiner Boote?'],
  ['Quisiera saber si mi piano está asegurado.', 'pianos', 'Quisiera saber si mis pianos están asegurados.'],
  ['Pouvez-vous agrandir la photo ?', 'photos', 'Pouvez-vous agrandir les photos ?'],
  ['Ich möchte mein Kind zum Skikurs anmelden.', 'Kinder', 'Ich möchte meine Kinder zum Skikurs anmelden.'],
  ['Quanto costa il mio ormeggio?', 'ormeggi', 'Quanto costano i miei ormeggi?'],
  ['Posso deixar o meu barco na marina?', 'barcos', 'Posso deixar os meus barcos na marina?'],
];

/** The request in the plural, if it speaks of one of the things that a note counts. */
export async function forSeveral(writer: NoteWriter, request: string, notes: Note[]): Promise<string> {
  const { locale } = writer;
  const things = notes.flatMap((note) => countedIn(note, locale)).find((plural) => namesOne(request, plural, locale));
  if (!things) return request;
  const promptOf = (sentence: string, plural: string): string => lines(sentence, `Several: ${plural}`);
  const { sentence = '' } = await askSentences(writer, {
    instructions:
      'The sentence speaks of one thing, and there are several. Write it again in the plural, and change nothing else.',
    examples: EXAMPLES.map(([own, plural, sentence]) => ({ prompt: promptOf(own, plural), reply: { sentence } })),
    prompt: promptOf(request, things),
  });
  const isSame =
    isCustomersLine(sentence, [], locale) &&
    sentence.includes('?') === request.includes('?') &&
    wordsOf(sentence).length === wordsOf(request).length &&
    newWordsOf(sentence, `${request} ${things}`, locale).length <= 1;
  return isSame && !namesOne(sentence, things, locale) && wordsOf(sentence).some((word) => isFormOf(things, word))
    ? sentence
    : request;
}

/** The word after a count of more than one. Days are no things, and earlier claims are not the one that is made now. */
function countedIn({ fact, text, shown }: Note, locale: string): string[] {
  const { limits, including, earlier } = wordsFor(locale);
  const line = fieldLine(fact);
  const isOfOthers = SO_FAR.test(line) || hasWordOf(line, `${limits} ${including} ${earlier}`);
  const [things] = /^\p{L}{3,}/u.exec(text.split(`${shown} `)[1] ?? '') ?? [];
  const isSeveral = Number.isInteger(fact.value) && Number(fact.value) > 1;
  return things && isSeveral && !isOfOthers && !namesTimeUnit(things, locale) ? [things] : [];
}

/** Whether the text has "my" or "the" before another form of the plural. "A car" and "per car" may be any of them. */
function namesOne(text: string, plural: string, locale: string): boolean {
  const { mine, the, theDeclined } = wordsFor(locale);
  const many = plural.toLowerCase();
  return wordsOf(text).some((word, index, words) => {
    const isForm = isFormOf(plural, word) && !word.startsWith(many) && word.length <= many.length;
    // In "my guest list", it only says what kind of list.
    const next = (words[index + 1] ?? '').replace(/.+ed$/, '');
    const isNoun = languageOf(locale) !== 'en' || keyWordsOf(next, locale).length === 0;
    return isForm && isNoun && hasExactly(words[index - 1] ?? '', `${mine} ${the} ${theDeclined}`);
  });
}

const isFormOf = (plural: string, word: string): boolean =>
  plural === `${word}s` || startsOf(word)[0] === startsOf(plural)[0];

/** Whether a message speaks of one of the counted things, where its notes do not. */
export function goesBackToOne(message: string, request: string, details: Note[], locale: string): boolean {
  const noted = [request, ...details.map(({ text }) => text)].join(' ');
  return details
    .flatMap((note) => countedIn(note, locale))
    .some((things) => namesOne(message, things, locale) && !namesOne(noted, things, locale));
}
