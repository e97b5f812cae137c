import { textQuestion } from '../base/form.js';
import { wordsOf } from '../base/words.js';
import type { Emit } from '../formats/events.js';
import { isRefusal } from '../languages/text-signs.js';
import { type Model, through } from '../llm/model.js';
import { isAnswer, type Output } from '../rules/language/rule.js';
import { nameOf } from '../schema/scene.js';
import type { Advice, DateOrder, PopulateContext } from './brief.js';
import { assumeLines, proposeDateOrder } from './date-order.js';
import { namesFact } from './names-fact.js';
import { agentLine, lines } from './prompts.js';

// A small model copies any example, and asked for a wish it makes up the facts of one. It writes a subject line well.
const SUBJECT = textQuestion(
  'subject_line',
  'Two to four words, all nouns, that name what is requested. No reason, condition, number or outcome.',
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
  const ask = once((request) => model.ask({ ...JSON.parse(request), signal: context.signal }));
  const warned = new Set<string>();
  return {
    requestFor: once((specId) => askRequest(model, specId, context)),
    dateOrder: () => dateOrder(''),
    warn(message) {
      if (!warned.has(message)) emit({ type: 'warning', message });
      warned.add(message);
    },
    model: through(model, ({ signal: _, ...request }) => ask(JSON.stringify(request))),
  };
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

/** A model that has read the policy tends to put a condition of it into the subject, so it is first asked without. */
async function askRequest(model: Model, specId: string, context: PopulateContext): Promise<string | undefined> {
  const answer = context.product === undefined ? undefined : ownAnswerOf(specId, context);
  const policy = context.specs.find(({ id }) => id === specId)?.text.trim();
  const withoutPolicy = answer && {
    instructions: "Give the subject line of a customer's new request to this AI agent.",
    prompt: lines(agentLine(context), `It has yet to decide: ${nameOf(answer.path)}?`),
  };
  const withPolicy = {
    instructions: lines(
      "An AI agent follows a policy. Give the subject line of a customer's request that falls under it.",
      agentLine(context),
    ),
    prompt: `Policy: ${JSON.stringify(policy)}`,
  };
  for (const request of withoutPolicy ? [withoutPolicy, withPolicy] : [withPolicy]) {
    const reply = await model.ask({ ...request, form: [SUBJECT], seed: context.seed, signal: context.signal });
    const words = String(reply.subject_line).trim();
    // A figure would be untrue of most cases.
    const isPlain = !/\p{N}/u.test(words) && words.split(/\s+/).length <= MAX_REQUEST_WORDS;
    const isOpen = request === withPolicy || !statesOutcome(words, answer);
    if (words !== '' && isPlain && isOpen && !isRefusal(words) && !namesFact(words, context)) return words;
  }
  return undefined;
}

/** From `loan_renewed` a model makes "Loan renewed", and the customer then writes as if it had been. */
function statesOutcome(subject: string, answer: Output | undefined): boolean {
  const outcome = answer && wordsOf(nameOf(answer.path)).at(-1);
  return outcome !== undefined && !subject.endsWith('?') && wordsOf(subject).includes(outcome);
}

/** A result of the spec's rule that no other rule gives, so that its name tells the request from the others. */
export function ownAnswerOf(specId: string, { rulebook }: PopulateContext): Output | undefined {
  const rule = rulebook.ruleOf(specId);
  const others = rulebook.rules.flatMap((other) =>
    other === rule ? [] : other.outputs.map(({ path }) => nameOf(path)),
  );
  return rule?.outputs.find((output) => isAnswer(output) && !others.includes(nameOf(output.path)));
}

function proposalOf(order: DateOrder, { schema }: PopulateContext): string {
  return lines(
    'The model proposes this order of dates. Until you add the right lines under "assume", the dates that a rule reads may break it:',
    ...assumeLines(order, schema).map((line) => `  - ${line.startsWith('!') ? `'${line}'` : line}`),
  );
}
