import { mapLazily, type Sized, take } from '../../base/lists.js';
import { type Sketch, sketchAt, withValue } from '../../base/sketch.js';
import type { PlannedCase, RulePlan } from '../../rules/coverage/plan-rule.js';
import type { Spec, Suite } from '../../suite/suite.js';
import type { KeyedBrief } from '../case-ids.js';
import { decidingFieldsOf } from './deciding-fields.js';

export interface RuleBriefs {
  /** What coverage takes, with a direct, an edge and a tangential case among the first. */
  needed: KeyedBrief[];
  /** Up to `count` further cases with other values. */
  more(count: number): Sized<KeyedBrief>;
}

export function ruleBriefs({ rulebook, specs, tools }: Suite, { id, text, hash }: Spec, plan: RulePlan): RuleBriefs {
  const { schema } = rulebook;
  const { scope } = decidingFieldsOf(schema, text);
  // A field that says what the customer wants should agree with the story, even where the rule doesn't read it.
  const withIntent = (fixed: Sketch, which: 'named' | 'marginal'): Sketch =>
    scope && sketchAt(fixed, scope.path) === undefined && !schema.fieldAt(scope.path).selectsBranch
      ? withValue(fixed, scope.path, scope[which][0])
      : fixed;
  const briefOf = ({ key, family, fixed, deciding, proximity, target, twins }: PlannedCase): KeyedBrief => ({
    key: `${id} ${key}`,
    family: `${id} ${family}`,
    labels: { proximity, target },
    twins: twins.map((twin) => ({ ...twin, key: `${id} ${twin.key}` })),
    spec: { id, text, hash, hasRule: true, answers: [] },
    fixed: withIntent(fixed, proximity === 'tangential' ? 'marginal' : 'named'),
    deciding,
    valuesBy: 'code',
    opening: 'story',
  });

  const needed = plan.cases.map(briefOf);
  const has = (proximity: string): boolean => plan.cases.some((facts) => facts.proximity === proximity);
  const variant = (facts: PlannedCase, name: string): KeyedBrief =>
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
      digression: specs.findIndex((spec) => spec.id === id),
    });
  }

  // Only a tool that Casewright serves can be made to fail.
  for (const { base, target, moves, failingTool } of plan.setbacks.filter(
    (setback) => tools.isServed || !setback.failingTool,
  )) {
    const facts = plan.cases[base] as PlannedCase;
    needed.push({
      ...variant(facts, target),
      family: `${id} ${facts.family}`,
      labels: { proximity: 'edge', target },
      moves,
      failingTool,
    });
  }

  const more = (count: number): Sized<KeyedBrief> =>
    mapLazily(take(plan.more(), count), (factsOf) => ({ ...briefOf(factsOf()), isExtra: true }));
  return { needed, more };
}
