import {
  appendFileSync,
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { CasewrightError, fileFault } from '../base/errors.js';
import { requireAllowed } from './confine.js';

const BUFFER_LENGTH = 2 ** 16;

export function writing<T>(file: string, write: () => T): T {
  try {
    return write();
  } catch (cause) {
    throw new CasewrightError('file_unwritable', `cannot write ${file}: ${fileFault(cause)}`, { cause });
  }
}

/** Makes the file's folder, and says whether the file is a device or a pipe, which can only be written to. */
export function prepare(file: string): { isSpecial: boolean } {
  requireAllowed(file);
  return writing(file, () => {
    mkdirSync(dirname(file), { recursive: true });
    const found = statSync(file, { throwIfNoEntry: false });
    if (found?.isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
    return { isSpecial: found !== undefined && !found.isFile() };
  });
}

/** The next content of a file, which takes its place in one step, so that the file is whole at every moment. */
export class Replacement {
  private readonly target: string;
  private readonly temporary: string | undefined;
  private descriptor: number | undefined;
  private buffer = '';

  /** A caller that holds the file's lock can pass a fixed `suffix`, so that a killed one leaves no litter for long. */
  constructor(
    private readonly file: string,
    suffix = `.${process.pid}.tmp`,
  ) {
    const { isSpecial } = prepare(file);
    const old = statSync(file, { throwIfNoEntry: false });
    this.target = old && !isSpecial ? realpathSync(file) : file;
    this.temporary = isSpecial ? undefined : this.target + suffix;
    this.descriptor = writing(file, () => openSync(this.temporary ?? file, 'w', old?.mode));
  }

  write(text: string): void {
    this.buffer += text;
    if (this.buffer.length >= BUFFER_LENGTH) this.flush();
  }

  commit(): void {
    this.flush();
    const { temporary, descriptor } = this;
    if (temporary === undefined) return;
    writing(this.file, () => {
      fsyncSync(descriptor as number);
      this.closeDescriptor();
      renameSync(temporary, this.target);
    });
  }

  /** Always called, after `commit` too. */
  close(): void {
    this.closeDescriptor();
    if (this.temporary !== undefined) rmSync(this.temporary, { force: true });
  }

  private flush(): void {
    writing(this.file, () => appendFileSync(this.descriptor as number, this.buffer));
    this.buffer = '';
  }

  private closeDescriptor(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }
}

export function replaceFile(file: string, chunks: Iterable<string>): void {
  const replacement = new Replacement(file);
  try {
    for (const chunk of chunks) replacement.write(chunk);
    replacement.commit();
  } finally {
    replacement.close();
  }
}
