import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CasewrightError } from '../base/errors.js';
import { type Document, readDocument } from '../files/read-document.js';
import type { Env } from '../formats/events.js';
import { loadGenerators } from '../generators/load-generators.js';
import { readSuite } from '../suite/read-suite.js';
import type { Suite } from '../suite/suite.js';

export interface LoadSuiteOptions {
  /** Values for `${VAR}` in the suite's paths, `product` and `agent`. */
  env?: Env;
  /** @internal Leaves out the search for gaps and conflicts in the rules, which loads the solver. */
  skipsAudit?: boolean;
}

export const USUAL_NAMES = ['casewright.yaml', 'casewright.yml', 'casewright.json'];

/** The suite file itself, or the one with a usual name in a folder. */
export function suiteFileAt(path: string): string {
  if (!existsSync(path) || !statSync(path).isDirectory()) return path;
  const files = USUAL_NAMES.map((name) => join(path, name));
  return files.find((file) => existsSync(file)) ?? (files[0] as string);
}

/** Reads a suite and all that it refers to, and checks its schemas and rules. */
export async function loadSuite(path: string, options: LoadSuiteOptions = {}): Promise<Suite> {
  if (typeof path !== 'string') {
    throw new CasewrightError(
      'option_invalid',
      'loadSuite takes the path of a suite file or of its folder, as a string',
    );
  }
  return suiteFrom(readDocument(suiteFileAt(path)), options.env ?? {}, options.skipsAudit);
}

/** @internal As `loadSuite`, for text that is not saved yet. */
export async function suiteFrom(document: Document, env: Env, skipsAudit?: boolean): Promise<Suite> {
  return readSuite(document, env, await loadGenerators(), skipsAudit);
}
