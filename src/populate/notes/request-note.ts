import { humanize } from '../../base/words.js';
import { languageOf } from '../../languages/language.js';
import { CATCH_ALL_VALUE } from '../../languages/packs/en/field-names.js';
import { addsNearDay, namesTimeUnit } from '../../languages/time-words.js';
import { hasWordOf, wordsFor } from '../../languages/word-lists.js';
import { isBlank } from '../../llm/estimate.js';
import { nameOf } from '../../schema/scene.js';
import { namesFact, ownAnswerOf } from '../advice.js';
import type { Brief, PopulateContext } from '../brief.js';
import { SENTENCE_END } from '../second-look.js';
import type { FieldStatement } from '../statements.js';
import { declaredRequest } from '../template-story.js';
import { askRequest, type NoteWriter } from './ask-notes.js';
import { givesListedValue, isCustomersLine } from './check-note.js';

/** The likeliest wording is tried first, and then sampled ones. */
const SEEDS = [undefined, 1, 2];

interface Asker {
  writer: NoteWriter;
  agent: string;
  /** The schema has a date or a length of time, which "for tomorrow" might contradict. */
  hasTime: boolean;
}

/** What the customer asks for, in one sentence that is true of every such case. Undefined where there is none. */
export async function requestNote(
  writer: NoteWriter,
  brief: Brief,
  context: PopulateContext,
  intent: FieldStatement | undefined,
): Promise<string | undefined> {
  const { locale } = writer;
  const agent = (context.product ?? context.schema.payload.root.description ?? '').trim();
  const hasTime = context.schema.fields.some(
    ({ field }) => field.keyword('format')?.startsWith('date') || namesTimeUnit(field.name, locale),
  );
  const asker = { writer, agent, hasTime };
  const declared = declaredRequest(brief, context);
  if (declared !== undefined) {
    return languageOf(locale) === languageOf(context.language) ? declared : soundRequest(asker, declared);
  }
  if (intent) {
    const topic = String(intent.value);
    if (CATCH_ALL_VALUE.test(topic)) return undefined;
    return soundRequest(asker, humanize(topic), (request) => givesListedValue(writer, request, intent));
  }
  const specId = brief.labels.proximity === 'tangential' ? undefined : brief.spec?.id;
  if (specId === undefined) return undefined;

  const isOpen = (request: string): boolean => !namesFact(request, context);
  const answer = agent === '' ? undefined : ownAnswerOf(specId, context);
  const byAnswer = answer && (await soundRequest(asker, humanize(nameOf(answer.path)), isOpen));
  if (byAnswer !== undefined) return byAnswer;
  const subject = await context.advice?.requestFor(specId);
  return subject === undefined ? undefined : soundRequest(asker, subject, isOpen);
}

async function soundRequest(
  { writer, agent, hasTime }: Asker,
  topic: string,
  isFit: (request: string) => boolean | Promise<boolean> = () => true,
): Promise<string | undefined> {
  const { conditionals, negations } = wordsFor(writer.locale);
  const isSound = async (request: string): Promise<boolean> => {
    // "If my bag was late" leaves open whether it was, and "I didn't go" is a fact of its own.
    const isPlain = isCustomersLine(request, [], writer.locale) && !hasWordOf(request, `${conditionals} ${negations}`);
    const addsDay = hasTime && addsNearDay(request, `${agent} ${topic}`, writer.locale);
    return isPlain && !addsDay && isFit(request);
  };
  for (const seed of SEEDS) {
    const request = await askRequest(writer, agent, topic, seed);
    if (isBlank(request) || (await isSound(request))) return request;
    // Of "My parcel was late. Can I get a refund?", the question may do.
    const last = request.split(SENTENCE_END).at(-1) ?? '';
    if (last.endsWith('?') && (await isSound(last))) return last;
  }
  return undefined;
}
