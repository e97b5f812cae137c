import { readResults } from '../formats/read-results.js';
import { compare, sharesNoCase } from '../report/compare.js';
import { comparisonText } from './run-text.js';
import { EXIT, type ExitCode, print, printJson, say } from './terminal.js';

export async function compareCommand(before: string, after: string, flags: { json?: boolean }): Promise<ExitCode> {
  const [earlier, later] = [readResults(before), readResults(after)];
  const comparison = compare(earlier, later);
  if (flags.json) printJson(comparison);
  else print(comparisonText(comparison));
  // A dead agent has no regression, and must not get through a gate for that.
  const isUngraded = !later.some(({ status }) => status === 'pass' || status === 'fail');
  if (isUngraded) say(`Nothing in ${after} was graded, so this is no success.`);
  const isUnrelated = sharesNoCase(earlier, later);
  if (isUnrelated) say(`No graded case is in both ${before} and ${after} without an error, so this is no success.`);
  return comparison.regressions.length > 0 || isUngraded || isUnrelated ? EXIT.someFailed : EXIT.ok;
}
