import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { NumberLine } from '../../api.js';

const MAX_LANES = 5;
/** Of a digit on the axis, with some to spare, and the least room between two labels. */
const DIGIT_PX = 8;
const GAP_PX = 6;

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
        <Axis values={values} limits={limits} />
      </div>
    </figure>
  );
}

/** Labels as many values as there is room for, the limits first. */
function Axis({ values, limits }: { values: number[]; limits: number[] }): ReactNode {
  const axis = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    observer.observe(axis.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  const placed: { value: number; from: number; to: number }[] = [];
  for (const value of new Set([...limits, ...values])) {
    const size = String(value).length * DIGIT_PX;
    const middle = ((values.indexOf(value) + 0.5) / values.length) * width;
    const from = Math.min(middle - size / 2, width - size);
    const isFree = placed.every((other) => from > other.to + GAP_PX || from + size + GAP_PX < other.from);
    if (isFree) placed.push({ value, from, to: from + size });
  }
  return (
    <div className="axis" ref={axis}>
      {placed.map(({ value, from, to }) => (
        <span key={value} className={limits.includes(value) ? 'is-limit' : undefined} style={{ left: (from + to) / 2 }}>
          {value}
        </span>
      ))}
    </div>
  );
}
