import { ruleSentences } from '../policy/review/rule-sentences.js';
import { decisionTable, openPoints } from '../rules/diagnosis/decision-table.js';
import { TRUE } from '../rules/language/expression.js';
import type { Rule } from '../rules/language/rule.js';
import { show } from '../rules/language/show.js';
import type { Spec, Suite } from '../suite/suite.js';
import type { RuleReview } from './api.js';

/** It follows typing, so unlike `reviewRules` it plans no example cases. */
export async function reviewOf({ rulebook, findings }: Suite, { id, text, open }: Spec): Promise<RuleReview> {
  const rule = rulebook.ruleOf(id) as Rule;
  return {
    spec: id,
    text,
    when: rule.when === TRUE ? undefined : show(rule.when),
    rows: await decisionTable(rulebook, rule),
    words: { sentences: ruleSentences(rule), examples: [] },
    open: [...new Set([...open.map(({ question }) => question), ...openPoints(rule, text)])],
    questions: open.filter(({ given, answers }) => given && answers),
    inexpressible: [],
    findings: findings.filter(({ specs }) => specs.includes(id)).map(({ message }) => message),
  };
}
