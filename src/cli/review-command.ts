import { type ReadSheetReport, readSheetJob } from '../app/read-sheet-job.js';
import { writeSheetJob } from '../app/write-sheet-job.js';
import { plural } from '../base/words.js';
import { factLines } from '../policy/review/plain-row.js';
import { existingSuiteFile, openSuite, warnOfPolicy } from './open-suite.js';
import { EXIT, type ExitCode, print, printJson } from './terminal.js';

export async function reviewCommand(
  path: string,
  flags: { out?: string; read?: string; json?: boolean },
): Promise<ExitCode> {
  if (flags.read !== undefined) {
    const file = existingSuiteFile(path);
    const report = await readSheetJob(file, flags.read, process.env);
    if (flags.json) printJson(report);
    else print(readText(report, file));
    return report.refused.length + report.broken.length > 0 ? EXIT.someFailed : EXIT.ok;
  }
  const report = await writeSheetJob(warnOfPolicy(await openSuite(path)), flags.out);
  const { file, rows, cases, leftOut } = report;
  const others = leftOut > 0 ? ` Left out ${plural(leftOut, 'case')} with no spec's answer to review.` : '';
  const next = `Once it is filled in, run "casewright review${path === '.' ? '' : ` ${path}`} --read ${file}".`;
  if (flags.json) printJson(report);
  else print(`Wrote ${file}: ${plural(rows, 'row')} for ${plural(cases, 'case')}.${others}\n${next}`);
  return EXIT.ok;
}

function readText(report: ReadSheetReport, file: string): string {
  const { confirmed, corrected, disputed, unmarked, remarks, refused, replaced, broken } = report;
  const listed = (title: string, lines: string[]): string | false =>
    lines.length > 0 && [title, ...lines.map((line) => `  ${line}`)].join('\n');
  return [
    `${plural(confirmed, 'row')} confirmed, ${corrected} corrected, ${unmarked} not reviewed.` +
      (confirmed + corrected > 0 ? ` The answers are under "examples" in ${file}.` : '') +
      (remarks > 0 ? ` Kept ${plural(remarks, 'remark')} under "open".` : '') +
      (disputed > 0
        ? ` The answer of ${plural(disputed, 'row')} is called wrong, and is not graded until you settle that.`
        : ''),
    listed('Not saved; correct these rows and read the sheet again:', refused),
    replaced.length > 0 &&
      `Another draft agrees with the reviewer, and is now the rule of ${replaced.join(', ')}. Run "casewright generate".`,
    listed(
      'The reviewer and the rules disagree:',
      broken.map(({ spec, given, fault }) => `${spec}: ${fault} (${factLines({ given, absent: [] }).join('; ')})`),
    ),
    broken.length > 0 &&
      'The suite will not load until you correct the rule, or delete the example. "casewright rules --spec ID --write" drafts a draft again.',
  ]
    .filter(Boolean)
    .join('\n\n');
}
