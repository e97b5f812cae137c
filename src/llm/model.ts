import type { Usage } from '../core/events.js';
import type { Form, FormSize } from '../core/form.js';
import type { JsonObject } from '../core/json.js';

export interface Request {
  /** The same for many cases, so that it can be cached as a prefix. */
  instructions: string;
  prompt: string;
  form: Form;
  seed: number;
  signal?: AbortSignal;
}

export interface Model {
  readonly id: string;
  readonly defaultConcurrency: number;
  /** The most that one request may hold. */
  readonly limits: FormSize;
  readonly usage: Usage;
  /** One structured-output call. The result fits the form, or this throws. */
  ask(request: Request): Promise<JsonObject>;
  close(): Promise<void>;
}

export function noUsage(): Usage {
  return { calls: 0, inputTokens: 0, outputTokens: 0 };
}
