import type { Case } from '../core/case.js';
import { formatPath } from '../core/json.js';
import { labelOf } from '../core/labels.js';
import { plural } from '../core/words.js';
import { dryRun } from '../generate/dry-run.js';
import type { GenerateOptions } from '../generate/generate.js';
import { earlierCasesIn, saveCases } from '../store/save-cases.js';
import type { Suite } from '../suite/suite.js';
import { messageOf } from '../verify/case-scene.js';
import { type JobFlags, jobOptions } from './job-flags.js';
import { JobReport, usageText } from './job-report.js';
import { withOutput } from './open-output.js';
import { openSuite } from './open-suite.js';
import { table } from './table.js';
import { EXIT, type ExitCode, print, printJson, say } from './terminal.js';

interface GenerateFlags extends JobFlags {
  kind?: string[];
  batch?: number;
  dryRun?: boolean;
  resume?: boolean;
  queue?: string;
}

const MAX_PLANNED_ROWS = 200;

export async function generateCommand(path: string, flags: GenerateFlags): Promise<ExitCode> {
  const suite = await openSuite(path);
  const { batch, queue, resume, out: file = suite.casesFile } = flags;
  const kinds = flags.kind?.flatMap((list) => list.split(','));
  const options: GenerateOptions = { ...jobOptions(flags, suite.folder), kinds, batch };
  const { schema } = suite.rulebook;
  if (!schema.message) {
    say('No field carries the message, so it goes to story.message. Mark one with x-casewright-is-message.');
  } else if (schema.message.chosenBy !== 'annotation') {
    say(`The message goes in ${formatPath(schema.message.path) || 'input'}, going by its name.`);
  }
  if (flags.dryRun) return showPlan(suite, { ...options, earlier: earlierCasesIn(file, suite, options) }, flags.json);

  const open = queue === undefined ? undefined : (await import('../queue/queued-model.js')).queuedModel(queue);
  const report = new JobReport(file, (testCase) => messageOf(testCase, schema));
  return withOutput<Case, ExitCode>({ file, inputs: [suite.file], resume }, (output) =>
    report.collect(saveCases(suite, file, output, { ...options, open, onEvent: report.onEvent }), flags.json),
  );
}

async function showPlan(suite: Suite, options: GenerateOptions, isJson = false): Promise<ExitCode> {
  const { warnings, cases, ...usage } = await dryRun(suite, options);
  for (const warning of warnings) say(`warning: ${warning}`);
  if (isJson) printJson({ cases, ...usage });
  else {
    const rows = cases
      .slice(0, MAX_PLANNED_ROWS)
      .map(({ id, spec = '', labels }) => [id, spec, labelOf(labels), labels.target ?? '']);
    print(table(['id', 'spec', 'label', 'target'], rows));
    print(`\n${plural(cases.length, 'case')} planned, in about ${usageText(usage)}. Nothing was written.`);
  }
  return EXIT.ok;
}
