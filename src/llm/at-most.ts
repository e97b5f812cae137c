import { setImmediate, setTimeout } from 'node:timers/promises';
import { type Model, through } from './model.js';

const SENDING_MS = 10;

/** The model, with at most `width` calls open. The others wait their turn, in order. */
export function atMost(width: number, model: Model): Model {
  const waiting: (() => void)[] = [];
  let open = 0;
  const release = (): void => {
    const next = waiting.shift();
    if (next) next();
    else open--;
  };
  return through(model, async (request) => {
    if (open < width) open++;
    else await new Promise<void>((resolve) => waiting.push(resolve));
    try {
      request.signal?.throwIfAborted();
      const reply = await model.ask(request);
      release();
      // The next call gets onto the wire before this reply's cases take the thread.
      await setTimeout(SENDING_MS);
      return reply;
    } catch (error) {
      // The error may end the job, and must get the chance before the next call is paid for.
      void setImmediate().then(release);
      throw error;
    }
  });
}
