import { languageName } from '../../languages/language.js';
import { hasWordOf, wordsFor } from '../../languages/word-lists.js';
import { sentencesIn } from '../message-parts.js';
import { lines } from '../prompts.js';
import { MAX_MESSAGE_LENGTH } from '../write-message.js';
import { startsOf } from './key-words.js';
import { askSentences, type NoteWriter, voiceOf, withoutYesOrNo } from './note-writer.js';

/** Two ways to ask for the same thing. */
export interface Wordings {
  /** Whom the model takes to ask. */
  who: string;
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
  const {
    writer: who = '',
    question = '',
    wish = '',
  } = await askSentences(writer, {
    instructions: `Someone writes to an AI agent that has something to decide. Say who they are. Then write what they ask for, in everyday ${languageName(writer.locale)}, as a question and as a wish. They give no reason, condition or number.`,
    examples: writer.examples.flatMap(({ agent, who, requests }) =>
      requests.map(([own, about, question, wish]) => ({
        prompt: promptOf(agent, own, about),
        // Having said who writes, the model no longer has a museum's staff ask about "my school visit".
        reply: { writer: who, question, wish },
      })),
    ),
    prompt: promptOf(writer.agent, policy, value === undefined ? topic : `${topic} (${value})`),
    settled: { writer: await knownWriter(writer) },
    seed,
  });
  // A reason is a fact, and the request is shared by cases whose facts differ.
  const { reason } = wordsFor(writer.locale);
  return { who, question: question.replace(reason, ''), wish: wish.replace(reason, '') };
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
    settled: { asked: await knownWriter(writer), question },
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

/** What a schema may call the person who writes: the language's usual words, and one for this agent, such as "donor". */
export async function askCustomerWords(writer: NoteWriter): Promise<string> {
  const { customers, employees } = wordsFor(writer.locale);
  if (writer.isStaff) return employees;
  if (writer.agent === '') return customers;
  const who = await askWhoWrites(writer);
  if (!/^\p{L}+$/u.test(who)) return customers;
  const isNamed = (word: string): boolean => startsOf(writer.agent).includes(startsOf(word)[0] ?? '');
  const usual = customers.split(/\s+/);
  // The model can be wrong, so the agent's own line wins. Where that names drivers and their passengers, only one of them writes.
  if (!isNamed(who) && usual.some(isNamed)) return customers;
  return [...usual.filter((word) => !isNamed(word)), who.toLowerCase()].join(' ');
}

async function askNoun(writer: NoteWriter): Promise<string> {
  const { who = '' } = await askSentences(writer, {
    instructions: 'Who writes to this AI agent? Answer with one noun, in the language of the text.',
    examples: writer.examples.map(({ agent, who }) => ({ prompt: agent, reply: { who } })),
    prompt: writer.agent,
  });
  return who;
}

async function askWhoWrites(writer: NoteWriter): Promise<string> {
  const who = await askNoun(writer);
  // Of a clinic's chat, the model may name the doctor. Asked for a request, it thinks again.
  const { patient } = wordsFor(writer.locale);
  if (!hasWordOf(writer.wording, patient) || hasWordOf(writer.wording, who)) return who;
  const asker = (await askRequest(writer, { topic: '' })).who;
  return hasWordOf(asker, patient) ? asker : who;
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

/**
 * Who writes, where the agent's line says so, as in "Recruiters use it to ...". Left to choose for each note, the model
 * speaks as whomever that note is about.
 */
async function knownWriter(writer: NoteWriter): Promise<string | undefined> {
  const { agent, isStaff, locale } = writer;
  if (isStaff) return wordsFor(locale).employees.split(' ')[0];
  const openings = sentencesIn(agent, locale)
    .slice(1)
    .map((sentence) => sentence.split(' ', 2).join(' '));
  if (openings.length === 0) return undefined;
  const who = await askNoun(writer);
  return /^\p{L}+$/u.test(who) && hasWordOf(openings.join(' '), who) ? who : undefined;
}
