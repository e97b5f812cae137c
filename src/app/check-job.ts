import { existsSync } from 'node:fs';
import { CasewrightError } from '../base/errors.js';
import { isPlainRequest } from '../formats/case.js';
import type { Coverage } from '../formats/coverage.js';
import { type ReadCase, readCases } from '../formats/read-cases.js';
import { analysesOf } from '../generators/behavior/spec-tally.js';
import { CoverageTally } from '../generators/coverage-tally.js';
import type { OnPlanning } from '../generators/generator.js';
import { EvidenceTally } from '../policy/evidence-tally.js';
import { type PolicyCoverage, policyCoverage } from '../policy/policy-coverage.js';
import { disputeOver } from '../suite/disputed-label.js';
import { movedSample } from '../suite/moved-sample.js';
import type { Suite } from '../suite/suite.js';
import { type Problem, problemsOf } from '../verify/verify-case.js';
import { flagsOf } from '../verify/verify-message.js';
import { staleSources } from '../verify/verify-sources.js';

export interface CaseProblem {
  id: string;
  place: string;
  kind: Problem['kind'] | 'duplicate_id' | 'flagged' | 'stale';
  message: string;
}

export interface CheckReport {
  cases: number;
  /** Cases that are unfit to run. */
  problems: CaseProblem[];
  /** Cases that deserve a look. */
  warnings: CaseProblem[];
  coverage: Coverage;
  /** Specs without a rule that no case was written for, as they now read. */
  untested: string[];
  /** Where the suite names a policy. */
  policy?: PolicyCoverage;
}

/** Reads a cases file, and checks it. A suite's policy is accounted for even before it has cases. */
export async function checkJob(suite: Suite, file = suite.casesFile, onPlanning?: OnPlanning): Promise<CheckReport> {
  if (suite.policy && file === suite.casesFile && !existsSync(file)) {
    const policy = policyCoverage(suite, suite.policy, new Map());
    const coverage = { specs: [], findings: suite.findings };
    return { cases: 0, problems: [], warnings: [], coverage, untested: [], policy };
  }
  const cases = readCases(file, suite.rulebook.schema);
  if (cases.length === 0) {
    throw new CasewrightError('file_invalid', `${file}: no cases; write some with "casewright generate"`);
  }
  return checkCases(suite, cases, onPlanning);
}

/** Verifies cases against today's suite, and measures the coverage of the sound ones. */
export async function checkCases(suite: Suite, cases: ReadCase[], onPlanning?: OnPlanning): Promise<CheckReport> {
  const { rulebook } = suite;
  const tally = await CoverageTally.start(suite, await analysesOf(suite, { onPlanning }));
  const evidence = suite.policy && new EvidenceTally(suite);
  const stale = await staleSources(
    cases.flatMap((line) => line.case.expected?.sources ?? []),
    suite.folder,
  );
  const [problems, warnings]: [CaseProblem[], CaseProblem[]] = [[], []];
  const places = new Map<string, string>();
  // A rule has targets, and a spec that always holds is judged in every case.
  const wanting = new Set(suite.specs.filter(({ always }) => !always).map(({ id }) => id));
  for (const rule of rulebook.rules) wanting.delete(rule.spec);

  for (const { case: testCase, place } of cases) {
    const { id, spec, provenance } = testCase;
    if (testCase.review === 'rejected') continue;
    const unsourced = (testCase.expected?.sources ?? []).flatMap((source) => stale.get(source) ?? []);
    const objection = movedSample(testCase, suite) ?? disputeOver(testCase, suite);
    const ownProblems = [
      ...problemsOf(testCase, rulebook),
      ...(objection ? [{ kind: 'wrong_label' as const, message: objection }] : []),
      ...unsourced.map((message) => ({ kind: 'stale' as const, message })),
    ];
    problems.push(...ownProblems.map((problem) => ({ id, place, ...problem })));
    if (places.has(id)) {
      problems.push({ id, place, kind: 'duplicate_id', message: `${places.get(id)} has the same id` });
    }
    places.set(id, place);
    if (ownProblems.length > 0) continue;
    tally.add(testCase);
    evidence?.add(testCase);

    const isTemplate = provenance?.model === 'none' || provenance?.replaced_message !== undefined;
    // A template lists the schema's own names, which are seldom in the language around them.
    // Questions and attacks speak of other things than the case's facts, on purpose.
    const flags = (isPlainRequest(testCase.kind) ? flagsOf(testCase, suite) : []).filter(
      ({ code }) => !(isTemplate && code === 'wrong_language'),
    );
    warnings.push(...flags.map(({ text: message }) => ({ id, place, kind: 'flagged' as const, message })));
    const current = suite.specs.find((one) => one.id === spec);
    const isReworded = provenance?.spec !== undefined && provenance.spec !== current?.hash;
    if (current && !isReworded) wanting.delete(current.id);
    if (spec !== undefined && !current) {
      warnings.push({ id, place, kind: 'stale', message: `the suite has no spec "${spec}"` });
    } else if (current && isReworded && testCase.truth !== 'rule') {
      warnings.push({
        id,
        place,
        kind: 'stale',
        message: `the spec "${spec}" has changed since, and no rule can confirm the expected outcome`,
      });
    }
  }
  const policy = suite.policy && evidence && policyCoverage(suite, suite.policy, evidence.bySpec);
  const coverage = tally.report();
  const untested = coverage.specs.map(({ spec }) => spec).filter((spec) => wanting.has(spec));
  return { cases: cases.length, problems, warnings, coverage, untested, policy };
}
