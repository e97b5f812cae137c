import { formatPath, getAt, isObject, type Json, type JsonObject, jsonEqual } from '../base/json.js';
import { type AnyCase, sceneOf } from '../formats/case-scene.js';
import { gradedFields } from '../formats/graded.js';
import { Evaluator } from '../rules/language/evaluate.js';
import { sceneGivenBy } from '../rules/language/example.js';
import { pathsReadBy } from '../rules/language/expression.js';
import { expressionsOf } from '../rules/language/rule.js';
import type { Spec, Suite } from './suite.js';

/** What a person has said against the case's label, and how to settle it. A rule answers for its spec's examples. */
export function disputeOver(testCase: AnyCase, { specs, rulebook }: Suite): string | undefined {
  const isAbout = ({ id }: Spec, given: JsonObject): boolean => {
    const [scene, theirs] = [sceneOf(testCase, rulebook.schema), sceneGivenBy({ given }, rulebook.schema)];
    const rule = rulebook.ruleOf(id);
    if (!holds({ facts: {}, ...scene }, { ...theirs })) return false;
    if (!rule) return testCase.spec === id;
    const applies = new Evaluator(scene).valueOf(rule.when) === true;
    // A row has every fact that its rule reads, so one that it lacks was not given.
    return (
      (applies || testCase.spec === id) &&
      pathsReadBy(applies ? expressionsOf(rule) : [rule.when]).every(
        (path) => getAt(theirs, path) !== undefined || getAt(scene, path) === undefined,
      )
    );
  };
  for (const spec of specs) {
    if (spec.open.some(({ given = {}, disputed }) => disputed && isAbout(spec, given))) {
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

/** Whether a value has all that `part` does. An object may have more members, and a list no more items. */
function holds(whole: Json | undefined, part: Json): boolean {
  if (Array.isArray(part)) {
    return Array.isArray(whole) && whole.length === part.length && part.every((item, at) => holds(whole[at], item));
  }
  return isObject(part)
    ? Object.entries(part).every(([key, member]) => holds(getAt(whole, [key]), member))
    : whole === part;
}
