import type { ReportOptions, RunReport } from '../app/run-report.js';
import { comparisonText, summaryText } from './run-text.js';
import { EXIT, type ExitCode, print, printJson, say } from './terminal.js';

/** The flags that `run` and `grade` share. */
export interface ReportFlags extends Omit<ReportOptions, 'knownFailures'> {
  knownFailures?: string[];
  json?: boolean;
}

export function reportOptions(flags: ReportFlags): ReportOptions {
  const { junit, html, markdown, baseline, minPassRate, allowUnscored, maxLatency, maxP95Latency } = flags;
  const known = flags.knownFailures?.flatMap((list) => list.split(',')) ?? [];
  const knownFailures = Object.fromEntries(known.map((id) => [id, 'named by --known-failures']));
  return { junit, html, markdown, baseline, minPassRate, allowUnscored, maxLatency, maxP95Latency, knownFailures };
}

export function showReport(report: RunReport, { junit, html, markdown, json }: ReportFlags): ExitCode {
  const { file, comparison } = report;
  const text = [summaryText(report), comparison && comparisonText(comparison)].filter(Boolean).join('\n\n');
  if (file === '-') say(json ? JSON.stringify(report) : text);
  else if (json) printJson(report);
  else print(`\n${text}\nResults are in ${[file, junit, html, markdown].filter(Boolean).join(', ')}.`);
  return report.isSuccess ? EXIT.ok : EXIT.someFailed;
}
