import { Cluster, Redis } from 'ioredis';
import { CasewrightError } from '../base/errors.js';

export type QueueConnection = Redis | Cluster;

const RETRY_MS = 250;

/** The address without its password. */
export function shownUrl(url: string): string {
  return url.replace(/\/\/.*@/, '//');
}

/** A connection that is up now, and that comes back by itself when the server does. */
export async function connect(url: string): Promise<QueueConnection> {
  if (!/^(redis|valkey)s?:\/\//.test(url) || !URL.canParse(url)) {
    throw new CasewrightError(
      'option_invalid',
      `--queue "${shownUrl(url)}" is no Redis address; write it as redis://HOST:PORT`,
    );
  }
  const redis = new Redis(url.replace(/^valkey/, 'redis'), {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MS,
  });
  await open(redis, url);
  // Some hosts forbid INFO. Those that hide a cluster behind one address need nothing more.
  const info = await redis.info('cluster').catch(() => '');
  if (!info.includes('cluster_enabled:1')) return redis;

  redis.disconnect();
  const { host, port, username, password, tls } = redis.options;
  const cluster = new Cluster([{ host, port }], {
    lazyConnect: true,
    clusterRetryStrategy: () => RETRY_MS,
    // Certificates name hosts, so the nodes' names are not replaced by their addresses.
    dnsLookup: (name, done) => done(null, name),
    redisOptions: { username, password, tls, maxRetriesPerRequest: null },
  });
  await open(cluster, url);
  return cluster;
}

async function open(connection: QueueConnection, url: string): Promise<void> {
  let fault = 'no answer';
  connection.on('error', (error: NodeJS.ErrnoException) => {
    fault = error.code ?? error.message;
  });
  try {
    await connection.connect();
  } catch (cause) {
    connection.disconnect();
    throw new CasewrightError(
      'queue_unavailable',
      `cannot use the queue at ${shownUrl(url)} (${fault}); check the address, and that Redis is up`,
      { cause },
    );
  }
}
