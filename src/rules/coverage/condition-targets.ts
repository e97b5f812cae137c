import { arg, type Expr, FALSE, isFailure, nodesOf, TRUE, test } from '../language/expression.js';
import type { Rule } from '../language/rule.js';
import { show, spelledOut } from '../language/show.js';
import { changesAt, ifClosed, isReached, merely } from './change.js';
import { conditionsOf } from './mutants.js';
import type { Target } from './target.js';

/** MC/DC: each condition, true and false, in a scene where the other value would change the result. */
export function conditionTargets(rule: Rule): Target[] {
  // Past a table's last row there is no value, and so no result to decide.
  const lastRows = nodesOf(rule.outputs.map(({ expr }) => expr))
    .filter((node) => node.op === '?:' && isFailure(arg(node, 2)))
    .map((node) => arg(node, 0));
  return conditionsOf(rule).flatMap((condition) =>
    (lastRows.includes(condition) ? [true] : [true, false]).map((value) => targetOf(rule, condition, value)),
  );
}

function targetOf(rule: Rule, condition: Expr, value: boolean): Target {
  const isSo = value ? condition : test('!', condition);
  const decides = changesAt(rule, condition, value ? FALSE : TRUE);
  const guardsARead = isReached(rule, condition, isSo);
  const reason = `it can be ${value}, but then never decides the result on its own`;
  const base = { node: condition, condition, shortOfIt: { claim: ifClosed(isSo), reason } };
  if (condition.op !== 'has' && !condition.args.some(({ type }) => type === 'null')) {
    const description = `${spelledOut(condition)} is ${value}, and decides`;
    return { ...base, kind: 'condition', description, ways: [decides, guardsARead] };
  }
  const presence = value ? 'present' : 'absent';
  const description =
    condition.op === 'has' ? `${show(arg(condition, 0))} is ${presence}` : `${spelledOut(condition)} is ${value}`;
  // An agent can trip over a missing value even where the rule's answer doesn't turn on it.
  return { ...base, kind: 'presence', description, ways: [decides, guardsARead, ...merely(rule, isSo)] };
}
