import { jsonEqual } from '../../base/json.js';
import { findPhrase, hasPhrase, stemsOf, wordsOf } from '../../base/words.js';
import { hasWordOf, wordsFor } from '../../languages/word-lists.js';
import type { Type } from '../../rules/language/expression.js';
import type { PopulateContext } from '../brief.js';
import type { FieldStatement } from '../statements.js';
import type { Attempt } from './ask-notes.js';
import {
  addsFamily,
  borrowsFromExamples,
  hasExactly,
  keyWordsOf,
  marksOf,
  newWordsOf,
  ownedIn,
  shareOf,
} from './key-words.js';
import type { NoteWriter } from './note-writer.js';
import { losesEvery } from './whom-it-is-of.js';

const SHARE_OF_NAME = 0.5;
/** A shorter word may end another by chance. */
const MIN_ENDING = 5;

/** A spec's words, and the type of the result that it decides. */
export interface Decided {
  text: string;
  type?: Type;
}

/**
 * Under a spec on a surcharge, the model may ask for a discount. That has words of its own, and none of the spec's.
 * Where it had no policy to go by, it must at least name what is decided.
 */
export function isFromSpec(request: string, decided: Decided, attempt: Attempt, writer: NoteWriter): boolean {
  const [{ topic, value = '', policy }, { agent, isStaff, locale }] = [attempt, writer];
  // Of "Drivers say what is in the tank", the model makes "What is in the tank?", which has no new word.
  if (!isStaff && newWordsOf(request, givenFor(request, decided, attempt, writer), locale).length === 0) return true;
  const common = keyWordsOf(`${agent} ${value}`, locale);
  const telling = keyWordsOf(policy === undefined ? '' : sourceOf(decided, locale), locale);
  return (
    shareOf([...keyWordsOf(topic, locale), ...telling.filter((key) => !common.includes(key))], request, locale) > 0
  );
}

/**
 * Whether the rule's result answers the request. "How much is the engraving?" is near a spec on `artwork_fee`, and
 * "When will it be ready?" near one on `ready_in_time`, but neither is answered by it.
 */
export function asksForResult(request: string, decided: Decided, attempt: Attempt, writer: NoteWriter): boolean {
  const { locale } = writer;
  const { prices } = wordsFor(locale);
  if (wantsMoreThanYesOrNo(request, decided, locale)) return false;
  // "Can I drive?" is not answered by `everyone_can_drive`.
  if (losesEvery(request, attempt.topic, locale)) return false;
  const ofAnyPrice = keyWordsOf(`${prices} ${wordsFor('en').prices}`, locale);
  const name = keyWordsOf(attempt.topic, locale).filter((key) => !ofAnyPrice.includes(key));
  const share = name.length === 0 ? 1 : shareOf(name, request, locale);
  const given = `${givenFor(request, decided, attempt, writer)} ${wordsFor(locale).wishes}`;
  // "For my child" takes a side where the spec is about minors.
  const addsOwner = ownedIn(request, locale).some((key) => !keyWordsOf(given, locale).includes(key));
  if (addsOwner && decided.type === 'bool') return false;
  // The other half of a number's name is its unit, as in `commission_percent`.
  if (share > SHARE_OF_NAME || (share === SHARE_OF_NAME && decided.type === 'number')) return true;
  // A word that the spec has too is what it is about. One that only the name has is a "possible" or a "due".
  const missing = name.filter((key) => !keyWordsOf(request, locale).includes(key));
  return shareOf(missing, decided.text, locale) === 0 && shareOf(keyWordsOf(request, locale), given, locale) === 1;
}

/** `site_accepted` does not answer "Where can I hold it?". */
export function wantsMoreThanYesOrNo(request: string, { type }: Decided, locale: string): boolean {
  return type === 'bool' && wordsFor(locale).opensQuestion.test(wordsOf(request).join(' '));
}

function givenFor(request: string, decided: Decided, { topic, value }: Attempt, { agent, locale }: NoteWriter): string {
  // Its first two words are a "What should" or a "Can you".
  return [agent, topic, value, sourceOf(decided, locale), ...request.split(' ', 2)].join(' ');
}

/** A price list has no word of "How much will it cost?", so those are added. */
function sourceOf({ text, type }: Decided, locale: string): string {
  return type === 'number' ? `${text} ${wordsFor(locale).prices}` : text;
}

/** Beside "I'd like to know if I am old enough", "Are you old enough?" is the agent's question. So is one on "your car", beside "my car". */
export function isAgentsQuestion(question: string, wish: string, locale: string): boolean {
  const { opensAgentsQuestion, yours } = wordsFor(locale);
  const readers = wordsOf(question).filter((_, index, words) => hasExactly(words[index - 1] ?? '', yours));
  return opensAgentsQuestion.test(question) || shareOf(ownedIn(wish, locale), readers.join(' '), locale) > 0;
}

/** Near to an example's business, the model copies its request: "Can my child join?". A suite in another language shows nothing. */
export function takesFromExamples(request: string, given: string, { wording, locale }: NoteWriter): boolean {
  const source = `${wording} ${given}`;
  return wording !== '' && (borrowsFromExamples(request, source, locale) || addsFamily(request, source, locale));
}

/** "Is my card missing or not working?" copies what the agent is for. A customer knows which it is. */
export function listsProblems(request: string, topic: string, { agent, locale }: NoteWriter): boolean {
  const [, other = ''] = request.split(` ${wordsFor(locale).or} `);
  const keys = keyWordsOf(other, locale);
  return shareOf(keys, agent, locale) === 1 && shareOf(keyWordsOf(topic, locale), request, locale) === 0;
}

/** Where the agent is for "events and building sites", a case about a building site asks nothing "for my event". */
export function namesOtherUse(request: string, own: string, { agent, locale }: NoteWriter): boolean {
  const { or, links } = wordsFor(locale);
  const stems = stemsOf(agent);
  const start = findPhrase(stems, own);
  const end = start + stemsOf(own).length;
  const isLink = (index: number): boolean => hasWordOf(stems[index] ?? '', `${or} ${links}`);
  const others = [isLink(start - 1) && stems[start - 2], isLink(end) && stems[end + 1]];
  return (
    start >= 0 &&
    !hasPhrase(request, own) &&
    keyWordsOf(others.filter(Boolean).join(' '), locale).some((key) => shareOf([key], request, locale) > 0)
  );
}

/** Where goods are "collected or delivered" and a yes or a no says which, "Can I collect them?" is false of half the cases. */
export function picksSide(request: string, flags: string, own: string, { agent, locale }: NoteWriter): boolean {
  const parts = agent.split(` ${wordsFor(locale).or} `).map((part) => marksOf(part, locale).filter(Boolean));
  return parts.slice(1).some(([after = ''], index) => {
    const sides = [parts[index]?.at(-1) ?? '', after];
    const picked = sides.filter((side) => shareOf([side], request, locale) > shareOf([side], own, locale));
    return picked.length === 1 && shareOf(sides, flags, locale) > 0;
  });
}

/** "The stain on my shirt" would open every case, also those with `problem: torn_lining`. */
export function hintsAtFact(
  request: string,
  topic: string,
  writer: NoteWriter,
  { schema }: PopulateContext,
  intent?: FieldStatement,
): boolean {
  const facts = schema.fields
    .filter(({ path, field }) => !field.is('ground-truth') && !jsonEqual(path, intent?.path))
    .flatMap(({ field }) => {
      if (field.types.includes('boolean')) return field.is('told') ? [field.name] : [];
      return (field.values?.length ?? 0) > 1 ? (field.values ?? []).filter((value) => typeof value === 'string') : [];
    });
  const hints = keyWordsOf(facts.join(' '), writer.locale);
  const factWords = wordsOf(facts.join(' '));
  // "Klasse" takes the side of `schulklasse`.
  const endsFact = (word: string): boolean =>
    word.length >= MIN_ENDING && factWords.some((fact) => fact.endsWith(word));
  const added = newWordsOf(request, `${writer.agent} ${topic}`, writer.locale);
  const endings = keyWordsOf(wordsOf(request).filter(endsFact).join(' '), writer.locale);
  // So does "my son" of `has_minors`.
  const { family } = wordsFor(writer.locale);
  const takesFamily =
    addsFamily(request, `${writer.agent} ${topic}`, writer.locale) &&
    hasWordOf(factWords.join(' '), `${family} ${wordsFor('en').family}`);
  return takesFamily || added.some((word) => hints.includes(word) || endings.includes(word));
}
