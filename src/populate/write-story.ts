import type { Story } from '../core/case.js';
import { CasewrightError } from '../core/errors.js';
import type { Form, Question } from '../core/form.js';
import type { Json } from '../core/json.js';
import { Random } from '../core/random.js';
import { findPhrase, stemsOf } from '../core/words.js';
import { askInParts } from '../llm/ask-in-parts.js';
import type { Model } from '../llm/model.js';
import { nameOf } from '../schema/scene.js';
import type { Brief, Setting } from './brief.js';
import type { Draft } from './draft.js';
import { type Closed, fieldsWithin, isFreeText } from './open-fields.js';
import { phrasebookFor } from './phrasebook.js';
import { agentLine, angleLine, languageLine, lines, nowLine } from './prompts.js';
import { liftReplies, questionsFor } from './questions.js';
import { statementsInWords, valueInWords } from './sentences.js';
import { referenceIn, type Statement, statementsAt } from './statements.js';
import { MAX_TURNS, subjectOf, templateMessage } from './template-story.js';

const MAX_MESSAGE_LENGTH = 600;
const TONES = ['friendly', 'brief and matter-of-fact', 'in a hurry', 'a little annoyed', 'polite and formal', 'casual'];

const prose = (key: string, description: string, maxLength: number): Question => ({
  key,
  description,
  answer: { kind: 'text', maxLength, prose: true },
});

export interface Written {
  message: string;
  story: Story;
}

/** The last call: words around values that are settled. The writer never sees the expected answer, so it can't give it away. */
export async function writeStory(
  model: Model,
  draft: Draft,
  brief: Brief,
  setting: Setting,
  summary?: string,
): Promise<Written> {
  const { schema } = setting;
  const random = new Random(setting.seed, brief.id, 'story');
  const limit = Math.min(MAX_MESSAGE_LENGTH, schema.message?.text.keyword('maxLength') ?? Infinity);
  const isScenario = brief.kind === 'behavior';
  const narrative: Form = [
    prose(
      'message',
      `What the customer types to the agent, in the first person: one to four sentences${limit < 400 ? `, at most ${limit} characters` : ''}.`,
      limit,
    ),
    ...(isScenario && summary === undefined
      ? [prose('summary', 'One sentence: who the customer is and what they want.', 240)]
      : []),
    ...(isScenario
      ? [
          prose('persona', 'The customer and their manner, in a few words.', 120),
          prose('goal', 'What the customer wants, in a few words.', 120),
          prose('stop_when', 'When the conversation is over, in a few words.', 120),
        ]
      : []),
  ];
  const closed: Closed = { fixed: draft.fixed, paths: schema.message ? [['payload', ...schema.message.path]] : [] };
  const texts = brief.valuesBy === 'code' ? fieldsWithin(schema, draft.scene, closed).filter(isFreeText) : [];
  const questions = questionsFor(
    texts,
    nameOf,
    narrative.map(({ key }) => key),
  );

  const replies = await askInParts(model, {
    instructions: lines(
      "You play a customer who opens a chat with an AI agent. Write the customer's side only.",
      agentLine(setting),
      nowLine(setting),
      'Keep every fact and number that you are given, and add no other number. The customer does not know what the agent will decide.',
    ),
    prompt: lines(
      ...situationLines(draft, brief, setting, summary),
      `Tone: ${random.pick(TONES)}.`,
      languageLine(draft.locale),
    ),
    form: [...narrative, ...questions],
    seed: random.seed(),
    signal: setting.signal,
  });
  draft.propose(liftReplies(texts, questions, replies).map(([{ path }, value]) => [path, value]));

  const text = (key: string): string => {
    const reply = replies[key];
    if (typeof reply === 'string' && /[\p{L}\p{N}]/u.test(reply)) return reply.trim();
    throw new CasewrightError('case_rejected', `the model wrote an empty ${key}; try another --seed or a larger model`);
  };
  const message = withUntoldFacts(text('message'), draft, brief, setting);
  if (!isScenario) return { message, story: { summary } };
  const story = {
    summary: summary ?? text('summary'),
    persona: text('persona'),
    goal: text('goal'),
    stop_when: [text('stop_when')],
    max_turns: MAX_TURNS,
  };
  return { message, story };
}

function situationLines(
  draft: Draft,
  brief: Brief,
  setting: Setting,
  summary?: string,
): (string | false | undefined)[] {
  const { schema } = setting;
  const english = phrasebookFor('en');
  const bullet = ({ label, value, field }: Statement): string =>
    `- ${label}: ${valueInWords(value, english)}${field.description ? ` (${field.description.slice(0, 120)})` : ''}`;
  if (brief.digression !== undefined) return [angleLine(brief), ...referenceIn(schema, draft.scene).map(bullet)];

  const { told } = subjectOf(brief, setting, draft.scene);
  const story = brief.given?.story ?? summary;
  if (story !== undefined) {
    const chosen = statementsAt(schema, draft.scene, [['payload']]).filter(
      ({ field, path }) =>
        !field.is('session-wide') && !field.is('trusted') && !told.some((other) => nameOf(other.path) === nameOf(path)),
    );
    const facts = [...told, ...chosen].slice(0, 20);
    return [`Situation: ${story}`, angleLine(brief), facts.length > 0 && 'Facts:', ...facts.map(bullet)];
  }
  const note = templateMessage({ ...brief, twist: undefined }, setting, draft.scene, 'en');
  const explained = told.filter(({ field }) => field.description).map(bullet);
  return [`Put this note into the customer's own, natural words: ${note}`, ...explained, angleLine(brief)];
}

/** A fact marked as told reaches the agent in no other way, so one that the model left out is added. */
function withUntoldFacts(message: string, draft: Draft, brief: Brief, setting: Setting): string {
  if (brief.digression !== undefined) return message;
  const stems = stemsOf(message.replace(/(?<=\d),(?=\d{3})/g, ''));
  const shows = (value: Json, label: string): boolean => {
    if (typeof value === 'number') return findPhrase(stems, String(value)) >= 0;
    const clues = stemsOf(typeof value === 'string' ? value : label).filter((word) => word.length > 2);
    return clues.some((word) => stems.includes(word));
  };
  const told = statementsAt(setting.schema, draft.scene, [['facts']]).filter(({ field }) => field.is('told'));
  const missing = told.filter(({ value, label }) => value !== false && !shows(value, label));
  const whole = [message, statementsInWords(missing, phrasebookFor(draft.locale))].filter(Boolean).join(' ');
  const fits = whole.length <= (setting.schema.message?.text.keyword('maxLength') ?? Infinity);
  return fits || missing.length === 0 ? whole : templateMessage(brief, setting, draft.scene, draft.locale);
}
