import { startsWithPath } from '../../base/json.js';
import { writingExamplesFor } from '../../languages/examples/writing-examples.js';
import { packFor } from '../../languages/packs.js';
import { namesTimeUnit } from '../../languages/time-words.js';
import { isSmallModel } from '../../llm/model-size.js';
import { nameOf } from '../../schema/scene.js';
import { type Flag, flag } from '../../verify/flag.js';
import type { Brief, PopulateContext } from '../brief.js';
import { isMoment } from '../compare-reading.js';
import { messageFactsOf, statedFacts } from '../message-facts.js';
import { openTexts } from '../open-texts.js';
import type { SceneBuilder } from '../scene-builder.js';
import { type FieldStatement, isSameFact } from '../statements.js';
import { declaredRequest, intentOf } from '../template-story.js';
import { type Note, noteOn } from './fact-note.js';
import { keyWordsOf, shareOf } from './key-words.js';
import { requestNote } from './request-note.js';

// Given three facts at once, a small model drops or garbles one, and as a reader it does not notice. It writes and reads one
// short sentence well. So it first writes a note for each fact, which is read back alone, and the message must keep the notes.

export interface Notes {
  locale: string;
  request: string;
  /** The listed value that the request states. */
  intent?: FieldStatement;
  details: Note[];
  /** The notes as a message, where they are the model's and leave out no twist. */
  plain?: string;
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
  if (brief.digression !== undefined) {
    const { digressions } = packFor(locale).request;
    return { locale, request: digressions[brief.digression % digressions.length] as string, details: [], flags: [] };
  }
  const { needed } = messageFactsOf(brief, context.rulebook, scene);
  const texts = openTexts(context.schema, builder);
  const fitsNote = ({ path, value }: FieldStatement): boolean =>
    typeof value !== 'object' &&
    String(value).length <= MAX_TEXT_LENGTH &&
    !texts.some((text) => startsWithPath(text.path, path));
  if (!needed.every(fitsNote)) return undefined;

  const writer = { model, locale, examples, signal: context.signal };
  const isDeclared = declaredRequest(brief, context) !== undefined;
  const intent = isDeclared ? undefined : intentOf(brief, context, scene);
  const own = await requestNote(writer, brief, context, intent);
  if (own === undefined && (intent || needed.length === 0)) return undefined;
  // The told facts need their notes even where the request has none.
  const request = own ?? (packFor(locale).request.general[0] as string);

  const told = needed.filter((fact) => !intent || !isSameFact(fact, intent));
  // Left to itself, the writer says "it came today" of what came a week ago.
  const time = statedFacts(brief, context.rulebook, scene).filter(
    (fact) => !fact.field.is('told') && isTime(fact, locale),
  );
  const notes = await Promise.all([...told, ...time.slice(0, 1)].map((fact) => noteOn(writer, fact, request)));
  const details = notes.filter((note) => note !== undefined);
  const flags = told.filter((_, index) => !notes[index]).map(unsaid);
  const isWhole = own !== undefined && !brief.twist && (details.length > 0 || !isDeclared);
  return { locale, request, intent, details, flags, plain: isWhole ? joined(request, details, locale) : undefined };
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

export function isTime({ label, value }: FieldStatement, locale: string): boolean {
  return typeof value === 'number' ? namesTimeUnit(label, locale) : isMoment(value);
}

function unsaid({ path, value }: FieldStatement): Flag {
  return flag('omits_fact', `the message does not say that ${nameOf(path)} is ${JSON.stringify(value)}`);
}

function joined(request: string, details: Note[], locale: string): string {
  const texts = details.map(({ text }) => text);
  if (request.includes('?')) return (/\.\s/.test(request) ? [request, ...texts] : [...texts, request]).join(' ');
  // "I dispute a payment of 40 euros" makes "I dispute a payment" needless.
  const isSaid = texts.some((text) => shareOf(keyWordsOf(request, locale), text, locale) === 1);
  return (isSaid ? texts : [request, ...texts]).join(' ');
}
