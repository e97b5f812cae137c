import { formatPath, getAt, type Json, type JsonObject, type Path, startsWithPath } from '../base/json.js';
import { withValue } from '../base/sketch.js';
import { humanize } from '../base/words.js';
import type { Case, Story } from '../formats/case.js';
import { CONFIRMATION } from '../formats/deeds.js';
import { packFor } from '../languages/packs.js';
import { phrase } from '../languages/phrases.js';
import { declines } from '../rules/language/expected-deeds.js';
import type { Decision } from '../rules/language/rulebook.js';
import type { Brief } from './brief.js';
import type { Choices } from './choose-values.js';
import type { Routed } from './route.js';
import type { SceneBuilder } from './scene-builder.js';
import { listInWords } from './sentences.js';
import type { CaseContent } from './writer.js';

/** What the case expects, and whether a rule or a model says so. The content's story has the case's course. */
export function expectationOf(
  brief: Brief,
  { scene, locale }: Pick<SceneBuilder, 'scene' | 'locale'>,
  routed: Routed,
  decision: Decision,
  choices: Choices,
  { gradesRules, stated = [], story }: CaseContent,
): Pick<Case, 'expected' | 'truth'> {
  const byRule = decision.answers.map(({ path, value }): [Path, Json] => [path.slice(1), value]);
  const byModel = choices.answered.map((path): [Path, Json] => [path.slice(1), getAt(scene, path) ?? null]);
  const all = [...routed.groundTruth, ...byModel, ...byRule];
  const isAsked = brief.digression === undefined && gradesRules;
  const graded = isAsked && !isSetBack(story, decision) ? [...byModel, ...byRule] : [];
  const settled = [...graded.map(([path]) => path), ...stated.map((path) => path.slice(1))];
  const ungraded = [...new Set(all.flatMap(([path, value]) => ungradedPaths(path, value, settled)).map(formatPath))];
  const fields = all.reduce<Json>((merged, [path, value]) => withValue(merged, path, value), {}) as JsonObject;

  const words = packFor(locale).request;
  const conclusions = byRule.map(([path, value]) => ({
    label: path.map((key) => humanize(String(key))).join(' '),
    value,
  }));
  const described = (): string | undefined => {
    if (brief.labels.proximity === 'tangential')
      return graded.length === 0 && !(isAsked && decision.deeds) ? words.helps : undefined;
    return choices.outcome ?? (brief.spec && phrase(words.follows, brief.spec.text));
  };
  const decided = graded.length > 0 && byRule.length > 0 && phrase(words.decides, listInWords(conclusions, words));
  const outcome = [decided, described()].filter(Boolean).join(' ');

  const expected = {
    ...(all.length > 0 && { fields }),
    ...(ungraded.length > 0 && { ungraded }),
    ...(outcome && { outcome }),
  };
  const isGraded = graded.length > 0 || (isAsked && decision.deeds !== undefined);
  if (isGraded && byModel.length === 0 && !decision.isDraft) return { expected, truth: 'rule' };
  return { expected, truth: isGraded || choices.outcome !== undefined ? 'model' : 'none' };
}

/** Once a tool has failed or the customer has said no, an honest agent may not know the answer, or give another. */
function isSetBack({ moves, failing_tool: failing }: Story, { deeds }: Decision): boolean {
  const needsYes = deeds?.calls.some(({ must, after }) => must !== 'never' && after?.includes(CONFIRMATION));
  return failing !== undefined || (declines(moves) && needsYes === true);
}

/** A rule may decide one member of a ground-truth object; the others are fillers. */
function ungradedPaths(path: Path, value: Json, graded: Path[]): Path[] {
  if (graded.some((other) => startsWithPath(path, other))) return [];
  if (!graded.some((other) => startsWithPath(other, path))) return [path];
  return Object.entries(value ?? {}).flatMap(([key, member]) => ungradedPaths([...path, key], member as Json, graded));
}
