import { join } from 'node:path';
import type { JobOptions } from '../app/job-options.js';
import { STATE_FOLDER } from '../files/database.js';
import { interruptSignal, say } from './terminal.js';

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
  const onDrafting = (spec: string): void => say(`Drafting a rule for ${spec}.`);
  const model = flags.model ?? settings.model;
  const asGiven = { baseUrl, modelTimeout, seed, count, concurrency, budget };
  return { ...settings, ...asGiven, model, cache: cache || undefined, onDrafting, signal: interruptSignal() };
}
