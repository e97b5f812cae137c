import { CasewrightError } from '../core/errors.js';
import { plural } from '../core/words.js';
import { checkCases, type Remark } from '../generate/check-cases.js';
import { readCases } from '../verify/read-cases.js';
import { coverageText } from './coverage-text.js';
import { openSuite } from './open-suite.js';
import { EXIT, type ExitCode, print, printJson, say } from './terminal.js';

export async function checkCommand(
  path: string,
  casesFile: string | undefined,
  flags: { json?: boolean },
): Promise<ExitCode> {
  const suite = await openSuite(path);
  const file = casesFile ?? suite.casesFile;
  const cases = readCases(file, suite.rulebook.schema);
  if (cases.length === 0) {
    throw new CasewrightError('file_invalid', `${file}: no cases; write some with "casewright generate"`);
  }
  for (const warning of suite.warnings) say(`warning: ${warning}`);
  const report = await checkCases(suite, cases);
  const unfit = new Set(report.problems.map(({ place }) => place)).size;

  if (flags.json) printJson(report);
  else {
    const remarks = [...report.problems, ...report.warnings].map(
      ({ place, id, kind, message }: Remark) => `${place}: ${id}: ${kind.replace('_', ' ')}: ${message}`,
    );
    const verdict =
      unfit > 0
        ? `${unfit} of ${plural(report.cases, 'case')} failed the check.`
        : `Checked ${plural(report.cases, 'case')}: valid, and rightly labelled wherever a rule applies.`;
    print([coverageText(report.coverage, true), remarks.join('\n'), verdict].filter(Boolean).join('\n\n'));
  }
  return unfit > 0 ? EXIT.someFailed : EXIT.ok;
}
