import { setTimeout as sleep } from 'node:timers/promises';
import { APICallError } from 'ai';
import retry from 'p-retry';
import { isRateLimit, isTimeout, isTransient, LONGEST_WAIT_MS, requestedWait } from './provider-errors.js';
import { Throttle } from './throttle.js';

const ATTEMPTS = { transient: 6, timeout: 3, rateLimit: 8 };

/** Retries rate limits, passing faults and timeouts, with backoff. */
export class Retrier {
  private readonly throttle = new Throttle();

  run<T>(call: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    const attempt = async (attemptNumber: number): Promise<T> => {
      try {
        return await call();
      } catch (error) {
        if (isRateLimit(error)) this.throttle.holdFor(waitAfter(error, 500 * 2 ** attemptNumber));
        throw error;
      }
    };
    return retry((attemptNumber) => this.throttle.run(() => attempt(attemptNumber), signal), {
      retries: Infinity,
      // The provider may say how long to wait, so the waiting is done below and in the throttle.
      minTimeout: 0,
      async shouldRetry({ error, attemptNumber }) {
        if (signal?.aborted || attemptNumber >= attemptsFor(error)) return false;
        if (APICallError.isInstance(error) && error.statusCode !== 429) {
          await sleep(waitAfter(error, 100 * 2 ** attemptNumber), undefined, { signal });
        }
        return true;
      },
    });
  }
}

function attemptsFor(error: unknown): number {
  if (isTimeout(error)) return ATTEMPTS.timeout;
  if (isRateLimit(error)) return ATTEMPTS.rateLimit;
  return isTransient(error) ? ATTEMPTS.transient : 1;
}

function waitAfter(error: APICallError, otherwise: number): number {
  return Math.min(LONGEST_WAIT_MS, requestedWait(error) ?? otherwise);
}
