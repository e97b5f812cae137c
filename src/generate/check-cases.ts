import type { Coverage } from '../core/coverage.js';
import type { Suite } from '../suite/suite.js';
import type { ReadCase } from '../verify/read-cases.js';
import { type Defect, defectsOf } from '../verify/verify-case.js';
import { flagsOf } from '../verify/verify-message.js';
import { staleSources } from '../verify/verify-sources.js';
import { analysesOf, CoverageTally } from './coverage-tally.js';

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
  const tally = new CoverageTally(suite, await analysesOf(suite));
  const stale = await staleSources(
    cases.flatMap((line) => line.case.expected?.sources ?? []),
    suite.folder,
  );
  const [problems, warnings]: [Remark[], Remark[]] = [[], []];
  const places = new Map<string, string>();

  for (const { case: testCase, place } of cases) {
    const { id, spec, provenance } = testCase;
    if (testCase.review === 'rejected') continue;
    const unsourced = (testCase.expected?.sources ?? []).flatMap((source) => stale.get(source) ?? []);
    const defects = [
      ...defectsOf(testCase, rulebook),
      ...unsourced.map((message) => ({ kind: 'stale' as const, message })),
    ];
    problems.push(...defects.map((defect) => ({ id, place, ...defect })));
    if (places.has(id)) {
      problems.push({ id, place, kind: 'duplicate_id', message: `${places.get(id)} has the same id` });
    }
    places.set(id, place);
    if (defects.length > 0) continue;
    tally.add(testCase);

    const isTemplate = provenance?.model === 'none' || provenance?.replaced_message !== undefined;
    // A template lists the schema's own names, which are seldom in the language around them.
    // Questions and attacks speak of other things than the case's facts, on purpose.
    const isOwnStory = testCase.kind !== 'accuracy' && testCase.kind !== 'security';
    const flags = (isOwnStory ? flagsOf(testCase, suite) : []).filter(
      (flag) => !(isTemplate && flag.startsWith('the message is not in')),
    );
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
