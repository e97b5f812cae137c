import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { resolve } from 'node:path';
import { CasewrightError } from '../base/errors.js';
import { writing } from '../files/write-file.js';

// The lock names its process. A lock that goes by its file's age, as proper-lockfile's does, would refuse --resume just
// after a kill, and would be taken from a command that is only suspended.

/** A lock file that is still empty after this long lost its writer between two system calls. */
const EMPTY_LOCK_MS = 5000;
const held = new Set<string>();

/** Keeps other commands from writing the file, until the result is called. A killed command's lock is taken over. */
export function lock(file: string): () => void {
  const lockFile = resolve(`${file}.lock`);
  for (let attempt = 0; !create(file, lockFile); attempt++) {
    const owner = liveOwner(lockFile);
    if (owner !== undefined || attempt > 0) {
      const fix = `wait for it, or name another file with --out. If it is gone, delete ${file}.lock`;
      throw new CasewrightError('file_busy', `${file} is being written by ${owner ?? 'another command'}; ${fix}`);
    }
    rmSync(lockFile, { force: true });
  }
  held.add(lockFile);
  return () => {
    if (held.delete(lockFile)) rmSync(lockFile, { force: true });
  };
}

export function isLocked(file: string): boolean {
  return liveOwner(resolve(`${file}.lock`)) !== undefined;
}

function create(file: string, lockFile: string): boolean {
  return writing(file, () => {
    try {
      writeFileSync(lockFile, `${process.pid} ${hostname()}`, { flag: 'wx' });
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
      rmSync(lockFile, { force: true });
      throw error;
    }
  });
}

function liveOwner(lockFile: string): string | undefined {
  try {
    const [pid, host] = readFileSync(lockFile, 'utf8').split(' ');
    if (host === undefined)
      return Date.now() - statSync(lockFile).mtimeMs < EMPTY_LOCK_MS ? 'another command' : undefined;
    if (host !== hostname()) return `process ${pid} on ${host}`;
    // In a restarted container, the new process has the id of the old.
    if (Number(pid) === process.pid) return held.has(lockFile) ? 'a job that is still running' : undefined;
    process.kill(Number(pid), 0);
    return isZombie(pid) ? undefined : `process ${pid}`;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM' ? "another user's process" : undefined;
  }
}

/** A killed process keeps its id until it is reaped, which in a container may be never. */
function isZombie(pid: string | undefined): boolean {
  const file = `/proc/${pid}/stat`;
  return existsSync(file) && /\) Z /.test(readFileSync(file, 'utf8'));
}
