import {
  accessSync,
  appendFileSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Case } from '../core/case.js';
import { CasewrightError, fileFault } from '../core/errors.js';
import { plural } from '../core/words.js';
import { say } from './terminal.js';

/** Where cases go. */
export interface CasesOutput {
  /** A case is done, in any order. */
  save(testCase: Case): void;
  /** The next case in plan order. */
  add(testCase: Case): void;
  commit(): void;
  /** The job stopped early. */
  abandon(): void;
}

export function openOutput(file: string, inputs: (string | undefined)[]): CasesOutput {
  if (file === '-')
    return { save() {}, add: (testCase) => process.stdout.write(lineOf(testCase)), commit() {}, abandon() {} };
  if (inputs.some((input) => input !== undefined && resolve(input) === resolve(file))) {
    throw new CasewrightError(
      'option_invalid',
      `${file} is an input of this command, and would be overwritten; name another file with --out`,
    );
  }
  return new FileOutput(file);
}

function lineOf(testCase: Case): string {
  return `${JSON.stringify(testCase)}\n`;
}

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

class FileOutput implements CasesOutput {
  private readonly partial: string | undefined;
  private readonly lines: string[] = [];
  private saved = 0;

  /** Fails now, before any model is paid, if the file can't be written. */
  constructor(private readonly file: string) {
    const stats = writing(file, () => {
      mkdirSync(dirname(file), { recursive: true });
      const found = statSync(file, { throwIfNoEntry: false });
      if (found?.isDirectory()) throw Object.assign(new Error(), { code: 'EISDIR' });
      accessSync(found && !found.isFile() ? file : dirname(file), constants.W_OK);
      return found;
    });
    this.partial = stats && !stats.isFile() ? undefined : `${file}.partial`;
  }

  save(testCase: Case): void {
    const { partial } = this;
    if (partial)
      writing(partial, () => writeFileSync(partial, lineOf(testCase), { flag: this.saved++ === 0 ? 'w' : 'a' }));
  }

  add(testCase: Case): void {
    this.lines.push(lineOf(testCase));
  }

  commit(): void {
    replaceFile(this.file, this.lines);
    if (this.partial) rmSync(this.partial, { force: true });
  }

  abandon(): void {
    if (this.saved > 0)
      say(`Stopped. ${this.partial} holds the ${plural(this.saved, 'finished case')}; ${this.file} is as it was.`);
  }
}
