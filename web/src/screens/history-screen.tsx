import type { ReactNode } from 'react';
import type { Tally, Trends } from '../api.js';
import { useApi } from '../hooks.js';
import { Card, Cut, countOf, Empty, Notice, PageHead, Tag, WhenLoaded } from '../parts/ui.js';
import { linkTo } from '../route.js';
import { useSuite } from '../suite-context.js';
import { plural, timeOf } from '../words.js';

const ROWS_SHOWN = 30;

/** As for `--min-pass-rate`: errors count against it, and unscored cases are left out. */
function rateOf(tally: Tally | undefined): number | undefined {
  const counted = tally && tally.pass + tally.fail + tally.error;
  return counted ? tally.pass / counted : undefined;
}

/** An off-topic case may pass under a spec that nothing checked. */
function tallyOf(name: string, { specs, untested }: Trends['runs'][number]): Tally | undefined {
  const tally = specs.find((spec) => spec.name === name);
  return tally && untested?.includes(name) ? { ...tally, pass: 0, unscored: tally.unscored + tally.pass } : tally;
}

/** Rounded down, so that 100% means all. */
const percent = (rate: number | undefined): string =>
  rate === undefined ? 'not graded' : `${Math.floor(rate * 100 + 1e-9)}%`;

export function HistoryScreen(): ReactNode {
  const { suite, state } = useSuite();
  const loaded = useApi<Trends>('trends', { suite }, state?.runs);
  return (
    <div className="stack">
      <PageHead title="History" hint="How each spec has fared, from the first finished run to the latest." />
      <WhenLoaded of={loaded}>
        {({ runs, unsteady }) =>
          runs.length === 0 ? (
            <Empty title="No finished run yet">
              <a href={linkTo({ suite, tab: 'runs' })}>Run the cases</a>
            </Empty>
          ) : (
            <>
              <Rates runs={runs} />
              <Unsteady cases={unsteady} />
            </>
          )
        }
      </WhenLoaded>
    </div>
  );
}

function Rates({ runs }: Pick<Trends, 'runs'>): ReactNode {
  const { suite } = useSuite();
  const latest = runs.at(-1);
  const names = [...new Set(runs.toReversed().flatMap(({ specs }) => specs.map(({ name }) => name)))];
  const range = runs.length > 1 ? `Runs ${runs[0]?.id} to ${runs.at(-1)?.id}, a bar each.` : 'One run so far.';
  return (
    <Card title="Pass rate" hint={`${range} Errors count against it, and unscored cases are left out.`}>
      <Trend name="All cases" runs={runs} tallies={runs.map(({ total }) => total)} />
      {latest?.leftOut !== undefined && (
        <p className="soft small">
          Run {latest.id} left out {plural(latest.leftOut, 'case')}.
        </p>
      )}
      {latest?.isSuccess === false && rateOf(latest.total) === 1 && (
        <Notice tone="warn">
          <a href={linkTo({ suite, tab: 'runs', run: latest.id })}>Run {latest.id}</a> missed its gate, though no case
          failed.
        </Notice>
      )}
      <Cut items={names} limit={ROWS_SHOWN}>
        {(shown) =>
          shown.map((name) => (
            <Trend key={name} name={name} runs={runs} tallies={runs.map((run) => tallyOf(name, run))} />
          ))
        }
      </Cut>
    </Card>
  );
}

function Trend({
  name,
  runs,
  tallies,
}: Pick<Trends, 'runs'> & { name: string; tallies: (Tally | undefined)[] }): ReactNode {
  const { suite } = useSuite();
  const latest = tallies.at(-1);
  return (
    <section className="trend" aria-label={name}>
      <b>{name}</b>
      <div className="columns">
        {runs.map(({ id, startedAt }, index) => {
          const rate = rateOf(tallies[index]);
          const text = `Run ${id}, ${timeOf(startedAt)}: ${tallies[index] ? percent(rate) : 'no cases'}`;
          return (
            // The arrow keys would be of no help among a hundred bars a row, and Runs lists the same runs.
            <a
              key={id}
              href={linkTo({ suite, tab: 'runs', run: id })}
              title={text}
              aria-label={text}
              tabIndex={-1}
              className={rate === undefined ? undefined : 'is-graded'}
            >
              <i style={{ height: `${(rate ?? 0) * 100}%` }} />
            </a>
          );
        })}
      </div>
      <span className="number">
        <b>{latest ? percent(rateOf(latest)) : 'no cases'}</b>
        {latest && (
          <small>
            {latest.pass} of {countOf(latest) - latest.unscored}
            {latest.unscored > 0 && `, ${latest.unscored} unscored`}
          </small>
        )}
      </span>
    </section>
  );
}

function Unsteady({ cases }: { cases: Trends['unsteady'] }): ReactNode {
  const { suite } = useSuite();
  const hint =
    cases.length === 0
      ? 'None in the last 20 runs. To find them in one run, play each case several times.'
      : `${plural(cases.length, 'case')} gave both verdicts in one run, or changed verdict three times in the last 20, with the same case and address.`;
  return (
    <Card title="Flaky cases" hint={hint}>
      {cases.length > 0 && (
        <Cut items={cases} limit={ROWS_SHOWN}>
          {(shown) => (
            <ul className="plain causes">
              {shown.map(({ id, isFlaky, runs }) => (
                <li key={id}>
                  <Tag>{isFlaky ? 'flaky' : 'unsteady'}</Tag>
                  <span className="row">
                    {runs.map(({ run, passed, played }) => (
                      <a
                        key={run}
                        className={`tag ${toneOf(passed, played)}`}
                        href={linkTo({ suite, tab: 'runs', run, case: id })}
                      >
                        run {run}: {passed} of {played}
                      </a>
                    ))}
                  </span>
                  <a className="case-buttons" href={linkTo({ suite, tab: 'cases', case: id })}>
                    <code>{id}</code>
                  </a>
                </li>
              ))}
            </ul>
          )}
        </Cut>
      )}
    </Card>
  );
}

function toneOf(passed: number, played: number): string {
  if (passed === played) return 'good';
  return passed === 0 ? 'bad' : 'warn';
}
