import { useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { type Query, request, searchOf } from './api.js';

/** Where the user is lives in the address, so that a reload or a link keeps it. */
export function useRoute(): Record<string, string | undefined> {
  const hash = useSyncExternalStore(subscribeToHash, () => location.hash);
  return Object.fromEntries(new URLSearchParams(hash.slice(1)));
}

function subscribeToHash(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export const linkTo = (route: Query): string => `#${searchOf(route)}`;

export function go(route: Query, { replace = false } = {}): void {
  if (replace) location.replace(linkTo(route));
  else location.hash = linkTo(route);
}

export interface Loaded<T> {
  data?: T;
  error?: string;
  /** `data` is of an earlier request. */
  isStale: boolean;
}

/** Loads whenever `key` changes, and keeps showing the last result meanwhile. With `delay`, it waits for typing to pause. */
export function useLoad<T>(key: unknown, load: () => Promise<T> | undefined, delay = 0): Loaded<T> {
  const text = JSON.stringify(key);
  const [state, setState] = useState<{ text?: string; data?: T; error?: string }>({});
  const latest = useRef(load);
  latest.current = load;
  useEffect(() => {
    let isWanted = true;
    const start = (): void =>
      void Promise.resolve(latest.current()).then(
        (data) => isWanted && setState({ text, data }),
        (error: Error) => isWanted && setState({ text, error: error.message }),
      );
    const timer = delay > 0 ? setTimeout(start, delay) : start();
    return () => {
      isWanted = false;
      if (timer) clearTimeout(timer);
    };
  }, [text, delay]);
  return { data: state.data, error: state.error, isStale: state.text !== text };
}

/** `version` is anything whose change should load it again. */
export function useApi<T>(path: string | undefined, query: Query, version?: unknown): Loaded<T> {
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
