import { accessSync, constants, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Case } from '../core/case.js';
import { CasewrightError } from '../core/errors.js';
import { plural } from '../core/words.js';
import { say } from './terminal.js';
import { replaceFile, writing } from './write-file.js';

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
  if (file === '-') return standardOutput();
  if (inputs.some((input) => input !== undefined && resolve(input) === resolve(file))) {
    throw new CasewrightError(
      'option_invalid',
      `${file} is an input of this command, and would be overwritten; name another file with --out`,
    );
  }
  return new FileOutput(file);
}

function standardOutput(): CasesOutput {
  const waiting = new Map<string, Case>();
  const add = (testCase: Case): void => {
    waiting.delete(testCase.id);
    process.stdout.write(lineOf(testCase));
  };
  return {
    save: (testCase) => void waiting.set(testCase.id, testCase),
    add,
    commit() {},
    abandon: () => waiting.forEach(add),
  };
}

function lineOf(testCase: Case): string {
  return `${JSON.stringify(testCase)}\n`;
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
    if (partial) {
      writing(partial, () => writeFileSync(partial, lineOf(testCase), { flag: this.saved++ === 0 ? 'w' : 'a' }));
    }
  }

  add(testCase: Case): void {
    this.lines.push(lineOf(testCase));
  }

  commit(): void {
    replaceFile(this.file, this.lines);
    if (this.partial) rmSync(this.partial, { force: true });
  }

  abandon(): void {
    if (this.saved > 0) {
      say(`Stopped. ${this.partial} holds the ${plural(this.saved, 'finished case')}; ${this.file} is as it was.`);
    }
  }
}
