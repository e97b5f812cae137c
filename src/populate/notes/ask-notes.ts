import { languageName } from '../../languages/language.js';
import { wordsFor } from '../../languages/word-lists.js';
import { lines } from '../prompts.js';
import { MAX_MESSAGE_LENGTH } from '../write-message.js';
import { askSentences, type NoteWriter, voiceOf, withoutYesOrNo } from './note-writer.js';
import { askWhoWrites } from './who-writes.js';

/** Two ways to ask for the same thing. */
export interface Wordings {
  question: string;
  wish: string;
}

export interface Exchange {
  /** Whom the model takes the agent to ask. */
  who: string;
  question: string;
  sentence: string;
}

/** One way to ask the model for a request. */
export interface Attempt {
  topic: string;
  /** The case's own value of a listed fact. */
  value?: string;
  policy?: string;
  /** With one the words are sampled, and else they are the likeliest. */
  seed?: number;
}

export async function askRequest(writer: NoteWriter, { topic, value, policy, seed }: Attempt): Promise<Wordings> {
  const promptOf = (agent: string, own: string | undefined, about: string): string =>
    lines(agent, policy !== undefined && `Policy: ${own}`, about && `To decide: ${about}`);
  const { question = '', wish = '' } = await askSentences(writer, {
    instructions: `Someone writes to an AI agent that has something to decide. Say who they are. Then write what they ask for, in everyday ${languageName(writer.locale)}, as a question and as a wish. They give no reason, condition or number.`,
    examples: writer.examples.flatMap(({ agent, who, requests }) =>
      requests.map(([own, about, question, wish]) => ({
        prompt: promptOf(agent, own, about),
        // Having said who writes, the model no longer has a museum's staff ask about "my school visit".
        reply: { writer: who, question, wish },
      })),
    ),
    prompt: promptOf(writer.agent, policy, value === undefined ? topic : `${topic} (${value})`),
    settled: { writer: await askWhoWrites(writer) },
    seed,
  });
  // A reason is a fact, and the request is shared by cases whose facts differ.
  const { reason } = wordsFor(writer.locale);
  return { question: question.replace(reason, ''), wish: wish.replace(reason, '') };
}

/** As the answer to the agent's question, a detail gets its sense and everyday words. That can also lead the model astray. */
export async function askAnswer(writer: NoteWriter, detail: string, question?: string): Promise<Exchange> {
  const promptOf = (agent: string, own: string): string => lines(agent, `Detail: ${own}`);
  const reply = await askSentences(writer, {
    instructions: `An AI agent asks someone about one detail. Say who they are. Then write its question, and their answer as a whole sentence, ${voiceOf(writer)}.`,
    examples: writer.examples.flatMap(({ agent, who, values }) =>
      values.map(([own, question, sentence]) => ({
        prompt: promptOf(agent, own),
        reply: { asked: who, question, sentence },
      })),
    ),
    prompt: promptOf(writer.agent, detail),
    settled: { asked: await askWhoWrites(writer), question },
  });
  return { who: reply.asked ?? '', question: reply.question ?? '', sentence: withoutYesOrNo(reply.sentence ?? '') };
}

/** Said aloud, a detail is stiffer, and nearer to the schema. */
export async function askAloud(writer: NoteWriter, detail: string): Promise<string> {
  const { sentence = '' } = await askSentences(writer, {
    instructions: `A customer says one line of a form aloud, ${voiceOf(writer)}.`,
    examples: writer.examples.flatMap(({ values }) =>
      values.map(([prompt, , sentence]) => ({ prompt, reply: { sentence } })),
    ),
    prompt: detail,
  });
  return sentence;
}

/** The notes as one message. With nothing to make up, a small model rarely loses a fact. */
export async function askJoined(writer: NoteWriter, notes: string[], seed: number): Promise<string> {
  const promptOf = (own: string[]): string => lines(...own.map((note) => `- ${note}`));
  const { message = '' } = await askSentences(writer, {
    instructions: `Join a customer's notes into one natural chat message in ${languageName(writer.locale)}. Keep every fact and every "not", drop repeated words, and add nothing but a greeting.`,
    examples: writer.examples.flatMap(({ joined }) =>
      joined ? [{ prompt: promptOf(joined.notes), reply: { message: joined.message } }] : [],
    ),
    prompt: promptOf(notes),
    seed,
    limit: MAX_MESSAGE_LENGTH,
  });
  return message;
}

/** Told to make a message of one question, the model often answers it. */
export async function askReworded(writer: NoteWriter, note: string): Promise<string> {
  const { question = '' } = await askSentences(writer, {
    instructions: `Ask the same question politely, with the same main words, in ${languageName(writer.locale)}.`,
    examples: writer.examples.flatMap(({ reworded }) =>
      reworded ? [{ prompt: reworded[0], reply: { question: reworded[1] } }] : [],
    ),
    prompt: note,
  });
  return question;
}
