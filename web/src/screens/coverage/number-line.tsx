import type { ReactNode } from 'react';
import type { NumberLine } from '../../api.js';

const MAX_LANES = 5;
const MAX_LABELS = 14;

/**
 * A lane for each outcome. Values stand in order and evenly apart, not to scale, since what matters is a step or two
 * on either side of a limit.
 */
export function NumberLineChart({
  line: { subject, limits, points },
  outcomes,
  linkOf,
}: {
  line: NumberLine;
  outcomes: string[];
  linkOf(id: string): string;
}): ReactNode {
  const values = [...new Set([...limits, ...points.map(({ value }) => value)])].sort((a, b) => a - b);
  const own = outcomes.filter((outcome) => points.some((point) => point.outcome === outcome));
  const lanes = own.length > MAX_LANES ? ['cases'] : own;
  const left = (value: number): string => `${((values.indexOf(value) + 0.5) / values.length) * 100}%`;
  const isLabelled = (value: number, index: number): boolean =>
    values.length <= MAX_LABELS ||
    limits.includes(value) ||
    ((index === 0 || index === values.length - 1) &&
      !limits.some((limit) => Math.abs(values.indexOf(limit) - index) < 2));
  return (
    <figure className="number-line">
      <figcaption>
        <code>{subject}</code>{' '}
        <small>
          {limits.length === 1 ? 'limit' : 'limits'} {limits.toSorted((a, b) => a - b).join(', ')}; not to scale
        </small>
      </figcaption>
      {lanes.map((lane) => (
        <div key={lane} className="lane">
          <code>{lane.replaceAll('"', '')}</code>
          <div className="track">
            {limits.map((limit) => (
              <span key={limit} className="limit" style={{ left: left(limit) }} />
            ))}
            {points
              .filter(({ outcome }) => lanes !== own || outcome === lane)
              .map(({ value, outcome, case: id }) => (
                <a
                  key={`${value} ${outcome}`}
                  className={`dot series-${Math.max(0, outcomes.indexOf(lane)) % 4}`}
                  style={{ left: left(value) }}
                  href={linkOf(id)}
                  title={`${value} gives ${outcome} (${id})`}
                >
                  <span className="hidden">
                    {value} gives {outcome}
                  </span>
                </a>
              ))}
          </div>
        </div>
      ))}
      <div className="lane" aria-hidden="true">
        <span />
        <div className="axis">
          {values.map(
            (value, index) =>
              isLabelled(value, index) && (
                <span
                  key={value}
                  className={limits.includes(value) ? 'is-limit' : undefined}
                  style={{ left: left(value) }}
                >
                  {value}
                </span>
              ),
          )}
        </div>
      </div>
    </figure>
  );
}
