import { exportJob } from '../app/export-job.js';
import { plural } from '../base/words.js';
import { openSuite, warnOfPolicy } from './open-suite.js';
import { EXIT, type ExitCode, printJson, say } from './terminal.js';

export async function exportCommand(
  path: string,
  casesFile: string | undefined,
  flags: { format: string; out?: string; json?: boolean },
): Promise<ExitCode> {
  const { format, out } = flags;
  const output = out === '-' ? (text: string): void => void process.stdout.write(text) : undefined;
  const report = await exportJob(warnOfPolicy(await openSuite(path)), { format, casesFile, out, output });
  const { cases, leftOut, files, notes } = report;
  if (flags.json && !output) printJson(report);
  else {
    for (const note of notes) say(`note: ${note}`);
    if (leftOut.length > 0 && !output) say('note: --json lists every case that is left out.');
    if (files.length === 0)
      say('No case could be exported. The file of an earlier export is still there, if you made one.');
    else say(`Exported ${plural(cases, 'case')} to ${output ? 'standard output' : files.join(', ')}.`);
  }
  return files.length > 0 ? EXIT.ok : EXIT.someFailed;
}
