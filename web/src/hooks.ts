import { useEffect, useRef, useState } from 'react';
import { type Query, request } from './api.js';

export interface Loaded<T> {
  data?: T;
  error?: string;
  /** `data` is of an earlier request. */
  isStale: boolean;
}

export interface Reloadable<T> extends Loaded<T> {
  /** Shows data that is newer than any reply still on its way. */
  put(data: T): void;
}

/** Loads whenever `key` changes, and keeps showing the last result meanwhile. With `delay`, it waits for typing to pause. */
export function useLoad<T>(key: unknown, load: () => Promise<T> | undefined, delay = 0): Reloadable<T> {
  const text = JSON.stringify(key);
  const [state, setState] = useState<{ text?: string; data?: T; error?: string }>({});
  const latest = useRef({ load, text });
  latest.current = { load, text };
  /** Counts the requests, and only the last is wanted. */
  const turn = useRef(0);
  useEffect(() => {
    const start = (): void => {
      const own = ++turn.current;
      Promise.resolve(latest.current.load()).then(
        (data) => own === turn.current && setState({ text, data }),
        (error: Error) => own === turn.current && setState({ text, error: error.message }),
      );
    };
    const timer = delay > 0 ? setTimeout(start, delay) : start();
    return () => {
      turn.current++;
      if (timer) clearTimeout(timer);
    };
  }, [text, delay]);
  const put = (data: T): void => {
    turn.current++;
    setState({ text: latest.current.text, data });
  };
  return { data: state.data, error: state.error, isStale: state.text !== text, put };
}

/** `version` is anything whose change should load it again. */
export function useApi<T>(path: string | undefined, query: Query, version?: unknown): Reloadable<T> {
  return useLoad([path, query, version], () => (path === undefined ? undefined : request<T>('GET', path, query)));
}

export interface Action {
  run(work: () => Promise<unknown>): void;
  isBusy: boolean;
  error?: Error;
  clear(): void;
}

/** For a button: whether its work is under way, and what went wrong with it. */
export function useAction(): Action {
  const [state, setState] = useState<{ isBusy: boolean; error?: Error }>({ isBusy: false });
  const run: Action['run'] = (work) => {
    setState({ isBusy: true });
    work().then(
      () => setState({ isBusy: false }),
      (error: Error) => setState({ isBusy: false, error }),
    );
  };
  return { ...state, run, clear: () => setState({ isBusy: false }) };
}

export function useStored<T>(key: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(() => JSON.parse(localStorage.getItem(key) ?? 'null') ?? initial);
  const store = (next: T): void => {
    localStorage.setItem(key, JSON.stringify(next));
    setValue(next);
  };
  return [value, store];
}
