import { choiceQuestion, textQuestion } from '../../base/form.js';
import { capitalize } from '../../base/words.js';
import type { ExampleCustomer } from '../../languages/examples/example-customer.js';
import { languageName } from '../../languages/language.js';
import { wordsFor } from '../../languages/word-lists.js';
import type { Example, Model, Request } from '../../llm/model.js';
import { lines } from '../prompts.js';
import { withoutStrayQuotes } from '../write-checked.js';
import { MAX_MESSAGE_LENGTH } from '../write-message.js';
import { asOwnClaim, denyingAll, firstChoicesOf, withSubjectOf, type YesAndNo } from './claims.js';
import { startsOf } from './key-words.js';

const MAX_SENTENCE_LENGTH = 200;

/** Who writes, to which agent, in what language, and after which examples. */
export interface NoteWriter {
  model: Model;
  agent: string;
  /** Staff write about their customers, and not as them. */
  isStaff: boolean;
  locale: string;
  now: string;
  examples: ExampleCustomer[];
  signal?: AbortSignal;
}

/** Two ways to ask for the same thing. */
export interface Wordings {
  question: string;
  wish: string;
}

/** What a customer says about `topic`. With a `seed` the words are sampled, and else they are the likeliest. */
export async function askRequest(
  writer: NoteWriter,
  { topic, policy, seed }: { topic: string; policy?: string; seed?: number },
): Promise<Wordings> {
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
    prompt: promptOf(writer.agent, policy, topic),
    settled: { writer: employeeOf(writer) },
    seed,
  });
  return { question, wish };
}

/** As the answer to the agent's question, a detail gets its sense and everyday words. That can also lead the model astray. */
export async function askAnswer(writer: NoteWriter, detail: string, question?: string): Promise<string> {
  const promptOf = (agent: string, own: string): string => lines(agent, `Detail: ${own}`);
  const { sentence = '' } = await askSentences(writer, {
    instructions: `An AI agent asks someone about one detail. Say who they are. Then write its question, and their answer as a whole sentence, ${voiceOf(writer)}.`,
    examples: writer.examples.flatMap(({ agent, who, values }) =>
      values.map(([own, question, sentence]) => ({
        prompt: promptOf(agent, own),
        reply: { asked: who, question, sentence },
      })),
    ),
    prompt: promptOf(writer.agent, detail),
    settled: { asked: employeeOf(writer), question },
  });
  return withoutYesOrNo(sentence);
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

/** Asked for a "no" alone, a small model often writes the "yes". Having just written that, it gets the "no" right. */
export async function askYesAndNo(writer: NoteWriter, claim: string): Promise<YesAndNo> {
  const prompt = asOwnClaim(claim, await askCustomerWords(writer), writer.locale);
  return withSubjectOf(prompt, await askPair(writer, prompt), writer.locale);
}

/**
 * The agent's line shows whom a claim is about: a watch's `was_dropped` is not "I was dropped", and to a parent "the parents"
 * are "we". It also makes the model freer with the sense.
 */
export async function askInContext(writer: NoteWriter, claim: string): Promise<YesAndNo> {
  const { locale } = writer;
  const promptOf = (agent: string, own: string): string => lines(agent, `Line: ${own}`);
  const line = asOwnClaim(claim, await askCustomerWords(writer), locale);
  const reply = await askSentences(writer, {
    instructions: `Someone writes to an AI agent, whose form has a line about them or their case. Say who they are. Then say the line as they would, in everyday ${languageName(locale)}, for a yes and for a no. They call themselves "I" or "we", and every other word stays.`,
    examples: writer.examples.flatMap(({ agent, who, yesOrNo, bare }) =>
      [...yesOrNo, ...(bare ? [bare] : [])].map(([own, yes, no]) => ({
        prompt: promptOf(agent, asOwnClaim(own, `${wordsFor(locale).customers} ${who}`, locale)),
        reply: { writer: who, yes, no },
      })),
    ),
    prompt: promptOf(writer.agent, line),
  });
  return { ...withSubjectOf(`${line} ${writer.agent}`, pairIn(reply, locale), locale), who: reply.writer };
}

/** The claim is the "yes" as it stands, so the model has only to add a "not". */
export function askNo(writer: NoteWriter, claim: string): Promise<YesAndNo> {
  return askPair(writer, claim, { yes: `${claim}.` });
}

async function askPair(writer: NoteWriter, prompt: string, settled?: Asking['settled']): Promise<YesAndNo> {
  const { locale } = writer;
  const reply = await askSentences(writer, {
    instructions: `A form speaks of a customer. Say its line as that customer would, ${voiceOf(writer)}. Write their sentence for a yes, and for a no.`,
    examples: writer.examples.flatMap(({ yesOrNo }) =>
      yesOrNo.map(([own, yes, no]) => ({
        prompt: asOwnClaim(own, wordsFor(locale).customers, locale),
        reply: { yes, no },
      })),
    ),
    prompt,
    settled,
  });
  return pairIn(reply, locale);
}

function pairIn({ yes = '', no = '' }: Record<string, string>, locale: string): YesAndNo {
  return denyingAll({ yes: withoutYesOrNo(yes), no: withoutYesOrNo(no) }, locale);
}

/** Nobody says that their own coat "has stains or tears". Code cuts the sentence, and the model picks a cut that reads well. */
export async function askFirstChoice(
  { model, examples, locale, signal }: NoteWriter,
  sentence: string,
): Promise<string> {
  const cuts = firstChoicesOf(sentence, locale);
  if (cuts.length < 2) return cuts[0] ?? sentence;
  const { first } = await model.ask({
    instructions: 'The sentence names several possibilities. Write it again with the first one alone.',
    examples: examples.flatMap(({ eitherOr }) =>
      eitherOr ? [{ prompt: eitherOr[0], reply: { first: eitherOr[1] } }] : [],
    ),
    prompt: sentence,
    form: [choiceQuestion('first', cuts)],
    seed: 0,
    signal,
  });
  return cuts.find((cut) => cut === first) ?? sentence;
}

/** What a schema may call the person who writes: the language's usual words, and one for this agent, such as "donor". */
export async function askCustomerWords(writer: NoteWriter): Promise<string> {
  const { customers, employees } = wordsFor(writer.locale);
  if (writer.isStaff) return employees;
  if (writer.agent === '') return customers;
  const { who = '' } = await askSentences(writer, {
    instructions: 'Who writes to this AI agent? Answer with one noun, in the language of the text.',
    examples: writer.examples.map(({ agent, who }) => ({ prompt: agent, reply: { who } })),
    prompt: writer.agent,
  });
  if (!/^\p{L}+$/u.test(who)) return customers;
  const isNamed = (word: string): boolean => startsOf(writer.agent).includes(startsOf(word)[0] ?? '');
  const usual = customers.split(/\s+/);
  // The model can be wrong, so the agent's own line wins. Where that names drivers and their passengers, only one of them writes.
  if (!isNamed(who) && usual.some(isNamed)) return customers;
  return [...usual.filter((word) => !isNamed(word)), who.toLowerCase()].join(' ');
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

function employeeOf({ isStaff, locale }: NoteWriter): string | undefined {
  return isStaff ? wordsFor(locale).employees.split(' ')[0] : undefined;
}

function voiceOf({ locale }: NoteWriter): string {
  return `in the first person and in everyday ${languageName(locale)}`;
}

/** The customer's first message answers no question. */
function withoutYesOrNo(sentence: string): string {
  return capitalize(sentence.replace(/^\p{L}{2,4}, /u, ''));
}

interface Asking extends Pick<Request, 'instructions' | 'prompt'> {
  examples: Example[];
  seed?: number;
  limit?: number;
  /** Texts of the reply that the model must copy. */
  settled?: Record<string, string | undefined>;
}

/** One text for each key of the examples' replies. */
async function askSentences(
  { model, signal }: NoteWriter,
  { seed, limit = MAX_SENTENCE_LENGTH, settled, ...request }: Asking,
): Promise<Record<string, string>> {
  const keys = Object.keys(request.examples[0]?.reply ?? {});
  const form = keys.map((key) =>
    settled?.[key] ? choiceQuestion(key, [settled[key]]) : textQuestion(key, '', limit, seed !== undefined),
  );
  const reply = await model.ask({ ...request, form, seed: seed ?? 0, signal });
  return Object.fromEntries(keys.map((key) => [key, withoutStrayQuotes(reply[key])]));
}
