import { type ReactNode, useState } from 'react';
import { type Result, type RunPage, type RunRow, type Summary, urlOf } from '../../api.js';
import { linkTo, useApi } from '../../hooks.js';
import { Transcript } from '../../parts/transcript.js';
import { Card, STATUSES, Tag, TallyBar, WhenLoaded } from '../../parts/ui.js';
import { useSuite } from '../../suite-context.js';
import { spaced } from '../../words.js';
import { CaseButtons } from './case-buttons.js';
import { ComparisonCard } from './comparison-card.js';

const PAGE_SIZE = 25;
const TITLES = { pass: 'passed', fail: 'failed', error: 'errors', unscored: 'unscored' };
const REPORTS = { html: 'HTML', junit: 'JUnit', jsonl: 'JSONL' };

/** `progress` is anything that changes as the run goes on. */
export function RunView({ id: run, others, progress }: { id: number; others: RunRow[]; progress: unknown }): ReactNode {
  const { suite } = useSuite();
  const [filter, setFilter] = useState<{ status?: string; id?: string; limit?: number }>({});
  const { limit = PAGE_SIZE } = filter;
  const loaded = useApi<RunPage>('run', { suite, run, ...filter, limit }, progress);
  const show = (id: string): void => {
    setFilter({ id });
    document.getElementById('results')?.scrollIntoView({ behavior: 'smooth' });
  };
  const downloads = (
    <div className="row">
      {filter.id && (
        <button type="button" onClick={() => setFilter({})}>
          Show all
        </button>
      )}
      {Object.entries(REPORTS).map(([format, name]) => (
        <a key={format} className="button quiet" href={urlOf('run/report', { suite, run, format })} download>
          {name}
        </a>
      ))}
    </div>
  );
  return (
    <div className="stack">
      <WhenLoaded of={loaded}>
        {({ summary, matched, results }) => (
          <>
            <div className="totals">
              {STATUSES.map((status) => (
                <button
                  key={status}
                  type="button"
                  className="tile"
                  aria-pressed={filter.status === status}
                  onClick={() => setFilter(filter.status === status ? {} : { status })}
                >
                  <b className={summary.total[status] > 0 ? status : 'unscored'}>
                    {summary.total[status].toLocaleString('en')}
                  </b>{' '}
                  {TITLES[status]}
                </button>
              ))}
            </div>
            <DiagnosisCard summary={summary} onShow={show} />
            {others.length > 0 && <ComparisonCard run={run} others={others} onShow={show} progress={summary.total} />}
            <Tallies title="By spec" rows={summary.by.spec} />
            <Tallies title="By label" rows={summary.by.label} />
            <div id="results">
              <Card title="Transcripts" side={downloads}>
                <div>
                  {results.length === 0 && <p className="soft">None.</p>}
                  {results.map((result) => (
                    <ResultRow
                      key={`${result.id} ${result.attempt} ${filter.id}`}
                      result={result}
                      isOpen={filter.id !== undefined}
                    />
                  ))}
                </div>
                {matched > results.length && (
                  <button type="button" onClick={() => setFilter({ ...filter, limit: limit * 2 })}>
                    Show more of the {matched.toLocaleString('en')}
                  </button>
                )}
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
  return (
    diagnoses.length > 0 && (
      <Card title="Diagnosis">
        <ul className="plain causes">
          {diagnoses.map(({ status, spec, message, cases }) => (
            <li key={`${status} ${spec} ${message}`}>
              <Tag>{status}</Tag>
              <span className={status === 'fail' ? 'strong' : 'soft'}>
                {message} {status === 'fail' && <small>{spec}</small>}
              </span>
              <CaseButtons ids={cases} onShow={onShow} />
            </li>
          ))}
          {flaky.map(({ id, passed, played }) => (
            <li key={id}>
              <Tag>flaky</Tag>
              <span>
                passed {passed} of {played} times
              </span>
              <CaseButtons ids={[id]} onShow={onShow} />
            </li>
          ))}
        </ul>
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
                  {row.pass} of {STATUSES.reduce((sum, status) => sum + row[status], 0)}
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
  const { id, attempt, status, labels, reason } = result;
  return (
    <details className="result" open={isOpen || undefined}>
      <summary>
        <Tag>{status}</Tag>{' '}
        <code>
          {id}
          {attempt > 1 && ` #${attempt}`}
        </code>{' '}
        <span className="soft">{reason ?? labels.target ?? spaced(labels.attack ?? labels.pattern ?? '')}</span>
      </summary>
      <Transcript result={result} />
      <a href={linkTo({ suite, tab: 'cases', case: id })}>Open the case</a>
    </details>
  );
}
