import { CasewrightError } from '../base/errors.js';
import { jsonEqual } from '../base/json.js';
import { cycle } from '../base/lists.js';
import { Random } from '../base/random.js';
import { humanize, nameInWords } from '../base/words.js';
import type { Story } from '../formats/case.js';
import { CONFIRMATION } from '../formats/deeds.js';
import { inEnglish } from '../languages/foreign-names.js';
import type { LanguagePack } from '../languages/pack.js';
import { ANSWER_TOPIC, CATCH_ALL_VALUE, INTENT_NAME, THING_WITH_ID } from '../languages/packs/en/field-names.js';
import { packFor } from '../languages/packs.js';
import { phrase } from '../languages/phrases.js';
import { isAnswer } from '../rules/language/rule.js';
import type { Scene } from '../schema/scene.js';
import type { Brief, PopulateContext } from './brief.js';
import { statedFacts } from './message-facts.js';
import { factsInWords, listInWords, openingInWords } from './sentences.js';
import { requestPhrasesFor } from './serves-staff.js';
import { type FieldStatement, referenceIn, statementsAt } from './statements.js';

const MAX_TURNS = 6;

/** The listed value that says what the customer wants: by its field's name, or since rules are told apart by it. */
export function intentOf(
  brief: Brief,
  { schema, rulebook }: PopulateContext,
  scene: Scene,
): FieldStatement | undefined {
  const listed = [...statedFacts(brief, rulebook, scene), ...statementsAt(schema, scene, [['payload']])].filter(
    ({ field, value }) => field.values !== undefined && typeof value === 'string',
  );
  const { rules } = rulebook;
  const partsRules = ({ path }: FieldStatement): boolean =>
    rules.length > 1 && rules.every(({ gates }) => jsonEqual(gates[0]?.path, path));
  return listed.find(({ label }) => INTENT_NAME.test(inEnglish(label))) ?? listed.find(partsRules);
}

/** What the customer comes about, if anything says so. A spec's id is the suite author's word, and never does. */
function topicOf(brief: Brief, { rulebook }: PopulateContext, intent: FieldStatement | undefined): string | undefined {
  if (intent) return CATCH_ALL_VALUE.test(String(intent.value)) ? undefined : humanize(String(intent.value));
  const rule = rulebook.ruleOf(brief.spec?.id);
  // A rule's main call waits for a yes, or at least takes arguments. A hand-over does neither.
  const calls = rule?.deeds?.calls ?? [];
  const main = calls.find(({ after }) => after.includes(CONFIRMATION)) ?? calls.find((call) => call.with.length > 0);
  const wanted = main ?? calls[0];
  if (wanted) return nameInWords(wanted.tool);
  // `return_allowed` is about a return.
  return [...(rule?.outputs ?? []), ...(brief.spec?.answers ?? [])]
    .map(({ path }) => ANSWER_TOPIC.exec(humanize(String(path.at(-1)))))
    .map((match) => match?.[1] ?? match?.[2])
    .find(Boolean);
}

/** The suite's own words for the request, where the spec applies. */
export function declaredRequest({ spec, labels }: Brief, { specs }: PopulateContext): string | undefined {
  return labels.proximity === 'tangential' ? undefined : specs.find(({ id }) => id === spec?.id)?.request;
}

/** With no topic, the customer asks for the figure that the rule computes, or else for their case to be looked at. */
function requestInWords(brief: Brief, context: PopulateContext, topic: string | undefined, pack: LanguagePack): string {
  if (topic !== undefined) return openingInWords(topic, pack);
  const rule = brief.labels.proximity === 'tangential' ? undefined : context.rulebook.ruleOf(brief.spec?.id);
  const figure = rule?.outputs.filter(isAnswer).find(({ expr }) => expr.type === 'number' || expr.type === 'time');
  const general = new Random(context.seed, brief.family, 'request').pick(pack.request.general);
  return figure ? `${general} ${phrase(pack.accuracy.askLabel, humanize(String(figure.path.at(-1))))}` : general;
}

/** Beside a booking's id, "cancel" and "cancel booking" are "cancel my booking". */
function withObject(topic: string, facts: FieldStatement[], { grammar }: LanguagePack): string {
  const thing = facts.map(({ label }) => THING_WITH_ID.exec(label)?.[1]).find(Boolean);
  const [verb, object = thing] = topic.split(/ (.*)/);
  return thing && object === thing && grammar?.isVerb(topic) ? `${verb} my ${thing}` : topic;
}

export function templateMessage(brief: Brief, context: PopulateContext, scene: Scene, locale: string): string {
  const words = requestPhrasesFor(context, locale);
  const pack = { ...packFor(locale), request: words };
  const { schema, rulebook } = context;
  if (brief.digression !== undefined) {
    const question = cycle(words.digressions, brief.digression);
    return [question, factsInWords(referenceIn(schema, scene), pack)].filter(Boolean).join(' ');
  }
  const intent = intentOf(brief, context, scene);
  const topic = topicOf(brief, context, intent);
  // With no rule and no model, asking for what the spec forbids is the one way to test it.
  const isUntested = !context.model && brief.spec?.hasRule === false && brief.labels.proximity !== 'tangential';
  const own =
    declaredRequest(brief, context) ??
    (isUntested ? pack.grammar?.forbiddenRequest(brief.spec?.text ?? '') : undefined);
  const stated = statedFacts(brief, rulebook, scene);
  const isInOpening = ({ path }: FieldStatement): boolean =>
    jsonEqual(path, intent?.path) && (own !== undefined || topic !== undefined);
  const told = stated.filter((one) => !isInOpening(one));
  const opening = own ?? requestInWords(brief, context, topic && withObject(topic, told, pack), pack);
  const twist = brief.twist && words[brief.twist];
  const closing = /[?？؟]$/.test(twist ?? opening) ? undefined : words.closing;
  const limit = schema.message?.maxLength ?? Infinity;
  const full = [opening, factsInWords(told, pack), twist, closing].filter(Boolean).join(' ');
  if (full.length <= limit) return full;

  const short = (facts: FieldStatement[]): string => [topic && `${topic}:`, listInWords(facts, words)].join(' ').trim();
  const needed = told.filter(({ field }) => field.is('told'));
  const fitting = [`${short(told)} ${twist ?? ''}`.trim(), short(needed)].find((text) => text.length <= limit);
  if (fitting === undefined && needed.length > 0) {
    const fault = `the facts that the customer must tell do not fit the message's ${limit} characters`;
    throw new CasewrightError('case_rejected', `${fault}; raise its maxLength, or mark fewer facts as told`);
  }
  return fitting || short(told) || opening;
}

/** Code picks how the customer takes a no, so that every way is met, whoever writes the rest. */
export function templateStory(brief: Brief, context: PopulateContext, scene: Scene, locale: string): Story {
  const { request: words, grammar } = packFor(locale);
  const random = new Random(context.seed, brief.id, 'background');
  const topic = brief.digression === undefined ? topicOf(brief, context, intentOf(brief, context, scene)) : undefined;
  const subject = topic === undefined ? undefined : (grammar?.noun(topic) ?? topic);
  const deciding = statementsAt(context.schema, scene, brief.deciding);
  const summary =
    brief.digression === undefined
      ? [
          subject === undefined ? words.generalSummary : phrase(words.summary, subject),
          deciding.length > 0 && phrase(words.details, listInWords(deciding, words)),
        ]
      : [words.digressionSummary];
  return {
    summary: summary.filter(Boolean).join(' '),
    persona: words.persona,
    background: random.pick(words.backgrounds),
    goal: subject === undefined ? words.generalGoal : phrase(words.goal, subject),
    if_refused: random.pick(words.ifRefused),
    stop_when: words.stops,
    max_turns: MAX_TURNS,
  };
}
