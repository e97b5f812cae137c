import { useEffect, useSyncExternalStore } from 'react';
import { type Query, searchOf } from './api.js';

type Route = Record<string, string | undefined>;

const routeOf = (hash: string): Route => Object.fromEntries(new URLSearchParams(hash.slice(1)));

export const currentRoute = (): Route => routeOf(location.hash);

/** Where the user is lives in the address, so that a reload, a link or Back keeps it. */
export function useRoute(): Route {
  return routeOf(useSyncExternalStore(subscribeToHash, () => location.hash));
}

function subscribeToHash(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export const linkTo = (route: Query): string => `#${searchOf(route)}`;

export function go(route: Query, { replace = false } = {}): void {
  const oldURL = location.href;
  history[replace ? 'replaceState' : 'pushState'](null, '', linkTo(route));
  // At once, so that a field that is bound to the address keeps its cursor.
  dispatchEvent(new HashChangeEvent('hashchange', { oldURL, newURL: location.href }));
}

const SCROLL_PAUSE_MS = 150;

/** The browser would restore the scroll position before a screen has its data, so the page does it. */
export function useScrollMemory(): void {
  useEffect(() => {
    const stop = new AbortController();
    const on = <Name extends keyof WindowEventMap>(name: Name, listener: (event: WindowEventMap[Name]) => void): void =>
      addEventListener(name, listener, { signal: stop.signal, capture: true, passive: true });
    let timer = 0;
    /** Where to scroll as soon as the screen is tall enough. */
    let wanted: number | undefined;
    const remember = (): void => {
      clearTimeout(timer);
      if (wanted === undefined) history.replaceState({ top: scrollY }, '');
    };
    const restore = (): void => {
      if (wanted === undefined) return;
      scrollTo(0, wanted);
      if (Math.abs(scrollY - wanted) < 1) wanted = undefined;
    };
    const growth = new ResizeObserver(restore);
    growth.observe(document.body);
    const settle = (): void => {
      wanted = undefined;
    };
    const arrive = (isNewScreen: boolean): void => {
      clearTimeout(timer);
      wanted = history.state?.top;
      if (wanted === undefined && isNewScreen) scrollTo(0, 0);
      // The screen that is being left may be tall enough too.
      requestAnimationFrame(restore);
    };
    const screenOf = (url: string): string => {
      const { suite, tab, page } = routeOf(new URL(url).hash);
      return `${suite} ${tab} ${page}`;
    };
    history.scrollRestoration = 'manual';
    on('hashchange', ({ oldURL, newURL }) => arrive(screenOf(oldURL) !== screenOf(newURL)));
    // After Back, a timer may run before `hashchange`, and would give this screen the position of the last one.
    on('popstate', () => clearTimeout(timer));
    on('scroll', () => {
      clearTimeout(timer);
      timer = window.setTimeout(remember, SCROLL_PAUSE_MS);
    });
    for (const name of ['wheel', 'touchstart', 'keydown', 'pointerdown'] as const) on(name, settle);
    on('click', remember);
    on('beforeunload', remember);
    arrive(false);
    return () => {
      stop.abort();
      growth.disconnect();
    };
  }, []);
}
