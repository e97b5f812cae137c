import type { LanguageModel } from 'ai';
import { requireWholeNumbers } from '../base/ranges.js';
import type { JobEvent } from '../formats/events.js';
import type { SessionOptions } from '../llm/model-session.js';
import { MAX_COUNT } from '../suite/settings-format.js';

export const DEFAULT_SEED = 1;

export interface JobOptions {
  /** A model id such as `none`, `local` or `openai:NAME`, or an AI SDK model object. */
  model?: string | LanguageModel;
  /** The provider's address, for a model id. */
  baseUrl?: string;
  seed?: number;
  count?: number;
  /** How many model calls are open at once. */
  concurrency?: number;
  /** A folder in which to keep the model's replies and the rules' plans, so that none is made twice. */
  cache?: string | false;
  /** The most tokens to spend, in and out together. */
  budget?: number;
  signal?: AbortSignal;
  onEvent?: (event: JobEvent) => void;
  /** @internal Gets a spec's id before a model drafts its rule. */
  onDrafting?(spec: string): void;
  /** @internal */
  apiKey?: string;
  /** @internal */
  modelFolder?: string;
  /** @internal In seconds. */
  modelTimeout?: number;
  /** @internal */
  open?: SessionOptions['open'];
}

export function checkOptions(options: JobOptions & { batch?: number }): void {
  requireWholeNumbers(options, { count: MAX_COUNT, batch: 16 });
}
