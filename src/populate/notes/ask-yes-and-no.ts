import { choiceQuestion } from '../../base/form.js';
import { languageName } from '../../languages/language.js';
import { wordsFor } from '../../languages/word-lists.js';
import { lines } from '../prompts.js';
import { asOwnClaim, denyingAll, firstChoicesOf, withSubjectOf, type YesAndNo } from './claims.js';
import { type Asking, askSentences, type NoteWriter, voiceOf, withoutYesOrNo } from './note-writer.js';
import { askCustomerWords, askWhoWrites } from './who-writes.js';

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
    // Which of the staff writes is for the model to say, since the line may be about them.
    settled: { writer: writer.isStaff ? undefined : await askWhoWrites(writer) },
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
