import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, join, relative, resolve, sep } from 'node:path';
import { suiteDespiteExamples } from '../app/broken-examples.js';
import { loadSuite, suiteFileAt, USUAL_NAMES } from '../app/load-suite.js';
import { CasewrightError } from '../base/errors.js';
import { requireAllowed } from '../files/confine.js';
import { readDocument } from '../files/read-document.js';
import type { Env } from '../formats/events.js';
import type { Suite } from '../suite/suite.js';

/** The folder that a coding agent works in. Every call reads its files afresh, since the agent edits them too. */
export class Folder {
  readonly root: string;

  constructor(
    path: string,
    readonly env: Env,
  ) {
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
      throw new CasewrightError('option_invalid', `${path}: no such folder; name the one that holds your suite`);
    }
    this.root = realpathSync(path);
  }

  /** A path that a call gives. Hidden files are out of reach, since that is where secrets are kept. */
  pathOf(given: string): string {
    const path = resolve(this.root, given.replaceAll('\0', ''));
    requireAllowed(path);
    const parts = relative(this.root, existsSync(path) ? realpathSync(path) : path).split(sep);
    if (parts.some((part) => part.startsWith('.') && part !== '..')) {
      throw new CasewrightError('file_unreadable', `${given}: a hidden file or folder; move it, or name another`);
    }
    return path;
  }

  /** It need not exist yet. */
  suiteFile(given: string): string {
    const path = suiteFileAt(this.pathOf(given));
    if (USUAL_NAMES.includes(basename(path))) return path;
    if (!existsSync(path) && !basename(path).includes('.')) return join(path, USUAL_NAMES[0] as string);
    throw new CasewrightError(
      'option_invalid',
      `${given}: a suite is a file named ${USUAL_NAMES.join(', ')}, or its folder`,
    );
  }

  existing(file: string): string {
    if (existsSync(file)) return file;
    throw new CasewrightError('file_unreadable', `${file}: no such file; give "suite", or start one with init_suite`);
  }

  async suite(file: string): Promise<Suite> {
    return withSafeCasesFile(await loadSuite(this.existing(file), { env: this.env }));
  }

  /** For reading and mending a suite in which a rule breaks an example. */
  async suiteToMend(file: string): Promise<Suite> {
    return withSafeCasesFile(await suiteDespiteExamples(readDocument(this.existing(file)), this.env));
  }

  /** The text with the project's paths made relative. */
  shortened(text: string): string {
    return this.root.endsWith(sep) ? text : text.replaceAll(this.root + sep, '');
  }
}

/** Otherwise cases could be written over any file of the project. */
function withSafeCasesFile(suite: Suite): Suite {
  requireAllowed(suite.casesFile);
  if (/\.(jsonl|ndjson)$/.test(suite.casesFile)) return suite;
  throw new CasewrightError(
    'suite_invalid',
    `${suite.file}: cases: only a .jsonl file is written here; rename ${suite.casesFile}`,
  );
}
