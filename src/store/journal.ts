import {
  appendFileSync,
  closeSync,
  existsSync,
  ftruncateSync,
  openSync,
  readFileSync,
  rmSync,
  truncateSync,
} from 'node:fs';
import { prepare, Replacement, writing } from '../files/write-file.js';
import { lock } from './lock.js';

/** Where a job's cases or results go. */
export interface JobOutput<T> {
  /** What an interrupted job had finished, when this one resumes it. */
  readonly unfinished: T[];
  /** An item is done, in any order. */
  save(item: T): void;
  /** The next item in plan order. */
  add(item: T): void;
  commit(): void;
  /** Always called. If the job stopped early, it says what was kept. */
  close(): string | undefined;
}

export const lineOf = (item: unknown): string => `${JSON.stringify(item)}\n`;
const partialOf = (file: string): string => `${file}.partial`;

/** The whole lines of a `.partial` file. A killed job may have left half of the last. */
export function readPartial<T>(file: string): T[] {
  if (!existsSync(partialOf(file))) return [];
  return readFileSync(partialOf(file), 'utf8')
    .split('\n')
    .slice(0, -1)
    .flatMap((line) => {
      try {
        return [JSON.parse(line) as T];
      } catch {
        return [];
      }
    });
}

/** A JSON Lines file that is replaced in one step at the end. Until then, finished items go to `FILE.partial`. */
export class Journal<T> implements JobOutput<T> {
  readonly unfinished: T[];
  private readonly unlock: (() => void) | undefined;
  private readonly replacement: Replacement;
  private partial: { descriptor: number; bytes: number } | undefined;
  private saved = 0;
  private isCommitted = false;

  /** Fails now, before any model is paid, if the file can't be written. */
  constructor(
    private readonly file: string,
    resumes = false,
  ) {
    this.unlock = prepare(file).isSpecial ? undefined : lock(file);
    try {
      this.unfinished = resumes ? readPartial<T>(file) : [];
      this.replacement = new Replacement(file, '.tmp');
    } catch (error) {
      this.unlock?.();
      throw error;
    }
  }

  save(item: T): void {
    if (!this.unlock) return;
    const line = lineOf(item);
    writing(partialOf(this.file), () => {
      this.partial ??= this.openPartial();
      try {
        appendFileSync(this.partial.descriptor, line);
      } catch (error) {
        // A full disk takes part of a line.
        ftruncateSync(this.partial.descriptor, this.partial.bytes);
        throw error;
      }
      this.partial.bytes += Buffer.byteLength(line);
      this.saved++;
    });
  }

  add(item: T): void {
    this.replacement.write(lineOf(item));
  }

  commit(): void {
    this.replacement.commit();
    this.isCommitted = true;
  }

  close(): string | undefined {
    const { file, saved, unfinished } = this;
    this.replacement.close();
    if (this.partial) closeSync(this.partial.descriptor);
    if (this.isCommitted && this.unlock) rmSync(partialOf(file), { force: true });
    this.unlock?.();
    const kept = saved + unfinished.length;
    if (this.isCommitted || kept === 0) return undefined;
    return `Stopped. ${partialOf(file)} holds the ${kept} finished so far, and ${file} is as it was. Add --resume to go on.`;
  }

  private openPartial(): { descriptor: number; bytes: number } {
    const name = partialOf(this.file);
    const bytes = this.unfinished.length > 0 ? readFileSync(name).lastIndexOf('\n') + 1 : 0;
    closeSync(openSync(name, 'a'));
    truncateSync(name, bytes);
    return { descriptor: openSync(name, 'a'), bytes };
  }
}
