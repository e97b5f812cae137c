import type { ReactNode } from 'react';
import type { Json } from '../api.js';
import { leavesOf } from '../json.js';

export function Value({ of: value }: { of: Json | undefined }): ReactNode {
  if (value === undefined) return <i className="soft">absent</i>;
  return typeof value === 'string' && value !== '' ? (
    <span className="text">{value}</span>
  ) : (
    <code className="literal">{JSON.stringify(value)}</code>
  );
}

/** A JSON value as names and values. Those in `marked` stand out. */
export function Values({
  of: value,
  marked = [],
  isInline,
}: {
  of: Json | undefined;
  marked?: string[];
  isInline?: boolean;
}): ReactNode {
  const leaves = leavesOf(value);
  const anyItem = (name: string): string => name.replace(/\[\d+\]/g, '[]');
  if (leaves.length === 0) return <p className="soft">Nothing.</p>;
  return (
    <dl className={isInline ? 'values is-inline' : 'values'}>
      {leaves.map(([name, leaf]) => {
        const isMarked = marked.some((other) => anyItem(other) === anyItem(name));
        return (
          <div key={name} className={isMarked ? 'is-marked' : undefined}>
            <dt>
              {name}
              {isMarked && <span className="hidden"> (deciding)</span>}
            </dt>
            <dd>
              <Value of={leaf} />
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
