import { figuresIn } from '../../languages/text-signs.js';
import { addsNearDay } from '../../languages/time-words.js';
import { isBlank } from '../../llm/estimate.js';
import type { Model } from '../../llm/model.js';
import { type Flag, flag, isFlag } from '../../verify/flag.js';
import type { PopulateContext } from '../brief.js';
import { isMoment } from '../compare-reading.js';
import type { MessageFacts } from '../message-facts.js';
import { sentencesIn } from '../message-parts.js';
import { choicesOf, readBack } from '../read-back.js';
import { type FieldStatement, isSameFact } from '../statements.js';
import { uncountsKind } from './counted-kind.js';
import type { Note } from './fact-note.js';
import { goesBackToOne } from './for-several.js';
import { keepsNote, needsReader } from './keeps-note.js';
import { keyWordsOf, newWordsOf, shareOf } from './key-words.js';
import { isTime, type Notes, restOf, textsOf } from './notes-for.js';
import { makesRequest, strays } from './strays.js';

const SHARE_OF_ASIDE = 0.5;
const SHARE_OF_TOPIC = 0.5;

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
  // Code can't tell what a figure in other words is of, or find the request in a message that is free to stray.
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

function omissionFlags(message: string, notes: Notes): Flag[] {
  const { locale, request, details, aside, join } = notes;
  const keeps = (note: Note): boolean => keepsNote(message, note, restOf(note, notes), locale);
  const saysBoth = (note: Note): boolean =>
    note.opposite !== undefined && keeps({ ...note, text: note.opposite, opposite: note.text });
  const lost = details
    .filter((note) => !keeps(note) || saysBoth(note) || uncountsKind(message, note, details, locale))
    .map(({ text }) => text);
  // Having listed its notes, the writer may stop. Or it may ask about something else.
  const isOnTopic = shareOf(keyWordsOf(request, locale), message, locale) >= SHARE_OF_TOPIC;
  const hasAside = (text: string): boolean =>
    aside !== undefined && shareOf(newWordsOf(aside, '', locale), text, locale) >= SHARE_OF_ASIDE;
  // A plea has a question mark of its own, which does not turn "I can have a tour" into a request.
  const main = sentencesIn(message, locale)
    .filter((sentence) => aside === request || !hasAside(sentence) || makesRequest(sentence, notes))
    .join(' ');
  const asks = (main.includes('?') && isOnTopic) || makesRequest(main, notes);
  if ((!asks || goesBackToOne(message, request, details, locale)) && join !== undefined) lost.push(request);
  if (aside && !hasAside(message)) lost.push(aside);
  return [...new Set(lost)].map((text) => flag('omits_fact', `the message does not say: ${text}`));
}

function additionFlags(message: string, notes: Notes, known: FieldStatement[]): Flag[] {
  const { locale, request, details, aside, join } = notes;
  const values = known.map(({ value }) => JSON.stringify(value));
  const given = [request, aside, ...textsOf(details), ...values].join('; ');
  const figure = figuresIn(message).find((one) => !figuresIn(given).includes(one));
  const currency = message.match(/\p{Sc}/gu)?.find((sign) => !given.includes(sign));
  const addsDay = known.some((fact) => isTime(fact, locale)) && addsNearDay(message, given, locale);
  return [
    figure !== undefined && flag('invented_value', `the message makes up the figure ${figure}`),
    currency !== undefined && flag('invented_value', `the message makes up the currency ${currency}`),
    addsDay && flag('invented_value', 'the message makes up a day'),
    join !== undefined &&
      strays(message, notes, given, known) &&
      flag('off_topic', 'the message strays from its notes'),
  ].filter(isFlag);
}
