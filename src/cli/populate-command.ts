import type { Case } from '../core/case.js';
import { PopulateError, type PopulateOptions, populate } from '../generate/populate.js';
import { readStories } from '../generators/stories.js';
import { openOutput } from './cases-output.js';
import { type JobFlags, JobReport, jobOptions } from './job-report.js';
import type { ExitCode } from './terminal.js';

interface PopulateFlags extends JobFlags {
  schema: string;
  cases?: string;
  spec?: string;
  now?: string;
  language?: string;
}

export async function populateCommand(flags: PopulateFlags): Promise<ExitCode> {
  const { schema, cases, spec, now, language, out = '-' } = flags;
  const stories = cases === undefined ? undefined : readStories(cases);
  const report = new JobReport(out, openOutput(out, [schema, cases]), () => undefined);
  return report.collect(
    finishedCases({ ...jobOptions(flags), schema, stories, spec, now, language, onEvent: report.onEvent }),
    flags.json,
  );
}

/** The cases that were made, though some failed. It throws if the job was cut short or made none. */
async function* finishedCases(options: PopulateOptions): AsyncGenerator<Case> {
  try {
    yield* await populate(options);
  } catch (error) {
    if (!(error instanceof PopulateError) || error.cases.length === 0) throw error;
    if (error.cause) throw error.cause;
    yield* error.cases;
  }
}
