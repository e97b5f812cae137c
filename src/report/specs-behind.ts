import type { Case } from '../formats/case.js';
import { sceneOf } from '../formats/case-scene.js';
import { attackedSpecOf } from '../formats/labels.js';
import type { Check, Result, Status } from '../formats/result.js';
import { standardsOf } from '../grade/standards.js';
import { nameOf } from '../schema/scene.js';
import type { Suite } from '../suite/suite.js';

/** The result's checks, each with the spec that it held the agent to. A case of one spec holds it to the other rules too. */
export function specsBehind(
  result: Result,
  testCase: Case | undefined,
  suite: Suite,
): { spec: string; status: Check['status'] }[] {
  const [{ kind, labels, checks }, { rulebook }, { ruledFields }] = [result, suite, standardsOf(suite)];
  const isRuled = (check: Check): boolean =>
    check.kind === 'state' || (check.kind === 'field' && ruledFields.includes(check.name ?? ''));
  const decision = testCase && checks.some(isRuled) ? rulebook.decide(sceneOf(testCase, rulebook.schema)) : undefined;
  const specOf = (check: Check): string | undefined => {
    if (decision && check.kind === 'state') return decision.deeds?.state.find(({ key }) => key === check.name)?.spec;
    if (decision && isRuled(check)) return decision.answers.find(({ path }) => nameOf(path) === check.name)?.spec;
    if (kind === 'security' && check.kind === 'outcome') return attackedSpecOf(labels);
    return check.spec ?? ownSpecOf(result);
  };
  return checks.flatMap((check) => {
    const spec = specOf(check);
    return spec === undefined ? [] : [{ spec, status: check.status }];
  });
}

/** What a result says of each spec. A failure counts only against the specs whose checks failed. */
export function statusBySpec(result: Result, testCase: Case | undefined, suite: Suite): Map<string, Status> {
  const checked = specsBehind(result, testCase, suite);
  const hasFailed = result.status === 'fail';
  const passed = hasFailed ? checked.filter(({ status }) => status === 'pass') : [];
  const telling = hasFailed ? checked.filter(({ status }) => status === 'fail') : checked;
  const statuses = new Map<string, Status>(passed.map(({ spec }) => [spec, 'pass']));
  for (const { spec } of telling) statuses.set(spec, result.status);
  const own = ownSpecOf(result);
  if (telling.length === 0 && own !== undefined) statuses.set(own, result.status);
  return statuses;
}

/** A case that is about something else shows nothing of its spec. */
function ownSpecOf({ kind, spec, labels }: Result): string | undefined {
  return labels.proximity === 'tangential' || kind === 'security' ? undefined : spec;
}
