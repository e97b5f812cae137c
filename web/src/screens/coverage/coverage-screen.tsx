import type { ReactNode } from 'react';
import type { CoveragePage } from '../../api.js';
import { linkTo, useApi } from '../../hooks.js';
import { NoCases } from '../../parts/no-cases.js';
import { Notice, PageHead, WhenLoaded } from '../../parts/ui.js';
import { useSuite } from '../../suite-context.js';
import { plural } from '../../words.js';
import { AccuracyCard, SecurityCard } from './kind-cards.js';
import { SpecCard } from './spec-card.js';

export function CoverageScreen(): ReactNode {
  const { suite, state } = useSuite();
  const loaded = useApi<CoveragePage>('coverage', { suite }, [state?.cases, state?.suite]);
  const linkOf = (id: string): string => linkTo({ suite, tab: 'cases', case: id });
  return (
    <div className="stack">
      <PageHead title="Coverage" hint="What today's cases reach, and what they leave out." />
      <WhenLoaded of={loaded}>
        {({ coverage: { specs, findings, accuracy, security }, lines, problems: [problem, ...more] }) =>
          state?.cases === 'none' ? (
            <NoCases />
          ) : (
            <>
              {problem && (
                <Notice tone="bad">
                  <a href={linkOf(problem.id)}>{problem.id}</a> no longer fits the suite: {problem.message}.
                  {more.length > 0 && ` Nor do ${plural(more.length, 'other')}.`} Generate again to renew them.
                </Notice>
              )}
              {findings.map(({ message }) => (
                <Notice key={message} tone="warn">
                  {message}
                </Notice>
              ))}
              {specs.map((spec) => (
                <SpecCard
                  key={spec.spec}
                  coverage={spec}
                  lines={lines.filter((line) => line.spec === spec.spec)}
                  linkOf={linkOf}
                />
              ))}
              {security && <SecurityCard coverage={security} />}
              {accuracy && <AccuracyCard coverage={accuracy} />}
            </>
          )
        }
      </WhenLoaded>
    </div>
  );
}
