import { humanize } from '../../base/words.js';
import { hasWordOf, wordsFor } from '../../languages/word-lists.js';
import { isAnswer, type Output } from '../../rules/language/rule.js';
import { nameOf } from '../../schema/scene.js';
import type { Spec } from '../../suite/suite.js';
import { ownAnswerOf } from '../advice.js';
import type { PopulateContext } from '../brief.js';
import type { FieldStatement } from '../statements.js';
import type { Attempt } from './ask-notes.js';
import { withOwnValue } from './listed-values.js';

/** The likeliest wording is tried first, and then sampled ones. */
const SEEDS = [undefined, 1, 2];
const MAX_POLICY_LENGTH = 400;

/** The result of the spec's rule that a request is to ask for. */
export function answerOf(spec: Spec, context: PopulateContext): Output | undefined {
  return ownAnswerOf(spec.id, context) ?? context.rulebook.ruleOf(spec.id)?.outputs.find(isAnswer);
}

/** `notify_buyer` is the agent's own deed. "Should I notify the buyer?" has the words of its name, and is no customer's request. */
export function handsOver(spec: Spec, context: PopulateContext): boolean {
  const answer = answerOf(spec, context);
  const words = `${wordsFor(context.language).handOvers} ${wordsFor('en').handOvers}`;
  return answer?.expr.type === 'bool' && hasWordOf(nameOf(answer.path), words);
}

export function about(topic: string, value?: string): Attempt[] {
  return SEEDS.map((seed) => ({ topic, value, seed }));
}

/** The policy makes the request clear, but the model may put one of its conditions into it. So later attempts go without. */
export function attemptsFor(spec: Spec | undefined, context: PopulateContext, isAgentKnown: boolean): Attempt[] {
  if (!spec) return [];
  const answer = answerOf(spec, context);
  const topic = answer ? topicOf(nameOf(answer.path)) : '';
  const policy = spec.text.trim().slice(0, MAX_POLICY_LENGTH);
  return ownAnswerOf(spec.id, context) && isAgentKnown
    ? [{ topic, policy }, ...about(topic)]
    : SEEDS.map((seed) => ({ topic, policy, seed }));
}

/** Where the model has named a listed value from the policy, a later try gets a policy that has the case's own. */
export function withValue([first, ...later]: Attempt[], listed: FieldStatement, locale: string): Attempt[] {
  if (!first) return [];
  const [{ topic }, value] = [first, humanize(String(listed.value))];
  const policy = withOwnValue(first.policy ?? '', listed, locale);
  const others = policy === first.policy ? later : later.toSpliced(1, 0, { topic, value, policy });
  return [first, ...others, ...about(topic, value)];
}

/** From `refund_gbp` the model would ask for "a refund in GBP". */
function topicOf(name: string): string {
  return humanize(name).replace(/(?<= )\S+$/, (last) =>
    hasWordOf(last, wordsFor('en').currencies) ? '(amount)' : last,
  );
}
