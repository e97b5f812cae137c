import { type Json, leavesOf, touchesAny } from '../../base/json.js';
import { nameOf, type SceneSchema } from '../../schema/scene.js';
import { functionOf } from '../functions/functions.js';
import { type Example, meaningIn, sceneGivenBy } from '../language/example.js';
import { type Expr, nodesOf, pathsReadBy } from '../language/expression.js';
import { expressionsOf, type Rule } from '../language/rule.js';
import type { Rulebook } from '../language/rulebook.js';
import { compareNumbers } from './text-numbers.js';
import { unforbiddenWarning } from './unforbidden.js';

/** What is suspect in a suite's rules, but does not stop them. */
export function ruleWarnings(
  { rules, assumptions, schema }: Rulebook,
  specs: readonly { id: string; text: string; examples?: Example[] }[],
): string[] {
  const calls = nodesOf([...rules.flatMap(expressionsOf), ...assumptions]).flatMap((node) => {
    const warning = functionOf(node)?.warning?.(node);
    return warning ? [`${node.at?.source.place}: ${warning}`] : [];
  });
  const ofRule = (rule: Rule): string[] => {
    const { text = '', examples = [] } = specs.find(({ id }) => id === rule.spec) ?? {};
    return [
      ...numberWarning(rule, text, assumptions),
      ...unforbiddenWarning(rule, rules),
      ...examples.flatMap((one) => unreadWarning(rule, one, schema)),
    ];
  };
  return [...new Set(calls), ...rules.flatMap(ofRule)];
}

/** Such an example binds nothing, so the rule loads even if it has forgotten the very condition that is meant. */
function unreadWarning(rule: Rule, example: Example, schema: SceneSchema): string[] {
  const given = leavesOf(sceneGivenBy(example, schema) as Json).flatMap(([path]) => (path.length > 1 ? [path] : []));
  const read = pathsReadBy([rule.when, ...Object.keys(example.expect).flatMap((name) => meaningIn(rule, name) ?? [])]);
  if (given.length === 0 || read.length === 0 || given.some((path) => touchesAny(path, read))) return [];
  const fault = `An example of "${rule.spec}" gives only ${given.map(nameOf).join(', ')}, which the rule does not read`;
  return [`${fault}. Add that to the rule, or give the example the facts that the rule reads.`];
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
