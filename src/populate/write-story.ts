import type { Story } from '../core/case.js';
import { badWriting } from '../core/errors.js';
import { type Question, textQuestion } from '../core/form.js';
import { languageOf } from '../core/language.js';
import { Random } from '../core/random.js';
import { figuresIn } from '../core/text-signs.js';
import { stemsOf } from '../core/words.js';
import { askInParts } from '../llm/ask-in-parts.js';
import type { Model } from '../llm/model.js';
import { nameOf } from '../schema/scene.js';
import type { Brief, Setting } from './brief.js';
import type { Draft } from './draft.js';
import { type Closed, fieldsWithin, isFreeText } from './open-fields.js';
import { hasPhrasebook, phrasebookFor } from './phrasebook.js';
import { agentLine, angleLine, bullet, languageLine, lines, MAX_FACTS, nowLine } from './prompts.js';
import { besides, liftReplies, questionsFor } from './questions.js';
import { statementsInWords } from './sentences.js';
import { referenceIn, type Statement, statementsAt, toldStatements } from './statements.js';
import { MAX_TURNS, subjectOf, templateMessage } from './template-story.js';

const MAX_MESSAGE_LENGTH = 600;
const TONES = ['friendly', 'brief', 'impatient', 'a little annoyed', 'polite and formal', 'casual'];
const SCENARIO = [
  textQuestion('summary', 'One short sentence: who the customer is and what they want.', 240, true),
  textQuestion('persona', 'The customer and their manner, in a few words.', 120, true),
  textQuestion('goal', 'What the customer wants, in a few words.', 120, true),
  textQuestion('stop_when', 'What would end the conversation, in a few words.', 120, true),
];

export interface Written {
  /** As the model wrote it. */
  words: string;
  /** With the facts added that it left out. */
  message: string;
  story: Story;
}

/** The last call: words around settled values. The writer never sees the spec or the answer, so it can't give them away. */
export async function writeStory(
  model: Model,
  draft: Draft,
  brief: Brief,
  setting: Setting,
  request?: string,
): Promise<Written> {
  const { schema } = setting;
  const random = new Random(setting.seed, brief.id, 'story');
  const closed: Closed = { fixed: draft.fixed, paths: schema.message ? [['payload', ...schema.message.path]] : [] };
  const texts = brief.valuesBy === 'code' ? fieldsWithin(schema, draft.scene, closed).filter(isFreeText) : [];
  const questions = questionsFor(texts, nameOf);
  const own = [messageQuestion(setting), ...(brief.kind === 'behavior' ? SCENARIO : [])].map((question) =>
    besides(questions, question),
  );

  const replies = await askInParts(model, {
    instructions: lines(
      "You play a customer who opens a chat with an AI agent. Write the customer's side only.",
      agentLine(setting),
      nowLine(setting),
      'Keep every fact and number that you are given, and add no other number. The customer does not know what the agent will decide.',
    ),
    prompt: lines(
      situation(draft, brief, setting, request),
      angleLine(brief),
      `Tone: ${random.pick(TONES)}.`,
      languageLine(draft.locale),
    ),
    form: [...own, ...questions],
    seed: random.seed(),
    signal: setting.signal,
  });
  draft.propose(liftReplies(texts, questions, replies).map(([{ path }, value]) => [path, value]));

  const [words = '', summary, persona, goal, stop] = own.map(({ key }) => {
    const reply = String(replies[key]).trim();
    if (/[\p{L}\p{N}]/u.test(reply)) return reply;
    throw badWriting(`the model wrote an empty ${key}`);
  });
  const message = withOmittedFacts(words, draft, brief, setting);
  if (stop === undefined) return { words, message, story: {} };
  // A model tends to stop only once the customer has their way, which a rightly refused one never has.
  const stops = hasPhrasebook(draft.locale) ? [stop, phrasebookFor(draft.locale).stop] : [stop];
  return { words, message, story: { summary, persona, goal, stop_when: stops, max_turns: MAX_TURNS } };
}

function messageQuestion({ schema }: Setting): Question {
  const limit = Math.min(MAX_MESSAGE_LENGTH, schema.message?.text.keyword('maxLength') ?? Infinity);
  const length = limit < 400 ? `, at most ${limit} characters` : '';
  return textQuestion(
    'message',
    `What the customer types to the agent, in the first person: one to four sentences${length}.`,
    limit,
    true,
  );
}

function situation(draft: Draft, brief: Brief, setting: Setting, request?: string): string {
  const { schema } = setting;
  const { scene } = draft;
  if (brief.digression !== undefined) return lines(...referenceIn(schema, scene).map(bullet));

  const story = brief.given?.story ?? request;
  if (story === undefined) {
    const note = templateMessage({ ...brief, twist: undefined }, setting, scene, 'en');
    const explained = subjectOf(brief, setting, scene).told.filter(({ field }) => field.description);
    return lines(`Put this note into the customer's own, natural words: ${note}`, ...explained.map(bullet));
  }
  const sent = statementsAt(schema, scene, [['payload']]).filter(
    ({ field }) => !field.is('session-wide') && !field.is('trusted'),
  );
  const facts = [...new Set([...toldStatements(schema, scene, brief.deciding), ...sent].map(bullet))].slice(
    0,
    MAX_FACTS,
  );
  return lines(`Situation: ${story}`, facts.length > 0 && 'Facts:', ...facts);
}

/**
 * Adds a plain sentence for each deciding value that the model left out. A fact marked as told reaches the agent in no
 * other way, so if the sentences don't fit, the template takes over.
 */
function withOmittedFacts(message: string, draft: Draft, brief: Brief, setting: Setting): string {
  if (brief.digression !== undefined) return message;
  const stems = stemsOf(message);
  const numbers = figuresIn(message);
  const isOmitted = ({ value, label, field }: Statement): boolean => {
    const isNeeded = field.is('told');
    if (
      !isNeeded &&
      (brief.valuesBy === 'model' || !(field.values ?? typeof value !== 'string') || Array.isArray(value))
    ) {
      return false;
    }
    // "Two bags" states a small number as well as its digit does.
    if (typeof value === 'number') {
      return !numbers.includes(figuresIn(String(value)).join('')) && (isNeeded || value > 10);
    }
    // Field names can't be looked for among another language's words.
    if (value === false || languageOf(draft.locale) !== 'en') return false;
    return !stemsOf(typeof value === 'string' ? value : label).some((word) => word.length > 2 && stems.includes(word));
  };
  const omitted = toldStatements(setting.schema, draft.scene, brief.deciding).filter(isOmitted);
  if (omitted.length === 0) return message;
  const whole = `${message} ${statementsInWords(omitted, phrasebookFor(draft.locale))}`;
  if (whole.length <= (setting.schema.message?.text.keyword('maxLength') ?? Infinity)) return whole;
  return omitted.some(({ field }) => field.is('told'))
    ? templateMessage(brief, setting, draft.scene, draft.locale)
    : message;
}
