import { statSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { CasewrightError } from '../base/errors.js';
import { exportCases } from '../export/export-cases.js';
import type { Exported } from '../export/exporter.js';
import { requireNoInput } from '../files/require-no-input.js';
import { replaceFile } from '../files/write-file.js';
import type { Suite } from '../suite/suite.js';
import { casesToRun, disagreementWith } from './choose-cases.js';

export interface ExportJobOptions {
  format: string;
  /** In place of the suite's. */
  casesFile?: string;
  /** A file or a folder. The default is beside the cases. */
  out?: string;
  /** Takes the text in place of a file, for a format that has only one. */
  output?(text: string): void;
}

export interface ExportReport {
  /** How many are in the files. */
  cases: number;
  /** The ids of the others. The notes say why. */
  leftOut: string[];
  files: string[];
  notes: string[];
}

/** Writes the cases that are not rejected in another tool's format. */
export async function exportJob(suite: Suite, options: ExportJobOptions): Promise<ExportReport> {
  const { format, casesFile = suite.casesFile, output } = options;
  const cases = await casesToRun(suite, casesFile);
  const { files, notes, leftOut } = exportCases(format, cases, suite);
  const disagreement = disagreementWith(suite, cases);
  if (disagreement) notes.push(disagreement);
  if (output && files.length > 1) {
    const parts = files.map(({ part }) => part).join(' and ');
    throw new CasewrightError('option_invalid', `${format} needs separate files for ${parts}; name a file with --out`);
  }
  const names = namesFor(files, casesFile, options);
  for (const name of names) requireNoInput(name, [suite.file, suite.casesFile, casesFile]);
  for (const [index, { text }] of files.entries()) {
    if (output) output(text);
    else replaceFile(names[index] as string, [text]);
  }
  return { cases: cases.length - leftOut.length, leftOut, files: names, notes };
}

function namesFor(files: Exported['files'], casesFile: string, { format, out }: ExportJobOptions): string[] {
  const stemOf = (file: string): string => file.slice(0, file.length - extname(file).length);
  const isFolder = out !== undefined && (/[\\/]$/.test(out) || statSync(out, { throwIfNoEntry: false })?.isDirectory());
  return files.map(({ part, extension }) => {
    const usual = [stemOf(casesFile), format !== extension && format, extension].filter(Boolean).join('.');
    const name = isFolder ? join(out, basename(usual)) : (out ?? usual);
    return files.length > 1 ? `${stemOf(name)}.${part}${extname(name) || `.${extension}`}` : name;
  });
}
