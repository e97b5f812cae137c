import type { LanguageModel } from 'ai';
import { CasewrightError } from '../core/errors.js';
import type { JobEvent } from '../core/events.js';
import { MAX_COUNT } from '../suite/suite-file.js';

export const DEFAULT_SEED = 1;
const MAX_CONCURRENCY = 256;

export interface JobOptions {
  /** A model id such as `none`, `local` or `openai:NAME`, or an AI SDK model object. */
  model?: string | LanguageModel;
  /** The provider's address, for a model id. */
  baseUrl?: string;
  seed?: number;
  count?: number;
  /** How many cases are written at once. */
  concurrency?: number;
  signal?: AbortSignal;
  onEvent?: (event: JobEvent) => void;
  /** @internal */
  apiKey?: string;
  /** @internal */
  modelFolder?: string;
}

export function checkOptions({ seed, count, concurrency }: JobOptions): void {
  const ranges = [
    ['seed', seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
    ['count', count, 1, MAX_COUNT],
    ['concurrency', concurrency, 1, MAX_CONCURRENCY],
  ] as const;
  for (const [name, value, min, max] of ranges) {
    if (value === undefined || (Number.isInteger(value) && value >= min && value <= max)) continue;
    throw new CasewrightError(
      'option_invalid',
      `${name} must be a whole number${min > 0 ? ` from ${min} to ${max}` : ''}, not ${value}`,
    );
  }
}
