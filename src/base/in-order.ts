import { setMaxListeners } from 'node:events';
import { setImmediate } from 'node:timers/promises';

/** How far work may run ahead of the oldest unfinished item, in multiples of the concurrency. */
const LOOK_AHEAD = 64;

export interface Pace {
  concurrency: number;
  signal?: AbortSignal;
}

/** Works on several items at once, and yields the results in the items' order. The first throw stops them all. */
export async function* inOrder<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item, signal: AbortSignal) => Promise<Result>,
  { concurrency, signal: outer }: Pace,
): AsyncGenerator<Result> {
  const stopper = new AbortController();
  const signal = outer ? AbortSignal.any([outer, stopper.signal]) : stopper.signal;
  setMaxListeners(0, signal);
  const remaining = items[Symbol.iterator]();
  const pending: Promise<{ result: Result } | undefined>[] = [];
  let running = 0;

  const attempt = async (item: Item): Promise<{ result: Result } | undefined> => {
    try {
      // Work that never waits would keep Ctrl-C from getting through.
      await setImmediate();
      signal.throwIfAborted();
      return { result: await work(item, signal) };
    } catch (error) {
      stopper.abort(error);
      return undefined;
    } finally {
      running--;
      startMore();
    }
  };
  const startMore = (): void => {
    while (!signal.aborted && running < concurrency && pending.length < concurrency * LOOK_AHEAD) {
      const next = remaining.next();
      if (next.done) return;
      running++;
      pending.push(attempt(next.value));
    }
  };

  try {
    for (startMore(); pending.length > 0; startMore()) {
      const done = await pending.shift();
      if (done === undefined) break;
      yield done.result;
    }
    signal.throwIfAborted();
  } finally {
    stopper.abort();
    await Promise.all(pending);
  }
}
