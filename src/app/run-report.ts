import { basename } from 'node:path';
import { CasewrightError } from '../base/errors.js';
import { getOwn } from '../base/json.js';
import { plural } from '../base/words.js';
import { isSameFile, requireNoInput } from '../files/require-no-input.js';
import { prepare, replaceFile } from '../files/write-file.js';
import type { Case } from '../formats/case.js';
import { readResults } from '../formats/read-results.js';
import type { Result } from '../formats/result.js';
import { type Comparison, compare, sharesNoCase } from '../report/compare.js';
import { diagnose } from '../report/diagnose.js';
import type { RunGate } from '../report/gate.js';
import { htmlReport } from '../report/html.js';
import { junitReport } from '../report/junit.js';
import { markdownReport } from '../report/markdown.js';
import { type RunPlan, type Summary, summarize, summarizeStopped } from '../report/summary.js';
import { untestedSpecs } from '../report/untested.js';
import { policyWarnings, unrecordedWarnings } from '../suite/cited-policy.js';
import type { Suite } from '../suite/suite.js';

/** The parts of a gate that are given stand in for the suite's, and known failures are added to the suite's. */
export interface ReportOptions extends RunGate {
  junit?: string;
  html?: string;
  markdown?: string;
  /** A results file to compare with. */
  baseline?: string;
}

export interface RunReport extends Summary {
  file: string;
  comparison?: Comparison;
}

/** Holds results to the gate and the baseline, and writes the reports on them. */
export class Reporter {
  private readonly gate: RunGate;
  private readonly baseline: Result[] | undefined;

  /** Fails now, before the work is done, if a report can't be written or would replace one of `inputs`. */
  constructor(
    private readonly suite: Suite,
    private readonly options: ReportOptions,
    inputs: (string | undefined)[],
  ) {
    const { junit, html, markdown, baseline } = options;
    const { gate = {} } = suite;
    this.gate = {
      minPassRate: options.minPassRate ?? gate.min_pass_rate,
      allowUnscored: options.allowUnscored,
      knownFailures: { ...options.knownFailures, ...gate.known_failures },
      maxLatency: options.maxLatency ?? gate.max_latency,
      maxP95Latency: options.maxP95Latency ?? gate.max_p95_latency,
    };
    this.baseline = baseline === undefined ? undefined : readResults(baseline);
    const reports = [junit, html, markdown].filter((name) => name !== undefined);
    for (const [index, report] of reports.entries()) {
      requireNoInput(report, [suite.file, suite.casesFile, baseline, ...inputs]);
      if (!prepare(report).isSpecial && reports.slice(0, index).some((other) => isSameFile(other, report))) {
        throw new CasewrightError('option_invalid', `${report} is named for two reports; give each a file of its own`);
      }
    }
  }

  warningsOn(cases: Case[]): string[] {
    const ids = new Set(cases.map(({ id }) => id));
    const gone = Object.keys(this.gate.knownFailures ?? {}).filter((id) => !ids.has(id));
    const unknown = gone.length > 0 ? [`No case has the id ${gone.join(', ')}. Take it off the known failures.`] : [];
    const unsettled = [...this.suite.rulebook.doubts.keys()].map(
      (spec) =>
        `"${spec}" has an open question, and no case is graded where it matters. Answer it with "casewright rules --write".`,
    );
    return [...policyWarnings(this.suite.policy), ...unrecordedWarnings(this.suite.policy), ...unsettled, ...unknown];
  }

  judge(cases: Case[], results: Result[]): { summary: Summary; comparison?: Comparison } {
    const untested = untestedSpecs(this.suite, cases, results);
    const changedPassages = policyWarnings(this.suite.policy).length;
    const played = new Set(results.map(({ id }) => id));
    const leftOut = cases.filter(({ id }) => !played.has(id)).length;
    const summary = {
      ...summarize(results, diagnose(this.suite, cases, results), this.gate),
      ...(untested.length > 0 && { untested }),
      ...(changedPassages > 0 && { changedPassages }),
      ...(leftOut > 0 && { leftOut }),
    };
    if (!this.baseline) return { summary };
    const isKnown = (id: string): boolean => getOwn(this.gate.knownFailures, id) !== undefined;
    const changes = compare(this.baseline, results);
    const regressions = changes.regressions.filter(({ id, after }) => after !== 'fail' || !isKnown(id));
    const comparison = { ...changes, regressions };
    const hasFailure = results.some(({ id, status }) => status === 'fail' && !isKnown(id));
    const objection =
      regressions.length > 0
        ? `${plural(regressions.length, 'case')} got worse since the baseline.`
        : hasFailure &&
          sharesNoCase(this.baseline, results) &&
          'No case could be compared with the baseline, so any failure may be a regression.';
    if (!objection) return { summary, comparison };
    return {
      summary: { ...summary, isSuccess: false, objections: [...(summary.objections ?? []), objection] },
      comparison,
    };
  }

  writeStopped(cases: Case[], results: Result[], plan: RunPlan): void {
    this.write(results, summarizeStopped(results, plan, diagnose(this.suite, cases, results), this.gate));
  }

  write(results: Result[], summary: Summary, comparison?: Comparison): void {
    const { junit, html, markdown } = this.options;
    const title = this.suite.product ?? basename(this.suite.file);
    if (junit !== undefined) replaceFile(junit, [junitReport(results, summary)]);
    if (html !== undefined) replaceFile(html, [htmlReport(title, results, summary)]);
    if (markdown !== undefined) replaceFile(markdown, [markdownReport(summary, comparison)]);
  }
}
