import type { ReactNode } from 'react';
import type { Result } from '../api.js';
import { Tag } from './ui.js';

export function Transcript({ result: { turns, checks, status, reason } }: { result: Result }): ReactNode {
  const data = (label: string, value: unknown): ReactNode =>
    value !== undefined && (
      <pre key={`${label} ${JSON.stringify(value)}`}>
        <b>{label}</b> {JSON.stringify(value)}
      </pre>
    );
  return (
    <div className="transcript">
      {turns.map((turn, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: turns never move
        <div key={index} className="turn">
          <div className="said user">
            <small>User</small>
            <p>{turn.message}</p>
            <details>
              <summary>Payload</summary>
              {data('input', turn.input)}
            </details>
          </div>
          <div className="said">
            <small>Agent</small>
            <p>{turn.reply}</p>
            {data('fields', turn.fields)}
            {turn.tool_calls?.map((call) => data(call.name, call.arguments))}
            {data('sources', turn.sources)}
          </div>
        </div>
      ))}
      <ul className="plain">
        {status === 'error' && (
          <li>
            <Tag>error</Tag> {reason}
          </li>
        )}
        {checks.map((check) => (
          <li key={`${check.kind} ${check.reason}`}>
            <Tag>{check.status}</Tag> {check.reason} <small>by {check.by}</small>
          </li>
        ))}
      </ul>
    </div>
  );
}
