import { getAt, leavesOf, type Path, startsWithPath } from '../base/json.js';
import { ABSENT, type Sketch, withValue } from '../base/sketch.js';
import { type Case, isPlainRequest, originOf } from '../formats/case.js';
import { sceneOf } from '../formats/case-scene.js';
import type { Brief } from '../populate/brief.js';
import { pathsReadBy } from '../rules/language/expression.js';
import { expressionsOf } from '../rules/language/rule.js';
import type { Suite } from '../suite/suite.js';
import { briefSpecOf } from './rule-cases.js';

/**
 * The brief for more cases like this one. `planned` is the brief that it was written from, which knows nothing of a
 * person's edits. A question or an attack can't do without it.
 */
export function briefLike(testCase: Case, { rulebook, specs }: Suite, planned?: Brief): Brief | undefined {
  if (planned && !originOf(testCase)) return planned;
  if (!planned && !isPlainRequest(testCase.kind)) return undefined;
  const { schema } = rulebook;
  const scene = sceneOf(testCase, schema);
  const { id, kind, labels } = testCase;
  const isAnswer = (path: Path): boolean => schema.fieldAt(path).is('ground-truth');
  // Ids and free text are left to vary, unless a rule reads them.
  const isSetting = ([path, value]: [Path, unknown]): boolean =>
    typeof value !== 'string' ||
    schema.fieldAt(path).values !== undefined ||
    schema.fieldAt(path).keyword('format') === 'date';
  const settings = leavesOf(scene, true)
    .filter((leaf) => leaf[0].length > 1 && !schema.isPlumbing(leaf[0]) && !isAnswer(leaf[0]) && isSetting(leaf))
    .map(([path]) => path);
  // A list is kept whole.
  const read = rulebook.pathsRead.map((path) =>
    path.slice(
      0,
      [...path, 0].findIndex((key) => typeof key === 'number'),
    ),
  );
  const kept = [...settings, ...read, ...(planned?.deciding ?? [])].filter(
    (path) => getAt(scene, path.slice(0, -1)) !== undefined && !schema.isPlumbing(path),
  );
  const outermost = kept.filter(
    (path) => !kept.some((other) => other.length < path.length && startsWithPath(path, other)),
  );
  const fixed = outermost.reduce<Sketch>(
    (sketch, path) => {
      const value = getAt(scene, path);
      return withValue(sketch, path, value === undefined ? ABSENT : value);
    },
    planned?.task === undefined ? undefined : planned.fixed,
  );
  if (planned) return { ...planned, labels, fixed, spec: planned.spec && { ...planned.spec, answers: [] } };

  const spec = specs.find((one) => one.id === testCase.spec);
  const rules = rulebook.rules.filter((rule) => spec === undefined || rule.spec === spec.id);
  const deciding = pathsReadBy(rules.flatMap(expressionsOf)).filter((path) => path.length > 1);
  const ownSpec = spec && briefSpecOf(spec, rulebook);
  return { id, kind, labels, spec: ownSpec, fixed, family: id, deciding, valuesBy: 'code', opening: 'story' };
}
