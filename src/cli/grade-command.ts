import { gradeJob } from '../app/grade-job.js';
import type { Result } from '../formats/result.js';
import { type JobFlags, jobOptions } from './job-flags.js';
import { standardOutput } from './open-output.js';
import { openSuite, warnOfPolicy } from './open-suite.js';
import { Progress } from './progress.js';
import { type ReportFlags, reportOptions, showReport } from './report-flags.js';
import type { ExitCode } from './terminal.js';

interface GradeFlags extends JobFlags, ReportFlags {
  cases?: string;
}

export async function gradeCommand(path: string, file: string, flags: GradeFlags): Promise<ExitCode> {
  const suite = warnOfPolicy(await openSuite(path, { skipsAudit: true }));
  const { out, cases: casesFile } = flags;
  const progress = new Progress();
  const report = await gradeJob(suite, {
    ...jobOptions(flags, suite.folder),
    ...reportOptions(flags),
    ...{ file, casesFile, out },
    output: out === '-' ? standardOutput<Result>() : undefined,
    onEvent: (event) => progress.show(event),
  });
  return showReport(report, flags);
}
