import type { RunOptions } from '../app/run.js';
import { runJob } from '../app/run-job.js';
import type { Result } from '../formats/result.js';
import { type JobFlags, jobOptions } from './job-flags.js';
import { standardOutput } from './open-output.js';
import { openSuite } from './open-suite.js';
import { Progress } from './progress.js';
import { type ReportFlags, reportOptions, showReport } from './report-flags.js';
import { type ExitCode, say } from './terminal.js';

interface RunFlags extends JobFlags, ReportFlags {
  kind?: string[];
  case?: string[];
  repeat?: number;
  maxTurns?: number;
  resume?: boolean;
  queue?: string;
}

export async function runCommand(path: string, casesFile: string | undefined, flags: RunFlags): Promise<ExitCode> {
  // Playing and diagnosing only evaluate the rules.
  const suite = await openSuite(path, { skipsAudit: true });
  const { out, repeat, maxTurns, resume, queue } = flags;
  const [kinds, ids] = [flags.kind, flags.case].map((lists) => lists?.flatMap((list) => list.split(',')));
  const options = { ...jobOptions(flags, suite.folder), repeat, maxTurns };
  const progress = new Progress();
  const report = await runJob(suite, {
    ...options,
    ...(queue !== undefined && (await throughQueue(queue, options))),
    ...reportOptions(flags),
    ...{ casesFile, kinds, ids, out, resume },
    output: out === '-' ? standardOutput<Result>(resume) : undefined,
    onEvent: (event) => progress.show(event),
    onStopped: say,
  });
  return showReport(report, flags);
}

async function throughQueue(url: string, options: RunOptions): Promise<RunOptions> {
  const [{ queuedPlayer }, { QUEUED_CONCURRENCY }] = await Promise.all([
    import('../queue/queued-player.js'),
    import('../queue/jobs.js'),
  ]);
  const model = { ...options, model: options.model as string | undefined };
  return {
    dispatch: queuedPlayer(url, model, (message) => say(`warning: ${message}`)),
    usualConcurrency: QUEUED_CONCURRENCY,
  };
}
