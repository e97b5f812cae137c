import type { ReactNode } from 'react';
import type { CoveragePage } from '../../api.js';
import { useAction, useApi } from '../../hooks.js';
import { NoCases } from '../../parts/no-cases.js';
import { WhenSound } from '../../parts/suite-fault.js';
import { ActionError, Cut, Notice, PageHead } from '../../parts/ui.js';
import { linkTo } from '../../route.js';
import { useSuite } from '../../suite-context.js';
import { plural } from '../../words.js';
import { GeneratorCard } from './generator-card.js';
import { SpecCard } from './spec-card.js';

const PROBLEMS_SHOWN = 3;

export function CoverageScreen(): ReactNode {
  const { suite, state } = useSuite();
  const loaded = useApi<CoveragePage>('coverage', { suite }, [state?.cases, state?.inputs]);
  return (
    <div className="stack">
      <PageHead title="Coverage" hint="What today's cases reach, and what they leave out." />
      <WhenSound of={loaded}>{(page) => (page.cases === 0 ? <NoCases /> : <Reach page={page} />)}</WhenSound>
    </div>
  );
}

function Reach({ page: { coverage, views, lines, problems, cases, rejected } }: { page: CoveragePage }): ReactNode {
  const { suite, isBusy, start } = useSuite();
  const action = useAction();
  const linkOf = (id: string): string => linkTo({ suite, tab: 'cases', case: id });
  const [kept, renewable] = [problems.filter(({ isKept }) => isKept), problems.filter(({ isKept }) => !isKept)];
  const unfit = (some: typeof problems): string =>
    `${plural(some.length, 'case')} no longer ${some.length === 1 ? 'fits' : 'fit'} the suite`;
  const listed = (some: typeof problems): ReactNode => (
    <Cut items={some} limit={PROBLEMS_SHOWN}>
      {(shown) => (
        <ul>
          {shown.map(({ id, message }) => (
            <li key={id}>
              <a href={linkOf(id)}>{id}</a>: {message}
            </li>
          ))}
        </ul>
      )}
    </Cut>
  );
  return (
    <>
      {rejected > 0 && (
        <Notice tone={rejected === cases ? 'warn' : 'info'}>
          {rejected === cases
            ? 'Every case is rejected, so nothing is covered.'
            : `This leaves out ${plural(rejected, 'rejected case')}.`}{' '}
          <a href={linkTo({ suite, tab: 'cases', review: 'rejected' })}>Withdraw a rejection</a>, or delete a case to
          have it written afresh.
        </Notice>
      )}
      {renewable.length > 0 && (
        <Notice tone="bad">
          <div className="row spread">
            <b>{unfit(renewable)}.</b>
            <button type="button" disabled={isBusy} onClick={() => action.run(() => start({ type: 'generate' }))}>
              Generate again
            </button>
          </div>
          {listed(renewable)}
        </Notice>
      )}
      {kept.length > 0 && (
        <Notice tone="bad">
          <b>{unfit(kept)}, and Generate leaves alone what a person has reviewed or written.</b> Open each to edit or
          delete it.
          {listed(kept)}
        </Notice>
      )}
      <ActionError of={action} />
      {coverage.findings.map(({ message }) => (
        <Notice key={message} tone="warn">
          {message}
        </Notice>
      ))}
      {coverage.specs.map((spec) => (
        <SpecCard
          key={spec.spec}
          coverage={spec}
          lines={lines.filter((line) => line.spec === spec.spec)}
          linkOf={linkOf}
        />
      ))}
      {views.map((view) => (
        <GeneratorCard key={view.title} view={view} />
      ))}
    </>
  );
}
