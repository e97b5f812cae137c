import { functionOf } from '../functions/functions.js';
import { type Expr, nodesOf } from '../language/expression.js';
import { expressionsOf, type Rule } from '../language/rule.js';
import type { Rulebook } from '../language/rulebook.js';
import { compareNumbers } from './text-numbers.js';

/** What is suspect in a suite's rules, but does not stop them. */
export function ruleWarnings(
  { rules, assumptions }: Rulebook,
  specs: readonly { id: string; text: string }[],
): string[] {
  const calls = nodesOf([...rules.flatMap(expressionsOf), ...assumptions]).flatMap((node) => {
    const warning = functionOf(node)?.warning?.(node);
    return warning ? [`${node.at?.source.place}: ${warning}`] : [];
  });
  const texts = new Map(specs.map(({ id, text }) => [id, text]));
  return [...new Set(calls), ...rules.flatMap((rule) => numberWarning(rule, texts.get(rule.spec) ?? '', assumptions))];
}

function numberWarning(rule: Rule, text: string, assumptions: Expr[]): string[] {
  const { inText, inRule } = compareNumbers(rule, text, assumptions);
  const differences = [
    ...(inText.length > 0 ? [`${inText.join(', ')} only in the text`] : []),
    ...(inRule.length > 0 ? [`${inRule.join(', ')} only in the rule`] : []),
  ];
  if (differences.length === 0) return [];
  const fault = `The text and the rule of "${rule.spec}" hold different numbers: ${differences.join('; ')}.`;
  return [`${fault} Cases follow the rule, so correct whichever is out of date.`];
}
