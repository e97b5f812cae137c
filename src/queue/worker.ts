import { setMaxListeners } from 'node:events';
import { CasewrightError } from '../base/errors.js';
import { sha256 } from '../base/json.js';
import type { Env } from '../formats/events.js';
import type { Result } from '../formats/result.js';
import { noUsage, type OpenModel } from '../llm/model.js';
import { openModel } from '../llm/open-model.js';
import { Player } from '../play/player.js';
import { Worker } from './bullmq.js';
import { connect } from './connection.js';
import { type ModelName, type Outcome, QUEUE_NAME, type Work } from './jobs.js';

export interface WorkerOptions {
  queue: string;
  concurrency: number;
  env: Env;
  /** Jobs that name another model are refused. */
  model?: string;
  /** In place of any that a job names. */
  baseUrl?: string;
  /** The folder in which command agents may be started. Without it, they are refused. */
  allowCommands?: string;
  apiKey?: string;
  modelFolder?: string;
  log(message: string): void;
}

/** A killed worker's jobs go to another within about twice this. */
const LOCK_MS = 6000;
const PLAYERS_KEPT = 16;

/** Takes jobs until the result is called, which waits for those in hand. */
export async function startWorker(options: WorkerOptions): Promise<() => Promise<void>> {
  const connection = await connect(options.queue);
  const runner = new JobRunner(options);
  const worker = new Worker<Work, Outcome>(QUEUE_NAME, (job) => runner.outcomeOf(job.data), {
    connection,
    concurrency: options.concurrency,
    lockDuration: LOCK_MS,
    stalledInterval: LOCK_MS / 2,
    maxStalledCount: 3,
    runRetryDelay: 1000,
  });
  let lastSaid = '';
  worker.on('error', ({ message }) => {
    if (message !== lastSaid) options.log(`warning: the queue: ${message}`);
    lastSaid = message;
  });
  worker.on('failed', (_, error) => options.log(`A job failed: ${error.stack}`));
  await worker.waitUntilReady();
  return async () => {
    await worker.close(connection.status !== 'ready');
    connection.disconnect();
    await runner.close();
  };
}

/** Models and players last from job to job, so that they keep their loaded weights and their rate limits. */
class JobRunner {
  private readonly models = new Map<string, Promise<OpenModel | undefined>>();
  private readonly players = new Map<string, Player>();
  /** They go out with the next job to finish. */
  private readonly warnings: string[] = [];
  private readonly signal = new AbortController().signal;

  constructor(private readonly options: WorkerOptions) {
    setMaxListeners(0, this.signal);
  }

  async outcomeOf(work: Work): Promise<Outcome> {
    const usage = noUsage();
    try {
      const done =
        work.type === 'ask'
          ? { reply: await (await this.modelFor(work))?.ask(work.request, usage) }
          : { result: await this.play(work) };
      return { ...done, usage, warnings: this.warnings.splice(0) };
    } catch (error) {
      if (!CasewrightError.isInstance(error)) throw error;
      return { error: { code: error.code, message: `on a worker: ${error.message}` }, usage, warnings: [] };
    }
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.models.values()].map(async (model) => (await model)?.close()));
  }

  private async play(work: Extract<Work, { type: 'play' }>): Promise<Result> {
    const player = this.playerFor(work);
    try {
      return await player.play(work.case, work.attempt, this.signal);
    } finally {
      // The next case may go to another worker on this machine, which needs the same fixed address.
      player.release();
    }
  }

  private async modelFor(named: ModelName): Promise<OpenModel | undefined> {
    const { model: own, baseUrl = named.baseUrl, apiKey } = this.options;
    const { model = own, modelTimeout } = named;
    if (own !== undefined && model !== own && model !== 'none') {
      throw new CasewrightError('model_unavailable', `this one serves ${own}, not ${model}; name that with --model`);
    }
    return this.opened({ model, baseUrl, modelTimeout, apiKey });
  }

  private async opened(choice: ModelName & { apiKey?: string }): Promise<OpenModel | undefined> {
    const { modelFolder } = this.options;
    const key = sha256([choice.model, choice.baseUrl, choice.modelTimeout, choice.apiKey]);
    const emit = (event: { type: string; message?: string }): void =>
      void (event.message && this.warnings.push(event.message));
    if (!this.models.has(key)) {
      this.models.set(key, openModel({ ...choice, modelFolder, emit }));
    }
    return this.models.get(key)?.catch((error: unknown) => {
      this.models.delete(key);
      throw error;
    });
  }

  private playerFor({ settings, model, baseUrl, modelTimeout }: Extract<Work, { type: 'play' }>): Player {
    const { env, allowCommands: folder } = this.options;
    const { command, setup, state } = settings.agent;
    if (folder === undefined && (command ?? setup?.command ?? state?.command) !== undefined) {
      throw new CasewrightError(
        'option_invalid',
        'the agent is a command; start the worker with --allow-commands FOLDER',
      );
    }
    const key = sha256([settings, model, baseUrl, modelTimeout]);
    if (!this.players.has(key)) {
      if (this.players.size >= PLAYERS_KEPT) this.players.clear();
      const options = {
        env,
        model: () => this.modelFor({ model, baseUrl, modelTimeout }),
        agentModel: (choice: ModelName) => this.opened({ ...choice, modelTimeout }),
        warn: (message: string) => void this.warnings.push(message),
      };
      this.players.set(key, new Player({ ...settings, folder: folder ?? '' }, options));
    }
    return this.players.get(key) as Player;
  }
}
