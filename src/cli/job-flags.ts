import { join } from 'node:path';
import { STATE_FOLDER } from '../core/database.js';
import type { JobOptions } from '../generate/options.js';
import { interruptSignal } from './terminal.js';

export interface JobFlags {
  model?: string;
  baseUrl?: string;
  modelTimeout?: number;
  seed?: number;
  count?: number;
  concurrency?: number;
  budget?: number;
  /** A folder, or false for `--no-cache`. */
  cache?: string | false;
  out?: string;
  json?: boolean;
}

/** What the environment says of the model. */
export function modelSettings(): { model?: string; apiKey?: string; modelFolder?: string } {
  const { CASEWRIGHT_MODEL, CASEWRIGHT_API_KEY, CASEWRIGHT_MODEL_DIR } = process.env;
  return {
    model: CASEWRIGHT_MODEL || undefined,
    apiKey: CASEWRIGHT_API_KEY || undefined,
    modelFolder: CASEWRIGHT_MODEL_DIR || undefined,
  };
}

/** The options that the flags and the environment give to the library. The cache lies in `folder` by default. */
export function jobOptions(flags: JobFlags, folder: string): Omit<JobOptions, 'onEvent'> {
  const { baseUrl, modelTimeout, seed, count, concurrency, budget, cache = join(folder, STATE_FOLDER) } = flags;
  const settings = modelSettings();
  const model = flags.model ?? settings.model;
  const asGiven = { baseUrl, modelTimeout, seed, count, concurrency, budget };
  return { ...settings, ...asGiven, model, cache: cache || undefined, signal: interruptSignal() };
}
