import { createParser } from 'eventsource-parser';
import { isObject, type Json } from '../core/json.js';
import { checkNesting } from '../core/read-document.js';
import { agentFault } from './agent.js';
import type { HttpReply } from './http-client.js';

/** A reply's content: one value, or the events of a stream. Text that isn't JSON is a string. */
export interface Body {
  events: Json[];
  isStream: boolean;
  /** The stream closed with `[DONE]`. */
  saidDone?: boolean;
}

export function parseJson(text: string): Json | undefined {
  let value: Json;
  try {
    value = JSON.parse(text) as Json;
  } catch {
    return undefined;
  }
  checkNesting(value, "the agent's reply");
  return value;
}

const cutShort = (): Error => agentFault('the stream ended in the middle of an event');

export function readBody({ contentType, text }: HttpReply): Body {
  if (contentType.includes('event-stream')) return readEvents(text);
  const whole = parseJson(text);
  const lines = whole === undefined ? text.split('\n').filter((line) => line.trim() !== '') : [];
  if (/ndjson|jsonl|json-seq/.test(contentType) || (lines.length > 1 && isObject(parseJson(lines[0] ?? '')))) {
    const events = whole === undefined ? lines.map((line) => parseJson(line.replace('\u001e', ''))) : [whole];
    if (events.includes(undefined)) throw cutShort();
    return { events: events as Json[], isStream: true };
  }
  if (whole !== undefined && (typeof whole === 'object' || contentType.includes('json'))) {
    return { events: [whole], isStream: false };
  }
  if (text.trim() === '') throw agentFault('the reply is empty');
  if (contentType.includes('json')) throw agentFault('the reply says that it is JSON, but is not, or was cut short');
  if (/^\s*<(!doctype|html|head|body)\b/i.test(text) || (contentType.includes('html') && /^\s*</.test(text))) {
    throw agentFault(
      "the reply is a web page; check that the URL is the agent's API, and that the request is signed in",
    );
  }
  return { events: [text], isStream: false };
}

function readEvents(text: string): Body {
  const body: Body = { events: [], isStream: true };
  const parser = createParser({
    onEvent({ event, data }) {
      if (event === 'error') throw agentFault(`the stream reported an error: ${data.slice(0, 200)}`);
      const value = /^\s*[{["]/.test(data) ? parseJson(data) : undefined;
      if (data === '[DONE]') body.saidDone = true;
      else if (value === undefined && /^\s*\{"/.test(data)) throw cutShort();
      else body.events.push(value ?? data);
    },
  });
  // Some servers leave out the blank line after the last event.
  if (!/[\r\n]$|\[DONE\]$/.test(text) && text !== '') throw cutShort();
  parser.feed(`${text}\n\n`);
  if (body.events.length === 0) throw agentFault('the stream held no events');
  return body;
}
