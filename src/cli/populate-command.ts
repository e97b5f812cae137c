import { populateJob } from '../app/populate-job.js';
import { CasesView } from './cases-view.js';
import { type JobFlags, jobOptions } from './job-flags.js';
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
  const { schema, cases: storiesFile, spec, now, language, resume, out = '-' } = flags;
  const view = new CasesView(() => undefined);
  const options = { ...jobOptions(flags, '.'), ...view.optionsFor(out, resume) };
  return view.show(await populateJob({ ...options, schema, storiesFile, spec, now, language, out }), flags.json);
}
