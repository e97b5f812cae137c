import { existsSync } from 'node:fs';
import type { Usage } from '../formats/events.js';
import { atMost } from './at-most.js';
import { Batch } from './batch.js';
import { withinBudget } from './budget.js';
import type { Model, OpenModel } from './model.js';
import { cacheFileIn, ModelCache } from './model-cache.js';
import { type ModelOptions, openModel } from './open-model.js';

export interface SessionOptions extends ModelOptions {
  /** The cache's folder. */
  cache?: string | false;
  budget?: number;
  /** How many calls may be open at once. */
  concurrency?: number;
  /** Opens the model some other way, such as through a queue. */
  open?: (options: ModelOptions) => Promise<OpenModel | undefined>;
  /** The model's replies are not real, and must not be kept. */
  isDryRun?: boolean;
}

/** One job's use of a model: behind the cache, within the budget, and with calls shared among cases. */
export class ModelSession {
  readonly concurrency: number;
  private readonly paid: Model;

  private constructor(
    readonly opened: OpenModel,
    private readonly cache: ModelCache | undefined,
    private readonly options: SessionOptions,
  ) {
    this.concurrency = options.concurrency ?? opened.defaultConcurrency;
    this.paid = atMost(this.concurrency, options.budget === undefined ? opened : withinBudget(opened, options.budget));
  }

  /** Undefined for `none`. */
  static async open(options: SessionOptions): Promise<ModelSession | undefined> {
    const { cache: folder, emit, isDryRun, open = openModel } = options;
    const model = await open(options);
    if (!model) return undefined;
    const usesCache = typeof folder === 'string' && (!isDryRun || existsSync(cacheFileIn(folder)));
    return new ModelSession(model, usesCache ? await ModelCache.open(folder, options, emit) : undefined, options);
  }

  get usage(): Usage {
    return { ...this.opened.usage, ...(this.cache && { cached: this.cache.hits }) };
  }

  /** For calls that are not shared with other cases. */
  get model(): Model {
    return this.cached(this.paid);
  }

  /** Does the tasks together, so that their calls can be shared. */
  together<T>(tasks: ((model: Model) => Promise<T>)[]): Promise<T>[] {
    const batch = new Batch(this.paid, tasks.length);
    const model = this.cached(batch.model);
    return tasks.map((task) => task(model).finally(() => batch.leave()));
  }

  async close(): Promise<void> {
    this.cache?.close();
    await this.opened.close();
  }

  private cached(model: Model): Model {
    return this.cache?.around(model, { isReadOnly: this.options.isDryRun }) ?? model;
  }
}
