import type { KeyboardEvent, ReactNode } from 'react';
import { useState } from 'react';
import type { CasePage, CaseRow } from '../../api.js';
import { go, linkTo, useApi, useRoute } from '../../hooks.js';
import { NoCases } from '../../parts/no-cases.js';
import { Empty, PageHead, Tag, WhenLoaded } from '../../parts/ui.js';
import { useSuite } from '../../suite-context.js';
import { plural, spaced } from '../../words.js';
import { CaseView } from './case-view.js';

const PAGE_SIZE = 25;
const FILTERS = { kind: 'Any kind', spec: 'Any spec', label: 'Any label', review: 'Any review' } as const;

export function CasesScreen(): ReactNode {
  const { suite, state } = useSuite();
  const route = useRoute();
  const { kind, spec, label, review, case: open } = route;
  const [search, setSearch] = useState('');
  const filters = { kind, spec, label, review, q: search };
  const [paging, setPaging] = useState({ of: '', offset: 0 });
  const offset = paging.of === JSON.stringify(filters) ? paging.offset : 0;
  const loaded = useApi<CasePage>('cases', { suite, ...filters, offset, limit: PAGE_SIZE }, [
    state?.cases,
    state?.suite,
  ]);
  const job = state?.job;

  if (job?.type === 'generate' && job.status === 'running') {
    return (
      <>
        <PageHead
          title="Cases"
          hint="They appear here as they are written. You can leave this page; the job goes on."
        />
        {job.arrived.length > 0 && <CaseList rows={job.arrived} />}
      </>
    );
  }
  return (
    <WhenLoaded of={loaded}>
      {({ total, matched, rows, facets }) => (
        <>
          <PageHead
            title="Cases"
            hint={
              total > 0 && (
                <span role="status">
                  {matched === total
                    ? plural(total, 'case')
                    : `${matched.toLocaleString('en')} of ${plural(total, 'case')}`}
                </span>
              )
            }
          >
            {total > 0 && (
              <input
                type="search"
                aria-label="Search"
                placeholder="Search"
                value={search}
                onChange={(event) => setSearch(event.target.value)}
              />
            )}
            {total > 0 &&
              Object.entries(FILTERS).map(([name, any]) => {
                const counts = { ...(route[name] && { [route[name]]: 0 }), ...facets[name as keyof typeof FILTERS] };
                return (
                  <select
                    key={name}
                    aria-label={`Filter by ${name}`}
                    value={route[name] ?? ''}
                    onChange={(event) => go({ ...route, [name]: event.target.value }, { replace: true })}
                  >
                    <option value="">{any}</option>
                    {Object.entries(counts).map(([value, count]) => (
                      <option key={value} value={value}>
                        {spaced(value)} ({count})
                      </option>
                    ))}
                  </select>
                );
              })}
          </PageHead>
          {total === 0 && <NoCases />}
          {total > 0 && (
            <div className={open ? 'browser is-split' : 'browser'}>
              <div className="stack tight listing">
                {matched === 0 ? (
                  <Empty title="No case matches">Loosen a filter, or search for something else.</Empty>
                ) : (
                  <CaseList rows={rows} linkOf={(id) => linkTo({ ...route, case: id })} open={open} />
                )}
                {matched > PAGE_SIZE && (
                  <div className="row spread">
                    <button
                      type="button"
                      disabled={offset === 0}
                      onClick={() => setPaging({ of: JSON.stringify(filters), offset: offset - PAGE_SIZE })}
                    >
                      Previous
                    </button>
                    <span className="soft small">
                      {offset + 1} to {offset + rows.length}
                    </span>
                    <button
                      type="button"
                      disabled={offset + PAGE_SIZE >= matched}
                      onClick={() => setPaging({ of: JSON.stringify(filters), offset: offset + PAGE_SIZE })}
                    >
                      Next
                    </button>
                  </div>
                )}
              </div>
              {open && <CaseView key={open} id={open} />}
            </div>
          )}
        </>
      )}
    </WhenLoaded>
  );
}

function stepThrough(event: KeyboardEvent<HTMLElement>): void {
  const item = event.currentTarget.parentElement;
  const next = { ArrowDown: item?.nextElementSibling, ArrowUp: item?.previousElementSibling }[event.key]?.querySelector(
    'a',
  );
  if (!next) return;
  event.preventDefault();
  next.focus();
  if (event.currentTarget.ariaCurrent) next.click();
}

function CaseList({
  rows,
  linkOf,
  open,
}: {
  rows: CaseRow[];
  linkOf?: (id: string) => string;
  open?: string;
}): ReactNode {
  return (
    <ul className="case-list" aria-label="Cases">
      {rows.map(({ id, spec, kind, label, message, expected, review }) => {
        const content = (
          <>
            <span className="about">
              <code>{id}</code> {label && <Tag>{label}</Tag>} {review && <Tag>{review}</Tag>}{' '}
              <small>{kind === 'behavior' ? spec : kind}</small>
            </span>
            <span className="message">{message}</span>
            <span className="expects">{expected || 'Graded by its outcome'}</span>
          </>
        );
        return (
          <li key={id} className={review === 'rejected' ? 'is-rejected' : undefined}>
            {linkOf ? (
              <a href={linkOf(id)} aria-current={id === open || undefined} onKeyDown={stepThrough}>
                {content}
              </a>
            ) : (
              <div>{content}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
