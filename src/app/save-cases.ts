import { requireNoInput } from '../files/require-no-input.js';
import type { Case } from '../formats/case.js';
import type { AnyCase } from '../formats/case-scene.js';
import type { Emit, JobEvent } from '../formats/events.js';
import { type JobOutput, Journal } from '../store/journal.js';
import type { Changes } from '../store/old-file.js';

export interface SaveOptions {
  /** Takes the cases in place of the file. */
  output?: JobOutput<Case>;
  /** Takes over the cases that an interrupted job finished. */
  resume?: boolean;
  onEvent?: Emit;
  /** Gets each case of the file, in order. */
  onSaved?(testCase: Case): void;
  /** Gets a line on what a stopped job has kept. */
  onStopped?(message: string): void;
}

type Finished = Omit<Extract<JobEvent, { type: 'finished' }>, 'type'>;

/** What a job that wrote cases came to. */
export interface CasesReport extends Finished {
  file: string;
  model: string;
  /** All that the file now holds, with the cases that it kept. */
  written: number;
  flagged: number;
  repaired: number;
  reviewed: number;
  /** Added or edited by a person, and not reviewed. */
  handMade?: number;
  /** Since the file as it was, if that had cases. */
  changes?: Changes;
  warnings: string[];
}

/** Replaces `file` with the cases that `make` yields. If that throws, the file stays as it was. */
export async function saveCases(
  { file, inputs, storedAs }: { file: string; inputs: (string | undefined)[]; storedAs?(testCase: Case): AnyCase },
  options: SaveOptions,
  make: (output: JobOutput<Case>, onEvent: Emit) => AsyncIterable<Case>,
): Promise<CasesReport> {
  requireNoInput(file, inputs);
  const counts = { written: 0, flagged: 0, repaired: 0, reviewed: 0 };
  const warnings: string[] = [];
  let model = 'none';
  let finished: Finished | undefined;
  const onEvent: Emit = (event) => {
    if (event.type === 'warning') warnings.push(event.message);
    if (event.type === 'started') model = event.model;
    if (event.type === 'finished') {
      const { type: _, ...figures } = event;
      finished = figures;
    }
    options.onEvent?.(event);
  };

  const output = options.output ?? new Journal<Case>(file, options.resume);
  try {
    for await (const testCase of make(output, onEvent)) {
      output.add((storedAs?.(testCase) ?? testCase) as Case);
      counts.written++;
      if (testCase.provenance.flags) counts.flagged++;
      if (testCase.provenance.repairs) counts.repaired++;
      if (testCase.review) counts.reviewed++;
      options.onSaved?.(testCase);
    }
    output.commit();
    return { file, model, ...counts, ...(finished as Finished), warnings };
  } finally {
    const kept = output.close();
    if (kept) options.onStopped?.(kept);
  }
}
