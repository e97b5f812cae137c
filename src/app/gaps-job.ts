import { existsSync } from 'node:fs';
import type { Finding, TargetCoverage } from '../formats/coverage.js';
import type { PolicyCoverage } from '../policy/policy-coverage.js';
import type { OpenQuestion } from '../rules/language/example.js';
import type { Suite } from '../suite/suite.js';
import { type BrokenExample, brokenExamples } from './broken-examples.js';
import { type CaseProblem, checkJob } from './check-job.js';

/** All that stands between a suite and a test that can be trusted. */
export interface Gaps {
  broken: BrokenExample[];
  findings: Finding[];
  open: (OpenQuestion & { spec: string })[];
  withoutRules: string[];
  drafts: string[];
  cases: number;
  /** The cases that today's suite no longer agrees with. */
  problems: CaseProblem[];
  /** What a rule can do, and no case shows. */
  missed: (TargetCoverage & { spec: string })[];
  policy?: PolicyCoverage;
}

/** It needs no cases. */
export async function gapsJob(suite: Suite): Promise<Gaps> {
  const { specs, policy, casesFile } = suite;
  const report = policy || existsSync(casesFile) ? await checkJob(suite) : undefined;
  const missed = (report?.coverage.specs ?? []).flatMap(({ spec, targets }) =>
    targets.filter(({ status }) => status !== 'covered' && status !== 'unsatisfiable').map((one) => ({ spec, ...one })),
  );
  return {
    broken: await brokenExamples(suite),
    findings: report?.coverage.findings ?? suite.findings,
    open: specs.flatMap(({ id, open }) => open.map((one) => ({ spec: id, ...one }))),
    withoutRules: specs.filter(({ rule, always }) => !rule && !always).map(({ id }) => id),
    drafts: specs.filter(({ rule }) => rule?.draft).map(({ id }) => id),
    cases: report?.cases ?? 0,
    problems: report?.problems ?? [],
    missed,
    policy: report?.policy,
  };
}
