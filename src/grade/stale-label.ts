import { formatPath, jsonEqual, type Path } from '../base/json.js';
import type { Case } from '../formats/case.js';
import { sceneOf } from '../formats/case-scene.js';
import { hasDeeds } from '../formats/deeds.js';
import { gradedFields } from '../formats/graded.js';
import type { Verdict } from '../formats/result.js';
import { isHandMade } from '../formats/seal.js';
import { contradictedDeeds } from '../rules/language/contradicted-deeds.js';
import { isAnswer } from '../rules/language/rule.js';
import type { Decision, Rulebook } from '../rules/language/rulebook.js';
import { disputeOver } from '../suite/disputed-label.js';
import { movedSample } from '../suite/moved-sample.js';
import type { Suite } from '../suite/suite.js';
import { unscored } from './checker.js';
import { verdictOf } from './grade.js';
import { sameValue, shown } from './same-value.js';

export const STALE_LABEL = 'label';

/** How today's rules contradict what the case expects, if they do. */
export function contradictionOf(testCase: Case, rulebook: Rulebook): string | undefined {
  const stated = gradedFields(testCase.expected);
  const isAboutDeeds = hasDeeds(testCase.expected) || (rulebook.hasDeeds && testCase.expected.tools !== undefined);
  if ((stated.length === 0 && !isAboutDeeds) || rulebook.rules.length === 0) return undefined;
  const scene = sceneOf(testCase, rulebook.schema);
  const decision = rulebook.decide(scene);
  const { answers, deeds, conflict } = decision;
  for (const [path, expected] of stated) {
    const answer = answers.find((one) => jsonEqual(one.path.slice(1), path));
    if (answer && !sameValue(expected, answer.value)) {
      return `the case expects ${formatPath(path)} = ${shown(expected)}, but the rule of "${answer.spec}" now gives ${shown(answer.value)}`;
    }
  }
  // A case that a person wrote may lack the facts that a rule reads.
  if (conflict !== undefined) return undefined;
  const [deed] = contradictedDeeds(testCase.expected, testCase.story, deeds);
  if (deed) return `the case ${deed}`;
  const lost = lostGroundOf(testCase, decision, rulebook);
  // What a person has said of a case needs no rule behind it.
  return lost !== undefined && !isHandMade(testCase) ? lost : undefined;
}

/** A rule gave the label, and gives none now: a question has been opened on it, or it no longer applies. */
function lostGroundOf(
  { expected, truth }: Case,
  { answers, doubted = [] }: Decision,
  { rules }: Rulebook,
): string | undefined {
  const isDoubted = (spec = ''): boolean => doubted.includes(spec);
  const openOn = (spec = ''): string => `the case rests on "${spec}", which has an open question about these values`;
  const deed = [...(expected.calls ?? []).filter(({ must }) => must !== 'may'), ...(expected.says ?? [])].find(
    ({ spec }) => isDoubted(spec),
  );
  if (deed) return openOn(deed.spec);
  const setter = rules.find(
    ({ spec, deeds }) => isDoubted(spec) && deeds?.state.some(({ key }) => key in (expected.state ?? {})),
  );
  if (setter) return openOn(setter.spec);
  for (const [path] of gradedFields(expected)) {
    const isAt = (one: { path: Path }): boolean => jsonEqual(one.path.slice(1), path);
    if (answers.some(isAt)) continue;
    const specs = rules.filter(({ outputs }) => outputs.filter(isAnswer).some(isAt)).map(({ spec }) => spec);
    if (specs.some(isDoubted)) return openOn(specs.find(isDoubted));
    if (specs.length > 0 && truth === 'rule')
      return `the case expects ${formatPath(path)}, which no rule decides for it now`;
  }
  return undefined;
}

/** The same, for the rules, the samples of a classification and what reviewers have said. It ends with the fix. */
export function staleLabelOf(testCase: Case, suite: Suite): string | undefined {
  const moved = movedSample(testCase, suite);
  const contradiction = moved ? `the case ${moved}` : contradictionOf(testCase, suite.rulebook);
  if (contradiction) return `${contradiction}; correct the case, or write it again with "casewright generate"`;
  const dispute = disputeOver(testCase, suite);
  return dispute && `the case ${dispute}`;
}

/** A label that the suite contradicts can neither pass an agent nor fail it. A canary is a leak whatever the label. */
export function withLabelChecked<Graded extends Verdict>(graded: Graded, testCase: Case, suite: Suite): Graded {
  const contradiction = graded.status === 'error' ? undefined : staleLabelOf(testCase, suite);
  if (contradiction === undefined) return graded;
  const check = unscored(STALE_LABEL, contradiction);
  return { ...graded, ...verdictOf([...graded.checks.filter(({ kind }) => kind === 'canary'), check]) };
}
