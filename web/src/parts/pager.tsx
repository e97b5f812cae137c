import { type ReactNode, useEffect } from 'react';
import { go, useRoute } from '../route.js';

const PAGE_SIZE = 25;

/** The part of a list that the address asks for. */
export function usePage(): { offset: number; limit: number } {
  const page = Math.max(1, Math.floor(Number(useRoute().page)) || 1);
  return { offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE };
}

/** When the list shrinks below the page that is shown, it turns to the last. */
export function Pager({ count, isStale, onTurn }: { count: number; isStale: boolean; onTurn?(): void }): ReactNode {
  const route = useRoute();
  const { offset } = usePage();
  const [page, last] = [offset / PAGE_SIZE + 1, Math.max(1, Math.ceil(count / PAGE_SIZE))];
  const routeTo = (next: number): typeof route => ({ ...route, page: next > 1 ? String(next) : undefined });
  useEffect(() => {
    if (page > last && !isStale) go(routeTo(last), { replace: true });
  });
  const turnTo = (next: number): void => {
    go(routeTo(next));
    onTurn?.();
  };
  if (last === 1) return null;
  return (
    <nav className="row spread" aria-label="Pages">
      <button type="button" disabled={page === 1} onClick={() => turnTo(page - 1)}>
        Previous
      </button>
      <span className="soft small">
        {Math.min(offset + 1, count)} to {Math.min(offset + PAGE_SIZE, count)} of {count.toLocaleString('en')}
      </span>
      <button type="button" disabled={page >= last} onClick={() => turnTo(page + 1)}>
        Next
      </button>
    </nav>
  );
}
