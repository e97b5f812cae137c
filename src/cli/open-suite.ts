import { existsSync } from 'node:fs';
import { brokenExamples, suiteDespiteExamples } from '../app/broken-examples.js';
import { type LoadSuiteOptions, loadSuite, suiteFileAt } from '../app/load-suite.js';
import { CasewrightError } from '../base/errors.js';
import { readDocument } from '../files/read-document.js';
import { policyWarnings } from '../suite/cited-policy.js';
import type { Suite } from '../suite/suite.js';
import { say } from './terminal.js';

export async function openSuite(path: string, options?: LoadSuiteOptions): Promise<Suite> {
  return loadSuite(existingSuiteFile(path), { ...options, env: process.env });
}

/** For a command that does not give all of the suite's warnings. */
export function warnOfPolicy(suite: Suite): Suite {
  for (const warning of policyWarnings(suite.policy)) say(`warning: ${warning}`);
  return suite;
}

/** As `openSuite`, but an example that its rule breaks is only a warning, so that the rule can be drafted again. */
export async function openSuiteToMend(path: string): Promise<Suite> {
  const suite = await suiteDespiteExamples(readDocument(existingSuiteFile(path)), process.env);
  for (const { spec, fault } of await brokenExamples(suite)) say(`warning: ${spec}: ${fault}`);
  return suite;
}

export function existingSuiteFile(path: string): string {
  const file = suiteFileAt(path);
  if (existsSync(file)) return file;
  throw new CasewrightError(
    'file_unreadable',
    `${file}: no such file; check the path, or start a suite with "casewright init"`,
  );
}
