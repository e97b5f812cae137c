// Waiting, calls, size, workers and start-up. Each figure is a ratio within this run. The workers need redis-server.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { generate, loadSuite } from '../dist/index.js';
import { startProvider } from '../test/support/provider-server.js';
import { startRedis, startWorker } from '../test/support/redis.js';
import {
  CLI,
  collect,
  inRepository,
  measure,
  median,
  printTable,
  readArguments,
  scratchFolder,
  stopwatch,
} from './support.mjs';

const { only } = readArguments(
  'node bench/scale.mjs [--only waiting|calls|size|workers|help]',
  { only: { type: 'string' } },
  0,
);
const ROOMY = inRepository('test/fixtures/policies/loan');
const out = join(scratchFolder(), 'cases.jsonl');
const watch = stopwatch();
const provider = await startProvider('compatible', () => watch.around(500));

async function generateWith(...flags) {
  const result = await measure([CLI, 'generate', ROOMY, '--out', out, '--no-cache', ...flags]);
  if (result.code !== 0) throw new Error(result.output);
  return result;
}
const hosted = ['--model', provider.options.model, '--base-url', provider.options.baseUrl];

const BENCHES = {
  async waiting() {
    await generateWith(...hosted, '--count', '1000', '--concurrency', '16');
    const { calls, started } = watch.take();
    // Until the finished file is in place.
    const [seconds, ideal] = [
      (statSync(out).ctimeMs - performance.timeOrigin - started) / 1000,
      Math.ceil(calls / 16) * 0.5,
    ];
    return [
      '1,000 cases at 500 ms a call, concurrency 16',
      `${calls} calls in ${seconds.toFixed(2)} s; ideal ${ideal} s`,
      seconds / ideal,
    ];
  },

  async calls() {
    const cases = await collect(generate(await loadSuite(inRepository('test/fixtures/shop')), provider.options));
    const { calls } = watch.take();
    return [
      'Calls per case, all three kinds on the shop suite',
      `${calls} calls for ${cases.length} cases`,
      calls / cases.length,
    ];
  },

  async size() {
    const [small, large] = [
      await generateWith('--model', 'none', '--count', '10000'),
      await generateWith('--model', 'none', '--count', '100000'),
    ];
    const text = ({ seconds, megabytes }) => `${seconds.toFixed(1)} s and ${megabytes} MB`;
    return ['100,000 cases against 10,000, no model', `${text(large)}; ${text(small)}`, large.seconds / small.seconds];
  },

  async workers() {
    const redis = await startRedis();
    const seconds = [];
    for (const count of [1, 4]) {
      const workers = await Promise.all(
        Array.from({ length: count }, () => startWorker(redis.url, ['--concurrency', '2'])),
      );
      await generateWith(...hosted, '--count', '640', '--queue', redis.url);
      seconds.push(watch.take().seconds);
      await Promise.all(workers.map((worker) => worker.stop('SIGTERM')));
    }
    await redis.stop();
    return [
      '4 workers against 1, 160 calls of 500 ms, 2 at a time each',
      seconds.map((one) => `${one.toFixed(1)} s`).join('; '),
      seconds[0] / seconds[1],
    ];
  },

  async help() {
    const time = (words) => {
      const started = performance.now();
      spawnSync(process.execPath, words);
      return performance.now() - started;
    };
    const pairs = Array.from({ length: 31 }, () => [time([CLI, '--help']), time(['-e', '0'])]);
    const [ours, bare] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
    return ['casewright --help against node -e 0', `${ours.toFixed(0)} ms; ${bare.toFixed(0)} ms`, ours / bare];
  },
};

const rows = [];
for (const [name, bench] of Object.entries(BENCHES)) if (name === (only ?? name)) rows.push(await bench());
await provider.close();
printTable(
  ['what', 'measured', 'ratio'],
  rows.map(([what, measured, ratio]) => [what, measured, ratio.toFixed(2)]),
);
