import { formatPath, getAt, type JsonObject, jsonEqual, leavesOf } from '../base/json.js';
import { type AnyCase, sceneOf } from '../formats/case-scene.js';
import { gradedFields } from '../formats/graded.js';
import { Evaluator } from '../rules/language/evaluate.js';
import { sceneGivenBy } from '../rules/language/example.js';
import type { Spec, Suite } from './suite.js';

/** What a person has said against the case's label, and how to settle it. A rule answers for its spec's examples. */
export function disputeOver(testCase: AnyCase, { specs, rulebook }: Suite): string | undefined {
  const { schema } = rulebook;
  const isAbout = ({ id }: Spec, given: JsonObject): boolean => {
    const [scene, rule] = [sceneOf(testCase, schema), rulebook.ruleOf(id)];
    const facts = leavesOf({ ...sceneGivenBy({ given }, schema) }).filter(([path]) => path.length > 1);
    return (
      facts.every(([path, value]) => jsonEqual(getAt(scene, path), value)) &&
      (rule ? new Evaluator(scene).valueOf(rule.when) === true : testCase.spec === id)
    );
  };
  for (const spec of specs) {
    if (spec.open.some(({ given, answers, where }) => given && !answers && !where && isAbout(spec, given))) {
      return `has an answer that a reviewer calls wrong; settle that under "open" in the spec "${spec.id}", and delete the entry`;
    }
    for (const { given, expect } of spec.rule ? [] : spec.examples) {
      const [path, value] =
        gradedFields(testCase.expected ?? {}).find(
          ([at, own]) => formatPath(at) in expect && !jsonEqual(expect[formatPath(at)], own),
        ) ?? [];
      if (!path || !isAbout(spec, given)) continue;
      const [name, theirs] = [formatPath(path), JSON.stringify(expect[formatPath(path)])];
      return `expects ${name} = ${JSON.stringify(value)}, but an example of "${spec.id}" gives ${theirs}; correct one of them`;
    }
  }
  return undefined;
}
