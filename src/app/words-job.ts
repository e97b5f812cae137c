import { type RuleInWords, ruleInWords } from '../policy/review/rule-in-words.js';
import { PlanCache } from '../rules/coverage/plan-cache.js';
import type { Rule } from '../rules/language/rule.js';
import type { Spec, Suite } from '../suite/suite.js';
import { DEFAULT_SEED, type JobOptions } from './job-options.js';

/** A spec's rule, or a draft of it, as sentences and example rows. It asks no model. */
export function wordsJob(
  { rulebook }: Suite,
  { text }: Spec,
  rule: Rule,
  { seed = DEFAULT_SEED, cache, signal }: Pick<JobOptions, 'seed' | 'cache' | 'signal'> = {},
): Promise<RuleInWords> {
  const isSaved = typeof cache === 'string' && rulebook.rules.includes(rule);
  return ruleInWords(rulebook, rule, { seed, text, signal, cache: isSaved ? new PlanCache(cache, false) : undefined });
}
