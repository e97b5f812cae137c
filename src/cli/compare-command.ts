import { compare } from '../run/compare.js';
import { readResults } from '../run/read-results.js';
import { comparisonText } from './run-text.js';
import { EXIT, type ExitCode, print, printJson } from './terminal.js';

export async function compareCommand(before: string, after: string, flags: { json?: boolean }): Promise<ExitCode> {
  const comparison = compare(readResults(before), readResults(after));
  if (flags.json) printJson(comparison);
  else print(comparisonText(comparison));
  return comparison.regressions.length > 0 ? EXIT.someFailed : EXIT.ok;
}
