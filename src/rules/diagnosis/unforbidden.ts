import { touchesAny } from '../../base/json.js';
import { isOneOf, nodesOf, ORDERINGS, pathsReadBy, TRUE } from '../language/expression.js';
import type { Rule } from '../language/rule.js';

/** A limit in `when` only ends the rule. Past it nothing forbids the call, so an agent that ignores the limit passes. */
export function unforbiddenWarning(rule: Rule, rules: readonly Rule[]): string[] {
  const calls = rule.deeds?.calls ?? [];
  // A lone flag, such as `wants_refund`, is the kind of request.
  if (rule.when.ref || calls.length === 0 || calls.some(({ times }) => times !== TRUE)) return [];
  const limits = nodesOf([rule.when]).filter(({ op, ref, type }) => isOneOf(ORDERINGS, op) || (ref && type === 'bool'));
  const elsewhere = pathsReadBy(rules.flatMap((other) => (other !== rule && other.deeds ? other.when : [])));
  const read = pathsReadBy(limits);
  if (read.length === 0 || read.some((path) => touchesAny(path, elsewhere))) return [];
  const tools = [...new Set(calls.map(({ tool }) => tool))].join(', ');
  return [
    `The rule of "${rule.spec}" never forbids ${tools}, since nothing is graded where its "when" is false. Put the conditions of the call in its "if".`,
  ];
}
