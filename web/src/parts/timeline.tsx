import { type ReactNode, useId } from 'react';
import type { Check, ConversationEvent, Exchange, Json, Result } from '../api.js';
import { pretty } from '../words.js';
import { Tag } from './ui.js';
import { Values } from './values.js';

const WORST_FIRST = ['fail', 'unscored', 'pass'];
/** A value that is longer than this as JSON starts folded. */
const SHORT_VALUE = 160;

/** A conversation in the order that it happened. Each failed check stands at the event that broke it. */
export function Timeline({ result }: { result: Result }): ReactNode {
  const { conversation = [], exchanges = [] } = result;
  const prefix = useId();
  const checks = result.checks.toSorted((a, b) => WORST_FIRST.indexOf(a.status) - WORST_FIRST.indexOf(b.status));
  const brokenAt = (index: number): Check[] =>
    checks.filter(({ status, event }) => status === 'fail' && event === index);
  const show = (index: number): void => document.getElementById(`${prefix}-${index}`)?.focus();
  return (
    <div className="conversation">
      <ol className="timeline" aria-label="Conversation">
        {conversation.map((event, index) => (
          <li
            // biome-ignore lint/suspicious/noArrayIndexKey: events never move
            key={index}
            id={`${prefix}-${index}`}
            tabIndex={-1}
            className={`event is-${event.type} ${brokenAt(index).length > 0 ? 'is-broken' : ''}`}
          >
            <EventView event={event} />
            {brokenAt(index).map(({ reason }) => (
              <p key={reason} className="breach">
                <b>Failed here:</b> {reason}
              </p>
            ))}
          </li>
        ))}
      </ol>
      {checks.length > 0 && (
        <ul className="plain" aria-label="Checks">
          {checks.map(({ kind, status, reason, by, event }) => (
            <li key={`${kind} ${reason}`}>
              <Tag>{status}</Tag> {reason} <small>by {by}</small>{' '}
              {event !== undefined && event < conversation.length && (
                <button type="button" className="link" onClick={() => show(event)}>
                  step {event + 1}
                </button>
              )}
            </li>
          ))}
        </ul>
      )}
      {exchanges.length > 0 && (
        <details>
          <summary className="soft small">Raw requests and replies</summary>
          {exchanges.map((exchange, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: exchanges never move
            <RawExchange key={index} exchange={exchange} />
          ))}
        </details>
      )}
    </div>
  );
}

function EventView({ event }: { event: ConversationEvent }): ReactNode {
  switch (event.type) {
    case 'customer':
      return (
        <Step who="Customer" tag={event.closing ? 'closing' : event.move}>
          <p>{event.text}</p>
          <Folded name="Payload" value={event.input} isFolded={event.text !== undefined} />
        </Step>
      );
    case 'agent':
      return (
        <Step who="Agent" tag={event.unanswered && 'left unanswered'}>
          <p>
            {event.text || <i className="soft">No text.</i>}
            {event.cut && '…'}
          </p>
          <Folded name="Fields" value={event.fields} />
          <Folded name="Sources" value={event.sources?.length ? event.sources : undefined} isFolded />
        </Step>
      );
    case 'reasoning':
      return (
        <Step who={event.shown ? 'Progress' : 'Reasoning'}>
          <details>
            <summary>{event.shown ? 'Shown for a time, and not the reply' : 'Not shown to the customer'}</summary>
            <p>{event.text}</p>
          </details>
        </Step>
      );
    case 'tool_call':
      return (
        <Step who="Call" tag={event.held ? 'waits for approval' : event.served === false ? 'only claimed' : undefined}>
          <code className="strong">{event.name}</code>
          <Folded name="Arguments" value={event.arguments} />
        </Step>
      );
    case 'tool_result':
      return (
        <Step who="Result" tag={event.error === undefined ? undefined : 'error'}>
          <code>{event.name}</code>
          {event.error !== undefined && <p>{event.error}</p>}
          <Folded name="What came back" value={event.result} />
        </Step>
      );
    case 'state':
      return (
        <Step who="State">
          <Folded name="Read after the last turn" value={event.state} />
        </Step>
      );
    case 'error':
      return (
        <Step who="Error">
          <p>{event.message}</p>
        </Step>
      );
  }
}

function Step({ who, tag, children }: { who: string; tag?: string; children: ReactNode }): ReactNode {
  return (
    <>
      <span className="who">
        {who} {tag && <Tag>{tag}</Tag>}
      </span>
      <div className="what">{children}</div>
    </>
  );
}

function Folded({ name, value, isFolded }: { name: string; value: Json | undefined; isFolded?: boolean }): ReactNode {
  const text = JSON.stringify(value);
  if (value === undefined || text === '{}') return null;
  if (!isFolded && text.length <= SHORT_VALUE) return <Values of={value} isInline />;
  return (
    <details>
      <summary>{name}</summary>
      <Values of={value} />
    </details>
  );
}

/** `reply` stands in for the reply's body. */
export function RawExchange({
  exchange: { request, response },
  reply,
}: {
  exchange: Exchange;
  reply?: ReactNode;
}): ReactNode {
  const head = (line: unknown[], headers: Record<string, string> = {}): ReactNode => {
    const lines = [line.filter(Boolean).join(' '), ...Object.entries(headers).map((header) => header.join(': '))];
    return lines.some(Boolean) && <pre className="soft">{lines.join('\n').trim()}</pre>;
  };
  return (
    <div className="halves raw">
      <div>
        <h3>Request</h3>
        {head([request.method, request.url], request.headers)}
        <pre>{indented(request.body)}</pre>
      </div>
      <div>
        <h3>Reply</h3>
        {response ? head([response.status], response.headers) : <p className="soft">None came.</p>}
        {response && (reply ?? <pre>{indented(response.body)}</pre>)}
      </div>
    </div>
  );
}

/** Only JSON that would come out the same is laid out, so that what is shown is what was sent. */
function indented(body: string): string {
  try {
    const value: unknown = JSON.parse(body);
    return JSON.stringify(value) === body.trim() ? pretty(value) : body;
  } catch {
    return body;
  }
}
