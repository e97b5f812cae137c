import { setTimeout as sleep } from 'node:timers/promises';
import { APICallError } from 'ai';
import { Throttle } from './throttle.js';

const ATTEMPTS = 6;
const STALLED_ATTEMPTS = 3;
const QUOTA_ATTEMPTS = 8;
const LONGEST_WAIT_MS = 120_000;

export function isBillingError(error: APICallError): boolean {
  return error.statusCode === 402 || /insufficient_quota|spend_limit|credit balance/i.test(error.responseBody ?? '');
}

export function isTimeout(error: unknown): boolean {
  return error instanceof Error && error.name === 'TimeoutError';
}

/** Retries transport errors and stalled calls, with backoff. */
export class Retrier {
  private readonly throttle = new Throttle();

  async run<T>(call: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      const heedingQuota = (): Promise<T> =>
        call().catch((error: unknown) => {
          if (isQuota(error)) this.throttle.holdFor(waitAfter(error, 500 * 2 ** attempt));
          throw error;
        });
      try {
        return await this.throttle.run(heedingQuota, signal);
      } catch (error) {
        if (signal?.aborted || attempt >= attemptsFor(error)) throw error;
        if (APICallError.isInstance(error) && error.statusCode !== 429) {
          await sleep(waitAfter(error, 100 * 2 ** attempt), undefined, { signal });
        }
      }
    }
  }
}

function isQuota(error: unknown): error is APICallError {
  return APICallError.isInstance(error) && error.statusCode === 429 && !isBillingError(error);
}

function attemptsFor(error: unknown): number {
  if (isTimeout(error)) return STALLED_ATTEMPTS;
  if (!APICallError.isInstance(error) || !isTransient(error)) return 1;
  return error.statusCode === 429 ? QUOTA_ATTEMPTS : ATTEMPTS;
}

function waitAfter(error: APICallError, otherwise: number): number {
  return Math.min(LONGEST_WAIT_MS, requestedWait(error) ?? otherwise);
}

function isTransient(error: APICallError): boolean {
  const wasReset = /terminated|ECONNRESET|other side closed/.test(String(error.cause));
  return (error.isRetryable || wasReset) && !isBillingError(error);
}

function requestedWait({ responseHeaders: headers = {}, responseBody = '' }: APICallError): number | undefined {
  const waits = [
    Number.parseFloat(headers['retry-after-ms'] ?? ''),
    Number.parseFloat(headers['retry-after'] ?? '') * 1000,
    Date.parse(headers['retry-after'] ?? '') - Date.now(),
    // Gemini says it in the body.
    Number(/"retryDelay":\s*"([\d.]+)s"/.exec(responseBody)?.[1]) * 1000,
  ];
  return waits.find((wait) => wait >= 0);
}
