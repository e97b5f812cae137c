import { randomUUID } from 'node:crypto';
import type { RunOptions } from '../app/run.js';
import { CasewrightError } from '../base/errors.js';
import type { Conversation } from '../formats/conversation.js';
import type { Result, Verdict } from '../formats/result.js';
import { resultOf } from '../play/result-of.js';
import type { ModelName } from './jobs.js';
import { QueueClient } from './queue-client.js';

/** Has the workers play the cases. The agent's config travels as it was written, and each worker fills in its own `${VAR}`. */
export function queuedPlayer(
  url: string,
  { model, baseUrl, modelTimeout }: ModelName,
  warn: (message: string) => void,
): NonNullable<RunOptions['dispatch']> {
  return async (settings) => {
    const client = await QueueClient.open(url, warn);
    // The agent may have changed since the last run, so no result is taken over from one.
    const run = randomUUID();
    return {
      async play(testCase, attempt, signal) {
        try {
          return (
            await client.send(
              { type: 'play', model, baseUrl, modelTimeout, settings, case: testCase, attempt },
              signal,
              run,
            )
          ).result as Result;
        } catch (error) {
          if (!CasewrightError.isInstance(error) || error.code !== 'worker_failed') throw error;
          const verdict: Verdict = { status: 'error', reason: error.message, checks: [] };
          const conversation: Conversation = [{ type: 'error', message: error.message }];
          return resultOf(testCase, attempt, verdict, { conversation, exchanges: [], replyMs: [], ms: 0 });
        }
      },
      usage: async () => client.usage,
      close: () => client.close(),
    };
  };
}
