import { CasewrightError } from '../base/errors.js';
import { sha256 } from '../base/json.js';
import { addIfNew } from '../base/lists.js';
import { addUsage, noUsage } from '../llm/model.js';
import { Queue, QueueEvents } from './bullmq.js';
import { connect, type QueueConnection, shownUrl } from './connection.js';
import { type Outcome, QUEUE_NAME, type Work } from './jobs.js';

interface Pending {
  work: Work;
  outcome: Promise<Outcome>;
  settle(outcome: Outcome): void;
  since: number;
}

const CHECK_MS = 2000;
const PATIENCE_MS = 120_000;
/** Long enough for a killed command to be run again and find what its jobs came to. */
const KEPT = { age: 3600 };

/**
 * Hands jobs to the workers. A job's id follows from its content, so adding it twice does it once; that is how a job
 * that Redis has lost is simply added again.
 */
export class QueueClient {
  readonly usage = noUsage();
  private readonly pending = new Map<string, Pending>();
  private readonly warned = new Set<string>();
  private readonly timer = setInterval(() => void this.check(), CHECK_MS);
  private lastContact = Date.now();
  private isChecking = false;

  private constructor(
    private readonly url: string,
    private readonly redis: QueueConnection,
    private readonly queue: Queue<Work, Outcome>,
    private readonly events: QueueEvents,
    private readonly warn: (message: string) => void,
  ) {
    events.on('completed', ({ jobId, returnvalue }) => this.pending.get(jobId)?.settle(returnvalue as Outcome));
    events.on('failed', ({ jobId, failedReason }) => this.pending.get(jobId)?.settle(lost(failedReason)));
  }

  static async open(url: string, warn: (message: string) => void): Promise<QueueClient> {
    const redis = await connect(url);
    const queue = new Queue<Work, Outcome>(QUEUE_NAME, {
      connection: redis,
      defaultJobOptions: { removeOnComplete: KEPT, removeOnFail: KEPT },
    });
    // From this moment on, or a job that finishes before the listener is ready would wait for the next check.
    const [seconds = 0, microseconds = 0] = (await redis.time()).map(Number);
    const events = new QueueEvents(QUEUE_NAME, {
      connection: redis,
      lastEventId: `${seconds * 1000 + Math.floor(microseconds / 1000)}-0`,
    });
    for (const emitter of [queue, events]) (emitter as Queue).on('error', () => {});
    return new QueueClient(url, redis, queue, events, warn);
  }

  /** `scope` goes into the job's id, for work that another command's equal job must not stand in for. */
  async send(work: Work, signal: AbortSignal | undefined, scope = ''): Promise<Outcome> {
    signal?.throwIfAborted();
    const id = `j${sha256([work, scope])}`;
    const entry = this.pending.get(id) ?? this.add(id, work);
    let stop = (): void => {};
    try {
      const outcome = await new Promise<Outcome>((resolve, reject) => {
        stop = () => reject(signal?.reason);
        signal?.addEventListener('abort', stop);
        entry.outcome.then(resolve);
      });
      if (outcome.error) throw new CasewrightError(outcome.error.code, outcome.error.message);
      return outcome;
    } finally {
      signal?.removeEventListener('abort', stop);
    }
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    // Jobs that no worker has taken would otherwise be done, and paid for, with nobody waiting.
    if (this.redis.status === 'ready') {
      await Promise.allSettled([...this.pending.keys()].map((id) => this.queue.remove(id)));
    }
    this.redis.disconnect();
    await Promise.allSettled([this.events.disconnect(), this.events.close(), this.queue.close()]);
  }

  private add(id: string, work: Work): Pending {
    let resolve: (outcome: Outcome) => void = () => {};
    const outcome = new Promise<Outcome>((settle) => {
      resolve = settle;
    });
    const settle = (done: Outcome): void => {
      if (!this.pending.delete(id)) return;
      addUsage(this.usage, done.usage);
      for (const message of done.warnings) this.warnOnce(message);
      // The cache has a reply from now on, and a failure must not be served to the next command.
      void this.queue.remove(id).catch(() => {});
      resolve(done);
    };
    const entry = { work, outcome, settle, since: Date.now() };
    this.pending.set(id, entry);
    void this.offer(id, entry);
    return entry;
  }

  private async offer(id: string, { work, settle }: Pending): Promise<void> {
    try {
      if (!this.pending.has(id)) return;
      const job = await this.queue.getJob(id);
      if (!job && this.pending.has(id)) await this.queue.add(work.type, work, { jobId: id });
      else if (job?.finishedOn) settle(job.returnvalue ?? lost(job.failedReason));
    } catch {
      // The next check offers it again.
    }
  }

  /** Catches up with what a restart of Redis has dropped: jobs, or the news of them. */
  private async check(): Promise<void> {
    if (this.redis.status === 'ready') this.lastContact = Date.now();
    else this.warnOnce(`The queue at ${shownUrl(this.url)} is out of reach; waiting for it.`);
    if (Date.now() - this.lastContact > PATIENCE_MS) {
      const message = `the queue at ${shownUrl(this.url)} has been out of reach for ${PATIENCE_MS / 1000} s; bring it back, and run again with --resume`;
      for (const { settle } of this.pending.values()) {
        settle({ ...lost(''), error: { code: 'queue_unavailable', message } });
      }
    }
    if (this.isChecking || this.redis.status !== 'ready') return;
    this.isChecking = true;
    const old = [...this.pending].filter(([, { since }]) => Date.now() - since > CHECK_MS);
    await Promise.all(old.map(([id, entry]) => this.offer(id, entry)));
    if (old.length > 0 && (await this.queue.getWorkersCount().catch(() => 1)) === 0) {
      this.warnOnce(`No worker is connected; start "casewright worker --queue ${shownUrl(this.url)}".`);
    }
    this.isChecking = false;
  }

  private warnOnce(message: string): void {
    if (addIfNew(this.warned, message)) this.warn(message);
  }
}

function lost(reason: string): Outcome {
  return {
    error: { code: 'worker_failed', message: `a worker lost the job (${reason}); run again` },
    usage: noUsage(),
    warnings: [],
  };
}
