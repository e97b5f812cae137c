import { choiceQuestion } from '../../base/form.js';
import { wordsFor } from '../../languages/word-lists.js';
import { lines } from '../prompts.js';
import type { NoteWriter } from './note-writer.js';

const MAX_POLICY_LENGTH = 200;

const EXAMPLES: [agent: string, policy: string, deed: string, doer: string][] = [
  ['Workshop chat of a bicycle maker.', 'A repair is free for 24 months.', 'repair the bike for free', 'firm'],
  ['Assistant of a ski school.', 'We enrol children from the age of 5.', 'get a place on a ski course', 'customer'],
  [
    'Chat de una empresa que afina y traslada pianos.',
    'El traslado es gratis en la ciudad.',
    'trasladar mi piano gratis',
    'firm',
  ],
  ['Büro eines Yachthafens.', 'Liegeplätze gibt es bis 12 Meter.', 'mein Boot mitbringen', 'customer'],
  ['Help desk of a photo lab.', 'Torn prints are refunded.', 'return my prints', 'customer'],
  ['Empresa de andaimes.', 'Montamos até 20 metros.', 'fazer a montagem do andaime', 'firm'],
];

/**
 * In Spanish and its neighbours, the model opens nearly every request with "Can I", also where the firm is to deliver or
 * collect. Asked who does it, it knows. The wish has the same fault, so the question is then the only wording.
 */
export async function askedOfDoer(writer: NoteWriter, wordings: string[], policy: string): Promise<string[]> {
  const [{ model, agent, isStaff, locale, signal }, [question = '']] = [writer, wordings];
  const { canIAsCanYou } = wordsFor(locale);
  if (isStaff || !canIAsCanYou?.[0].test(question)) return wordings;
  const promptOf = (to: string, own: string, deed: string): string =>
    lines(to, `Policy: ${own}`, `Who is to do this: ${deed}`);
  const deed = question.replace(canIAsCanYou[0], '').replace(/\s*\?$/, '');
  const { doer } = await model.ask({
    instructions: 'Say who does the deed: the firm or its customer.',
    examples: EXAMPLES.map(([to, own, what, doer]) => ({ prompt: promptOf(to, own, what), reply: { doer } })),
    prompt: promptOf(agent, policy.trim().slice(0, MAX_POLICY_LENGTH), deed),
    form: [choiceQuestion('doer', ['firm', 'customer'])],
    seed: 0,
    signal,
  });
  return doer === 'firm' ? [question.replace(...canIAsCanYou)] : wordings;
}
