import type { DryRun } from '../app/dry-run.js';
import { dryRunJob, type GenerateJobOptions, generateJob } from '../app/generate-job.js';
import { plural } from '../base/words.js';
import { messageOf } from '../formats/case-scene.js';
import { labelOf } from '../formats/labels.js';
import { CasesView, usageText } from './cases-view.js';
import { type JobFlags, jobOptions } from './job-flags.js';
import { openSuite } from './open-suite.js';
import { Progress } from './progress.js';
import { schemaNotes } from './schema-notes.js';
import { table } from './table.js';
import { EXIT, type ExitCode, print, printJson, say } from './terminal.js';

interface GenerateFlags extends JobFlags {
  kind?: string[];
  batch?: number;
  dryRun?: boolean;
  fresh?: boolean;
  resume?: boolean;
  queue?: string;
}

const MAX_PLANNED_ROWS = 200;

export async function generateCommand(path: string, flags: GenerateFlags): Promise<ExitCode> {
  const suite = await openSuite(path);
  const { batch, queue, resume, out } = flags;
  const kinds = flags.kind?.flatMap((list) => list.split(','));
  const options = {
    ...jobOptions(flags, suite.folder),
    kinds,
    batch,
    out,
    reuses: reuseOf(flags),
    onPlanning: new Progress().showPlanning,
  };
  const { schema } = suite.rulebook;
  for (const note of schemaNotes(suite.rulebook)) say(note);
  if (flags.dryRun) return showPlan(await dryRunJob(suite, options), flags.json);

  const open = queue === undefined ? undefined : (await import('../queue/queued-model.js')).queuedModel(queue);
  const view = new CasesView((testCase) => messageOf(testCase, schema));
  return view.show(await generateJob(suite, { ...options, ...view.optionsFor(out, resume), open }), flags.json);
}

function reuseOf({ fresh, cache }: GenerateFlags): GenerateJobOptions['reuses'] {
  if (fresh) return 'nothing';
  return cache === false ? 'facts' : 'words';
}

function showPlan({ warnings, cases, ...usage }: DryRun, isJson = false): ExitCode {
  for (const warning of warnings) say(`warning: ${warning}`);
  if (isJson) printJson({ cases, ...usage });
  else {
    const rows = cases
      .slice(0, MAX_PLANNED_ROWS)
      .map(({ id, spec = '', labels }) => [id, spec, labelOf(labels), labels.target ?? '']);
    const again = usage.calls > 0 ? ', and more where a message must be written again' : '';
    print(table(['id', 'spec', 'label', 'target'], rows));
    print(`\n${plural(cases.length, 'case')} planned, in about ${usageText(usage)}${again}. Nothing was written.`);
  }
  return EXIT.ok;
}
