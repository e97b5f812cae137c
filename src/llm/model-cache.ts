import { statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../base/errors.js';
import { type JsonObject, sha256 } from '../base/json.js';
import { type Database, openDatabase } from '../files/database.js';
import type { Emit } from '../formats/events.js';
import { type Model, type Request, through } from './model.js';
import type { ModelChoice } from './open-model.js';
import { DEFAULT_MODEL } from './traits.js';

const MIGRATIONS = ['CREATE TABLE replies (key TEXT PRIMARY KEY, reply TEXT NOT NULL) WITHOUT ROWID'];

/** Raise it when the same request comes to be sent or decoded another way. */
const PROTOCOL = 1;

export const cacheFileIn = (folder: string): string => join(folder, 'cache.db');

/** A model's replies, keyed by the model and the request. Each case has its own entry, even if cases shared a call. */
export class ModelCache {
  hits = 0;
  private readonly select;
  private readonly insert;
  private isBroken = false;

  private constructor(
    private readonly database: Database,
    private readonly identity: unknown,
    private readonly emit: Emit,
  ) {
    this.select = database.prepare<[string], string>('SELECT reply FROM replies WHERE key = ?').pluck();
    this.insert = database.prepare('INSERT OR REPLACE INTO replies VALUES (?, ?)');
  }

  /** If the cache can't be opened, this warns, and the job goes on without it. */
  static async open(folder: string, choice: ModelChoice, emit: Emit): Promise<ModelCache | undefined> {
    try {
      return new ModelCache(await openDatabase(cacheFileIn(folder), MIGRATIONS), identityOf(choice), emit);
    } catch (error) {
      emit({ type: 'warning', message: `Going on without the model cache: ${messageOf(error)}.` });
      return undefined;
    }
  }

  around(model: Model, { isReadOnly = false } = {}): Model {
    return through(model, async (request) => {
      const key = this.keyOf(request);
      const known = this.guarded(() => this.select.get(key));
      if (known !== undefined) {
        this.hits++;
        return JSON.parse(known) as JsonObject;
      }
      const reply = await model.ask(request);
      if (!isReadOnly) this.guarded(() => this.insert.run(key, JSON.stringify(reply)));
      return reply;
    });
  }

  close(): void {
    this.guarded(() => this.database.close());
  }

  private keyOf({ instructions, examples = [], prompt, form, seed }: Request): string {
    return sha256([PROTOCOL, this.identity, instructions, prompt, form, seed, ...examples]);
  }

  private guarded<T>(use: () => T): T | undefined {
    try {
      return use();
    } catch (error) {
      const message = `The model cache failed, so some calls may be paid for again: ${this.database.name}: ${messageOf(error)}.`;
      if (!this.isBroken) this.emit({ type: 'warning', message });
      this.isBroken = true;
      return undefined;
    }
  }
}

function identityOf({ model = 'local', baseUrl }: ModelChoice): unknown {
  if (typeof model !== 'string') return [model.provider, model.modelId];
  if (!/^local(:|$)/.test(model)) return [model, baseUrl];
  const source = model.slice('local:'.length) || DEFAULT_MODEL;
  const file = /^(hf|huggingface|https?):/.test(source) ? undefined : statSync(source, { throwIfNoEntry: false });
  return [source, file?.size, file?.mtimeMs];
}
