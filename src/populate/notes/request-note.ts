import { hasPhrase, humanize } from '../../base/words.js';
import { languageOf } from '../../languages/language.js';
import { packFor } from '../../languages/packs.js';
import { figuresIn } from '../../languages/text-signs.js';
import { addsNearDay, namesTimeUnit } from '../../languages/time-words.js';
import { hasWordOf, wordsFor } from '../../languages/word-lists.js';
import { isBlank } from '../../llm/estimate.js';
import type { Spec } from '../../suite/suite.js';
import type { PopulateContext } from '../brief.js';
import { sentencesIn } from '../message-parts.js';
import { namesFact } from '../names-fact.js';
import { fieldLine } from '../prompts.js';
import { choicesOf } from '../read-back.js';
import type { FieldStatement } from '../statements.js';
import { type Attempt, askRequest } from './ask-notes.js';
import { givesListedValue, isCustomersLine } from './check-note.js';
import {
  asksForResult,
  hintsAtFact,
  isAgentsQuestion,
  isFromSpec,
  listsProblems,
  namesOtherUse,
  picksSide,
  takesFromExamples,
  wantsMoreThanYesOrNo,
} from './check-request.js';
import { addsDenial, keyWordsOf, shareOf } from './key-words.js';
import type { NoteWriter } from './note-writer.js';
import { about, answerOf, attemptsFor, handsOver, withValue } from './request-attempts.js';
import { askedOfDoer } from './who-does-it.js';

const SHARE_OF_QUESTION = 0.5;

type Test = (request: string, attempt: Attempt) => boolean | Promise<boolean>;

/** What a case's request is made from. */
export interface Wanted {
  spec?: Spec;
  /** An earlier spec whose rule answers the case too. */
  main?: Spec;
  /** The listed value that names the request. */
  intent?: FieldStatement;
  /** The spec is for other values of the intent too. */
  isShared?: boolean;
  told: FieldStatement[];
}

/** Ways to say what the customer asks for, each one sentence that is true of the case. There may be none. */
export async function requestNotes(writer: NoteWriter, wanted: Wanted, context: PopulateContext): Promise<string[]> {
  const { spec, intent, isShared } = wanted;
  if (spec?.request !== undefined) return declared(writer, spec.request, context);
  if (!intent) return requestFromSpecs(writer, wanted, context);
  const named = humanize(String(intent.value));
  // The reader does not find `price` in "How much does it cost?".
  const prices = `${wordsFor(writer.locale).prices} ${wordsFor('en').prices}`;
  const isPrice = hasWordOf(named, prices) && spec !== undefined && answerOf(spec, context)?.expr.type === 'number';
  const asksPrice = (request: string): boolean => isPrice && !named.includes(' ') && hasWordOf(request, prices);
  // The reader guesses "deregister" in "Can you collect the papers?", where the spec is for every kind of request.
  const namesIntent = (request: string, topic: string): boolean =>
    !isShared || topic === named || shareOf(keyWordsOf(named, writer.locale), request, writer.locale) > 0;
  const isFit: Test = (request, { topic }) =>
    namesIntent(request, topic) &&
    !hintsAtFact(request, `${topic} ${named}`, writer, context, intent) &&
    (asksPrice(request) || givesListedValue(writer, request, intent));
  const bySpec = attemptsFor(spec, context, writer.agent !== '');
  return firstSound(writer, context, [...bySpec.slice(0, 1), ...about(named)], isFit);
}

async function declared(writer: NoteWriter, request: string, context: PopulateContext): Promise<string[]> {
  if (languageOf(writer.locale) === languageOf(context.language)) return [request];
  return firstSound(writer, context, about(request), () => true);
}

/**
 * Where no listed value says what is wanted. A later spec is often a side effect, such as a fee or a referral, and the
 * model makes up a reason to ask for it. A real customer asks for the main thing, and staff ask what to do.
 */
async function requestFromSpecs(
  writer: NoteWriter,
  { spec, main, told }: Wanted,
  context: PopulateContext,
): Promise<string[]> {
  const own = searchesFor(writer, spec, told, context);
  const whatToDo = async (): Promise<string[]> => packFor(writer.locale).request.fromStaff.general;
  const ofMain = async (): Promise<string[]> => {
    if (!main) return [];
    if (writer.isStaff) return firstFound([...(spec && handsOver(spec, context) ? [] : [own.answered]), whatToDo]);
    if (main.request !== undefined) return declared(writer, main.request, context);
    return searchesFor(writer, main, told, context).near();
  };
  const last = writer.isStaff ? whatToDo : own.any;
  // The model's replies are kept, so going through them again costs no call.
  const first = spec && handsOver(spec, context) ? [ofMain] : [own.exact, ofMain];
  return firstFound([...(main ? first : []), own.near, own.withIf, last]);
}

type Search = () => Promise<string[]>;

async function firstFound(searches: Search[]): Promise<string[]> {
  for (const search of searches) {
    const found = await search();
    if (found.length > 0) return found;
  }
  return [];
}

/** From the strictest to the laxest. A request may name the case's own value of a told fact. */
function searchesFor(
  writer: NoteWriter,
  spec: Spec | undefined,
  told: FieldStatement[],
  context: PopulateContext,
): Record<'exact' | 'answered' | 'near' | 'withIf' | 'any', Search> {
  const { agent, locale } = writer;
  const listed = told.find(({ field }) => choicesOf(field));
  const own = listed ? humanize(String(listed.value)) : '';
  const namesOwn = (request: string): boolean =>
    hasPhrase(request, own) || shareOf(keyWordsOf(own, locale), request, locale) === 1;
  const flags = told.flatMap((fact) => (typeof fact.value === 'boolean' ? fieldLine(fact) : [])).join(' ');
  const isTrue: Test = (request, { topic }) =>
    (namesOwn(request) || !namesFact(request, context)) &&
    !hintsAtFact(request, `${topic} ${own}`, writer, context) &&
    !namesOtherUse(request, own, writer) &&
    !picksSide(request, flags, `${topic} ${spec?.text ?? ''}`, writer) &&
    !listsProblems(request, topic, writer);
  const decided = { text: spec?.text ?? '', type: spec && answerOf(spec, context)?.expr.type };
  const isNear: Test = (request, attempt) => isTrue(request, attempt) && isFromSpec(request, decided, attempt, writer);
  const isAnswered: Test = (request, attempt) =>
    isNear(request, attempt) &&
    shareOf(keyWordsOf(attempt.topic, locale), request, locale) > 0 &&
    !wantsMoreThanYesOrNo(request, decided, locale);
  const isExact: Test = (request, attempt) =>
    isNear(request, attempt) && asksForResult(request, decided, { ...attempt, value: own }, writer);

  const bySpec = attemptsFor(spec, context, agent !== '');
  const attempts = listed ? withValue(bySpec, listed, locale) : bySpec;
  // A sampled request gets its word of the spec by chance, as in "What does it cost to remove the hem?".
  const likeliest = attempts.filter(({ seed }) => seed === undefined);
  const informed = likeliest.filter(({ policy }) => policy !== undefined);
  // Handed a value that the policy is not about, the model makes "What does it cost to break it with a forklift?".
  const isToThePoint = ({ value, policy }: Attempt): boolean => value === undefined || policy !== undefined;
  const search =
    (among: Attempt[], isFit: Test, options?: { mayHaveIf: boolean }): Search =>
    async () =>
      askedOfDoer(writer, await firstSound(writer, context, among, isFit, options), decided.text);
  return {
    // Without the whole policy, the model can ask for a price. Other names it echoes: "Can you assess my needs?".
    exact: search(decided.type === 'number' ? likeliest.filter(isToThePoint) : likeliest.slice(0, 1), isExact),
    answered: search(likeliest.slice(0, 1), isAnswered),
    near: () => firstFound([search(likeliest, isAnswered), search(likeliest, isNear)]),
    // "What does it cost if I return it late?" is stiff beside its facts, and still better than a guess.
    withIf: search(informed, isNear, { mayHaveIf: true }),
    any: search(attempts, isTrue),
  };
}

async function firstSound(
  writer: NoteWriter,
  context: PopulateContext,
  attempts: Attempt[],
  isFit: Test,
  { mayHaveIf = false } = {},
): Promise<string[]> {
  const { locale, agent } = writer;
  // "If my bag was late" leaves open whether it was.
  const isCondition = (request: string): boolean => !mayHaveIf && hasWordOf(request, wordsFor(locale).conditionals);
  for (const attempt of attempts) {
    const isSound = async (request: string): Promise<boolean> => {
      // "I didn't go" is a fact of its own, and "for tomorrow" might contradict one.
      const given = `${agent} ${attempt.topic} ${attempt.value ?? ''}`;
      const adds =
        addsDenial(request, given, locale) ||
        takesFromExamples(request, given, writer) ||
        (addsNearDay(request, given, locale) && hasTime(context, locale));
      return isCustomersLine(request, figuresIn(agent), locale) && !adds && isFit(request, attempt);
    };
    const { question: whole, wish } = await askRequest(writer, attempt);
    if (isBlank(whole)) return [whole];
    // Of "My parcel was late. Can I get a refund?", the question will do.
    const question = sentencesIn(whole, locale).at(-1) ?? '';
    // A statement asks for nothing.
    if (!question.endsWith('?') || !(await isSound(question))) continue;
    const isSame =
      sentencesIn(wish, locale).length === 1 &&
      shareOf(keyWordsOf(question, locale), wish, locale) >= SHARE_OF_QUESTION;
    const wishes = isSame && (await isSound(wish)) ? [wish] : [];
    if (wishes.length > 0 && isAgentsQuestion(question, wish, locale)) return wishes;
    if (!isCondition(question)) return [question, ...wishes];
    if (wishes.length > 0 && !isCondition(wish)) return wishes;
  }
  return [];
}

function hasTime({ schema }: PopulateContext, locale: string): boolean {
  return schema.fields.some(
    ({ field }) => field.keyword('format')?.startsWith('date') || namesTimeUnit(field.name, locale),
  );
}
