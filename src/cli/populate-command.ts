import type { Case } from '../core/case.js';
import type { JobEvent } from '../core/events.js';
import { PopulateError, type PopulateOptions, populate } from '../generate/populate.js';
import { readStories } from '../generators/stories.js';
import type { Output } from '../store/journal.js';
import { type JobFlags, jobOptions } from './job-flags.js';
import { JobReport } from './job-report.js';
import { withOutput } from './open-output.js';
import type { ExitCode } from './terminal.js';

interface PopulateFlags extends JobFlags {
  schema: string;
  cases?: string;
  spec?: string;
  now?: string;
  language?: string;
  resume?: boolean;
}

export async function populateCommand(flags: PopulateFlags): Promise<ExitCode> {
  const { schema, cases, spec, now, language, resume, out: file = '-' } = flags;
  const stories = cases === undefined ? undefined : readStories(cases);
  const report = new JobReport(file, () => undefined);
  return withOutput<Case, ExitCode>({ file, inputs: [schema, cases], resume }, (output) => {
    const { unfinished } = output;
    const resumed = new Set(unfinished);
    const onEvent = (event: JobEvent): void => {
      if (event.type === 'case_finished' && !resumed.has(event.case)) output.save(event.case);
      report.onEvent(event);
    };
    const options = { ...jobOptions(flags, '.'), schema, stories, spec, now, language, onEvent, unfinished };
    return report.collect(saved(options, output), flags.json);
  });
}

async function* saved(options: PopulateOptions, output: Output<Case>): AsyncGenerator<Case> {
  const cases = await finishedCases(options);
  for (const testCase of cases) output.add(testCase);
  output.commit();
  yield* cases;
}

/** The cases that were made, though some failed. It throws if the job was cut short or made none. */
async function finishedCases(options: PopulateOptions): Promise<Case[]> {
  try {
    return await populate(options);
  } catch (error) {
    if (!(error instanceof PopulateError) || error.cases.length === 0) throw error;
    if (error.cause) throw error.cause;
    return error.cases;
  }
}
