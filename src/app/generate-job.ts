import { resolve } from 'node:path';
import { plural } from '../base/words.js';
import type { Case } from '../formats/case.js';
import { kindsOf } from '../generators/plan-suite.js';
import { EarlierCases, type EarlierWork } from '../store/earlier-cases.js';
import { OldFile } from '../store/old-file.js';
import type { Suite } from '../suite/suite.js';
import { problemsOf } from '../verify/verify-case.js';
import { type DryRun, dryRun } from './dry-run.js';
import { type GenerateOptions, generate } from './generate.js';
import { recordCitations } from './policy-job.js';
import { type CasesReport, type SaveOptions, saveCases } from './save-cases.js';

export interface GenerateJobOptions extends GenerateOptions, SaveOptions, Pick<EarlierWork, 'reuses'> {
  /** In place of the suite's cases file. */
  out?: string;
}

/** Writes a suite's cases to a file. It keeps those that a person made there, and all that still holds of the others. */
export async function generateJob(suite: Suite, options: GenerateJobOptions): Promise<CasesReport> {
  const { out: file = suite.casesFile } = options;
  let old: OldFile | undefined;
  const target = { file, inputs: [suite.file], storedAs: (testCase: Case) => old?.take(testCase) ?? testCase };
  const report = await saveCases(target, options, async function* (output, onEvent) {
    const reporting = { ...options, onEvent };
    // The file is read once it is locked.
    old = options.output ? undefined : new OldFile(file, suite.rulebook.schema);
    const earlier = old && earlierCasesIn(old, suite, reporting, output.unfinished);
    yield* generate(suite, { ...reporting, earlier, onMade: (made) => output.save(made) });
    const saved = old?.saveUnsealed();
    if (!saved) return;
    const message = `${plural(saved.count, 'case')} that an older Casewright wrote had to change. If you had edited any, find them in ${saved.file}.`;
    onEvent({ type: 'warning', message });
  });
  if (!options.output) recordCitations(suite);
  if (!old?.cases.length) return report;
  return { ...report, handMade: [...old.handMade].filter(({ review }) => !review).length, changes: old.changes };
}

/** What `generateJob` would plan and cost. It calls no model and writes nothing. */
export function dryRunJob(suite: Suite, options: GenerateJobOptions): Promise<DryRun> {
  const old = new OldFile(options.out ?? suite.casesFile, suite.rulebook.schema);
  return dryRun(suite, { ...options, earlier: earlierCasesIn(old, suite, options) });
}

function earlierCasesIn(old: OldFile, suite: Suite, options: GenerateJobOptions, unfinished?: Case[]): EarlierCases {
  const { kinds, reuses, out = suite.casesFile } = options;
  // Writing one kind into the suite's own file must not wipe the others.
  const written: string[] | undefined =
    kinds && resolve(out) === resolve(suite.casesFile) ? kindsOf(suite, kinds) : undefined;
  const kept = old.cases.filter((one) => old.handMade.has(one) || written?.includes(one.kind) === false);
  for (const one of kept.filter(({ review }) => review !== 'rejected')) {
    const [problem] = problemsOf(one, suite.rulebook);
    const message = problem && `${one.id} is kept, but the suite has moved on: ${problem.message}. Edit or delete it.`;
    if (message) options.onEvent?.({ type: 'warning', message });
  }
  return new EarlierCases(suite.rulebook, { all: old.cases, kept, unfinished, reuses });
}
