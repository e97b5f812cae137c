import type { Path } from '../base/json.js';
import { suggest } from '../base/words.js';
import { CONFIRMATION } from '../formats/deeds.js';
import { type ExpressionSource, ruleError } from '../rules/language/expression.js';
import type { RuleSource } from '../rules/language/rule.js';
import type { DefinedTool } from '../tools/read-tools.js';
import type { WrittenRule } from './suite-file.js';

/**
 * A written rule, ready for `compileRule`. `sourceAt` gets a path inside the rule. Tools are checked against `tools`,
 * unless that is empty, as for an agent that only reports its calls.
 */
export function ruleSourceOf(
  rule: WrittenRule,
  sourceAt: (text: string, at: Path) => ExpressionSource,
  tools: readonly DefinedTool[] = [],
): RuleSource {
  const optional = (text: string | undefined, ...at: Path): ExpressionSource | undefined =>
    text === undefined ? undefined : sourceAt(text, at);
  const entries = (texts: Record<string, string> = {}, ...at: Path): [string, ExpressionSource][] =>
    Object.entries(texts).map(([key, text]) => [key, sourceAt(text, [...at, key])]);
  const refuse = (name: string, at: Path, fault: string): never => {
    throw ruleError({ source: sourceAt(name, at), offset: 0 }, fault);
  };
  const known = (name: string, at: Path, others: string[] = []): string => {
    const names = [...tools.map((tool) => tool.name), ...others];
    return tools.length === 0 || names.includes(name)
      ? name
      : refuse(name, at, `unknown tool "${name}"${suggest(name, names)}`);
  };
  const earlier = (name: string, tool: string, at: Path): string =>
    name === tool ? refuse(name, at, `${tool} cannot come after itself; remove it`) : known(name, at, [CONFIRMATION]);

  return {
    when: optional(rule.when, 'when'),
    let: entries(rule.let, 'let'),
    expect: entries(rule.expect, 'expect'),
    calls: rule.calls?.map((call, index) => ({
      tool: known(call.tool, ['calls', index, 'tool']),
      input: tools.find(({ name }) => name === call.tool)?.input.root,
      each: optional(call.each, 'calls', index, 'each'),
      if: optional(call.if, 'calls', index, 'if'),
      with: entries(call.with, 'calls', index, 'with'),
      after: (call.after ?? []).map((name, place) => earlier(name, call.tool, ['calls', index, 'after', place])),
      isOptional: call.optional ?? false,
    })),
    says: rule.says?.map((saying, index) => ({
      if: optional(saying.if, 'says', index, 'if'),
      value: sourceAt(saying.value, ['says', index, 'value']),
      before: saying.before && known(saying.before, ['says', index, 'before']),
    })),
    state: rule.state && entries(rule.state, 'state'),
    isDraft: rule.draft ?? false,
  };
}
