import { statSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { CasewrightError } from '../core/errors.js';
import { plural } from '../core/words.js';
import { replaceFile } from '../core/write-file.js';
import { exportCases } from '../export/export-cases.js';
import { casesToRun, disagreementWith } from '../run/run.js';
import { requireNoInput } from './open-output.js';
import { openSuite } from './open-suite.js';
import { EXIT, type ExitCode, printJson, say } from './terminal.js';

export async function exportCommand(
  path: string,
  casesFile: string | undefined,
  flags: { format: string; out?: string; json?: boolean },
): Promise<ExitCode> {
  const { format, out } = flags;
  const suite = await openSuite(path);
  const source = casesFile ?? suite.casesFile;
  const cases = await casesToRun(suite, source);
  const { files, notes } = exportCases(format, cases, suite);
  const disagreement = disagreementWith(suite, cases);
  if (disagreement) notes.push(disagreement);
  if (out === '-' && files.length > 1) {
    const parts = files.map(({ part }) => part).join(' and ');
    throw new CasewrightError('option_invalid', `${format} needs separate files for ${parts}; name a file with --out`);
  }
  const stemOf = (file: string): string => file.slice(0, file.length - extname(file).length);
  const isFolder = out !== undefined && (/[\\/]$/.test(out) || statSync(out, { throwIfNoEntry: false })?.isDirectory());
  const names = files.map(({ part, extension }) => {
    const usual = [stemOf(source), format !== extension && format, extension].filter(Boolean).join('.');
    const name = out === undefined ? usual : isFolder ? join(out, basename(usual)) : out;
    return files.length > 1 ? `${stemOf(name)}.${part}${extname(name) || `.${extension}`}` : name;
  });
  for (const name of names) requireNoInput(name, [suite.file, source]);
  for (const [index, { text }] of files.entries()) {
    if (out === '-') process.stdout.write(text);
    else replaceFile(names[index] as string, [text]);
  }
  if (flags.json && out !== '-') printJson({ cases: cases.length, files: names, notes });
  else {
    for (const line of [
      ...notes.map((note) => `note: ${note}`),
      `Exported ${plural(cases.length, 'case')} to ${out === '-' ? 'standard output' : names.join(', ') || 'no file'}.`,
    ]) {
      say(line);
    }
  }
  return files.length > 0 ? EXIT.ok : EXIT.someFailed;
}
