import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import type { CasePage, CaseRow } from '../../api.js';
import { useApi } from '../../hooks.js';
import { NoCases } from '../../parts/no-cases.js';
import { Pager, usePage } from '../../parts/pager.js';
import { WhenSound } from '../../parts/suite-fault.js';
import { Empty, PageHead, Tag } from '../../parts/ui.js';
import { go, linkTo, useRoute } from '../../route.js';
import { useSuite } from '../../suite-context.js';
import { plural, spaced } from '../../words.js';
import { CaseView } from './case-view.js';
import { ReviewTags } from './review-tags.js';

const FILTERS = { kind: 'Any kind', spec: 'Any spec', label: 'Any label', review: 'Any review' } as const;

export function CasesScreen(): ReactNode {
  const { suite, state } = useSuite();
  const route = useRoute();
  const { kind, spec, label, review, q, case: open } = route;
  const loaded = useApi<CasePage>('cases', { suite, kind, spec, label, review, q, ...usePage() }, [
    state?.cases,
    state?.inputs,
  ]);
  const job = state?.job;

  if (job?.type === 'generate' && job.status === 'running') {
    return (
      <>
        <PageHead
          title="Cases"
          hint="The latest appear here as they are written. You can leave this page; the job goes on."
        />
        {job.arrived.length > 0 && <CaseList rows={job.arrived} />}
      </>
    );
  }
  return (
    <WhenSound of={loaded}>
      {({ total, matched, rows, facets }) => (
        <>
          <PageHead
            title="Cases"
            hint={
              total > 0 && (
                <span role="status">
                  {matched !== total && `${matched.toLocaleString('en')} of `}
                  {plural(total, 'case')}
                </span>
              )
            }
          >
            {total > 0 && <Filters facets={facets} />}
          </PageHead>
          <div className={open ? 'browser is-split' : 'browser'}>
            <div className="stack tight listing">
              {total === 0 && <NoCases />}
              {total > 0 && matched === 0 && (
                <Empty title="No case matches">Loosen a filter, or search for something else.</Empty>
              )}
              {rows.length > 0 && <CaseList rows={rows} linkOf={(id) => linkTo({ ...route, case: id })} open={open} />}
              <Pager count={matched} isStale={loaded.isStale} />
            </div>
            {open && <CaseView key={open} id={open} />}
          </div>
        </>
      )}
    </WhenSound>
  );
}

function Filters({ facets }: Pick<CasePage, 'facets'>): ReactNode {
  const route = useRoute();
  const filter = (name: string, value: string): void =>
    go({ ...route, page: undefined, [name]: value }, { replace: true });
  return (
    <>
      <input
        type="search"
        aria-label="Search"
        placeholder="Search"
        value={route.q ?? ''}
        onChange={(event) => filter('q', event.target.value)}
      />
      {Object.entries(FILTERS).map(([name, any]) => {
        const counts = { ...(route[name] && { [route[name]]: 0 }), ...facets[name as keyof typeof FILTERS] };
        return (
          <select
            key={name}
            aria-label={`Filter by ${name}`}
            value={route[name] ?? ''}
            onChange={(event) => filter(name, event.target.value)}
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
    </>
  );
}

function stepThrough(event: KeyboardEvent<HTMLElement>): void {
  const item = event.currentTarget.parentElement;
  const isOpen = event.currentTarget.ariaCurrent !== null;
  if (isOpen && event.key === 'ArrowRight') document.querySelector<HTMLElement>('.case-view')?.focus();
  const next = { ArrowDown: item?.nextElementSibling, ArrowUp: item?.previousElementSibling }[event.key]?.querySelector(
    'a',
  );
  if (!next) return;
  event.preventDefault();
  next.focus();
  if (isOpen) next.click();
}

interface ListProps {
  rows: CaseRow[];
  linkOf?: (id: string) => string;
  open?: string;
}

function CaseList({ rows, linkOf, open }: ListProps): ReactNode {
  const list = useRef<HTMLUListElement>(null);
  // The rows change their height when a case opens beside them.
  useEffect(() => {
    if (open && history.state?.top === undefined)
      list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [open]);
  return (
    <ul className="case-list" aria-label="Cases" ref={list}>
      {rows.map(({ id, spec, kind, label, message, expected, review, origin }) => {
        const content = (
          <>
            <span className="about">
              <code>{id}</code> {label && <Tag>{label}</Tag>} <ReviewTags review={review} origin={origin} />{' '}
              <small>{kind === 'behavior' ? spec : kind}</small>
            </span>
            <span className="message">{message}</span>
            <span className="expects">{expected}</span>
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
