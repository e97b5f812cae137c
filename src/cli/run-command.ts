import { basename, dirname, join } from 'node:path';
import { CasewrightError, messageOf } from '../core/errors.js';
import type { Result } from '../core/result.js';
import { prepare, replaceFile } from '../core/write-file.js';
import { kindsOf } from '../generate/plan-suite.js';
import { htmlReport } from '../report/html.js';
import { junitReport } from '../report/junit.js';
import { compare } from '../run/compare.js';
import { diagnose } from '../run/diagnose.js';
import { readResults } from '../run/read-results.js';
import { casesToRun, type RunEvent, type RunOptions, run } from '../run/run.js';
import { type Summary, summarize } from '../run/summary.js';
import { History } from '../store/history.js';
import type { Suite } from '../suite/suite.js';
import { type JobFlags, jobOptions } from './job-flags.js';
import { requireNoInput, withOutput } from './open-output.js';
import { openSuite } from './open-suite.js';
import { Progress } from './progress.js';
import { comparisonText, summaryText } from './run-text.js';
import { EXIT, type ExitCode, print, printJson, say } from './terminal.js';

interface RunFlags extends JobFlags {
  kind?: string[];
  case?: string[];
  repeat?: number;
  maxTurns?: number;
  junit?: string;
  html?: string;
  baseline?: string;
  resume?: boolean;
  queue?: string;
}

export async function runCommand(path: string, casesFile: string | undefined, flags: RunFlags): Promise<ExitCode> {
  const suite = await openSuite(path);
  const source = casesFile ?? suite.casesFile;
  const { junit, html, repeat, maxTurns, resume, queue, out: file = join(dirname(source), 'results.jsonl') } = flags;
  const cases = chosen(await casesToRun(suite, source), suite, flags);
  const baseline = flags.baseline === undefined ? undefined : readResults(flags.baseline);
  for (const report of [junit, html].filter((name) => name !== undefined)) {
    requireNoInput(report, [suite.file, source]);
    prepare(report);
  }
  const options = { ...jobOptions(flags, suite.folder), repeat, maxTurns };
  const queued = queue === undefined ? {} : await throughQueue(queue, options);
  const startedAt = new Date();

  const results = await withOutput<Result, Result[]>({ file, inputs: [suite.file, source], resume }, async (output) => {
    const progress = new Progress();
    const resumed = new Set(output.unfinished);
    const onEvent = (event: RunEvent): void => {
      if (event.type === 'result' && !resumed.has(event.result)) output.save(event.result);
      progress.show(event);
    };
    const played = await run(suite, cases, { ...options, ...queued, onEvent, unfinished: output.unfinished });
    for (const result of played) output.add(result);
    output.commit();
    return played;
  });

  const summary = summarize(results, diagnose(suite, cases, results));
  const comparison = baseline && compare(baseline, results);
  if (junit !== undefined) replaceFile(junit, [junitReport(results, summary)]);
  if (html !== undefined) replaceFile(html, [htmlReport(suite.product ?? basename(suite.file), results, summary)]);
  await record(suite, startedAt, results, summary);
  const report = { file, ...summary, comparison };
  const text = [summaryText(summary), comparison && comparisonText(comparison)].filter(Boolean).join('\n\n');
  if (file === '-') say(flags.json ? JSON.stringify(report) : text);
  else if (flags.json) printJson(report);
  else print(`\n${text}\nResults are in ${[file, junit, html].filter(Boolean).join(', ')}.`);
  return summary.isSuccess ? EXIT.ok : EXIT.someFailed;
}

async function throughQueue(url: string, options: RunOptions): Promise<RunOptions> {
  const [{ queuedTroupe }, { QUEUED_CONCURRENCY }] = await Promise.all([
    import('../queue/queued-troupe.js'),
    import('../queue/jobs.js'),
  ]);
  const model = { ...options, model: options.model as string | undefined };
  return {
    dispatch: queuedTroupe(url, model, (message) => say(`warning: ${message}`)),
    concurrency: options.concurrency ?? QUEUED_CONCURRENCY,
  };
}

function chosen<T extends { id: string; kind: string }>(cases: T[], suite: Suite, flags: RunFlags): T[] {
  const [kinds, ids] = [flags.kind, flags.case].map((lists) => lists?.flatMap((list) => list.split(',')));
  const known: string[] | undefined = kinds && kindsOf(suite, kinds);
  const unknown = ids?.find((id) => !cases.some((one) => one.id === id));
  const kept = cases.filter(({ id, kind }) => (known?.includes(kind) ?? true) && (ids?.includes(id) ?? true));
  if (unknown === undefined && kept.length > 0) return kept;
  const fault =
    unknown === undefined ? `no case is of the kind ${kinds?.join(' or ')}` : `no case has the id "${unknown}"`;
  throw new CasewrightError('option_invalid', `${fault}; check the cases file`);
}

/** For the dashboard. The results are already safe in their file, so a failure here only draws a warning. */
async function record(suite: Suite, startedAt: Date, results: Result[], summary: Summary): Promise<void> {
  let history: History | undefined;
  try {
    history = await History.open(suite.folder);
    const id = history.begin(basename(suite.file), startedAt);
    history.add(id, results);
    history.finish(id, summary);
  } catch (error) {
    say(`warning: The run is not in the dashboard's history: ${messageOf(error)}.`);
  } finally {
    history?.close();
  }
}
