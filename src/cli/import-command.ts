import { importJob } from '../app/import-job.js';
import { plural } from '../base/words.js';
import { expectationsOf } from '../formats/graded.js';
import { lineOf } from '../store/journal.js';
import { openSuite, warnOfPolicy } from './open-suite.js';
import { EXIT, type ExitCode, print, printJson, say } from './terminal.js';

interface ImportFlags {
  conversation?: string[];
  set?: string[];
  expect?: string;
  out?: string;
  json?: boolean;
}

const MAX_LISTED = 15;

export async function importCommand(path: string, file: string, flags: ImportFlags): Promise<ExitCode> {
  const suite = warnOfPolicy(await openSuite(path, { skipsAudit: true }));
  const { conversation: ids, set: values, expect: outcome, out } = flags;
  const report = await importJob(suite, { file, ids, values, outcome, out });
  const { cases, known, failures, masked, warnings } = report;
  for (const warning of warnings.slice(0, MAX_LISTED)) say(`warning: ${warning}`);
  if (warnings.length > MAX_LISTED) say(`... and ${warnings.length - MAX_LISTED} more; --json lists them all`);
  for (const { id, cause } of failures) say(`${id} was not imported: ${cause}`);

  const counts = Object.entries(masked).map(([kind, count]) => plural(count, kind).replace('addresss', 'addresses'));
  const text = [
    ...cases.slice(0, MAX_LISTED).map((one) => `${one.id}  ${expectationsOf(one).join('; ') || 'expects nothing yet'}`),
    `Added ${plural(cases.length, 'case')} to ${out === '-' ? 'standard output' : report.file}.`,
    known.length > 0 && `It had ${plural(known.length, 'case')} of these already.`,
    counts.length > 0 && `Masked: ${counts.join(', ')}.`,
    cases.length > 0 &&
      'Names, street addresses, passwords and keys are not masked, so read the cases before you commit them.',
  ]
    .filter(Boolean)
    .join('\n');
  if (out === '-') {
    for (const one of cases) process.stdout.write(lineOf(one));
    say(text);
  } else if (flags.json) printJson(report);
  else print(text);
  return failures.length > 0 ? EXIT.someFailed : EXIT.ok;
}
