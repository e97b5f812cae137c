import type { ReactNode } from 'react';
import type { Coverage, NumberLine } from '../../api.js';
import { Card, Meter, Tag } from '../../parts/ui.js';
import { spaced } from '../../words.js';
import { NumberLineChart } from './number-line.js';

type SpecCoverage = Coverage['specs'][number];

const GROUPS: [title: string, kinds: string[]][] = [
  ['Outcomes', ['outcome', 'scope']],
  ['Conditions', ['condition', 'presence', 'list']],
  ['Values', ['value']],
  ['Boundaries', ['boundary']],
];

export function SpecCard({
  coverage: { spec, cases, targets, mutants, draft },
  lines,
  linkOf,
}: {
  coverage: SpecCoverage;
  lines: NumberLine[];
  linkOf(id: string): string;
}): ReactNode {
  const hint = Object.entries(cases)
    .map(([label, count]) => `${count} ${label}`)
    .join(', ');
  if (targets.length === 0) {
    return <Card title={spec} hint={`${hint}. It has no rule, so there are no targets to measure.`} />;
  }
  const known = ['mutant', ...GROUPS.flatMap(([, kinds]) => kinds)];
  const others: (typeof GROUPS)[number] = [
    'Conduct',
    targets.map(({ kind }) => kind).filter((kind) => !known.includes(kind)),
  ];
  const groups = [...GROUPS, others]
    .map(([title, kinds]) => {
      const own = targets.filter(({ kind, status }) => kinds.includes(kind) && status !== 'unsatisfiable');
      return { title, own, covered: own.filter(({ status }) => status === 'covered').length };
    })
    .filter(({ own }) => own.length > 0);
  const outcomes = [...new Set(lines.flatMap(({ points }) => points.map(({ outcome }) => outcome)))].sort().reverse();
  return (
    <Card title={spec} tags={draft && <Tag>draft</Tag>} hint={hint}>
      <div className="halves">
        <div>
          {groups.map(({ title, own, covered }) => (
            <details key={title} open={covered < own.length || title === 'Outcomes' || undefined}>
              <summary>
                <Meter name={title} value={covered} of={own.length} text={`${covered} of ${own.length}`} />
              </summary>
              <ul className="targets">
                {own.map(({ target, status, reason, case: id }) => (
                  <li key={target} className={id ? 'is-covered' : undefined}>
                    {id ? (
                      <a href={linkOf(id)}>{target}</a>
                    ) : (
                      <span>
                        {target} <b>{spaced(status)}</b> {reason}
                      </span>
                    )}
                  </li>
                ))}
              </ul>
            </details>
          ))}
          <div className="inset">
            {draft ? (
              <p className="soft small">
                A wrong draft is covered as fully as a right one, so sign it off under Policy first.
              </p>
            ) : (
              <Meter
                name="Wrong rules caught"
                value={mutants.caught}
                of={mutants.total}
                text={`${mutants.caught} of ${mutants.total}`}
              />
            )}
          </div>
        </div>
        <div className="stack tight">
          {lines.map((line) => (
            <NumberLineChart key={line.subject} line={line} outcomes={outcomes} linkOf={linkOf} />
          ))}
        </div>
      </div>
    </Card>
  );
}
