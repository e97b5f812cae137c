import { once } from 'node:events';
import { requireWholeNumbers } from '../base/ranges.js';
import { shownUrl } from '../queue/connection.js';
import { startWorker } from '../queue/worker.js';
import { modelSettings } from './job-flags.js';
import { EXIT, type ExitCode, interruptSignal, say } from './terminal.js';

interface WorkerFlags {
  queue: string;
  concurrency?: number;
  model?: string;
  baseUrl?: string;
  allowCommands?: string;
}

export async function workerCommand({
  queue,
  concurrency = 8,
  model,
  baseUrl,
  allowCommands,
}: WorkerFlags): Promise<ExitCode> {
  requireWholeNumbers({ concurrency }, {});
  const interrupted = once(interruptSignal(), 'abort');
  const stop = await startWorker({
    ...modelSettings(),
    queue,
    concurrency,
    model,
    baseUrl,
    allowCommands,
    env: process.env,
    log: say,
  });
  say(`Taking jobs from ${shownUrl(queue)}, ${concurrency} at a time.`);
  await interrupted;
  await stop();
  return EXIT.ok;
}
