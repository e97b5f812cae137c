import { existsSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { loadSuite } from '../app/load-suite.js';
import { CasewrightError } from '../base/errors.js';
import { sha256 } from '../base/json.js';
import { requireAllowed, watchingReads } from '../files/confine.js';
import { STATE_FOLDER } from '../files/database.js';
import { makeStateFolder } from '../files/state-folder.js';
import { writing } from '../files/write-file.js';
import type { Env } from '../formats/events.js';
import { History } from '../store/history.js';
import type { Suite } from '../suite/suite.js';
import { CaseList } from './case-list.js';
import { JobSlot } from './job-slot.js';
import { RequestError } from './request-error.js';
import { SuiteEditor } from './suite-editor.js';

/** It changes whenever the file does. */
export function stampOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats ? `${stats.ino}-${stats.size}-${stats.mtimeMs}` : 'none';
}

/** One suite and all that goes with it. What is held here is a cache, dropped when its file changes. */
export class Workspace {
  readonly editor: SuiteEditor;
  readonly jobs = new JobSlot();
  private loaded: { files: Map<string, string>; suite: Promise<Suite> } | undefined;
  private caseFile: { key: string; suite: Suite; file: CaseList } | undefined;
  private openHistory: Promise<History> | undefined;

  constructor(
    readonly file: string,
    readonly env: Env,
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

  /** It changes with any file that the suite was read from, such as its policy or its tools. */
  get inputsVersion(): string {
    return sha256([...(this.loaded?.files ?? [])]).slice(0, 16);
  }

  async cases(): Promise<CaseList> {
    const suite = await this.suite();
    const key = stampOf(suite.casesFile);
    if (this.caseFile?.key !== key || this.caseFile.suite !== suite) {
      this.caseFile = { key, suite, file: new CaseList(suite) };
    }
    return this.caseFile.file;
  }

  hasHistory(): boolean {
    return History.isIn(dirname(this.file));
  }

  history(): Promise<History> {
    this.openHistory ??= History.open(dirname(this.file)).catch((error: unknown) => {
      this.openHistory = undefined;
      throw error;
    });
    return this.openHistory;
  }

  /** Puts the suite, its cases and its runs aside, where a new suite in this folder does not inherit them. */
  async moveAway(): Promise<string> {
    if (this.jobs.isBusy) throw new RequestError(409, 'A job is running on this suite. Wait for it, or cancel it.');
    const state = join(dirname(this.file), STATE_FOLDER);
    const name = `deleted/${new Date().toISOString().replaceAll(':', '-')}`;
    // Cases that are kept elsewhere may be another suite's too.
    const own = ['cases.jsonl', 'cases.jsonl.partial', 'casewright.cited.json'].map((one) =>
      join(dirname(this.file), one),
    );
    requireAllowed(join(state, name));
    if (this.hasHistory()) (await this.history()).move(this.name, `${name}/${this.name}`);
    await this.close();
    writing(this.file, () => {
      makeStateFolder(state);
      mkdirSync(join(state, name), { recursive: true });
      for (const file of [this.file, ...own].filter(existsSync)) renameSync(file, join(state, name, basename(file)));
    });
    return join(state, name);
  }

  async close(): Promise<void> {
    await this.jobs.cancel();
    (await this.openHistory?.catch(() => undefined))?.close();
  }
}

/** The cases file must be a .jsonl inside the project, or a request could have cases written over any file of the project, such as the agent's own script. */
function withSafeCasesFile(suite: Suite): Suite {
  requireAllowed(suite.casesFile);
  if (/\.(jsonl|ndjson)$/.test(suite.casesFile)) return suite;
  throw new CasewrightError(
    'suite_invalid',
    `${suite.file}: cases: the dashboard writes only to a .jsonl file; rename ${suite.casesFile}`,
  );
}
