import { jsonEqual } from '../../base/json.js';
import { hasPhrase, humanize } from '../../base/words.js';
import { languageOf } from '../../languages/language.js';
import { packFor } from '../../languages/packs.js';
import { figuresIn } from '../../languages/text-signs.js';
import { addsNearDay, namesTimeUnit } from '../../languages/time-words.js';
import { hasWordOf, wordsFor } from '../../languages/word-lists.js';
import { isBlank } from '../../llm/estimate.js';
import { isAnswer } from '../../rules/language/rule.js';
import { nameOf } from '../../schema/scene.js';
import type { Spec } from '../../suite/suite.js';
import { namesFact, ownAnswerOf } from '../advice.js';
import type { PopulateContext } from '../brief.js';
import { sentencesIn } from '../message-parts.js';
import { choicesOf } from '../read-back.js';
import type { FieldStatement } from '../statements.js';
import { askRequest } from './ask-notes.js';
import { givesListedValue, isCustomersLine } from './check-note.js';
import { addsDenial, keyWordsOf, newWordsOf, shareOf } from './key-words.js';
import type { NoteWriter } from './note-writer.js';

/** The likeliest wording is tried first, and then sampled ones. */
const SEEDS = [undefined, 1, 2];
const MAX_POLICY_LENGTH = 400;
const SHARE_OF_QUESTION = 0.5;

type Attempt = Parameters<typeof askRequest>[1];
type Test = (request: string, attempt: Attempt) => boolean | Promise<boolean>;

/** Ways to say what the customer asks for, each one sentence that is true of the case. There may be none. */
export async function requestNotes(
  writer: NoteWriter,
  spec: Spec | undefined,
  context: PopulateContext,
  intent: FieldStatement | undefined,
  told: FieldStatement[],
): Promise<string[]> {
  const declared = spec?.request;
  if (declared !== undefined) {
    if (languageOf(writer.locale) === languageOf(context.language)) return [declared];
    return firstSound(writer, context, about(declared), () => true);
  }
  const bySpec = attemptsFor(spec, context, writer.agent !== '');
  if (!intent) return requestFromSpec(writer, spec, context, bySpec, told);
  const named = humanize(String(intent.value));
  const isFit: Test = (request, { topic }) =>
    !hintsAtFact(request, `${topic} ${named}`, writer, context, intent) && givesListedValue(writer, request, intent);
  return firstSound(writer, context, [...bySpec.slice(0, 1), ...about(named)], isFit);
}

/** Where no listed value says what is wanted. The request may still name the case's own value of a told fact. */
async function requestFromSpec(
  writer: NoteWriter,
  spec: Spec | undefined,
  context: PopulateContext,
  bySpec: Attempt[],
  told: FieldStatement[],
): Promise<string[]> {
  const listed = told.find(({ field }) => choicesOf(field));
  const own = listed ? humanize(String(listed.value)) : '';
  const namesOwn = (request: string): boolean =>
    hasPhrase(request, own) || shareOf(keyWordsOf(own, writer.locale), request, writer.locale) === 1;
  const isTrue: Test = (request, { topic }) =>
    (namesOwn(request) || !namesFact(request, context)) && !hintsAtFact(request, `${topic} ${own}`, writer, context);
  const attempts = listed ? withValue(bySpec, listed, writer.locale) : bySpec;
  const source = wordsOfSpec(spec, context, writer.locale);
  const isNear: Test = (request, attempt) => isTrue(request, attempt) && isFromSpec(request, source, attempt, writer);
  // A sampled request gets its word of the spec by chance, as in "What does it cost to remove the hem?".
  const likeliest = attempts.filter(({ seed }) => seed === undefined);
  // The model's replies are kept, so going through them again costs no call.
  const near = await firstSound(writer, context, likeliest, isNear);
  if (near.length > 0) return near;
  const informed = likeliest.filter(({ policy }) => policy !== undefined);
  // "What does it cost if I return it late?" is stiff beside its facts, and still better than a guess.
  const withIf = await firstSound(writer, context, informed, isNear, { mayHaveIf: true });
  if (withIf.length > 0) return withIf;
  // Staff can always ask what to do.
  return writer.isStaff
    ? packFor(writer.locale).request.fromStaff.general
    : firstSound(writer, context, attempts, isTrue);
}

/** A price list has no word of "How much will it cost?", so those are added. */
function wordsOfSpec(spec: Spec | undefined, { rulebook }: PopulateContext, locale: string): string {
  const isAmount = rulebook.ruleOf(spec?.id)?.outputs.some((one) => isAnswer(one) && one.expr.type === 'number');
  return `${spec?.text} ${isAmount ? wordsFor(locale).prices : ''}`;
}

/**
 * Under a spec on a surcharge, the model may ask for a discount. That has words of its own, and none of the spec's.
 * Where it had no policy to go by, it must at least name what is decided.
 */
function isFromSpec(
  request: string,
  spec: string,
  { topic, policy }: Attempt,
  { agent, isStaff, locale }: NoteWriter,
): boolean {
  // Its first two words are a "What should" or a "Can you".
  const known = [agent, topic, spec, ...request.split(' ', 2)].join(' ');
  // Of "Drivers say what is in the tank", the model makes "What is in the tank?", which has no new word.
  if (!isStaff && newWordsOf(request, known, locale).length === 0) return true;
  const [decided = '', ...values] = topic.split(' (');
  const common = keyWordsOf([agent, ...values].join(' '), locale);
  const telling = policy === undefined ? [] : keyWordsOf(spec, locale).filter((key) => !common.includes(key));
  return shareOf([...keyWordsOf(decided, locale), ...telling], request, locale) > 0;
}

/** Where the model has named a listed value from the policy, a later try gets a policy that has the case's own. */
function withValue([first, ...later]: Attempt[], listed: FieldStatement, locale: string): Attempt[] {
  if (!first) return [];
  const topic = `${first.topic} (${humanize(String(listed.value))})`;
  const policy = withOwnValue(first.policy ?? '', listed, locale);
  return [first, ...(policy === first.policy ? later : later.toSpliced(1, 0, { topic, policy })), ...about(topic)];
}

/** For a case with `part: tap`, "We repay a burst pipe" becomes "We repay a tap". */
function withOwnValue(policy: string, { field, value }: FieldStatement, locale: string): string {
  const rivals = keyWordsOf((choicesOf(field) ?? []).filter((one) => one !== value).join(' '), locale);
  const isRival = (word: string): boolean => shareOf(rivals, word, locale) > 0;
  const words = policy.split(' ');
  return words
    .filter((word, index) => !isRival(word) || !isRival(words[index + 1] ?? ''))
    .map((word) => (isRival(word) ? word.replace(/\p{L}+(?=\P{L}*$)/u, () => humanize(String(value))) : word))
    .join(' ');
}

function about(topic: string): Attempt[] {
  return SEEDS.map((seed) => ({ topic, seed }));
}

/** The policy makes the request clear, but the model may put one of its conditions into it. So later attempts go without. */
function attemptsFor(spec: Spec | undefined, context: PopulateContext, isAgentKnown: boolean): Attempt[] {
  if (!spec) return [];
  const own = ownAnswerOf(spec.id, context);
  const answer = own ?? context.rulebook.ruleOf(spec.id)?.outputs.find(isAnswer);
  const topic = answer ? topicOf(nameOf(answer.path)) : '';
  const policy = spec.text.trim().slice(0, MAX_POLICY_LENGTH);
  return own && isAgentKnown ? [{ topic, policy }, ...about(topic)] : SEEDS.map((seed) => ({ topic, policy, seed }));
}

/** From `refund_gbp` the model would ask for "a refund in GBP". */
function topicOf(name: string): string {
  return humanize(name).replace(/(?<= )\S+$/, (last) =>
    hasWordOf(last, wordsFor('en').currencies) ? '(amount)' : last,
  );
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
      const given = `${agent} ${attempt.topic}`;
      const adds =
        addsDenial(request, given, locale) || (addsNearDay(request, given, locale) && hasTime(context, locale));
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

/** "The stain on my shirt" would open every case, also those with `problem: torn_lining`. */
function hintsAtFact(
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
  return newWordsOf(request, `${writer.agent} ${topic}`, writer.locale).some((word) => hints.includes(word));
}
