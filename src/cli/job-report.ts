import type { Case } from '../core/case.js';
import type { JobEvent, Usage } from '../core/events.js';
import { expectationsOf } from '../core/graded.js';
import { labelOf } from '../core/labels.js';
import { groupBy } from '../core/lists.js';
import { plural, shorten } from '../core/words.js';
import { coverageText } from './coverage-text.js';
import { Progress } from './progress.js';
import { table } from './table.js';
import { EXIT, type ExitCode, print, printJson, say } from './terminal.js';

const MAX_ROWS = { behavior: 40, populated: 40, accuracy: 14, security: 12 };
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

/** Follows a job: shows its progress, and reports on it at the end. */
export class JobReport {
  private readonly progress = new Progress();
  private readonly shown: Case[] = [];
  private readonly warnings: string[] = [];
  private readonly counts = { written: 0, flagged: 0, repaired: 0, reviewed: 0 };
  private readonly room = { ...MAX_ROWS };
  private model = 'none';
  private end: Extract<JobEvent, { type: 'finished' }> | undefined;

  constructor(
    private readonly file: string,
    private readonly messageOf: (testCase: Case) => string | undefined,
  ) {}

  readonly onEvent = (event: JobEvent): void => {
    if (event.type === 'warning') this.warnings.push(event.message);
    if (event.type === 'started') this.model = event.model;
    if (event.type === 'finished') this.end = event;
    this.progress.show(event);
  };

  async collect(cases: AsyncIterable<Case>, isJson = false): Promise<ExitCode> {
    for await (const testCase of cases) {
      const { kind, provenance, review } = testCase;
      this.counts.written++;
      if (this.room[kind]-- > 0) this.shown.push(testCase);
      if (provenance.flags) this.counts.flagged++;
      if (provenance.repairs) this.counts.repaired++;
      if (review) this.counts.reviewed++;
    }
    const { type: _, ...end } = this.end as NonNullable<JobReport['end']>;
    const summary = { file: this.file, model: this.model, ...this.counts, ...end, warnings: this.warnings };
    if (this.file === '-') say(isJson ? JSON.stringify(summary) : this.footer(end));
    else if (isJson) printJson(summary);
    else print(`\n${this.casesTable()}\n\n${this.footer(end)}`);

    const causes = [...groupBy(end.failures, ({ cause }) => cause)];
    for (const [cause, [first, ...others]] of causes.slice(0, MAX_FAILURES)) {
      say(`failed: ${first?.id}${others.length > 0 ? ` and ${others.length} more` : ''}: ${cause}`);
    }
    if (causes.length > MAX_FAILURES) say(`failed: others too; --json lists all ${end.failures.length}`);
    return end.made < end.asked ? EXIT.someFailed : EXIT.ok;
  }

  private casesTable(): string {
    const specs = new Set(this.shown.map(({ spec }) => spec));
    const rows = this.shown.map((testCase) => {
      const { id, spec, labels, input } = testCase;
      const answer = shorten(expectationsOf(testCase).join('\n'), 300) || 'not graded';
      const label = [labelOf(labels), labels.strategy, specs.size > 1 && spec].filter(Boolean).join('\n');
      return [id, label, shorten(this.messageOf(testCase) ?? JSON.stringify(input), 400).replace(/\s+/g, ' '), answer];
    });
    const more = this.counts.written - rows.length;
    return (
      table(['id', 'label', 'message', 'expected'], rows) +
      (more > 0 ? `\n... and ${more.toLocaleString('en')} more` : '')
    );
  }

  private footer({ asked, made, usage, coverage }: Omit<NonNullable<JobReport['end']>, 'type'>): string {
    const { written, flagged, repaired, reviewed } = this.counts;
    return [
      coverage && coverageText(coverage, false).replace(/.$/s, '$&\n'),
      `Wrote ${plural(written, 'case')}${written < asked ? ` of the ${asked} asked for` : ''} to ${this.file === '-' ? 'standard output' : this.file}; ${usageText(usage)}.`,
      written > made && `That includes ${plural(written - made, 'earlier case')} that the file keeps.`,
      reviewed > 0 && `Left as they were: ${plural(reviewed, 'reviewed case')}.`,
      flagged > 0 &&
        `Templates replace ${plural(flagged, 'message')} that the model refused or got wrong; see provenance.flags.`,
      repaired > 0 &&
        `Code repaired values that broke the schema in ${plural(repaired, 'case')}; see provenance.repairs.`,
    ]
      .filter(Boolean)
      .join('\n');
  }
}
