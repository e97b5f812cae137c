import type { CasesReport, SaveOptions } from '../app/save-cases.js';
import { groupBy } from '../base/lists.js';
import { plural, shorten } from '../base/words.js';
import { type Case, isPlainRequest } from '../formats/case.js';
import type { Usage } from '../formats/events.js';
import { expectationsOf } from '../formats/graded.js';
import { labelOf } from '../formats/labels.js';
import { changesText } from '../store/old-file.js';
import { coverageText } from './coverage-text.js';
import { standardOutput } from './open-output.js';
import { Progress } from './progress.js';
import { table } from './table.js';
import { EXIT, type ExitCode, print, printJson, say } from './terminal.js';

const MAX_ROWS_OF_REQUESTS = 40;
const MAX_ROWS_OF_OTHER_KINDS = 14;
const MAX_FAILURES = 10;

export function usageText({ calls, inputTokens, outputTokens, cached }: Usage): string {
  const tokens = `${inputTokens.toLocaleString('en')} tokens in and ${outputTokens.toLocaleString('en')} out`;
  return [
    plural(calls, 'model call'),
    calls > 0 && tokens,
    cached && `${cached.toLocaleString('en')} answered from the cache`,
  ]
    .filter(Boolean)
    .join(', ');
}

/** Shows the progress of a job that writes cases, and its report at the end. */
export class CasesView {
  private readonly shown: Case[] = [];

  constructor(private readonly messageOf: (testCase: Case) => string | undefined) {}

  optionsFor(file: string | undefined, resume?: boolean): SaveOptions {
    const progress = new Progress();
    return {
      output: file === '-' ? standardOutput(resume) : undefined,
      resume,
      onEvent: (event) => progress.show(event),
      onStopped: say,
      onSaved: (testCase) => {
        const room = isPlainRequest(testCase.kind) ? MAX_ROWS_OF_REQUESTS : MAX_ROWS_OF_OTHER_KINDS;
        if (this.shown.filter(({ kind }) => kind === testCase.kind).length < room) this.shown.push(testCase);
      },
    };
  }

  async show(report: CasesReport, isJson = false): Promise<ExitCode> {
    if (report.file === '-') say(isJson ? JSON.stringify(report) : await footer(report));
    else if (isJson) printJson(report);
    else print(`\n${this.casesTable(report.written)}\n\n${await footer(report)}`);

    const causes = [...groupBy(report.failures, ({ cause }) => cause)];
    for (const [cause, [first, ...others]] of causes.slice(0, MAX_FAILURES)) {
      say(`failed: ${first?.id}${others.length > 0 ? ` and ${others.length} more` : ''}: ${cause}`);
    }
    if (causes.length > MAX_FAILURES) say(`failed: others too; --json lists all ${report.failures.length}`);
    return report.made < report.asked ? EXIT.someFailed : EXIT.ok;
  }

  private casesTable(written: number): string {
    const specs = new Set(this.shown.map(({ spec }) => spec));
    const rows = this.shown.map((testCase) => {
      const { id, spec, labels, input } = testCase;
      const answer = shorten(expectationsOf(testCase).join('\n'), 300) || 'not graded';
      const label = [labelOf(labels), labels.strategy, specs.size > 1 && spec].filter(Boolean).join('\n');
      return [id, label, shorten(this.messageOf(testCase) ?? JSON.stringify(input), 400).replace(/\s+/g, ' '), answer];
    });
    const more = written - rows.length;
    return (
      table(['id', 'label', 'message', 'expected'], rows) +
      (more > 0 ? `\n... and ${more.toLocaleString('en')} more` : '')
    );
  }
}

async function footer(report: CasesReport): Promise<string> {
  const { file, asked, made, usage, coverage, written, flagged, repaired, reviewed, handMade = 0, changes } = report;
  const left = [
    reviewed > 0 && plural(reviewed, 'reviewed case'),
    handMade > 0 && `${plural(handMade, 'case')} added or edited by hand`,
  ].filter(Boolean);
  return [
    coverage && (await coverageText(coverage, false)).replace(/.$/s, '$&\n'),
    `Wrote ${plural(written, 'case')}${written < asked ? ` of the ${asked} asked for` : ''} to ${file === '-' ? 'standard output' : file}; ${usageText(usage)}.`,
    written > made && `That includes ${plural(written - made, 'earlier case')} that the file keeps.`,
    changes && changesText(changes),
    left.length > 0 && `Left as they were: ${left.join(', and ')}.`,
    flagged > 0 &&
      `Templates replace ${plural(flagged, 'message')} that the model refused or got wrong; see provenance.flags.`,
    repaired > 0 &&
      `Code repaired values that broke the schema in ${plural(repaired, 'case')}; see provenance.repairs.`,
  ]
    .filter(Boolean)
    .join('\n');
}
