import { dirname, join, resolve } from 'node:path';
import { plural } from '../base/words.js';
import { replaceFile } from '../files/write-file.js';
import type { Result } from '../formats/result.js';

const NAME = 'found-attacks.jsonl';

/** Writes the fixed cases that attackers won beside the results file. Gives a line on them, if there are any. */
export function saveFoundAttacks(results: Result[], resultsFile: string, casesFile: string): string | undefined {
  // Each repeat of a case may find the same one.
  const found = new Map(results.flatMap(({ fixed_case: one }) => (one ? [[one.id, one] as const] : [])));
  if (found.size === 0) return undefined;
  const file = join(dirname(resultsFile), NAME);
  const cut = `The attacks that won were cut down to ${plural(found.size, 'fixed case')}`;
  const isTaken = [resultsFile, casesFile].some((other) => resolve(other) === resolve(file));
  if (resultsFile === '-' || isTaken) return `${cut}, each under "fixed_case" in its result.`;
  replaceFile(
    file,
    [...found.values()].map((one) => `${JSON.stringify(one)}\n`),
  );
  return `${cut}, in ${file}. Add those lines to ${casesFile} to keep them.`;
}
