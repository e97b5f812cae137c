import { existsSync } from 'node:fs';
import type { Case } from '../core/case.js';
import { CasewrightError } from '../core/errors.js';
import { formatPath } from '../core/json.js';
import { plural } from '../core/words.js';
import { type GenerateOptions, generate, planSuite } from '../generate/generate.js';
import type { Suite } from '../suite/suite.js';
import type { AnyCase } from '../verify/case-scene.js';
import { readCases } from '../verify/read-cases.js';
import { defectsOf } from '../verify/verify-case.js';
import { openOutput } from './cases-output.js';
import { type JobFlags, JobReport, jobOptions } from './job-report.js';
import { openSuite } from './open-suite.js';
import { table } from './table.js';
import { EXIT, type ExitCode, print, printJson, say } from './terminal.js';

interface GenerateFlags extends JobFlags {
  kind?: string[];
  dryRun?: boolean;
}

export async function generateCommand(path: string, flags: GenerateFlags): Promise<ExitCode> {
  const { suite, file } = await openSuite(path);
  const options: GenerateOptions = { ...jobOptions(flags), kinds: flags.kind?.flatMap((kinds) => kinds.split(',')) };
  const { message } = suite.rulebook.schema;
  if (!message) {
    say('No field carries the message, so it goes to story.message. Mark one with x-casewright-is-message.');
  } else if (message.chosenBy !== 'annotation') {
    say(`The message goes in ${formatPath(message.path) || 'input'}, going by its name.`);
  }
  if (flags.dryRun) return showPlan(suite, options, flags.json);

  const out = flags.out ?? suite.casesFile;
  const report = new JobReport(
    out,
    openOutput(out, [file]),
    ({ input, story }) => message?.read(input) ?? story.message,
  );
  return report.collect(
    generate(suite, { ...options, onEvent: report.onEvent, standIn: standInsFrom(out, suite) }),
    flags.json,
  );
}

/** A failed call must not cost the user a case that they already had. */
function standInsFrom(file: string, suite: Suite): GenerateOptions['standIn'] {
  let earlier: Map<string, AnyCase> | undefined;
  const read = (): Map<string, AnyCase> => {
    try {
      return new Map(existsSync(file) ? readCases(file).map(({ case: old }) => [old.id, old]) : []);
    } catch (error) {
      if (CasewrightError.isInstance(error)) return new Map();
      throw error;
    }
  };
  return ({ id, spec }) => {
    earlier ??= read();
    const old = earlier.get(id);
    const isSound =
      old?.labels &&
      old.story &&
      old.expected &&
      old.provenance?.spec === spec?.hash &&
      defectsOf(old, suite.rulebook).length === 0;
    return isSound ? (old as Case) : undefined;
  };
}

async function showPlan(suite: Suite, options: GenerateOptions, isJson = false): Promise<ExitCode> {
  const { briefs, warnings } = await planSuite(suite, options);
  const cases = briefs.map(({ id, kind, spec, labels }) => ({ id, kind, spec: spec?.id, labels }));
  const calls =
    options.model === 'none' ? 0 : briefs.reduce((sum, { valuesBy }) => sum + (valuesBy === 'model' ? 2 : 1), 0);
  for (const warning of warnings) say(`warning: ${warning}`);
  if (isJson) printJson({ cases, calls });
  else {
    print(
      table(
        ['id', 'spec', 'label', 'target'],
        cases.slice(0, 200).map(({ id, spec = '', labels }) => [id, spec, labels.proximity ?? '', labels.target ?? '']),
      ),
    );
    print(`\n${plural(cases.length, 'case')} planned, in about ${plural(calls, 'model call')}. Nothing was written.`);
  }
  return EXIT.ok;
}
