import { AsyncLocalStorage } from 'node:async_hooks';
import { lstatSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { CasewrightError } from '../base/errors.js';

const confinement = new AsyncLocalStorage<string>();
const watcher = new AsyncLocalStorage<(path: string) => void>();

/**
 * Keeps every file that `work` reads or writes inside a folder. A suite can name files in many places, `$ref`s among
 * them, so the check sits where files are opened.
 */
export function confinedTo<T>(folder: string, work: () => T): T {
  return confinement.run(realpathSync(folder), work);
}

/** Tells `onFile` of each file that `work` opens, so that a caller can notice when one changes. */
export function watchingReads<T>(onFile: (path: string) => void, work: () => T): T {
  return watcher.run(onFile, work);
}

export function requireAllowed(path: string): void {
  watcher.getStore()?.(path);
  const folder = confinement.getStore();
  if (folder === undefined) return;
  const real = realPathOf(resolve(path));
  const way = real === undefined ? '..' : relative(folder, real);
  if (way.split(sep)[0] === '..' || isAbsolute(way)) {
    throw new CasewrightError(
      'file_unreadable',
      `${path}: outside the project folder; move it inside, or serve a folder that holds it`,
    );
  }
}

/** With links followed, for a path that need not exist yet. Undefined for a link that leads nowhere. */
function realPathOf(path: string): string | undefined {
  try {
    return realpathSync(path);
  } catch {
    const parent = isLink(path) || dirname(path) === path ? undefined : realPathOf(dirname(path));
    return parent && join(parent, basename(path));
  }
}

function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}
