import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';

/**
 * Paces all the callers of one provider, since they share a quota. A 429 holds them all back and halves how many
 * calls may be open; each success raises that limit again by a little.
 */
export class Throttle {
  private readonly queue = new PQueue();
  private heldUntil = 0;
  private limit = Infinity;

  run<T>(call: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    return this.queue.add(async () => {
      while (Date.now() < this.heldUntil) await sleep(this.heldUntil - Date.now(), undefined, { signal });
      const result = await call();
      this.setLimit(this.limit + 1 / this.limit);
      return result;
    });
  }

  /** Call it while the refused call is still open. */
  holdFor(milliseconds: number): void {
    // Calls that were open together are all refused together, and halve the limit only once.
    if (Date.now() >= this.heldUntil) this.setLimit(Math.max(1, Math.min(this.limit, this.queue.pending) / 2));
    this.heldUntil = Math.max(this.heldUntil, Date.now() + milliseconds);
  }

  private setLimit(limit: number): void {
    this.limit = limit;
    this.queue.concurrency = Math.floor(limit);
  }
}
