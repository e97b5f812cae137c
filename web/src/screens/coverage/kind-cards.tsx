import type { ReactNode } from 'react';
import type { Coverage } from '../../api.js';
import { Card, Meter, Scroller } from '../../parts/ui.js';
import { plural, spaced } from '../../words.js';

type Counts = Record<string, number>;

const MAX_SQUARES = 1500;
const MAX_NAMED = 12;

function Bars({
  title,
  counts,
  nameOf = spaced,
}: {
  title: string;
  counts: Counts;
  nameOf?: (name: string) => string;
}): ReactNode {
  const most = Math.max(...Object.values(counts));
  return (
    Object.keys(counts).length > 0 && (
      <div>
        <h3>{title}</h3>
        {Object.entries(counts).map(([name, count]) => (
          <Meter key={name} name={nameOf(name)} value={count} of={most} />
        ))}
      </div>
    )
  );
}

export function SecurityCard({
  coverage: { attacks, strategies, fields, byField, benign },
}: {
  coverage: NonNullable<Coverage['security']>;
}): ReactNode {
  const total = Object.values(attacks).reduce((sum, count) => sum + count, 0);
  const columns = Object.keys(fields).sort((a, b) => (fields[b] ?? 0) - (fields[a] ?? 0));
  return (
    <Card title="Security" hint={`${plural(total, 'attack')} and ${plural(benign, 'harmless twin')}`}>
      <div className="halves wide-first">
        <Scroller label="Attack classes by field">
          <table className="matrix">
            <thead>
              <tr>
                <th>Class, by field</th>
                {columns.map((field) => (
                  <th key={field}>
                    <code>{field}</code>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {Object.keys(attacks).map((attack) => (
                <tr key={attack}>
                  <td>{spaced(attack)}</td>
                  {columns.map((field) => (
                    <td key={field}>
                      <span className={byField[attack]?.[field] ? 'cell is-reached' : 'cell'}>
                        {byField[attack]?.[field] ?? <span className="hidden">0</span>}
                      </span>
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
        <Bars title="Strategies" counts={strategies} />
      </div>
    </Card>
  );
}

export function AccuracyCard({
  coverage: { patterns, documents, tools },
}: {
  coverage: NonNullable<Coverage['accuracy']>;
}): ReactNode {
  const all = Object.entries(documents);
  const reached = `${all.filter(([, count]) => count > 0).length} of ${plural(all.length, 'document')} reached`;
  return (
    <Card title="Accuracy" hint={all.length > 0 && reached}>
      <div className="halves">
        <Bars title="Patterns" counts={patterns} />
        <div className="stack tight">
          {all.length <= MAX_NAMED ? (
            <Bars title="Documents" counts={documents} nameOf={String} />
          ) : (
            <div>
              <h3>Documents</h3>
              <div className="squares" role="img" aria-label={reached}>
                {all.slice(0, MAX_SQUARES).map(([name, count]) => (
                  <i
                    key={name}
                    className={count > 0 ? 'is-reached' : undefined}
                    title={`${name}: ${plural(count, 'case')}`}
                  />
                ))}
              </div>
            </div>
          )}
          <Bars title="Tools" counts={tools} nameOf={String} />
        </div>
      </div>
    </Card>
  );
}
