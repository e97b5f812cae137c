import type { Case } from '../core/case.js';
import { formatPath, getAt, type Json, type JsonObject, type Path, startsWithPath } from '../core/json.js';
import { withValue } from '../core/sketch.js';
import { humanize } from '../core/words.js';
import type { Decision } from '../rules/rulebook.js';
import type { Brief } from './brief.js';
import type { Choices } from './choose-values.js';
import type { Draft } from './draft.js';
import { phrase, phrasebookFor } from './phrasebook.js';
import type { Routed } from './route.js';
import { listInWords } from './sentences.js';

/** What the case expects, and on whose word. */
export function expectationOf(
  brief: Brief,
  draft: Draft,
  routed: Routed,
  decision: Decision,
  choices: Choices,
): Pick<Case, 'expected' | 'truth'> {
  const byRule = decision.answers.map(({ path, value }): [Path, Json] => [path.slice(1), value]);
  const byModel = choices.answered.map((path): [Path, Json] => [path.slice(1), getAt(draft.scene, path) ?? null]);
  const all = [...routed.groundTruth, ...byModel, ...byRule];
  const graded = brief.digression === undefined && !choices.isBesideRules ? [...byModel, ...byRule] : [];
  const ungraded = [...new Set(all.flatMap(([path, value]) => ungradedPaths(path, value, graded)).map(formatPath))];
  const fields = all.reduce<Json>((merged, [path, value]) => withValue(merged, path, value), {}) as JsonObject;

  const words = phrasebookFor(draft.locale);
  const conclusions = byRule.map(([path, value]) => ({
    label: path.map((key) => humanize(String(key))).join(' '),
    value,
  }));
  const isTangential = brief.labels.proximity === 'tangential';
  const outcome = [
    graded.length > 0 && byRule.length > 0 && phrase(words.decides, listInWords(conclusions, words)),
    isTangential
      ? graded.length === 0 && words.helps
      : (choices.outcome ?? (brief.spec && phrase(words.follows, brief.spec.text))),
  ]
    .filter(Boolean)
    .join(' ');

  const isByRule = graded.length > 0 && byModel.length === 0 && !decision.isDraft;
  const truth = isByRule ? 'rule' : graded.length > 0 || choices.outcome !== undefined ? 'model' : 'none';
  const expected = {
    ...(all.length > 0 && { fields }),
    ...(ungraded.length > 0 && { ungraded }),
    ...(outcome && { outcome }),
  };
  return { expected, truth };
}

/** A rule may decide one member of a ground-truth object; the others are fillers. */
function ungradedPaths(path: Path, value: Json, graded: [Path, Json][]): Path[] {
  if (graded.some(([other]) => startsWithPath(path, other))) return [];
  if (!graded.some(([other]) => startsWithPath(other, path))) return [path];
  return Object.entries(value ?? {}).flatMap(([key, member]) => ungradedPaths([...path, key], member as Json, graded));
}
