import { type ReactNode, useId } from 'react';
import type { Tally } from '../api.js';
import type { Action, Loaded } from '../hooks.js';

type Children = { children: ReactNode };

export function Card({
  title,
  hint,
  side,
  children,
}: Children & { title: ReactNode; hint?: ReactNode; side?: ReactNode }): ReactNode {
  return (
    <section className="card">
      <div className="card-head">
        <div>
          <h2>{title}</h2>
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
        <input {...shared} onChange={(event) => onChange(event.target.value)} />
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
