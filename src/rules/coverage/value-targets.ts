import type { Scalar } from '../../base/json.js';
import { choose, type Expr, literal, test } from '../language/expression.js';
import type { Rule } from '../language/rule.js';
import { show } from '../language/show.js';
import { type Change, changes, ifClosed, isReached, merely } from './change.js';
import { isOnlyInScope, MAX_UNNAMED_VALUES, unnamedToTry, valueTest } from './listed-values.js';
import { conditionsOf } from './mutants.js';
import type { Target } from './target.js';

/** Each listed value, in a scene where another value would change the result. */
export function valueTargets(rule: Rule): Target[] {
  const tests = conditionsOf(rule).flatMap((condition) => valueTest(condition) ?? []);
  const keyOf = ({ ref }: Expr): string | undefined => ref?.path.join('.');
  const subjects = new Map(tests.map(({ subject }) => [keyOf(subject), subject]));
  return [...subjects].flatMap(([key, subject]) => {
    const ofSubject = tests.filter((one) => keyOf(one.subject) === key);
    const named = [...new Set(ofSubject.flatMap((one) => one.named))];
    const unnamed = (ofSubject[0]?.others ?? []).filter((value) => !named.includes(value));
    const tried = unnamedToTry(rule, subject, unnamed);
    const targets = [...named, ...tried].map((value): Target => {
      const instead = [...named, ...unnamed.slice(0, 1)]
        .filter((other) => other !== value)
        .slice(0, MAX_UNNAMED_VALUES);
      const swap =
        (other: Scalar): Change =>
        (node) =>
          ofSubject.some((one) => one.subject === node)
            ? choose(test('==', node, literal(value)), literal(other), node)
            : undefined;
      // Where `assume` ties the field to another, no value can be swapped in, and being read is all that can be asked.
      const isRead = ofSubject.map(({ subject: node }) => isReached(rule, node, test('==', node, literal(value))));
      const isValue = test('==', subject, literal(value));
      const swaps = { any: instead.map((other) => changes(rule, swap(other))) };
      // Having the value follows from the rest, and rules out most scenes at once.
      const hasValue = subject.ref?.path.every((key) => typeof key === 'string') ? [{ holds: isValue }] : [];
      const decides = { all: [...hasValue, swaps] };
      return {
        kind: 'value',
        description: `${show(subject)} is ${JSON.stringify(value)}`,
        ways: [decides, { any: isRead }, ...merely(rule, isValue)],
        node: ofSubject.find((one) => one.named.includes(value))?.subject,
        shortOfIt: { claim: ifClosed(isValue), reason: 'a payload can have it, but the rule never reads it then' },
        ...(unnamed.includes(value) && { unnamedValue: value }),
      };
    });
    const rest = isOnlyInScope(rule, subject) ? 0 : unnamed.length - tried.length;
    const description = `${rest} more values of ${show(subject)} that the rule treats alike`;
    return rest > 0 ? [...targets, { kind: 'value', description, ways: [] }] : targets;
  });
}
