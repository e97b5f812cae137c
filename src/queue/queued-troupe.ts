import { randomUUID } from 'node:crypto';
import { CasewrightError } from '../core/errors.js';
import type { Result } from '../core/result.js';
import { resultOf } from '../run/player.js';
import type { RunOptions } from '../run/run.js';
import type { ModelName } from './jobs.js';
import { QueueClient } from './queue-client.js';

/** Has the workers play the cases. The agent's config travels as it was written, and each worker fills in its own `${VAR}`. */
export function queuedTroupe(
  url: string,
  { model, baseUrl, modelTimeout }: ModelName,
  warn: (message: string) => void,
): NonNullable<RunOptions['dispatch']> {
  return async (stage) => {
    const client = await QueueClient.open(url, warn);
    // The agent may have changed since the last run, so no result is taken over from one.
    const run = randomUUID();
    return {
      async play(testCase, attempt, signal) {
        try {
          return (
            await client.send(
              { type: 'play', model, baseUrl, modelTimeout, stage, case: testCase, attempt },
              signal,
              run,
            )
          ).result as Result;
        } catch (error) {
          if (!CasewrightError.isInstance(error) || error.code !== 'worker_failed') throw error;
          return resultOf(testCase, attempt, { status: 'error', reason: error.message, checks: [], turns: [], ms: 0 });
        }
      },
      usage: async () => client.usage,
      close: () => client.close(),
    };
  };
}
