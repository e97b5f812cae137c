// The policy's passages as they stood when the suite cited them. It is how a later change to one is noticed.
import { existsSync } from 'node:fs';
import { z } from 'zod';
import { CasewrightError } from '../base/errors.js';
import { sha256 } from '../base/json.js';
import { groupBy } from '../base/lists.js';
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
      /** The line that opens the passage's list. */
      lead: z.string().optional(),
    }),
  ),
  /** The marks of all the policy's statements and headings, with spaces between them. A new one is known by this. */
  seen: z.string().optional(),
});

export type Kept = Omit<z.output<typeof citedFile>, 'version'>;
export type KeptPassage = Kept['passages'][number];

type Part = { text: string };

const markOf = ({ text }: Part): string => sha256(text).slice(0, 8);

export const seenOf = (parts: Part[]): string => parts.map(markOf).join(' ');

/** Tells whether a part has been added since `seen` was recorded. Of a sentence that was copied, the old one follows what it did. */
export function addedSince(seen: string | undefined, parts: Part[]): (part: Part) => boolean {
  if (seen === undefined) return () => false;
  const [then, now] = [seen.split(' '), parts.map(markOf)];
  const pairsOf = (marks: string[]): string[] => marks.map((mark, index) => `${marks[index - 1]} ${mark}`);
  const [oldPairs, pairs] = [new Set(pairsOf(then)), pairsOf(now)];
  const [before, after] = [groupBy(then, String), groupBy(now, String)];
  const hasGrown = (mark = ''): boolean => (after.get(mark)?.length ?? 0) > (before.get(mark)?.length ?? 0);
  const added = new Set(parts.filter((_, index) => hasGrown(now[index]) && !oldPairs.has(pairs[index] ?? '')));
  return (part) => added.has(part);
}

/** `casewright.yaml` has `casewright.cited.json` beside it. */
export function citedFileOf(suiteFile: string): string {
  return `${suiteFile.replace(/\.(ya?ml|json[c5]?)$/i, '')}.cited.json`;
}

export function readKept(suiteFile: string): Kept {
  const file = citedFileOf(suiteFile);
  if (!existsSync(file)) return { passages: [] };
  const parsed = citedFile.safeParse(readDocument(file).value);
  if (parsed.success) return { passages: parsed.data.passages, seen: parsed.data.seen };
  throw new CasewrightError(
    'file_invalid',
    `${file}: not a record of cited passages; restore it, or delete it and run "casewright check --accept"`,
  );
}

export function writeKept(suiteFile: string, kept: Kept): void {
  replaceFile(citedFileOf(suiteFile), [`${JSON.stringify({ version: 1, ...kept }, null, 2)}\n`]);
}
