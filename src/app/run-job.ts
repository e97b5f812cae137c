import { dirname, join } from 'node:path';
import { isSameFile, requireNoInput } from '../files/require-no-input.js';
import type { Result } from '../formats/result.js';
import type { RunPlan } from '../report/summary.js';
import { type JobOutput, Journal } from '../store/journal.js';
import type { Suite } from '../suite/suite.js';
import { type CaseChoice, casesToRun, chosenCases } from './choose-cases.js';
import { type RunEvent, type RunOptions, run } from './run.js';
import { RunRecord } from './run-record.js';
import { Reporter, type ReportOptions, type RunReport } from './run-report.js';
import { saveFoundAttacks } from './save-found-attacks.js';

export interface RunJobOptions extends RunOptions, CaseChoice, ReportOptions {
  /** In place of the suite's. */
  casesFile?: string;
  /** The results file. The default is results.jsonl beside the cases. */
  out?: string;
  /** Takes the results in place of that file. */
  output?: JobOutput<Result>;
  resume?: boolean;
  /** Gets the run's id in the history, once it has started. */
  onRecorded?(id: number): void;
  /** Gets a line on what a stopped run has kept. */
  onStopped?(message: string): void;
}

/**
 * A whole run: it chooses the cases, plays them, and saves the results, the history and the reports. A run that stops
 * keeps what it has finished, and its reports say that it stopped. Its `result` events are for showing progress, and
 * come as the cases are played.
 */
export async function runJob(suite: Suite, options: RunJobOptions): Promise<RunReport> {
  const { casesFile = suite.casesFile, repeat = 1, onEvent: emit = () => {} } = options;
  const { out: file = join(dirname(casesFile), 'results.jsonl') } = options;
  const warn = (message: string): void => emit({ type: 'warning', message });
  const all = await casesToRun(suite, casesFile, warn);
  const cases = chosenCases(all, options, warn);
  const chosen = new Set(cases);
  requireNoInput(file, [suite.file, suite.casesFile, casesFile]);
  const reporter = new Reporter(suite, options, [casesFile, file]);
  for (const message of reporter.warningsOn(all)) warn(message);
  if (options.baseline !== undefined && isSameFile(options.baseline, file)) {
    warn(
      `These results will replace the baseline, ${file}, so a second try would find no regression. Compare with a copy.`,
    );
  }
  const plan: RunPlan = { cases: cases.map(({ id, kind, spec, labels }) => ({ id, kind, spec, labels })), repeat };

  const output = options.output ?? new Journal<Result>(file, options.resume);
  const record = await RunRecord.open(suite, warn);
  let finished: Result[] | undefined;
  const onEvent = (event: RunEvent): void => {
    if (event.type === 'started') {
      finished = [];
      record.begin(plan, options.onRecorded);
    }
    if (event.type === 'result') finished?.push(event.result);
    else emit(event);
  };
  const onPlayed = (result: Result, isResumed: boolean): void => {
    if (!isResumed) output.save(result);
    record.add(result);
    emit({ type: 'result', result });
  };

  try {
    const leftOut = all.filter((one) => !chosen.has(one));
    const results = await run(suite, cases, {
      ...options,
      leftOut,
      unfinished: output.unfinished,
      onEvent,
      onPlayed,
    }).catch((error: unknown) => {
      if (finished) {
        record.end(finished);
        reporter.writeStopped(all, finished, plan);
      }
      throw error;
    });
    for (const result of results) output.add(result);
    output.commit();
    const { summary, comparison } = reporter.judge(all, results);
    record.end(results, summary);
    reporter.write(results, summary, comparison);
    const found = saveFoundAttacks(results, file, casesFile);
    if (found) warn(found);
    return { file, ...summary, comparison };
  } finally {
    record.close();
    const kept = output.close();
    if (kept) options.onStopped?.(kept);
  }
}
