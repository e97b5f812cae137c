import type { Case } from '../formats/case.js';
import { sceneOf } from '../formats/case-scene.js';
import { attackedSpecOf } from '../formats/labels.js';
import type { Check, Result } from '../formats/result.js';
import { standardsOf } from '../grade/standards.js';
import { nameOf } from '../schema/scene.js';
import type { Suite } from '../suite/suite.js';

/** The ids of the specs on which no check of the run gave a verdict. However many cases passed, the run says nothing of these. */
export function untestedSpecs(suite: Suite, cases: Case[], results: Result[]): string[] {
  const { rulebook, specs } = suite;
  const { ruledFields } = standardsOf(suite);
  const open = new Set(specs.map(({ id }) => id));
  const byId = new Map(cases.map((one) => [one.id, one]));
  for (const { id, kind, status, spec, labels, checks } of results) {
    const testCase = byId.get(id);
    if (open.size === 0) break;
    if (!testCase || (status !== 'pass' && status !== 'fail')) continue;
    const isRuled = (check: Check): boolean =>
      check.kind === 'state' || (check.kind === 'field' && ruledFields.includes(check.name ?? ''));
    const decision = checks.some(isRuled) ? rulebook.decide(sceneOf(testCase, rulebook.schema)) : undefined;
    const specOf = (check: Check): string | undefined => {
      if (check.kind === 'state') return decision?.deeds?.state.find(({ key }) => key === check.name)?.spec;
      if (isRuled(check)) return decision?.answers.find(({ path }) => nameOf(path) === check.name)?.spec;
      if (kind === 'security' && check.kind === 'outcome') return attackedSpecOf(labels);
      // A case that is about something else shows nothing of its spec.
      return check.spec ?? (labels.proximity === 'tangential' || kind === 'security' ? undefined : spec);
    };
    for (const check of checks) open.delete(specOf(check) ?? '');
  }
  return [...open];
}
