import type { ReactNode } from 'react';
import type { Comparison, RunRow } from '../../api.js';
import { useApi } from '../../hooks.js';
import { Card, Cut, Tag, WhenLoaded } from '../../parts/ui.js';
import { go, useRoute } from '../../route.js';
import { useSuite } from '../../suite-context.js';
import { plural } from '../../words.js';
import { CaseButtons } from './case-buttons.js';

const SHIFTS_SHOWN = 10;

interface Props {
  run: RunRow;
  /** The latest first. */
  others: RunRow[];
  onShow(id: string): void;
}

/** Whichever of the two runs is open, the change is told from the earlier to the later. */
export function ComparisonCard({ run, others, onShow }: Props): ReactNode {
  const { suite } = useSuite();
  const route = useRoute();
  const finished = others.filter(({ total }) => total);
  const other =
    others.find(({ id }) => String(id) === route.with) ?? finished.find(({ id }) => id < run.id) ?? finished.at(-1);
  const [before = run, after = run] = other ? [run, other].sort((a, b) => a.id - b.id) : [];
  const loaded = useApi<Comparison>(other && 'comparison', { suite, before: before.id, after: after.id }, [run, other]);
  const picker = (
    <select
      aria-label="Compare with"
      value={other?.id ?? ''}
      onChange={(event) => go({ ...route, run: run.id, with: event.target.value }, { replace: true })}
    >
      {!other && <option value="">Choose a run</option>}
      {others.map(({ id, total }) => (
        <option key={id} value={id}>
          Run {id}
          {!total && ' (unfinished)'}
        </option>
      ))}
    </select>
  );
  if (!other) return <Card title="Comparison" hint="No other run has finished." side={picker} />;
  const isWhole = before.total && after.total;
  return (
    <Card
      title={`From run ${before.id} to run ${after.id}`}
      hint={before.agent && after.agent && before.agent !== after.agent && `From ${before.agent} to ${after.agent}.`}
      side={picker}
    >
      <WhenLoaded of={loaded.isStale ? { isStale: true } : loaded}>
        {({ regressions, fixes, errors, added, removed, unchanged }: Comparison) => (
          <>
            <p>
              {plural(regressions.length, 'regression')}, {fixes.length} fixed, {unchanged} as before
              {isWhole
                ? `, ${added.length} new, ${removed.length} gone.`
                : `. ${added.length + removed.length} were played in only one.`}
              {errors.length > 0 && ` An error kept ${errors.length} from being compared.`}
            </p>
            <Cut items={[...regressions, ...fixes, ...errors]} limit={SHIFTS_SHOWN}>
              {(shifts) => (
                <ul className="plain causes">
                  {shifts.map(({ id, before: was, after: now, reason, isCaseChanged }) => (
                    <li key={id}>
                      <Tag>{now}</Tag>
                      <span>
                        {reason ?? `passes in run ${after.id}`}{' '}
                        <small>
                          {was} in run {before.id}
                          {isCaseChanged && '; the case has changed too'}
                        </small>
                      </span>
                      <CaseButtons ids={[id]} onShow={onShow} />
                    </li>
                  ))}
                </ul>
              )}
            </Cut>
          </>
        )}
      </WhenLoaded>
    </Card>
  );
}
