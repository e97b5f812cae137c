import { statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { requireAllowed, watchingReads } from '../core/confine.js';
import { STATE_FOLDER } from '../core/database.js';
import { CasewrightError } from '../core/errors.js';
import type { Env } from '../core/events.js';
import { History } from '../store/history.js';
import { loadSuite } from '../suite/load-suite.js';
import type { Suite } from '../suite/suite.js';
import { CaseFile } from './case-file.js';
import { JobSlot } from './job-slot.js';
import { SuiteEditor } from './suite-editor.js';

/** It changes whenever the file does. */
export function stampOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats ? `${stats.ino}-${stats.size}-${stats.mtimeMs}` : 'none';
}

/** One suite and all that goes with it. The files are the truth, and what is held here is dropped when they change. */
export class Workspace {
  readonly editor: SuiteEditor;
  readonly jobs = new JobSlot();
  private loaded: { files: Map<string, string>; suite: Promise<Suite> } | undefined;
  private caseFile: { key: string; suite: Suite; file: CaseFile } | undefined;
  private openHistory: Promise<History> | undefined;

  constructor(
    readonly file: string,
    private readonly env: Env,
  ) {
    this.editor = new SuiteEditor(file, env);
  }

  get name(): string {
    return basename(this.file);
  }

  suite(): Promise<Suite> {
    if (!this.loaded || [...this.loaded.files].some(([file, stamp]) => stampOf(file) !== stamp)) {
      const files = new Map([[this.file, stampOf(this.file)]]);
      const suite = watchingReads(
        (file) => files.set(file, stampOf(file)),
        () => loadSuite(this.file, { env: this.env }),
      ).then(withSafeCasesFile);
      this.loaded = { files, suite };
    }
    return this.loaded.suite;
  }

  async cases(): Promise<CaseFile> {
    const suite = await this.suite();
    const key = stampOf(suite.casesFile);
    if (this.caseFile?.key !== key || this.caseFile.suite !== suite) {
      this.caseFile = { key, suite, file: new CaseFile(suite) };
    }
    return this.caseFile.file;
  }

  hasHistory(): boolean {
    return stampOf(join(dirname(this.file), STATE_FOLDER, 'history.db')) !== 'none';
  }

  history(): Promise<History> {
    this.openHistory ??= History.open(dirname(this.file)).catch((error: unknown) => {
      this.openHistory = undefined;
      throw error;
    });
    return this.openHistory;
  }

  async close(): Promise<void> {
    await this.jobs.cancel();
    (await this.openHistory?.catch(() => undefined))?.close();
  }
}

/** Otherwise a request could have cases written over any file of the project, such as the agent's own script. */
function withSafeCasesFile(suite: Suite): Suite {
  requireAllowed(suite.casesFile);
  if (/\.(jsonl|ndjson)$/.test(suite.casesFile)) return suite;
  throw new CasewrightError(
    'suite_invalid',
    `${suite.file}: cases: the dashboard writes only to a .jsonl file; rename ${suite.casesFile}`,
  );
}
