import { resolve } from 'node:path';
import { CasewrightError } from '../core/errors.js';
import { Journal, lineOf, type Output } from '../store/journal.js';
import { say } from './terminal.js';

export function requireNoInput(file: string, inputs: (string | undefined)[]): void {
  if (inputs.some((input) => input !== undefined && resolve(input) === resolve(file))) {
    const message = `${file} is an input of this command, and would be overwritten; name another file`;
    throw new CasewrightError('option_invalid', message);
  }
}

/** Runs `use` with a file, or standard output for `-`. If it throws, the file stays as it was. */
export async function withOutput<T extends { id: string }, Result>(
  { file, inputs, resume }: { file: string; inputs: (string | undefined)[]; resume?: boolean },
  use: (output: Output<T>) => Promise<Result>,
): Promise<Result> {
  requireNoInput(file, inputs);
  if (file === '-' && resume) throw new CasewrightError('option_invalid', '--resume needs a file; name one with --out');
  const output = file === '-' ? standardOutput<T>() : new Journal<T>(file, resume);
  try {
    return await use(output);
  } finally {
    const kept = output.close();
    if (kept) say(kept);
  }
}

function standardOutput<T extends { id: string }>(): Output<T> {
  const waiting = new Set<T>();
  const add = (item: T): void => {
    waiting.delete(item);
    process.stdout.write(lineOf(item));
  };
  return {
    unfinished: [],
    save: (item) => void waiting.add(item),
    add,
    commit: () => waiting.clear(),
    close: () => void waiting.forEach(add),
  };
}
