import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Paces all the callers of one provider, since they share a quota. A 429 holds them all back and halves how many
 * calls may be open; each success widens that again by a little.
 */
export class Throttle {
  private heldUntil = 0;
  private width = Infinity;
  private open = 0;
  private readonly waiting: (() => void)[] = [];

  async run<T>(call: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    try {
      while (Date.now() < this.heldUntil || this.open >= Math.floor(this.width)) {
        if (Date.now() < this.heldUntil) await sleep(this.heldUntil - Date.now(), undefined, { signal });
        else await new Promise<void>((resolve) => this.waiting.push(resolve));
      }
      this.open++;
      try {
        const result = await call();
        this.width += 1 / this.width;
        return result;
      } finally {
        this.open--;
      }
    } finally {
      for (const wake of this.waiting.splice(0)) wake();
    }
  }

  /** Call it while the refused call is still open. */
  holdFor(milliseconds: number): void {
    // The calls that were open together all meet the same full quota, and count as one sign.
    if (Date.now() >= this.heldUntil) this.width = Math.max(1, Math.min(this.width, this.open) / 2);
    this.heldUntil = Math.max(this.heldUntil, Date.now() + milliseconds);
  }
}
