import { CasewrightError } from '../base/errors.js';
import { type JobOutput, lineOf } from '../store/journal.js';

/** For `--out -`. What a stopped job had finished out of order is still written. */
export function standardOutput<T extends { id: string }>(resume?: boolean): JobOutput<T> {
  if (resume) throw new CasewrightError('option_invalid', '--resume needs a file; name one with --out');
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
