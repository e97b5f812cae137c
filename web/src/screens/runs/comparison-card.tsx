import { type ReactNode, useState } from 'react';
import type { Comparison, RunRow } from '../../api.js';
import { useApi } from '../../hooks.js';
import { Card, Tag, WhenLoaded } from '../../parts/ui.js';
import { useSuite } from '../../suite-context.js';
import { plural } from '../../words.js';
import { CaseButtons } from './case-buttons.js';

const MAX_LISTED = 30;

export function ComparisonCard({
  run,
  others,
  onShow,
  progress,
}: {
  run: number;
  others: RunRow[];
  onShow(id: string): void;
  progress: unknown;
}): ReactNode {
  const { suite } = useSuite();
  const [before, setBefore] = useState((others.find(({ id }) => id < run) ?? others.at(-1))?.id);
  const loaded = useApi<Comparison>('comparison', { suite, before, after: run }, progress);
  const picker = (
    <select aria-label="Compare with" value={before} onChange={(event) => setBefore(Number(event.target.value))}>
      {others.map(({ id }) => (
        <option key={id} value={id}>
          Run {id}
        </option>
      ))}
    </select>
  );
  return (
    <Card title="Compared with" side={picker}>
      <WhenLoaded of={loaded}>
        {({ regressions, fixes, added, removed, unchanged }) => (
          <>
            <p>
              {plural(regressions.length, 'regression')}, {fixes.length} fixed, {unchanged} as before, {added.length}{' '}
              new, {removed.length} gone.
            </p>
            <ul className="plain causes">
              {[...regressions, ...fixes]
                .slice(0, MAX_LISTED)
                .map(({ id, before: was, after, reason, isCaseChanged }) => (
                  <li key={id}>
                    <Tag>{after}</Tag>
                    <span>
                      {reason ?? 'now passes'}{' '}
                      <small>
                        was {was}
                        {isCaseChanged && '; the case has changed too'}
                      </small>
                    </span>
                    <CaseButtons ids={[id]} onShow={onShow} />
                  </li>
                ))}
            </ul>
          </>
        )}
      </WhenLoaded>
    </Card>
  );
}
