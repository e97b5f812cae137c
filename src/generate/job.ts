import { setMaxListeners } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import type { Case, Failure } from '../core/case.js';
import { CasewrightError } from '../core/errors.js';
import type { Emit } from '../core/events.js';
import type { Brief } from '../populate/brief.js';

export interface Job {
  briefs: Brief[];
  make(brief: Brief, signal: AbortSignal): Promise<Case>;
  concurrency: number;
  emit: Emit;
  signal?: AbortSignal;
}

/** A model that fails this many calls before any succeeds is broken, and the rest would only wait for the same. */
const FAILURES_BEFORE_GIVING_UP = 8;
/** How far work may run ahead of the oldest unfinished case, in multiples of the concurrency. */
const LOOK_AHEAD = 16;

export function isFailure(result: Case | Failure): result is Failure {
  return 'cause' in result;
}

/** Makes the cases concurrently and yields them in plan order. Events report each one as soon as it is done. */
export async function* runJob({ briefs, make, concurrency, emit, signal: outer }: Job): AsyncGenerator<Case | Failure> {
  const stopper = new AbortController();
  const signal = outer ? AbortSignal.any([outer, stopper.signal]) : stopper.signal;
  setMaxListeners(0, signal);
  const pending: Promise<Case | Failure | undefined>[] = [];
  let [started, running, made, broken] = [0, 0, 0, 0];

  const attempt = async (brief: Brief): Promise<Case | Failure> => {
    // Without a model nothing else waits, and Ctrl-C would not get through.
    await setImmediate();
    signal.throwIfAborted();
    emit({ type: 'case_started', id: brief.id });
    try {
      const finished = await make(brief, signal);
      made++;
      emit({ type: 'case_finished', case: finished });
      return finished;
    } catch (error) {
      if (
        !CasewrightError.isInstance(error) ||
        error.code === 'file_unwritable' ||
        error.code === 'model_unavailable'
      ) {
        throw error;
      }
      if (error.code === 'model_failed' && made === 0 && ++broken >= FAILURES_BEFORE_GIVING_UP) throw error;
      const failure = { id: brief.id, code: error.code, cause: error.message };
      emit({ type: 'case_failed', failure });
      return failure;
    }
  };
  const startMore = (): void => {
    while (
      !signal.aborted &&
      running < concurrency &&
      started < briefs.length &&
      pending.length < concurrency * LOOK_AHEAD
    ) {
      running++;
      const stop = (error: unknown): undefined => void stopper.abort(error);
      pending.push(
        attempt(briefs[started++] as Brief)
          .catch(stop)
          .finally(() => {
            running--;
            startMore();
          }),
      );
    }
  };

  try {
    for (startMore(); pending.length > 0; startMore()) {
      const result = await pending.shift();
      if (result === undefined) break;
      yield result;
    }
    signal.throwIfAborted();
  } finally {
    stopper.abort();
    await Promise.all(pending);
  }
}
