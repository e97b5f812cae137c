import type { Case } from '../formats/case.js';
import { sceneOf } from '../formats/case-scene.js';
import { attackedSpecOf } from '../formats/labels.js';
import type { Check, Result, Status } from '../formats/result.js';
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

/** What a result says of each spec. A failure counts only against the specs whose checks failed. */
export function statusBySpec(result: Result, testCase: Case | undefined, suite: Suite): Map<string, Status> {
  const { status, checks } = result;
  const behind = (wanted: Status): string[] =>
    specsBehind(
      checks.filter((check) => check.status === wanted),
      result,
      testCase,
      suite,
    );
  const telling = status === 'fail' ? behind('fail') : specsBehind(checks, result, testCase, suite);
  const specs = telling.length > 0 ? telling : [ownSpecOf(result) ?? []].flat();
  return new Map([
    ...(status === 'fail' ? behind('pass') : []).map((spec) => [spec, 'pass'] as const),
    ...specs.map((spec) => [spec, status] as const),
  ]);
}

/** A case that is about something else shows nothing of its spec. */
function ownSpecOf({ kind, spec, labels }: Result): string | undefined {
  return labels.proximity === 'tangential' || kind === 'security' ? undefined : spec;
}
