import { setTimeout as sleep } from 'node:timers/promises';
import { APICallError } from 'ai';

const ATTEMPTS = 4;
const QUOTA_ATTEMPTS = 8;
const LONGEST_WAIT_MS = 120_000;

export function isBillingError(error: APICallError): boolean {
  return error.statusCode === 402 || /insufficient_quota|spend_limit|credit balance/i.test(error.responseBody ?? '');
}

/** Retries transport errors with backoff. A 429 holds back every caller, since they share one quota. */
export class Retrier {
  private heldUntil = 0;

  async run<T>(call: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      while (Date.now() < this.heldUntil) await sleep(this.heldUntil - Date.now(), undefined, { signal });
      try {
        return await call();
      } catch (error) {
        if (!APICallError.isInstance(error) || !isTransient(error)) throw error;
        const isQuota = error.statusCode === 429;
        if (attempt >= (isQuota ? QUOTA_ATTEMPTS : ATTEMPTS)) throw error;
        const wait = Math.min(LONGEST_WAIT_MS, requestedWait(error) ?? (isQuota ? 500 : 250) * 2 ** attempt);
        if (isQuota) this.heldUntil = Math.max(this.heldUntil, Date.now() + wait);
        else await sleep(wait, undefined, { signal });
      }
    }
  }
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
