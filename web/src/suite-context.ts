import { createContext, useCallback, useContext, useEffect, useRef, useState } from 'react';
import { type ProjectInfo, request, type SavedSuite, type SuiteState } from './api.js';

export interface ModelChoice {
  model?: string;
  baseUrl?: string;
}

export interface SuiteContext {
  project: ProjectInfo;
  suite: string;
  /** Absent until the server has answered. */
  state?: SuiteState;
  /** The suite's file, or a blank one for a suite that is not saved yet. */
  file: SavedSuite;
  /** Reads it now, shows it, and gives it. */
  rereadFile(): Promise<SavedSuite>;
  /** Shows a file that was just saved. */
  putFile(file: SavedSuite): void;
  isBusy: boolean;
  choice: ModelChoice;
  choose(choice: ModelChoice): void;
  /** Asks the server now, without waiting for the next poll, and resolves with its answer in place. */
  refresh(): Promise<void>;
  start(job: object): Promise<void>;
}

export const Suite = createContext<SuiteContext | undefined>(undefined);
export const useSuite = (): SuiteContext => useContext(Suite) as SuiteContext;

const BUSY_POLL_MS = 400;
const IDLE_POLL_MS = 1500;

/** Follows the suite's job and files. That is how a change on disk, or in another tab, gets here. */
export function useSuiteState(
  suite: string,
  mayBeNew: boolean,
): { state?: SuiteState; error?: string; refresh(): Promise<void> } {
  const [seen, setSeen] = useState<{ suite?: string; state?: SuiteState; error?: string }>({});
  const [nudges, setNudges] = useState(0);
  const waiting = useRef(new Set<() => void>());
  // biome-ignore lint/correctness/useExhaustiveDependencies: a nudge restarts the polling
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isWanted = true;
    // Those who ask later must not get the answer to an earlier request.
    const askers = [...waiting.current];
    const poll = async (): Promise<void> => {
      const next = await request<SuiteState>('GET', 'state', { suite, mayBeNew: String(mayBeNew) }).then(
        (state) => ({ state, error: undefined }),
        (error: Error) => ({ state: undefined, error: error.message }),
      );
      if (!isWanted) return;
      setSeen((old) => {
        const merged = { suite, state: next.state ?? (old.suite === suite ? old.state : undefined), error: next.error };
        return JSON.stringify(merged) === JSON.stringify(old) ? old : merged;
      });
      for (const resolve of askers) if (waiting.current.delete(resolve)) resolve();
      timer = setTimeout(poll, next.state?.job?.status === 'running' ? BUSY_POLL_MS : IDLE_POLL_MS);
    };
    void poll();
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [suite, mayBeNew, nudges]);
  const refresh = useCallback(() => {
    setNudges((count) => count + 1);
    return new Promise<void>((resolve) => waiting.current.add(resolve));
  }, []);
  // Whoever comes back from a text editor should see their change at once.
  useEffect(() => {
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, [refresh]);
  return seen.suite === suite ? { state: seen.state, error: seen.error, refresh } : { refresh };
}
