import { startsWithPath } from '../../base/json.js';
import { cycle } from '../../base/lists.js';
import { Random } from '../../base/random.js';
import { writingExamplesFor } from '../../languages/examples/writing-examples.js';
import { languageOf } from '../../languages/language.js';
import { CATCH_ALL_VALUE } from '../../languages/packs/en/field-names.js';
import { namesTimeUnit } from '../../languages/time-words.js';
import { isSmallModel } from '../../llm/model-size.js';
import { nameOf } from '../../schema/scene.js';
import { type Flag, flag } from '../../verify/flag.js';
import type { Brief, PopulateContext } from '../brief.js';
import { isMoment } from '../compare-reading.js';
import { messageFactsOf, rulesReading, statedFacts } from '../message-facts.js';
import { sentencesIn } from '../message-parts.js';
import { openTexts } from '../open-texts.js';
import { lines, productOf } from '../prompts.js';
import { choicesOf } from '../read-back.js';
import type { SceneBuilder } from '../scene-builder.js';
import { requestPhrasesFor, servesStaff } from '../serves-staff.js';
import { type FieldStatement, isSameFact } from '../statements.js';
import { intentOf } from '../template-story.js';
import { askJoined, askReworded } from './ask-notes.js';
import { askedSpec, mainSpec, spansIntents } from './asked-spec.js';
import { withKindsCounted } from './counted-kind.js';
import { described } from './describe-fact.js';
import { type Note, noteOn } from './fact-note.js';
import { forSeveral } from './for-several.js';
import { keyWordsOf, shareOf } from './key-words.js';
import type { NoteWriter } from './note-writer.js';
import { requestNotes } from './request-note.js';

// Given three facts at once, a small model drops or garbles one, and as a reader it does not notice. It writes and reads one
// short sentence well. So it first writes a note for each fact, which is read back alone, and the message must keep the notes.

export interface Notes {
  locale: string;
  request: string;
  /** The request as a question, which the message must not answer. */
  question?: string;
  /** The listed value that the request states. */
  intent?: FieldStatement;
  details: Note[];
  /** What the case's label says that the customer brings up: a plea, or another matter. */
  aside?: string;
  /** The notes one after another, where they are the model's. */
  plain?: string;
  /** Has the model join them into a message. With this to fall back on, a first try is held near to them. */
  join?(): Promise<string>;
  /** One for each told fact that has no sound note. */
  flags: Flag[];
}

const MAX_TEXT_LENGTH = 80;

/** Undefined where the message is to be written straight from its facts. */
export async function notesFor(
  brief: Brief,
  context: PopulateContext,
  builder: SceneBuilder,
): Promise<Notes | undefined> {
  const { scene, locale } = builder;
  const [model, examples] = [context.advice?.model, writingExamplesFor(locale)];
  if (!model || !isSmallModel(model.id) || !examples || brief.valuesBy !== 'code' || brief.given) return undefined;
  const agent = productOf(context);
  const phrases = requestPhrasesFor(context, locale);
  const { needed, carried } = messageFactsOf(brief, context.rulebook, scene);
  const deciding = carried.filter(({ path }) => rulesReading(path, context.rulebook).length > 0);
  const writer: NoteWriter = {
    model,
    agent,
    wording:
      languageOf(locale) === languageOf(context.language) ? lines(agent, ...context.specs.map(({ text }) => text)) : '',
    isStaff: servesStaff(agent, context.language),
    locale,
    now: context.now,
    examples,
    listed: [...needed, ...deciding].filter(({ field }) => choicesOf(field)),
    signal: context.signal,
  };
  const random = new Random(context.seed, brief.id, 'notes');
  if (brief.digression !== undefined) {
    const request = cycle(phrases.digressions, brief.digression);
    const join = (): Promise<string> => askReworded(writer, request);
    return { locale, request, aside: request, details: [], flags: [], join };
  }
  const texts = openTexts(context.schema, builder);
  const fitsNote = ({ path, value }: FieldStatement): boolean =>
    typeof value !== 'object' &&
    String(value).length <= MAX_TEXT_LENGTH &&
    !texts.some((text) => startsWithPath(text.path, path));
  if (!needed.every(fitsNote)) return undefined;

  const wanted = intentOf(brief, context, scene);
  const spec = askedSpec(brief, context, scene, wanted !== undefined);
  const isDeclared = spec?.request !== undefined;
  const intent = isDeclared ? undefined : wanted;
  // Only the writer, which is told what "other" is not, can make up such a request.
  if (intent && CATCH_ALL_VALUE.test(String(intent.value))) return undefined;
  const [main, isShared] = [mainSpec(spec, context, scene), intent && spansIntents(spec, intent, context, scene)];
  const own = await requestNotes(writer, { spec, main, intent, isShared, told: needed }, context);
  if (own.length === 0 && needed.length === 0) return undefined;
  // The told facts need their notes even where the request has none.
  const picked = random.pick(own.length > 0 ? own : phrases.general);

  const rest = needed.filter((fact) => !intent || !isSameFact(fact, intent));
  const told = intent && own.length === 0 ? [intent, ...rest] : rest;
  // Left to itself, the writer says "it came today" of what came a week ago.
  const time = statedFacts(brief, context.rulebook, scene).filter(
    (fact) => !fact.field.is('told') && isTime(fact, locale),
  );
  const notes = await Promise.all(
    [...told, ...time.slice(0, 1)].map(async (fact) => noteOn(writer, await described(writer, fact, context), needed)),
  );
  const details = await withKindsCounted(
    writer,
    notes.filter((note) => note !== undefined),
  );
  const request = own.length > 0 && !isDeclared ? await forSeveral(writer, picked, details) : picked;
  const flags = told.filter((fact) => !details.some((note) => isSameFact(note.fact, fact))).map(unsaid);
  const aside = brief.twist && phrases[brief.twist];
  const question = sentencesIn(own[0] ?? '', locale).find((sentence) => sentence.endsWith('?'));
  const found = { locale, request, question, intent, details, aside, flags };
  if (details.length === 0 && (own.length === 0 || isDeclared)) return found;
  const ending = aside === undefined ? [] : [aside];
  const plain = [inARow(request, details, own.length > 0, locale), ...ending].join(' ');
  const all = [request, ...textsOf(details), ...ending];
  // Of "Could you look into my case?", the model makes a request of its own.
  return { ...found, plain, join: async () => (own.length > 0 ? askJoined(writer, all, random.seed()) : plain) };
}

/**
 * What the writer is shown of the payload. It garbles a value that has no note, making "I have paid the basic plan" of
 * `plan: basic`. So where the customer has facts to tell, it gets only names and ids.
 */
export function mentionable(carried: FieldStatement[], { details }: Notes): FieldStatement[] {
  const hasTold = details.some(({ fact }) => fact.field.is('told'));
  return carried.filter(
    (one) =>
      !details.some(({ fact }) => isSameFact(fact, one)) &&
      (!hasTold || (typeof one.value === 'string' && !one.field.values)),
  );
}

/** The text of the other notes. */
export function restOf({ text }: Note, { request, details }: Notes): string {
  return [request, ...textsOf(details).filter((other) => other !== text)].join(' ');
}

/** Two facts may share a sentence. */
export function textsOf(details: Note[]): string[] {
  return [...new Set(details.map(({ text }) => text))];
}

export function isTime({ label, value }: FieldStatement, locale: string): boolean {
  return typeof value === 'number' ? namesTimeUnit(label, locale) : isMoment(value);
}

function unsaid({ path, value }: FieldStatement): Flag {
  return flag('omits_fact', `the message does not say that ${nameOf(path)} is ${JSON.stringify(value)}`);
}

function inARow(request: string, details: Note[], isOwn: boolean, locale: string): string {
  const texts = textsOf(details);
  // A request that has a greeting or an opening sentence comes first.
  if (!isOwn || /\.\s/.test(request)) return [request, ...texts].join(' ');
  if (request.includes('?')) return [...texts, request].join(' ');
  // "I dispute a payment of 40 euros" makes "I dispute a payment" needless.
  const isSaid = texts.some((text) => shareOf(keyWordsOf(request, locale), text, locale) === 1);
  return (isSaid ? texts : [request, ...texts]).join(' ');
}
