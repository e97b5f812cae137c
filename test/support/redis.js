import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { Redis } from 'ioredis';
import { vi } from 'vitest';
import { casewright } from './cli.js';
import { folderWith } from './files.js';
import { onPath } from './needs.js';

export const REDIS = onPath('redis-server', 'valkey-server');

function untilSaid(stream, words) {
  return new Promise((resolve) => stream.on('data', (text) => String(text).includes(words) && resolve()));
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** A server that keeps nothing on disk, so that a restart loses all that it held. */
export async function startRedis(flags = []) {
  const port = await freePort();
  let child;
  const start = () => {
    child = spawn(REDIS, ['--port', String(port), '--bind', '127.0.0.1', '--save', '', ...flags]);
    return untilSaid(child.stdout, 'Ready to accept');
  };
  const stop = () => child.kill('SIGKILL') && once(child, 'exit');
  await start();
  return { url: `redis://127.0.0.1:${port}`, port, start, stop };
}

/** A cluster of two nodes with a password. `url` is that of the node with one slot, which is not the queue's. */
export async function startCluster() {
  const startNode = async () => {
    const bus = await freePort();
    const flags = ['--cluster-enabled', 'yes', '--cluster-port', String(bus), '--dir', folderWith({})];
    const node = await startRedis([...flags, '--requirepass', 'word']);
    return { ...node, bus, client: new Redis(node.port, '127.0.0.1', { password: 'word' }) };
  };
  const nodes = [await startNode(), await startNode()];
  const [small, large] = nodes;
  await small.client.cluster('ADDSLOTSRANGE', 0, 0);
  await large.client.cluster('ADDSLOTSRANGE', 1, 16_383);
  await small.client.cluster('MEET', '127.0.0.1', large.port, large.bus);
  for (const { client } of nodes) {
    await vi.waitUntil(async () => (await client.cluster('INFO')).includes('cluster_state:ok'), 60_000);
    client.disconnect();
  }
  return { url: `redis://:word@127.0.0.1:${small.port}`, stop: () => Promise.all(nodes.map((node) => node.stop())) };
}

export async function startWorker(url, flags = [], env = {}) {
  const worker = casewright(['worker', '--queue', url, ...flags], { env });
  await Promise.race([
    untilSaid(worker.child.stderr, 'Taking jobs'),
    worker.then(({ stderr }) => Promise.reject(new Error(stderr))),
  ]);
  const stop = (signal = 'SIGKILL') => {
    worker.child.kill(signal);
    return worker;
  };
  return { stop };
}
