import type { JsonObject } from '../base/json.js';
import type { SessionOptions } from '../llm/model-session.js';
import { modelIdOf } from '../llm/open-model.js';
import { traitsOf } from '../llm/traits.js';
import { QUEUED_CONCURRENCY } from './jobs.js';
import { QueueClient } from './queue-client.js';

/**
 * A model whose calls the workers make. Planning, filling and checking stay here, which is why the output is that of
 * a single process.
 */
export function queuedModel(url: string): NonNullable<SessionOptions['open']> {
  return async (options) => {
    const { baseUrl, modelTimeout, emit } = options;
    const model = modelIdOf(options);
    const client = await QueueClient.open(url, (message) => emit({ type: 'warning', message }));
    if (model === 'none') {
      emit({ type: 'warning', message: 'With no model, there is no work for the queue.' });
      await client.close();
      return undefined;
    }
    return {
      ...traitsOf(model),
      defaultConcurrency: QUEUED_CONCURRENCY,
      usage: client.usage,
      ask: async ({ signal, ...request }) =>
        (await client.send({ type: 'ask', model, baseUrl, modelTimeout, request }, signal)).reply as JsonObject,
      close: () => client.close(),
    };
  };
}
