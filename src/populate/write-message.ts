import { type Question, textQuestion } from '../base/form.js';
import type { JsonObject } from '../base/json.js';
import type { Random } from '../base/random.js';
import { askInParts } from '../llm/ask-in-parts.js';
import type { Model } from '../llm/model.js';
import { isSmallModel } from '../llm/model-size.js';
import { nameOf } from '../schema/scene.js';
import { type Flag, flag } from '../verify/flag.js';
import type { PopulateContext } from './brief.js';
import { mannerLines } from './manner.js';
import type { MessageFacts } from './message-facts.js';
import { agentLine, bullet, languageLine, lines, MAX_FACTS, nowLine } from './prompts.js';
import { besides } from './questions.js';
import { rehearsalOf } from './rehearsal.js';
import { type Rejection, usable } from './write-checked.js';

export const MAX_MESSAGE_LENGTH = 800;

/** What a writer is told of one message. It never holds a spec or an answer, so neither can be given away. */
export interface MessageOrder {
  /** What the customer wants, and any circumstances. */
  situation: string;
  facts: Pick<MessageFacts, 'needed' | 'carried'>;
  /** Sentences that the message must keep. With them, a small model needs no rehearsal. */
  notes?: string[];
  locale: string;
  random: Random;
  /** Answered in the same call, before the message and after it. */
  before?: Question[];
  after?: Question[];
}

/** Has a model write a customer's message. After a `rejection`, it is told what was wrong. */
export async function writeMessage(
  model: Model,
  { situation, facts, notes = [], locale, random, before = [], after = [] }: MessageOrder,
  context: PopulateContext,
  rejection?: Rejection,
): Promise<{ words: string; replies: JsonObject }> {
  // A fact that the last try got wrong, or that its reader guessed, is now said outright.
  const faulted = facts.carried.filter(({ path }) => rejection?.flags.some((one) => one.about === nameOf(path)));
  const needed = [...facts.needed, ...faulted];
  const carried = facts.carried.filter((fact) => !faulted.includes(fact));
  const message = besides([...before, ...after], messageQuestion(context));
  const rehearsal = isSmallModel(model.id) ? rehearsalOf(needed, rejection !== undefined) : [];
  const replies = await askInParts(model, {
    instructions: lines(
      "You play a customer who opens a chat with an AI agent. Write the customer's side only, in everyday words.",
      agentLine(context),
      nowLine(context),
      'Keep to the facts. Small personal details are welcome, but no other number or date, and nothing that bears on the facts. The person does not know the rules, or what the agent will decide.',
    ),
    prompt: lines(
      situation,
      carried.length > 0 && 'The agent has these already, so they mention only what comes naturally:',
      ...carried.slice(0, MAX_FACTS).map(bullet),
      notes.length > 0 && 'Besides its request, the message must say each of these, joined so that it flows:',
      ...notes.map((note) => `- ${note}`),
      mannerLines(random, samplesOf(context), notes.length + needed.length + carried.length, rejection !== undefined),
      rejection &&
        `Write a new draft. The fault of your last one: ${rejection.flags.map(({ text }) => text).join('; ')}.`,
      // A small model heeds what it has read last.
      needed.length > 0 &&
        'Besides its request, the message must state each of these facts plainly and once, even a "no":',
      ...needed.map(bullet),
      languageLine(locale),
    ),
    form: [...before, ...rehearsal.map((one) => besides([...before, ...after], one)), message, ...after],
    seed: random.seed(),
    signal: context.signal,
  });
  return { words: usable(replies[message.key], 'message'), replies };
}

/** A message that is cut to fit its field might lose a fact. */
export function fitFlags(message: string, { schema }: PopulateContext): Flag[] {
  const fits = schema.message?.allows(message) ?? true;
  return fits ? [] : [flag('does_not_fit', "the message is too long for its field, or breaks the field's pattern")];
}

function messageQuestion({ schema }: PopulateContext): Question {
  const limit = Math.min(MAX_MESSAGE_LENGTH, schema.message?.maxLength ?? Infinity);
  const length = limit < 400 ? `, in at most ${limit} characters` : '';
  return textQuestion(
    'message',
    `The customer's whole message, in the first person${length}. It gives all their facts and says what they want.`,
    limit,
    true,
  );
}

function samplesOf({ samples = [], schema }: PopulateContext): readonly string[] {
  if (samples.length > 0 || !schema.message) return samples;
  const examples = schema.fieldAt(['payload', ...schema.message.layout.textPath]).keyword('examples') ?? [];
  return examples.filter((example) => typeof example === 'string');
}
