import { over } from '../functions/lists.js';
import type { Claim } from '../language/claim.js';
import { arg, call, choose, literal, nodesOf, test } from '../language/expression.js';
import { expressionsOf, type Rule } from '../language/rule.js';
import { show, spelledOut } from '../language/show.js';
import { changes, ifClosed, isReached, merely, replacing } from './change.js';
import { goesThroughList } from './mutants.js';
import type { Target } from './target.js';

/** For each macro and aggregate: an empty list, and lists in which the first and the last item decide. */
export function listTargets(rule: Rule): Target[] {
  const nodes = nodesOf(expressionsOf(rule)).filter(goesThroughList);
  return nodes.flatMap((node): Target[] => {
    const list = arg(node, 0);
    const size = call('size', 'number', list);
    // Among three items, the last is neither the first nor the second.
    const decidedBy = (part: 'withoutFirst' | 'withoutLast'): Claim[] =>
      [2, 1].map((least) =>
        changes(rule, replacing(node, choose(test('>', size, literal(least)), over(part, node), node))),
      );
    const isEmpty = test('==', size, literal(0));
    const empty: Target = {
      kind: 'list',
      description: `${show(list)} is empty`,
      ways: [isReached(rule, node, isEmpty), ...merely(rule, isEmpty)],
      node,
      shortOfIt: { claim: ifClosed(isEmpty), reason: 'it can be empty, but not where the rule gives an answer' },
    };
    const shortOfIt = { reason: 'that item never decides the result on its own' };
    const byItem = (item: string, ways: Claim[]): Target => ({
      kind: 'list',
      description: `the ${item} item decides ${spelledOut(node)}`,
      ways,
      node,
      shortOfIt,
    });
    const isFirstOverList = nodes.find((other) => show(arg(other, 0)) === show(list)) === node;
    return [
      ...(isFirstOverList ? [empty] : []),
      byItem('first', decidedBy('withoutFirst')),
      byItem('last', decidedBy('withoutLast')),
    ];
  });
}
