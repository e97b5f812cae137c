import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((file) => existsSync(file));
}

/** Whether to skip the tests that need something. Under CI its absence is a failure. */
export function lacks(found, notice) {
  if (found) return false;
  if (process.env.CI === 'true') throw new Error(notice);
  process.stderr.write(`Skipping some tests. ${notice}\n`);
  return true;
}
