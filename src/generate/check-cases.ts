import type { Coverage } from '../core/coverage.js';
import { type Analysis, analyseRule } from '../rules/plan-rule.js';
import type { Suite } from '../suite/suite.js';
import type { ReadCase } from '../verify/read-cases.js';
import { type Defect, defectsOf } from '../verify/verify-case.js';
import { flagsOf } from '../verify/verify-message.js';
import { CoverageTally } from './coverage-tally.js';

export interface Remark {
  id: string;
  place: string;
  kind: Defect['kind'] | 'duplicate_id' | 'flagged' | 'stale';
  message: string;
}

export interface CheckReport {
  cases: number;
  /** Cases that are unfit to run. */
  problems: Remark[];
  /** Cases that deserve a look. */
  warnings: Remark[];
  coverage: Coverage;
}

/** Verifies cases against today's suite, and measures the coverage of the sound ones. */
export async function checkCases(suite: Suite, cases: ReadCase[]): Promise<CheckReport> {
  const { rulebook } = suite;
  const analyses = new Map<string, Analysis>();
  for (const rule of rulebook.rules) analyses.set(rule.spec, await analyseRule(rulebook, rule));
  const tally = new CoverageTally(suite, analyses);
  const [problems, warnings]: [Remark[], Remark[]] = [[], []];
  const places = new Map<string, string>();

  for (const { case: testCase, place } of cases) {
    const { id, spec, provenance } = testCase;
    const defects = defectsOf(testCase, rulebook);
    problems.push(...defects.map((defect) => ({ id, place, ...defect })));
    if (places.has(id)) {
      problems.push({ id, place, kind: 'duplicate_id', message: `${places.get(id)} has the same id` });
    }
    places.set(id, place);
    if (defects.length > 0) continue;
    tally.add(testCase);

    const isTemplate = provenance?.model === 'none' || provenance?.replaced_message !== undefined;
    // A template lists the schema's own names, which are seldom in the language around them.
    const flags = flagsOf(testCase, suite).filter((flag) => !(isTemplate && flag.startsWith('the message is not in')));
    warnings.push(...flags.map((message) => ({ id, place, kind: 'flagged' as const, message })));
    const current = suite.specs.find((one) => one.id === spec);
    const isOutdated =
      current && testCase.truth !== 'rule' && provenance?.spec !== undefined && provenance.spec !== current.hash;
    if (spec !== undefined && !current) {
      warnings.push({ id, place, kind: 'stale', message: `the suite has no spec "${spec}"` });
    } else if (isOutdated) {
      warnings.push({
        id,
        place,
        kind: 'stale',
        message: `the spec "${spec}" has changed since, and no rule can confirm the expected outcome`,
      });
    }
  }
  return { cases: cases.length, problems, warnings, coverage: tally.report() };
}
