import { textQuestion } from '../base/form.js';
import { stemsOf } from '../base/words.js';
import type { Emit } from '../formats/events.js';
import { isRefusal } from '../languages/text-signs.js';
import type { Model } from '../llm/model.js';
import type { Advice, DateOrder, PopulateContext } from './brief.js';
import { assumeLines, proposeDateOrder } from './date-order.js';
import { agentLine, lines } from './prompts.js';

// A small model copies any example, and asked for a wish it makes up the facts of one. It writes a subject line well.
const SUBJECT = textQuestion(
  'subject_line',
  'Two to four words that name what is requested. No reason, condition or number.',
  60,
);

/** More words than this hold a condition of the policy, which may not be true of the case. */
const MAX_REQUEST_WORDS = 9;

/** `model` must not be a batch's, whose members would wait for each other. */
export function adviceFrom(model: Model, context: PopulateContext, emit: Emit): Advice {
  const dateOrder = once(async () => {
    const order = await proposeDateOrder(model, context);
    if (order.length > 0) emit({ type: 'warning', message: proposalOf(order, context) });
    return order;
  });
  return { requestFor: once((specText) => askRequest(model, specText, context)), dateOrder: () => dateOrder('') };
}

/** A failed call costs the cases that waited for it, and no later ones. */
function once<T>(ask: (key: string) => Promise<T>): (key: string) => Promise<T> {
  const known = new Map<string, Promise<T>>();
  return (key) => {
    const answer = known.get(key) ?? ask(key);
    known.set(key, answer);
    answer.catch(() => known.delete(key));
    return answer;
  };
}

async function askRequest(model: Model, specText: string, context: PopulateContext): Promise<string | undefined> {
  const { subject_line: subject } = await model.ask({
    instructions: lines(
      "An AI agent follows a policy. Give the subject line of a customer's request that falls under it.",
      agentLine(context),
    ),
    prompt: `Policy: ${JSON.stringify(specText.trim())}`,
    form: [SUBJECT],
    seed: context.seed,
    signal: context.signal,
  });
  const words = String(subject).trim();
  // A figure could only be a limit of the policy.
  const isPlain = !/\p{N}/u.test(words) && words.split(/\s+/).length <= MAX_REQUEST_WORDS;
  return words !== '' && isPlain && !isRefusal(words) && !namesFact(words, context) ? words : undefined;
}

/** "A move without a lift" would reach the writer of every case, also of those that have a lift. */
function namesFact(subject: string, { schema }: PopulateContext): boolean {
  const said = new Set(stemsOf(subject));
  const names = schema.fields
    .filter(({ field }) => !field.is('ground-truth'))
    .flatMap(({ field }) => {
      if (field.types.includes('boolean')) return [field.name];
      return (field.values?.length ?? 0) > 1 ? (field.values ?? []).filter((value) => typeof value === 'string') : [];
    });
  return names.some((name) => {
    const own = stemsOf(name.replace(/^(is|has)(?=[_A-Z])/, ''));
    return own.length > 0 && own.every((stem) => said.has(stem));
  });
}

function proposalOf(order: DateOrder, { schema }: PopulateContext): string {
  return lines(
    'The model proposes this order of dates. Until you add the right lines under "assume", the dates that a rule reads may break it:',
    ...assumeLines(order, schema).map((line) => `  - ${line.startsWith('!') ? `'${line}'` : line}`),
  );
}
