import { setImmediate, setTimeout } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { JsonObject } from '../base/json.js';
import { type Model, through } from './model.js';

const SENDING_MS = 10;

/** The model, with at most `concurrency` calls open. The others wait their turn, in order. */
export function atMost(concurrency: number, model: Model): Model {
  const queue = new PQueue({ concurrency });
  return through(model, async (request) => {
    const reply = await new Promise<JsonObject>((resolve, reject) => {
      void queue.add(async () => {
        try {
          request.signal?.throwIfAborted();
          resolve(await model.ask(request));
        } catch (error) {
          reject(error);
          // The error may stop the job, so the caller sees it before the next call is sent and paid for.
          await setImmediate();
        }
      });
    });
    // Working on this reply blocks the thread, so the next call is sent first.
    await setTimeout(SENDING_MS);
    return reply;
  });
}
