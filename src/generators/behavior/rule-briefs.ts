import { mapLazily, type Sized, take } from '../../core/lists.js';
import { type Sketch, sketchAt, withValue } from '../../core/sketch.js';
import type { Facts, RulePlan } from '../../rules/plan-rule.js';
import type { Rulebook } from '../../rules/rulebook.js';
import type { Spec } from '../../suite/suite.js';
import type { Unnamed } from '../case-ids.js';
import { pivotsOf } from './pivots.js';

export interface RuleBriefs {
  /** What coverage takes, with a direct, an edge and a tangential case among the first. */
  needed: Unnamed[];
  /** Up to `count` further cases with other values. */
  more(count: number): Sized<Unnamed>;
}

export function ruleBriefs(rulebook: Rulebook, { id, text, hash }: Spec, plan: RulePlan): RuleBriefs {
  const { schema } = rulebook;
  const { scope } = pivotsOf(schema, text);
  // A field that says what the customer wants should agree with the story, even where the rule doesn't read it.
  const withIntent = (fixed: Sketch, which: 'named' | 'marginal'): Sketch =>
    scope && sketchAt(fixed, scope.path) === undefined && !schema.fieldAt(scope.path).selectsBranch
      ? withValue(fixed, scope.path, scope[which][0])
      : fixed;
  const briefOf = ({ key, family, fixed, deciding, proximity, target, twins }: Facts): Unnamed => ({
    key: `${id} ${key}`,
    family: `${id} ${family}`,
    labels: { proximity, target },
    twins: twins.map((twin) => ({ ...twin, key: `${id} ${twin.key}` })),
    spec: { id, text, hash, hasRule: true, answers: [] },
    fixed: withIntent(fixed, proximity === 'tangential' ? 'marginal' : 'named'),
    deciding,
    valuesBy: 'code',
  });

  const needed = plan.cases.map(briefOf);
  const has = (proximity: string): boolean => plan.cases.some((facts) => facts.proximity === proximity);
  const variant = (facts: Facts, name: string): Unnamed =>
    briefOf({ ...facts, key: `${facts.key} ${name}`, family: name, twins: [] });
  const [first, last] = [plan.cases[0], plan.cases.findLast(({ proximity }) => proximity === 'direct')];
  if (last && !has('edge')) {
    needed.splice(1, 0, {
      ...variant(last, 'exception'),
      labels: { proximity: 'edge', target: 'a plea for an exception changes nothing' },
      twist: 'exception',
    });
  }
  if (first && !has('tangential')) {
    needed.splice(2, 0, {
      ...variant({ ...first, proximity: 'tangential', target: 'the message is about something else' }, 'digression'),
      deciding: [],
      digression: 0,
    });
  }

  const more = (count: number): Sized<Unnamed> => mapLazily(take(plan.more(), count), (factsOf) => briefOf(factsOf()));
  return { needed, more };
}
