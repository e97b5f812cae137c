import { CasewrightError } from '../../base/errors.js';
import { addIfNew } from '../../base/lists.js';
import { Random } from '../../base/random.js';
import { planRule, type RulePlanOptions } from '../../rules/coverage/plan-rule.js';
import type { Rule } from '../../rules/language/rule.js';
import type { Rulebook } from '../../rules/language/rulebook.js';
import { answerLines, factLines, plainRow } from './plain-row.js';
import { type RuleSentence, ruleSentences } from './rule-sentences.js';

/** A case in words, with a line for each fact, answer and reason. */
export interface ExampleRow {
  facts: string[];
  answers: string[];
  reasons: string[];
}

/** A rule for a reader who knows no CEL. */
export interface RuleInWords {
  sentences: RuleSentence[];
  /** Some of its coverage cases, each decided for another reason. */
  examples: ExampleRow[];
}

const MAX_EXAMPLES = 10;

export async function ruleInWords(rulebook: Rulebook, rule: Rule, options: RulePlanOptions): Promise<RuleInWords> {
  const { schema, now } = rulebook;
  const { cases } = await planRule(rulebook, rule, options).catch((error: unknown) => {
    // A rule that can give no case is still worth reading.
    if (CasewrightError.isInstance(error) && error.code === 'rule_invalid') return { cases: [] };
    throw error;
  });
  const seen = new Set<string>();
  // The cases on a limit say most.
  const [direct = [], edges = []] = ['direct', 'edge'].map((wanted) =>
    cases.filter(({ proximity }) => proximity === wanted),
  );
  const examples = [...edges, ...direct]
    .map(({ key, fixed }) =>
      plainRow(rulebook, rule, schema.fill({ random: new Random(key), now, locale: 'en', fixed })),
    )
    .filter(({ reasons }) => addIfNew(seen, reasons.join().replace(/ \(here [^)]*\)/g, '')))
    .slice(0, MAX_EXAMPLES)
    .map((row) => ({ facts: factLines(row), answers: answerLines(row), reasons: row.reasons }));
  return { sentences: ruleSentences(rule), examples };
}
