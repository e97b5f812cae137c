import type { Case } from '../core/case.js';
import type { JobEvent } from '../core/events.js';
import { gradedFields } from '../core/graded.js';
import { formatPath } from '../core/json.js';
import { plural, shorten } from '../core/words.js';
import type { JobOptions } from '../generate/options.js';
import type { CasesOutput } from './cases-output.js';
import { coverageText } from './coverage-text.js';
import { Progress } from './progress.js';
import { table } from './table.js';
import { EXIT, type ExitCode, interruptSignal, print, printJson, say } from './terminal.js';

export interface JobFlags {
  model?: string;
  baseUrl?: string;
  seed?: number;
  count?: number;
  concurrency?: number;
  out?: string;
  json?: boolean;
}

const MAX_ROWS = 40;
const MAX_FAILURES = 10;

/** The options that the flags and the environment give to the library. */
export function jobOptions({ model, baseUrl, seed, count, concurrency }: JobFlags): JobOptions {
  const { CASEWRIGHT_MODEL, CASEWRIGHT_API_KEY, CASEWRIGHT_MODEL_DIR } = process.env;
  const settings = { apiKey: CASEWRIGHT_API_KEY || undefined, modelFolder: CASEWRIGHT_MODEL_DIR || undefined };
  return {
    model: model ?? (CASEWRIGHT_MODEL || undefined),
    baseUrl,
    seed,
    count,
    concurrency,
    ...settings,
    signal: interruptSignal(),
  };
}

/** Follows a job: shows its progress, saves its cases, and reports on it at the end. */
export class JobReport {
  private readonly progress = new Progress();
  private readonly shown: Case[] = [];
  private readonly warnings: string[] = [];
  private readonly counts = { written: 0, flagged: 0, repaired: 0 };
  private model = 'none';
  private end: Extract<JobEvent, { type: 'finished' }> | undefined;

  constructor(
    private readonly file: string,
    private readonly output: CasesOutput,
    private readonly messageOf: (testCase: Case) => string | undefined,
  ) {}

  readonly onEvent = (event: JobEvent): void => {
    if (event.type === 'case_finished') this.output.save(event.case);
    if (event.type === 'warning') this.warnings.push(event.message);
    if (event.type === 'started') this.model = event.model;
    if (event.type === 'finished') this.end = event;
    this.progress.show(event);
  };

  /** Writes the cases and prints the report. If they throw, the file stays as it was. */
  async collect(cases: AsyncIterable<Case>, isJson = false): Promise<ExitCode> {
    try {
      for await (const testCase of cases) {
        this.output.add(testCase);
        if (++this.counts.written <= MAX_ROWS) this.shown.push(testCase);
        if (testCase.provenance.flags) this.counts.flagged++;
        if (testCase.provenance.repairs) this.counts.repaired++;
      }
      this.output.commit();
    } catch (error) {
      this.output.abandon();
      throw error;
    }
    const { type: _, ...end } = this.end as NonNullable<JobReport['end']>;
    const summary = { file: this.file, model: this.model, ...this.counts, ...end, warnings: this.warnings };
    if (this.file === '-') say(isJson ? JSON.stringify(summary) : this.footer(end));
    else if (isJson) printJson(summary);
    else print(`\n${this.casesTable()}\n\n${this.footer(end)}`);

    for (const { id, cause } of end.failures.slice(0, MAX_FAILURES)) say(`failed: ${id}: ${cause}`);
    if (end.failures.length > MAX_FAILURES) {
      say(`failed: ${end.failures.length - MAX_FAILURES} more; --json lists them all`);
    }
    return end.made < end.asked ? EXIT.someFailed : EXIT.ok;
  }

  private casesTable(): string {
    const specs = new Set(this.shown.map(({ spec }) => spec));
    const rows = this.shown.map((testCase) => {
      const { id, spec, labels, input, expected } = testCase;
      const graded = gradedFields(expected);
      const answer =
        graded.map(([path, value]) => `${formatPath(path)}: ${JSON.stringify(value)}`).join('\n') ||
        (testCase.truth === 'model' && expected.outcome) ||
        'not graded';
      const label = [labels.proximity, specs.size > 1 && spec].filter(Boolean).join('\n');
      return [id, label, shorten(this.messageOf(testCase) ?? JSON.stringify(input), 400).replace(/\s+/g, ' '), answer];
    });
    const more = this.counts.written - rows.length;
    return (
      table(['id', 'label', 'message', 'expected'], rows) +
      (more > 0 ? `\n... and ${more.toLocaleString('en')} more` : '')
    );
  }

  private footer({ asked, made, usage, coverage }: Omit<NonNullable<JobReport['end']>, 'type'>): string {
    const { written, flagged, repaired } = this.counts;
    const tokens = `${plural(usage.calls, 'model call')}, ${usage.inputTokens.toLocaleString('en')} tokens in and ${usage.outputTokens.toLocaleString('en')} out`;
    return [
      coverage && coverage.specs.length > 0 && `${coverageText(coverage, false)}\n`,
      `Wrote ${plural(written, 'case')}${written < asked ? ` of the ${asked} asked for` : ''} to ${this.file === '-' ? 'standard output' : this.file}; ${tokens}.`,
      written > made && `In place of ${plural(written - made, 'failed case')}, the file keeps what it had.`,
      flagged > 0 && `The verifier flagged ${plural(flagged, 'message')}, replaced by templates; see provenance.flags.`,
      repaired > 0 &&
        `Code repaired values that broke the schema in ${plural(repaired, 'case')}; see provenance.repairs.`,
    ]
      .filter(Boolean)
      .join('\n');
  }
}
