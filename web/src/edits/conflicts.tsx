import type { ReactNode } from 'react';
import type { Json } from '../api.js';
import { pretty } from '../words.js';
import type { Conflict } from './merge.js';
import type { Editing } from './use-edit.js';

/** Both sides of each conflict, with a button for each. */
export function Conflicts({ of: edit }: { of: Pick<Editing<unknown>, 'conflicts' | 'resolve'> }): ReactNode {
  return edit.conflicts.map((conflict, index) => {
    const { place, mine, theirs, isLines } = conflict;
    const name = place.slice(place[0] === 'value' ? 1 : 0).join(' › ') || 'The text';
    const keep = (text: string, value: Json | undefined): ReactNode => (
      <button type="button" onClick={() => edit.resolve({ index, value })}>
        {text}
      </button>
    );
    return (
      <section key={name} className="notice warn conflict" aria-label={`Conflict at ${name}`}>
        <p role="alert">
          <code>{name}</code> was also changed in another tab or on disk. Your other changes are merged in.
        </p>
        <div className="halves">
          <div>
            <h3>Yours</h3>
            <pre>{shown(mine, conflict)}</pre>
          </div>
          <div>
            <h3>Saved</h3>
            <pre>{shown(theirs, conflict)}</pre>
          </div>
        </div>
        <div className="row">
          {keep('Keep mine', mine)}
          {keep('Take the saved one', theirs)}
          {isLines && keep('Keep both', [theirs, mine].flat() as Json)}
        </div>
      </section>
    );
  });
}

function shown(value: Json | undefined, { isLines }: Conflict): ReactNode {
  const text = isLines ? (value as string[]).join('\n') : value;
  if (text === undefined || text === '') return <i>removed</i>;
  return typeof text === 'string' ? text : pretty(text);
}
