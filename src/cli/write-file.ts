import {
  appendFileSync,
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { CasewrightError, fileFault } from '../core/errors.js';

export function writing<T>(file: string, write: () => T): T {
  try {
    return write();
  } catch (cause) {
    throw new CasewrightError('file_unwritable', `cannot write ${file}: ${fileFault(cause)}`, { cause });
  }
}

/** Replaces a file in one step, so that it is whole at every moment. A device or a pipe is written to instead. */
export function replaceFile(file: string, chunks: Iterable<string>): void {
  const exists = existsSync(file);
  const isSpecial = exists && !statSync(file).isFile();
  const target = exists && !isSpecial ? realpathSync(file) : file;
  const temporary = isSpecial ? file : `${target}.${process.pid}.tmp`;
  try {
    writing(file, () => {
      const descriptor = openSync(temporary, 'w', exists ? statSync(file).mode : undefined);
      try {
        for (const chunk of chunks) appendFileSync(descriptor, chunk);
        if (!isSpecial) fsyncSync(descriptor);
      } finally {
        closeSync(descriptor);
      }
      if (!isSpecial) renameSync(temporary, target);
    });
  } finally {
    if (!isSpecial) rmSync(temporary, { force: true });
  }
}
