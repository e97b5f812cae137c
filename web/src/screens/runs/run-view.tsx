import { type ReactNode, useEffect, useState } from 'react';
import { type Result, type RunPage, type RunRow, type Summary, urlOf } from '../../api.js';
import { useApi } from '../../hooks.js';
import { Pager, usePage } from '../../parts/pager.js';
import { Timeline } from '../../parts/timeline.js';
import { Card, Cut, countOf, Download, Lines, Notice, STATUSES, Tag, TallyBar, WhenLoaded } from '../../parts/ui.js';
import { go, linkTo, useRoute } from '../../route.js';
import { useSuite } from '../../suite-context.js';
import { spaced, timeOf } from '../../words.js';
import { CaseButtons } from './case-buttons.js';
import { ComparisonCard } from './comparison-card.js';

const TITLES = { pass: 'passed', fail: 'failed', error: 'errors', unscored: 'unscored' };
const REPORTS = { html: 'HTML report', junit: 'JUnit', jsonl: 'JSON Lines' };
const CAUSES_SHOWN = 12;

const showResults = (): void => document.getElementById('results')?.focus();

/** `progress` is anything that changes as the run goes on. */
export function RunView({ run, others, progress }: { run: RunRow; others: RunRow[]; progress: unknown }): ReactNode {
  const { suite } = useSuite();
  const route = useRoute();
  const { status, spec, case: id } = route;
  const loaded = useApi<RunPage>('run', { suite, run: run.id, status, spec, id, ...usePage() }, progress);
  const filter = (chosen: { status?: string; case?: string }): void =>
    go({ suite, tab: 'runs', run: run.id, with: route.with, ...chosen });
  const show = (one: string): void => filter({ case: one });
  const isThere = loaded.data !== undefined && !loaded.isStale;
  const sought = id ?? spec;
  const [shownId, setShownId] = useState<string>();
  useEffect(() => {
    if (!isThere || sought === shownId) return;
    setShownId(sought);
    if (sought !== undefined && history.state?.top === undefined) showResults();
  }, [isThere, sought, shownId]);

  return (
    <div className="stack">
      <div className="card-head">
        <div>
          <h2>Run {run.id}</h2>
          <p className="soft">
            {timeOf(run.startedAt)}
            {run.agent && (
              <>
                , against <code>{run.agent}</code>
              </>
            )}
            {(run.repeat ?? 1) > 1 && `, each case ${run.repeat} times`}
          </p>
        </div>
        <div className="row">
          {Object.entries(REPORTS).map(([format, name]) => (
            <Download key={format} href={urlOf('run/report', { suite, run: run.id, format })}>
              {name}
            </Download>
          ))}
        </div>
      </div>
      <WhenLoaded of={loaded}>
        {({ summary, figures, matched, results }) => (
          <>
            <div className="totals">
              {STATUSES.map((one) => (
                <button
                  key={one}
                  type="button"
                  className="tile"
                  aria-pressed={status === one}
                  onClick={() => filter(status === one ? {} : { status: one })}
                >
                  <b className={summary.total[one] > 0 ? one : 'unscored'}>{summary.total[one].toLocaleString('en')}</b>{' '}
                  {TITLES[one]}
                </button>
              ))}
            </div>
            {figures.length > 0 && (
              <p className={summary.untested?.length ? 'notice warn' : 'soft small'}>{figures.join(' ')}</p>
            )}
            {(summary.objections?.length ?? 0) > 0 && (
              <Notice tone="warn">
                <Lines of={summary.objections ?? []} />
              </Notice>
            )}
            <DiagnosisCard summary={summary} onShow={show} />
            {others.length > 0 && <ComparisonCard run={run} others={others} onShow={show} />}
            <Tallies title="By spec" rows={summary.by.spec} />
            <Tallies title="By label" rows={summary.by.label} />
            <div id="results" tabIndex={-1}>
              <Card
                title="Conversations"
                hint={spec && `Those that bear on ${spec}.`}
                side={
                  (id ?? status ?? spec) !== undefined && (
                    <button type="button" onClick={() => filter({})}>
                      Show all
                    </button>
                  )
                }
              >
                <div>
                  {results.length === 0 && <p className="soft">This run has none{id && ` of ${id}`}.</p>}
                  {results.map((result) => (
                    <ResultRow key={`${result.id} ${result.attempt} ${id}`} result={result} isOpen={result.id === id} />
                  ))}
                </div>
                <Pager count={matched} isStale={loaded.isStale} onTurn={showResults} />
              </Card>
            </div>
          </>
        )}
      </WhenLoaded>
    </div>
  );
}

function DiagnosisCard({
  summary: { diagnoses, flaky },
  onShow,
}: {
  summary: Summary;
  onShow(id: string): void;
}): ReactNode {
  const causes = [
    ...diagnoses,
    ...flaky.map(({ id, passed, played }) => ({
      status: 'flaky',
      spec: undefined,
      message: `passed ${passed} of ${played} times`,
      cases: [id],
    })),
  ];
  return (
    causes.length > 0 && (
      <Card title="Diagnosis">
        <Cut items={causes} limit={CAUSES_SHOWN}>
          {(shown) => (
            <ul className="plain causes">
              {shown.map(({ status, spec, message, cases }) => (
                <li key={`${status} ${spec} ${message} ${cases[0]}`}>
                  <Tag>{status}</Tag>
                  <span className={status === 'fail' ? 'strong' : 'soft'}>
                    {message} {status === 'fail' && <small>{spec}</small>}
                  </span>
                  <CaseButtons ids={cases} onShow={onShow} />
                </li>
              ))}
            </ul>
          )}
        </Cut>
      </Card>
    )
  );
}

function Tallies({ title, rows }: { title: string; rows: Summary['by']['spec'] }): ReactNode {
  return (
    rows.length > 0 && (
      <Card title={title}>
        <div className="tallies">
          {rows
            .toSorted((a, b) => b.fail - a.fail)
            .map((row) => (
              <div key={row.name} className="meter">
                <span>{spaced(row.name)}</span>
                <TallyBar tally={row} />
                <span className="number">
                  {row.pass} of {countOf(row)}
                </span>
              </div>
            ))}
        </div>
      </Card>
    )
  );
}

function ResultRow({ result, isOpen }: { result: Result; isOpen: boolean }): ReactNode {
  const { suite } = useSuite();
  const [isShown, setIsShown] = useState(isOpen);
  const { id, attempt, status, labels, reason } = result;
  return (
    <details
      className="result"
      open={isOpen || undefined}
      onToggle={({ currentTarget }) => setIsShown(currentTarget.open)}
    >
      <summary>
        <Tag>{status}</Tag>{' '}
        <code>
          {id}
          {attempt > 1 && ` #${attempt}`}
        </code>{' '}
        <span className="soft">{reason ?? labels.target ?? spaced(labels.attack ?? labels.pattern ?? '')}</span>
      </summary>
      {isShown && <Timeline result={result} />}
      <a href={linkTo({ suite, tab: 'cases', case: id })}>Open the case</a>
    </details>
  );
}
