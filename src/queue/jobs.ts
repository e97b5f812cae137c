import type { ErrorCode } from '../base/errors.js';
import type { JsonObject } from '../base/json.js';
import type { Case } from '../formats/case.js';
import type { Usage } from '../formats/events.js';
import type { Result } from '../formats/result.js';
import type { Request } from '../llm/model.js';
import type { PlaySettings } from '../play/play-settings.js';

/**
 * The number is that of the jobs' format, so that two versions of Casewright never take each other's. The braces keep
 * all of the queue's keys in one slot, which a clustered Redis demands.
 */
export const QUEUE_NAME = '{casewright-4}';

/** Enough to keep several workers busy. Each takes only as many as its own concurrency allows. */
export const QUEUED_CONCURRENCY = 64;

/** A job names its model, and never holds a key. */
export interface ModelName {
  model?: string;
  baseUrl?: string;
  modelTimeout?: number;
}

export type Work = ModelName &
  (
    | { type: 'ask'; request: Omit<Request, 'signal'> }
    | { type: 'play'; settings: PlaySettings; case: Case; attempt: number }
  );

export interface Outcome {
  reply?: JsonObject;
  result?: Result;
  /** A fault that the user can fix, to be thrown again where the job came from. */
  error?: { code: ErrorCode; message: string };
  usage: Usage;
  warnings: string[];
}
