// The policy's passages as they stood when the suite cited them. It is how a later change to one is noticed.
import { existsSync } from 'node:fs';
import { z } from 'zod';
import { CasewrightError } from '../base/errors.js';
import { readDocument } from '../files/read-document.js';
import { replaceFile } from '../files/write-file.js';

const citedFile = z.object({
  version: z.literal(1),
  passages: z.array(
    z.object({
      by: z.string(),
      lines: z.string(),
      text: z.array(z.string()).min(1),
      under: z.array(z.string()).optional(),
    }),
  ),
});

export type KeptPassage = z.output<typeof citedFile>['passages'][number];

/** `casewright.yaml` has `casewright.cited.json` beside it. */
export function citedFileOf(suiteFile: string): string {
  return `${suiteFile.replace(/\.(ya?ml|json[c5]?)$/i, '')}.cited.json`;
}

export function readKeptPassages(suiteFile: string): KeptPassage[] {
  const file = citedFileOf(suiteFile);
  if (!existsSync(file)) return [];
  const parsed = citedFile.safeParse(readDocument(file).value);
  if (parsed.success) return parsed.data.passages;
  throw new CasewrightError(
    'file_invalid',
    `${file}: not a record of cited passages; restore it, or delete it and run "casewright check --accept"`,
  );
}

export function writeKeptPassages(suiteFile: string, passages: KeptPassage[]): void {
  replaceFile(citedFileOf(suiteFile), [`${JSON.stringify({ version: 1, passages }, null, 2)}\n`]);
}
