import { Redis } from 'ioredis';
import { CasewrightError } from '../core/errors.js';

/** The address without its password. */
export function shownUrl(url: string): string {
  return url.replace(/\/\/.*@/, '//');
}

/** A connection that is up now, and that comes back by itself when the server does. */
export async function connect(url: string): Promise<Redis> {
  if (!/^(redis|valkey)s?:\/\//.test(url) || !URL.canParse(url)) {
    throw new CasewrightError(
      'option_invalid',
      `--queue "${shownUrl(url)}" is no Redis address; write it as redis://HOST:PORT`,
    );
  }
  const redis = new Redis(url.replace(/^valkey/, 'redis'), {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: () => 250,
  });
  let fault = 'no answer';
  redis.on('error', (error: NodeJS.ErrnoException) => {
    fault = error.code ?? error.message;
  });
  try {
    await redis.connect();
    return redis;
  } catch (cause) {
    redis.disconnect();
    throw new CasewrightError(
      'queue_unavailable',
      `cannot use the queue at ${shownUrl(url)} (${fault}); check the address, and that Redis is up`,
      { cause },
    );
  }
}
