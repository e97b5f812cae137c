import type { Case, Failure } from './case.js';
import type { Coverage } from './coverage.js';

export interface Usage {
  calls: number;
  inputTokens: number;
  outputTokens: number;
  /** Requests that the cache answered. */
  cached?: number;
}

/** What a job reports while it runs. All are JSON. `finished` comes last, unless the job throws. */
export type JobEvent =
  | { type: 'warning'; message: string }
  | { type: 'download'; model: string; bytes: number; totalBytes: number }
  | { type: 'started'; model: string; planned: number }
  | { type: 'case_started'; id: string }
  | { type: 'case_finished'; case: Case }
  | { type: 'case_failed'; failure: Failure }
  | { type: 'finished'; asked: number; made: number; failures: Failure[]; usage: Usage; coverage?: Coverage };

export type Emit = (event: JobEvent) => void;

export type Env = Readonly<Record<string, string | undefined>>;
