import { setImmediate } from 'node:timers/promises';

const MAX_BUSY_MS = 50;

let lastTurn = performance.now();

/** Call it often in long work. Now and then it lets the event loop run, so that Ctrl-C and other requests get through. */
export async function pause(signal?: AbortSignal): Promise<void> {
  if (performance.now() - lastTurn > MAX_BUSY_MS) {
    await setImmediate();
    lastTurn = performance.now();
  }
  signal?.throwIfAborted();
}
