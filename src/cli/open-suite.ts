import { existsSync } from 'node:fs';
import { CasewrightError } from '../core/errors.js';
import { loadSuite, suiteFileAt } from '../suite/load-suite.js';
import type { Suite } from '../suite/suite.js';

export async function openSuite(path: string): Promise<Suite> {
  const file = suiteFileAt(path);
  if (!existsSync(file)) {
    throw new CasewrightError(
      'file_unreadable',
      `${file}: no such file; check the path, or start a suite with "casewright init"`,
    );
  }
  return loadSuite(file, { env: process.env });
}
