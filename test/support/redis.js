import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { casewright } from './cli.js';
import { onPath } from './needs.js';

export const REDIS = onPath('redis-server', 'valkey-server');

function untilSaid(stream, words) {
  return new Promise((resolve) => stream.on('data', (text) => String(text).includes(words) && resolve()));
}

/** A server that keeps nothing on disk, so that a restart loses all that it held. */
export async function startRedis() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  let child;
  const start = () => {
    child = spawn(REDIS, ['--port', String(port), '--bind', '127.0.0.1', '--save', '']);
    return untilSaid(child.stdout, 'Ready to accept');
  };
  const stop = () => child.kill('SIGKILL') && once(child, 'exit');
  await start();
  return { url: `redis://127.0.0.1:${port}`, start, stop };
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
