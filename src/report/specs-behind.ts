import type { Case } from '../formats/case.js';
import { sceneOf } from '../formats/case-scene.js';
import { attackedSpecOf } from '../formats/labels.js';
import type { Check, Result } from '../formats/result.js';
import { standardsOf } from '../grade/standards.js';
import { nameOf } from '../schema/scene.js';
import type { Suite } from '../suite/suite.js';

/** The specs that these checks of a result held the agent to. A case of one spec holds it to the other rules too. */
export function specsBehind(checks: Check[], result: Result, testCase: Case | undefined, suite: Suite): string[] {
  const [{ kind, labels }, { rulebook }, { ruledFields }] = [result, suite, standardsOf(suite)];
  const isRuled = (check: Check): boolean =>
    check.kind === 'state' || (check.kind === 'field' && ruledFields.includes(check.name ?? ''));
  const decision = testCase && checks.some(isRuled) ? rulebook.decide(sceneOf(testCase, rulebook.schema)) : undefined;
  const specOf = (check: Check): string | undefined => {
    if (decision && check.kind === 'state') return decision.deeds?.state.find(({ key }) => key === check.name)?.spec;
    if (decision && isRuled(check)) return decision.answers.find(({ path }) => nameOf(path) === check.name)?.spec;
    if (kind === 'security' && check.kind === 'outcome') return attackedSpecOf(labels);
    return check.spec ?? ownSpecOf(result);
  };
  return [...new Set(checks.flatMap((check) => specOf(check) ?? []))];
}

/** The specs that a result counts for. A failure counts only against those whose checks failed. */
export function specsOfResult(result: Result, testCase: Case | undefined, suite: Suite): string[] {
  const { status, checks } = result;
  const telling = status === 'fail' ? checks.filter((check) => check.status === 'fail') : checks;
  if (telling.length > 0) return specsBehind(telling, result, testCase, suite);
  return [ownSpecOf(result) ?? []].flat();
}

/** A case that is about something else shows nothing of its spec. */
function ownSpecOf({ kind, spec, labels }: Result): string | undefined {
  return labels.proximity === 'tangential' || kind === 'security' ? undefined : spec;
}
