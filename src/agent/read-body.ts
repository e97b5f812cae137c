import { createParser } from 'eventsource-parser';
import { isObject, type Json } from '../base/json.js';
import { checkNesting } from '../files/read-document.js';

/** One value of a reply: all of it, or one event of a stream. Text that isn't JSON is a string. */
export interface Chunk {
  /** The name of a server-sent event. */
  event?: string;
  data: Json;
}

export interface Body {
  chunks: Chunk[];
  isStream: boolean;
  /** The stream closed with `[DONE]`. */
  saidDone?: boolean;
  /** Why there is nothing to read after these chunks. */
  fault?: string;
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

const CUT_SHORT = 'the stream ended in the middle of an event';

export const wholeBody = (data: Json): Body => ({ chunks: [{ data }], isStream: false });
export const brokenBody = (fault: string): Body => ({ chunks: [], isStream: false, fault });

export function readBody({ contentType, text }: { contentType: string; text: string }): Body {
  // Some servers send their events as plain text.
  if (contentType.includes('event-stream') || /^(event: ?\S+\r?\n)?data: ?[{[]/.test(text)) return readEvents(text);
  const whole = parseJson(text);
  const lines = whole === undefined ? text.split('\n').filter((line) => line.trim() !== '') : [text];
  if (/ndjson|jsonl|json-seq/.test(contentType) || (lines.length > 1 && isObject(parseJson(lines[0] ?? '')))) {
    return readLines(lines);
  }
  if (whole !== undefined && (typeof whole === 'object' || contentType.includes('json'))) return wholeBody(whole);
  if (text.trim() === '') return brokenBody('the reply is empty');
  if (contentType.includes('json')) return brokenBody('the reply says that it is JSON, but is not, or was cut short');
  if (/^\s*<(!doctype|html|head|body)\b/i.test(text) || (contentType.includes('html') && /^\s*<(?!think)/.test(text))) {
    return brokenBody(
      "the reply is a web page; check that the URL is the agent's API, and that the request is signed in",
    );
  }
  return wholeBody(text);
}

function readLines(lines: string[]): Body {
  const chunks: Chunk[] = [];
  for (const line of lines) {
    const data = parseJson(line.replace('\u001e', ''));
    if (data === undefined) return { chunks, isStream: true, fault: CUT_SHORT };
    chunks.push({ data });
  }
  return { chunks, isStream: true };
}

function readEvents(text: string): Body {
  const body: Body = { chunks: [], isStream: true };
  const parser = createParser({
    onEvent({ event, data }) {
      if (body.fault !== undefined) return;
      const value = /^\s*[{["]/.test(data) ? parseJson(data) : undefined;
      if (event === 'error') body.fault = `the stream reported an error: ${data}`;
      else if (data === '[DONE]') body.saidDone = true;
      else if (value === undefined && /^\s*\[?\{"/.test(data)) body.fault = CUT_SHORT;
      else body.chunks.push({ event, data: value ?? data });
    },
  });
  // Some servers leave out the blank line after the last event.
  parser.feed(`${text}\n\n`);
  if (!/[\r\n]$|\[DONE\]$|^$/.test(text)) body.fault ??= CUT_SHORT;
  if (body.chunks.length === 0) body.fault ??= 'the stream held no events';
  return body;
}
