import { basename } from 'node:path';
import type { Traits } from './model.js';

/** Apache-2.0, 1.9 GB, and runs in 4 GB of memory. docs/models.md gives the reasons. */
export const DEFAULT_MODEL = 'hf:ggml-org/SmolLM3-3B-GGUF/SmolLM3-Q4_K_M.gguf';

/** How many replies the embedded model decodes together. */
export const PARALLEL_REPLIES = 4;

export function isAnthropicOrBedrock(provider: string): boolean {
  return /anthropic|bedrock/.test(provider);
}

/** What follows from a model's id alone, so that a dry run or a queue's client needn't load it. */
export function traitsOf(id: string): Traits {
  const [provider = '', name] = id.split(/:(.*)/s);
  if (provider === 'local') {
    const limits = { properties: 30, unions: 30, choices: 250 };
    return {
      id: `local:${basename(name || DEFAULT_MODEL)}`,
      limits,
      defaultConcurrency: PARALLEL_REPLIES,
      defaultBatch: 1,
    };
  }
  // Azure documents 100 properties and Anthropic 16 unions. Others take more, but answer long forms worse.
  const limits = { properties: 100, unions: isAnthropicOrBedrock(provider) ? 16 : 100, choices: 250 };
  // Ollama's models are mostly small, and mix up the facts of cases that share a call.
  return { id, limits, defaultConcurrency: 8, defaultBatch: provider === 'ollama' ? 1 : 8 };
}
