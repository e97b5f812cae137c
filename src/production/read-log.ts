import { asText } from '../agent/event-list.js';
import { at, firstAt, listAt } from '../agent/pick.js';
import { parseJson } from '../agent/read-body.js';
import { CasewrightError } from '../base/errors.js';
import { isObject, type Json } from '../base/json.js';
import { toSeconds } from '../base/time.js';
import { plural } from '../base/words.js';
import { checkNesting } from '../files/read-document.js';
import { parseLines, readRecords } from '../files/read-records.js';
import { MEGABYTE, readText } from '../files/read-text.js';
import type { FileRecord } from '../files/records.js';
import type { Conversation } from '../formats/conversation.js';
import { callsIn, eventsOf } from '../formats/turns.js';
import { midnightIn } from '../rules/functions/zone-offsets.js';
import { joinParts } from './join-parts.js';
import type { Logged } from './logged.js';
import { eventsOfMessages, isMessage } from './read-messages.js';
import { isOtlp, readSpans } from './read-spans.js';
import { Trace } from './read-trace.js';
import { tracesOf } from './traces-of.js';

const MAX_LOG_BYTES = 200 * MEGABYTE;
const CAPTURE = 'set OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT, or the like option of your library';

/** The records of a log: the lines of JSON Lines, the items of a list, or the one value that the file is. */
export function readLogRecords(file: string): FileRecord[] {
  const text = readText(file, MAX_LOG_BYTES);
  const whole = parseJson(text);
  if (whole !== undefined) {
    checkNesting(whole, file);
    if (!Array.isArray(whole)) return [{ value: whole, place: file }];
    return whole.map((value, index) => ({ value, place: `${file}[${index}]` }));
  }
  // A collector writes JSON Lines under any name.
  const isLines = isObject(parseJson(text.trim().split('\n', 1)[0] ?? ''));
  return isLines ? parseLines(text, file) : readRecords(file);
}

/** The conversations in a log of messages, or in OTLP JSON. */
export function readLog(
  file: string,
  records: FileRecord[],
  timezone: string,
  warn: (message: string) => void,
): Logged[] {
  const parts = partsIn(file, records, timezone, warn);
  const all = joinParts(parts).filter(({ conversation }) => conversation.length > 0);
  if (!all.some(({ conversation }) => conversation.some((event) => event.type === 'customer' && event.text))) {
    const fix = records.some(({ value }) => isOtlp(value))
      ? `its spans have no gen_ai.input.messages; ${CAPTURE}`
      : 'write one a line, as {"messages": [{"role": "user", "content": "..."}, ...]}';
    throw new CasewrightError('file_invalid', `${file}: no conversation with a customer; ${fix}`);
  }
  // A log that has no call anywhere may simply leave them out.
  const showsCalls = all.some(({ conversation }) => conversation.some(({ type }) => type === 'tool_call'));
  const seen = new Map<string, number>();
  return all.map((one) => {
    const count = (seen.get(one.id) ?? 0) + 1;
    seen.set(one.id, count);
    const conversation = finished(one.conversation, showsCalls || one.hasTools === true);
    // A call with no name is not read, and it may have been a forbidden one.
    const answered = callsIn(conversation).filter(({ resultIndex }) => resultIndex !== undefined);
    const hasLostCall = eventsOf(conversation, 'tool_result').length > answered.length;
    const doubt = one.doubt ?? (hasLostCall ? "the log has a tool's result, but not its call" : undefined);
    return { ...one, doubt, id: count === 1 ? one.id : `${one.id}-${count}`, conversation };
  });
}

function partsIn(file: string, records: FileRecord[], timezone: string, warn: (message: string) => void): Logged[] {
  if (records.length > 0 && records.every(({ value }) => isMessage(value))) {
    return [partOf({ value: records.map(({ value }) => value), place: file }, 0, timezone)];
  }
  const traces = tracesOf(readSpans(records))
    .filter((spans) => spans.some(({ attributes }) => Object.keys(attributes).some((key) => key.startsWith('gen_ai.'))))
    .map((spans) => new Trace(spans).read());
  const read = traces.filter((one) => one !== undefined);
  const blank = traces.length - read.length;
  if (read.length > 0 && blank > 0) warn(`${file}: left out ${plural(blank, 'trace')} with no messages; ${CAPTURE}.`);
  return [
    ...read,
    ...records.filter(({ value }) => !isOtlp(value)).map((record, index) => partOf(record, index, timezone)),
  ];
}

function partOf({ value, place }: FileRecord, index: number, timezone: string): Logged {
  const request = firstAt(value, 'request', 'body') ?? value;
  const sent = Array.isArray(value) ? value : firstAt(request, 'messages', 'input');
  const response = at(value, 'response') ?? value;
  const replies = [at(response, 'choices.0.message') ?? listAt(response, 'output')].flat();
  if (Array.isArray(at(value, 'response.content'))) replies.push(response);
  const error = request === value ? undefined : firstAt(value, 'response.error.message', 'response.error', 'error');
  const failure: Conversation = error && replies.length === 0 ? [{ type: 'error', message: asText(error) }] : [];
  const isCall = replies.length > 0 || failure.length > 0;
  const messages = typeof sent === 'string' && isCall ? [{ role: 'user', content: sent }] : sent;
  if (!Array.isArray(messages) || !messages.every(isMessage)) {
    const fix = 'give "messages", each with a "role", or OTLP JSON with "resourceSpans"';
    throw new CasewrightError('file_invalid', `${place}: not a conversation; ${fix}`);
  }
  const stated = (...keys: string[]): Json | undefined =>
    keys.map((key) => firstAt(value, key, `metadata.${key}`, `request.metadata.${key}`)).find(isNoChat);
  const isNoChat = (found: Json | undefined): boolean => found !== undefined && found !== sent;
  const session = stated('conversation_id', 'session_id', 'thread_id');
  const isPart = isCall || session !== undefined;
  return {
    id: String(session ?? stated('id') ?? `conversation-${index + 1}`),
    place,
    conversation: [...eventsOfMessages([...messages, ...replies]), ...failure],
    input: objectOf(stated('input'), 'input', place),
    facts: objectOf(stated('facts'), 'facts', place),
    time: timeOf(stated('time', 'timestamp', 'created', 'created_at') ?? at(response, 'created'), timezone),
    isPart,
    hasSession: session !== undefined,
    hasTools: listAt(request, 'tools').length > 0,
  };
}

/** OpenAI's `metadata` holds only text. */
function objectOf(value: Json | undefined, key: string, place: string): Json | undefined {
  const parsed = typeof value === 'string' ? parseJson(value) : value;
  if (value === undefined || isObject(parsed)) return parsed;
  throw new CasewrightError('file_invalid', `${place}: "${key}" must be a JSON object`);
}

function timeOf(value: Json | undefined, timezone: string): number | undefined {
  if (typeof value === 'string') {
    const seconds = toSeconds(value);
    if (!seconds) return undefined;
    return value.includes(':') ? seconds : midnightIn(timezone, value);
  }
  if (typeof value !== 'number') return undefined;
  // As seconds, anything above this would be thousands of years away.
  return [value, value / 1000].find((seconds) => seconds > 0 && seconds < 1e11);
}

/** People write several messages in a row, and have the last word, neither of which is a fault of the agent's. */
function finished(events: Conversation, showsCalls: boolean): Conversation {
  const conversation: Conversation = [];
  for (const event of events) {
    const last = conversation.at(-1);
    if (event.type === 'customer' && last?.type === 'customer') {
      conversation.splice(-1, 1, { ...event, text: `${last.text}\n${event.text}` });
    } else conversation.push(event.type === 'agent' ? { ...event, shows_calls: showsCalls } : { ...event });
  }
  const last = conversation.at(-1);
  if (last?.type === 'customer' && conversation.find(({ type }) => type === 'customer') !== last) last.closing = true;
  return conversation;
}
