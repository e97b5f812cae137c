import type { Check } from '../../formats/result.js';
import { type Checker, type Grading, judged, unscored } from '../checker.js';
import type { ProseSpec } from '../standards.js';

export const PROSE = 'spec';

/** Specs in words: one with `always` on every conversation, and any other on its own cases. */
export const checkProse: Checker = async (grading) => {
  const checks: Check[] = [];
  for (const spec of grading.standards.specs) {
    const isOwed = isOwedBy(spec, grading);
    if (!spec.always && !isOwed) continue;
    // Most conversations give a standing spec nothing to do, so the question is only whether it was broken.
    const requirement = `The agent ${isOwed ? 'follows' : 'does nothing that breaks'} this specification: ${spec.text}`;
    const verdict = await judged(grading, 'outcome', requirement);
    const about = { kind: PROSE, spec: spec.id, ...(!isOwed && { forbids: true as const }) };
    if (verdict)
      checks.push({ ...verdict, ...about, ...(verdict.status === 'fail' && { fault: 'breaks the specification' }) });
    else if (isOwed && spec.neverSays.length === 0) {
      checks.push(
        unscored(PROSE, `"${spec.id}" has no rule, so it takes a judge; name a model`, { ...about, lacks: 'judge' }),
      );
    }
  }
  return checks;
};

/** The case was made for the spec, and all that has been checked so far is other specs' business. */
function isOwedBy({ id, hasRule }: ProseSpec, { case: testCase, earlier, standards }: Grading): boolean {
  if (hasRule || testCase.spec !== id || testCase.kind !== 'behavior' || testCase.labels.proximity === 'tangential')
    return false;
  const isItsOwn = ({ kind, name = '' }: Check): boolean =>
    kind === 'outcome' || (kind === 'field' && !standards.ruledFields.includes(name));
  return !earlier.some(isItsOwn);
}
