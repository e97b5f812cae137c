import { groupBy } from '../../base/lists.js';
import { allOf, arg, type Expr, FALSE, isFailure, literal, nodesOf, TRUE, test } from '../language/expression.js';
import { expressionsOf, type Rule } from '../language/rule.js';
import { show, spelledOut } from '../language/show.js';
import { changesAt, decidesWhere, ifClosed, isReached, merely } from './change.js';
import { conditionsOf } from './mutants.js';
import type { Target } from './target.js';

/** MC/DC: each condition, true and false, in a scene where the other value would change the result. */
export function conditionTargets(rule: Rule): Target[] {
  // Past a table's last row there is no value, and so no result to decide.
  const lastRows = nodesOf(rule.outputs.map(({ expr }) => expr))
    .filter((node) => node.op === '?:' && isFailure(arg(node, 2)))
    .map((node) => arg(node, 0));
  const targets = conditionsOf(rule).flatMap((condition) =>
    (lastRows.includes(condition) ? [true] : [true, false]).map((value) => targetOf(rule, condition, value)),
  );
  return [...targets, ...zeroTargets(rule)];
}

/** An agent that writes `fee || 12` takes 0 for a missing value. */
function zeroTargets(rule: Rule): Target[] {
  // The solver has no values for a field of which the rule asks only whether it is there.
  const read = new Set(
    nodesOf(expressionsOf(rule)).flatMap(({ op, args }) =>
      op === 'has' ? [] : args.filter(({ ref }) => ref).map(show),
    ),
  );
  const tests = conditionsOf(rule)
    .filter(testsPresence)
    .flatMap((condition) => {
      const subject = condition.args.find(({ type, ref }) => type === 'number' && ref?.field.allows(0));
      return subject && read.has(show(subject)) ? [{ condition, subject }] : [];
    });
  // With 0 as its only value, nothing would show that the field is read at all.
  return [...groupBy(tests, ({ subject }) => show(subject))].flatMap(([name, own]) =>
    (['==', '!='] as const).map((op): Target => {
      const takenForMissing = own.map(({ condition, subject }) => {
        const isThere = condition.op === '==' ? test('!', condition) : condition;
        return decidesWhere(rule, condition, allOf([isThere, test(op, subject, literal(0))]));
      });
      return {
        kind: 'presence',
        description: `${name} is ${op === '==' ? '0' : 'other than 0'}, and not missing`,
        ways: [{ any: takenForMissing }],
        node: own[0]?.condition,
        shortOfIt: { reason: 'that gives the same result as no value' },
      };
    }),
  );
}

function testsPresence({ op, args }: Expr): boolean {
  return op === 'has' || args.some(({ type }) => type === 'null');
}

function targetOf(rule: Rule, condition: Expr, value: boolean): Target {
  const isSo = value ? condition : test('!', condition);
  const decides = changesAt(rule, condition, value ? FALSE : TRUE);
  const guardsARead = isReached(rule, condition, isSo);
  const reason = `it can be ${value}, but then never decides the result on its own`;
  const base = { node: condition, condition, shortOfIt: { claim: ifClosed(isSo), reason } };
  if (!testsPresence(condition)) {
    const description = `${spelledOut(condition)} is ${value}, and decides`;
    return { ...base, kind: 'condition', description, ways: [decides, guardsARead] };
  }
  const presence = value ? 'present' : 'absent';
  const description =
    condition.op === 'has' ? `${show(arg(condition, 0))} is ${presence}` : `${spelledOut(condition)} is ${value}`;
  // An agent can trip over a missing value even where the rule's answer doesn't turn on it.
  return { ...base, kind: 'presence', description, ways: [decides, guardsARead, ...merely(rule, isSo)] };
}
