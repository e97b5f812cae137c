import type { ReactNode } from 'react';
import type { CountGroup, CoverageView } from '../../api.js';
import { Card, Cut, Lines, Meter, Scroller } from '../../parts/ui.js';
import { capitalized, plural, spaced } from '../../words.js';

const MAX_SQUARES = 1500;
const MAX_NAMED = 12;

/** One generator's coverage: its first group on the left, and the others on the right. */
export function GeneratorCard({ view: { title, summary, groups } }: { view: CoverageView }): ReactNode {
  const [first, ...others] = groups;
  return (
    <Card title={title} hint={summary}>
      <div className={first?.split ? 'halves wide-first' : 'halves'}>
        {first && <Group group={first} />}
        <div className="stack tight">
          {others.map((group) => (
            <Group key={group.title} group={group} />
          ))}
        </div>
      </div>
    </Card>
  );
}

function Group({ group }: { group: CountGroup }): ReactNode {
  const { title, counts, isVerbatim, split } = group;
  if (split) return <Matrix group={group} split={split} />;
  const isCrowded = isVerbatim && Object.keys(counts).length > MAX_NAMED;
  return (
    <div>
      <h3>{capitalized(title)}</h3>
      {isCrowded ? <Squares group={group} /> : <Bars group={group} />}
    </div>
  );
}

function Bars({ group: { counts, isVerbatim } }: { group: CountGroup }): ReactNode {
  const most = Math.max(...Object.values(counts));
  return Object.entries(counts).map(([name, count]) => (
    <Meter key={name} name={isVerbatim ? name : spaced(name)} value={count} of={most} />
  ));
}

function Squares({ group: { title, counts } }: { group: CountGroup }): ReactNode {
  const all = Object.entries(counts);
  const reached = all.filter(([, count]) => count > 0).length;
  return (
    <>
      <Cut items={all} limit={MAX_SQUARES}>
        {(shown) => (
          <div className="squares" role="img" aria-label={`${reached} of ${all.length} ${title} reached`}>
            {shown.map(([name, count]) => (
              <i
                key={name}
                className={count > 0 ? 'is-reached' : undefined}
                title={`${name}: ${plural(count, 'case')}`}
              />
            ))}
          </div>
        )}
      </Cut>
      {reached < all.length && (
        <details>
          <summary className="soft small">{all.length - reached} not reached</summary>
          <Lines of={all.filter(([, count]) => count === 0).map(([name]) => name)} limit={MAX_NAMED} />
        </details>
      )}
    </>
  );
}

function Matrix({ group, split }: { group: CountGroup; split: NonNullable<CountGroup['split']> }): ReactNode {
  const { title, columns, counts } = split;
  return (
    <Scroller label={capitalized(group.title)}>
      <table className="matrix">
        <thead>
          <tr>
            <th>{title}</th>
            {columns.map((column) => (
              <th key={column}>
                <code>{column}</code>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.keys(group.counts).map((row) => (
            <tr key={row}>
              <td>{group.isVerbatim ? row : spaced(row)}</td>
              {columns.map((column) => (
                <td key={column}>
                  <span className={counts[row]?.[column] ? 'cell is-reached' : 'cell'}>
                    {counts[row]?.[column] ?? <span className="hidden">0</span>}
                  </span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
