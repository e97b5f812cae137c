import { type ReactNode, useId, useState } from 'react';
import type { Tally } from '../api.js';
import type { Action, Loaded } from '../hooks.js';

type Children = { children: ReactNode };

export function Card({
  id,
  title,
  tags,
  hint,
  side,
  children,
}: Partial<Children> & {
  id?: string;
  title: string;
  tags?: ReactNode;
  hint?: ReactNode;
  side?: ReactNode;
}): ReactNode {
  return (
    <section className="card" id={id} aria-label={title}>
      <div className="card-head">
        <div>
          <h2>
            {title} {tags}
          </h2>
          {hint && <p className="soft">{hint}</p>}
        </div>
        {side}
      </div>
      {children}
    </section>
  );
}

export function PageHead({
  title,
  hint,
  children,
}: Partial<Children> & { title: string; hint?: ReactNode }): ReactNode {
  return (
    <div className="page-head">
      <div>
        <h1>{title}</h1>
        {hint && <p className="soft">{hint}</p>}
      </div>
      <div className="row">{children}</div>
    </div>
  );
}

export function Notice({ tone, children }: Children & { tone: 'bad' | 'warn' | 'good' | 'info' }): ReactNode {
  return (
    <div className={`notice ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}

export function ActionError({ of: { error } }: { of: Action }): ReactNode {
  return error && <Notice tone="bad">{error.message}</Notice>;
}

/** The first few of a list, and a button for the rest. */
export function Cut<T>({
  items,
  limit,
  children,
}: {
  items: T[];
  limit: number;
  children(shown: T[]): ReactNode;
}): ReactNode {
  const [count, setCount] = useState(limit);
  const rest = items.length - count;
  const step = Math.min(rest, Math.max(count, 200));
  return (
    <>
      {children(items.slice(0, count))}
      {rest > 0 && (
        <button type="button" className="link more" onClick={() => setCount(count + step)}>
          {step < rest ? `${step} more of ${rest.toLocaleString('en')}` : `${rest} more`}
        </button>
      )}
    </>
  );
}

export function Lines({ of: lines, limit = 3 }: { of: string[]; limit?: number }): ReactNode {
  return (
    <Cut items={[...new Set(lines)]} limit={limit}>
      {(shown) => (
        <ul className="plain">
          {shown.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
    </Cut>
  );
}

export function Download({ href, children }: Children & { href: string }): ReactNode {
  return (
    <a className="button" href={href} download>
      <svg viewBox="0 0 16 16" width="14" height="14" aria-hidden="true">
        <path
          d="M8 2v8M4.500 7 8 10.500 11.500 7M2.500 13.500h11"
          fill="none"
          stroke="currentColor"
          strokeWidth="1.500"
        />
      </svg>
      {children}
    </a>
  );
}

export function Checkbox({
  checked,
  onChange,
  children,
}: Children & { checked: boolean; onChange(checked: boolean): void }): ReactNode {
  return (
    <label className="tick">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      <span>{children}</span>
    </label>
  );
}

export function Empty({ title, children }: Children & { title: string }): ReactNode {
  return (
    <div className="empty">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Loading(): ReactNode {
  return (
    <p className="loading soft" role="status">
      Loading…
    </p>
  );
}

/** Shows the data once it is there, and its error if it can't be had. */
export function WhenLoaded<T>({
  of: { data, error },
  children,
}: {
  of: Loaded<T>;
  children(data: T): ReactNode;
}): ReactNode {
  if (error !== undefined) return <Notice tone="bad">{error}</Notice>;
  return data === undefined ? <Loading /> : children(data);
}

const TONES: Record<string, string> = {
  pass: 'good',
  approved: 'good',
  benign: 'good',
  fail: 'bad',
  rejected: 'bad',
  error: 'warn',
  edge: 'warn',
  draft: 'warn',
  edited: 'info',
  accepted: 'good',
  tested: 'good',
  untested: 'warn',
  failing: 'bad',
  broken: 'bad',
  flaky: 'warn',
  'only claimed': 'bad',
  unsaved: 'warn',
  write: 'warn',
};

export function Tag({ children: name }: { children: string }): ReactNode {
  return <span className={`tag ${Object.hasOwn(TONES, name) ? TONES[name] : ''}`}>{name.replaceAll('_', ' ')}</span>;
}

export interface InputProps {
  label: string;
  value: string;
  onChange(value: string): void;
  placeholder?: string;
  /** More than one makes it a text area. */
  rows?: number;
  isCode?: boolean;
  type?: 'number';
}

export function Input({ label, value, onChange, rows = 1, isCode, ...rest }: InputProps): ReactNode {
  const id = useId();
  const shared = { id, value, className: isCode ? 'code' : undefined, spellCheck: !isCode, ...rest };
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {rows > 1 ? (
        <textarea {...shared} rows={rows} onChange={(event) => onChange(event.target.value)} />
      ) : (
        <input {...shared} step={rest.type && 'any'} onChange={(event) => onChange(event.target.value)} />
      )}
    </div>
  );
}

export function Select({
  label,
  value,
  options,
  onChange,
}: {
  label: string;
  value: string;
  options: [value: string, text: string][];
  onChange(value: string): void;
}): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.target.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A wide table scrolls by itself, and by keyboard too. */
export function Scroller({ label, children }: Children & { label: string }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section className="scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

export const countOf = ({ pass, fail, error, unscored }: Tally): number => pass + fail + error + unscored;

export const STATUSES = ['pass', 'fail', 'error', 'unscored'] as const;

export function TallyBar({ tally }: { tally: Tally }): ReactNode {
  const text = STATUSES.map((status) => `${tally[status]} ${status}`).join(', ');
  return (
    <span className="bar" role="img" aria-label={text} title={text}>
      {STATUSES.map(
        (status) => tally[status] > 0 && <i key={status} className={status} style={{ flex: tally[status] }} />,
      )}
    </span>
  );
}

export function Meter({
  name,
  value,
  of,
  text,
}: {
  name: ReactNode;
  value: number;
  of: number;
  text?: string;
}): ReactNode {
  return (
    <div className={`meter ${value === 0 ? 'is-zero' : ''}`}>
      <span>{name}</span>
      <span className="bar">
        <i className="accent" style={{ width: `${(value / Math.max(1, of)) * 100}%` }} />
      </span>
      <span className="number">{text ?? value}</span>
    </div>
  );
}
