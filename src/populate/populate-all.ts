import { CasewrightError } from '../base/errors.js';
import { inOrder } from '../base/in-order.js';
import { chunksOf } from '../base/lists.js';
import type { Failure } from '../formats/case.js';
import type { Emit } from '../formats/events.js';
import type { Model } from '../llm/model.js';
import type { ModelSession } from '../llm/model-session.js';
import type { Brief } from './brief.js';
import type { PopulatedCase } from './populate-case.js';

export interface PopulateJob {
  briefs: Iterable<Brief>;
  make(brief: Brief, model: Model | undefined, signal: AbortSignal): Promise<PopulatedCase>;
  session?: ModelSession;
  /** How many cases share a call. */
  batch?: number;
  emit: Emit;
  signal?: AbortSignal;
}

/** A model that fails this many cases before any succeeds is broken, and the rest would only wait for the same. */
const FAILURES_BEFORE_GIVING_UP = 8;

export function isFailure(result: object): result is Failure {
  return 'cause' in result;
}

/** The failure of one case. It throws the errors that the next case would meet too. */
export function failureOf(id: string, error: unknown): Failure {
  if (!CasewrightError.isInstance(error)) throw error;
  if (['file_unwritable', 'model_unavailable', 'queue_unavailable'].includes(error.code)) throw error;
  return { id, code: error.code, cause: error.message };
}

/** A ninth case would double the calls of eight. So a few that are left over join the last batch, unless the user set its size. */
export function* batchesOf(briefs: Iterable<Brief>, size: number, isExact: boolean): Generator<Brief[]> {
  if (isExact || size === 1) return yield* chunksOf(briefs, size);
  let last: Brief[] = [];
  for (const chunk of chunksOf(briefs, size)) {
    if (chunk.length >= size / 2 && last.length > 0) yield last;
    last = chunk.length < size / 2 ? [...last, ...chunk] : chunk;
  }
  if (last.length > 0) yield last;
}

/** Makes the cases concurrently, and yields them in plan order. */
export async function* populateAll(job: PopulateJob): AsyncGenerator<[Brief, PopulatedCase | Failure]> {
  const { briefs, make, session, emit, signal } = job;
  const batch = session ? (job.batch ?? session.opened.defaultBatch) : 1;
  // The session limits the calls. More cases than that are in hand, so that the next call is ready when one ends.
  const concurrency = session ? session.concurrency * 2 : 1;
  let [made, broken] = [0, 0];

  const attempt = async (
    brief: Brief,
    model: Model | undefined,
    signal: AbortSignal,
  ): Promise<PopulatedCase | Failure> => {
    emit({ type: 'case_started', id: brief.id });
    try {
      const result = await make(brief, model, signal);
      made++;
      return result;
    } catch (error) {
      const failure = failureOf(brief.id, error);
      if (failure.code === 'model_failed' && made === 0 && ++broken >= FAILURES_BEFORE_GIVING_UP * batch) throw error;
      return failure;
    }
  };
  const work = async (group: Brief[], signal: AbortSignal): Promise<[Brief, PopulatedCase | Failure][]> => {
    const tasks = group.map((brief) => (model?: Model) => attempt(brief, model, signal));
    const results = session ? session.together(tasks) : tasks.map((task) => task());
    // Those that succeed are saved before another's error ends the job.
    await Promise.allSettled(results);
    return (await Promise.all(results)).map((result, index) => [group[index] as Brief, result]);
  };
  const groups = batchesOf(briefs, batch, job.batch !== undefined);
  for await (const results of inOrder(groups, work, { concurrency, signal })) yield* results;
}
