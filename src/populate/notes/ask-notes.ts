import { textQuestion } from '../../base/form.js';
import type { ExampleCustomer } from '../../languages/examples/example-customer.js';
import { languageName } from '../../languages/language.js';
import type { Example, Model } from '../../llm/model.js';
import { withoutStrayQuotes } from '../write-checked.js';

const MAX_SENTENCE_LENGTH = 200;

/** Who writes, in what language, and after which examples. */
export interface NoteWriter {
  model: Model;
  locale: string;
  examples: ExampleCustomer[];
  signal?: AbortSignal;
}

/** What a customer says to ask `agent` about `topic`. With a `seed` the words are sampled, and else they are the likeliest. */
export async function askRequest(writer: NoteWriter, agent: string, topic: string, seed?: number): Promise<string> {
  const promptOf = (one: { agent: string; topic: string }): string => `${one.agent}\nTopic: ${one.topic}`.trim();
  const [request = ''] = await askSentences(writer, {
    instructions: `A customer asks an AI agent about a topic. Write their request in ${languageName(writer.locale)}, with no reason, condition or number.`,
    examples: writer.examples.map((one) => ({ prompt: promptOf(one), reply: { request: one.request } })),
    prompt: promptOf({ agent, topic }),
    seed,
  });
  return request;
}

/** A `request` gives the detail its sense, since "reason: travel" could be the reason for anything. It can also distract. */
export async function askDetail(writer: NoteWriter, detail: string, request?: string): Promise<string> {
  const { instructions, promptOf } = framing(writer, request);
  const examples = writer.examples.flatMap((one) =>
    one.values.map(([own, sentence]) => ({ prompt: promptOf(own, one.request), reply: { sentence } })),
  );
  const [sentence = ''] = await askSentences(writer, { instructions, examples, prompt: promptOf(detail, request) });
  return sentence;
}

/** Asked for a "no" alone, a small model often writes the "yes". Having just written that, it gets the "no" right. */
export async function askYesAndNo(
  writer: NoteWriter,
  field: string,
  request?: string,
): Promise<[yes: string, no: string]> {
  const { instructions, promptOf } = framing(writer, request);
  const [yes = '', no = ''] = await askSentences(writer, {
    instructions: `${instructions} Write their sentence for a yes, and for a no.`,
    examples: writer.examples.flatMap((one) =>
      one.yesOrNo.map(([own, yes, no]) => ({ prompt: promptOf(own, one.request), reply: { yes, no } })),
    ),
    prompt: promptOf(field, request),
  });
  return [yes, no];
}

interface Framing {
  instructions: string;
  promptOf(detail: string, request: string | undefined): string;
}

function framing({ locale }: NoteWriter, request: string | undefined): Framing {
  const voice = `in the first person and in everyday ${languageName(locale)}`;
  if (request === undefined) {
    return { instructions: `A customer says one line of a form aloud, ${voice}.`, promptOf: (detail) => detail };
  }
  return {
    instructions: `A customer has made a request, and now adds one detail. Write that as one sentence, ${voice}.`,
    promptOf: (detail, own) => `"${own}"\nDetail: ${detail}`,
  };
}

/** One sentence for each key of the examples' replies. */
async function askSentences(
  { model, signal }: NoteWriter,
  { seed, ...request }: { instructions: string; examples: Example[]; prompt: string; seed?: number },
): Promise<string[]> {
  const keys = Object.keys(request.examples[0]?.reply ?? {});
  const form = keys.map((key) => textQuestion(key, '', MAX_SENTENCE_LENGTH, seed !== undefined));
  const reply = await model.ask({ ...request, form, seed: seed ?? 0, signal });
  return keys.map((key) => withoutStrayQuotes(reply[key]));
}
