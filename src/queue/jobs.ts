import type { Case } from '../core/case.js';
import type { ErrorCode } from '../core/errors.js';
import type { Usage } from '../core/events.js';
import type { JsonObject } from '../core/json.js';
import type { Result } from '../core/result.js';
import type { Request } from '../llm/model.js';
import type { Stage } from '../run/stage.js';

/** The number is that of the jobs' format, so that two versions of Casewright never take each other's. */
export const QUEUE_NAME = 'casewright-1';

/** Enough to keep several workers busy. Each takes only as many as its own concurrency allows. */
export const QUEUED_CONCURRENCY = 64;

/** A job names its model, and never holds a key. */
export interface ModelName {
  model?: string;
  baseUrl?: string;
  modelTimeout?: number;
}

export type Work = ModelName &
  ({ type: 'ask'; request: Omit<Request, 'signal'> } | { type: 'play'; stage: Stage; case: Case; attempt: number });

export interface Outcome {
  reply?: JsonObject;
  result?: Result;
  /** A fault that the user can fix, to be thrown again where the job came from. */
  error?: { code: ErrorCode; message: string };
  usage: Usage;
  warnings: string[];
}
