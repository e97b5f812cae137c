import { at, listAt, objectAt, textAt } from '../agent/pick.js';
import { parseJson } from '../agent/read-body.js';
import { isObject, type Json, type JsonObject } from '../base/json.js';
import type { FileRecord } from '../files/records.js';

/** A span of OpenTelemetry, with its attributes as plain JSON. */
export interface Span {
  traceId: string;
  id: string;
  parentId: string;
  place: string;
  /** In seconds. */
  start: number;
  end: number;
  attributes: JsonObject;
  error?: string;
}

export const INPUT_MESSAGES = 'gen_ai.input.messages';
export const OUTPUT_MESSAGES = 'gen_ai.output.messages';

export function isOtlp(value: Json): boolean {
  return isObject(value) && (value.resourceSpans ?? value.resourceLogs) !== undefined;
}

/** The spans of OTLP JSON, by their start. Messages that were sent as log events are put back on their spans. */
export function readSpans(records: FileRecord[]): Span[] {
  const spans = new Map<string, Span>();
  const keyOf = (item: Json): string => `${textAt(item, 'traceId')} ${textAt(item, 'spanId')}`;
  const itemsOf = (...[resources = '', scopes = '', items = '']: string[]): [Json, string][] =>
    records.flatMap(({ value, place }) =>
      listAt(value, resources)
        .flatMap((resource) => listAt(resource, scopes))
        .flatMap((scope) => listAt(scope, items))
        .map((item): [Json, string] => [item, place]),
    );
  for (const [item, place] of itemsOf('resourceSpans', 'scopeSpans', 'spans')) {
    const span = spanOf(item, place);
    for (const event of listAt(item, 'events')) addEvent(span, event);
    spans.set(keyOf(item), span);
  }
  for (const [item, place] of itemsOf('resourceLogs', 'scopeLogs', 'logRecords')) {
    if (!nameOfEvent(item).startsWith('gen_ai.')) continue;
    const span = spans.get(keyOf(item)) ?? { ...spanOf(item, place), attributes: {} };
    addEvent(span, item);
    spans.set(keyOf(item), span);
  }
  return [...spans.values()].sort((a, b) => a.start - b.start);
}

/** An attribute that holds JSON, which most libraries write as text. Undefined if it was cut short. */
export function jsonAttribute({ attributes }: Span, name: string): Json | undefined {
  const value = attributes[name];
  return typeof value === 'string' ? parseJson(value) : value;
}

function spanOf(item: Json, place: string): Span {
  const timeOf = (key: string): number => Number(at(item, key) ?? at(item, 'observedTimeUnixNano') ?? 0) / 1e9;
  const hasFailed = [2, 'STATUS_CODE_ERROR'].some((code) => code === at(item, 'status.code'));
  return {
    traceId: textAt(item, 'traceId'),
    id: textAt(item, 'spanId'),
    parentId: textAt(item, 'parentSpanId'),
    place,
    start: timeOf('startTimeUnixNano'),
    end: timeOf('endTimeUnixNano'),
    attributes: membersOf(listAt(item, 'attributes')),
    error: hasFailed ? textAt(item, 'status.message') || 'the span has the status "error"' : undefined,
  };
}

function nameOfEvent(event: Json): string {
  return textAt(event, 'eventName', 'name') || String(membersOf(listAt(event, 'attributes'))['event.name'] ?? '');
}

/** Up to version 1.36 of the conventions, each message was an event of its own. */
function addEvent({ attributes }: Span, event: Json): void {
  const name = nameOfEvent(event);
  if (name === 'gen_ai.client.inference.operation.details') {
    Object.assign(attributes, membersOf(listAt(event, 'attributes')));
    return;
  }
  const body = plainValue(at(event, 'body'));
  const add = (key: string, message: Json): void => {
    attributes[key] = [...(Array.isArray(attributes[key]) ? attributes[key] : []), message];
  };
  const role = /^gen_ai\.(user|assistant|tool)\.message$/.exec(name)?.[1];
  if (role && isObject(body)) add(INPUT_MESSAGES, { ...body, role, tool_call_id: body.id ?? null });
  if (name === 'gen_ai.choice' && isObject(body))
    add(OUTPUT_MESSAGES, { ...objectAt(body, 'message'), role: 'assistant' });
}

function membersOf(pairs: Json[]): JsonObject {
  return Object.fromEntries(pairs.map((pair) => [textAt(pair, 'key'), plainValue(at(pair, 'value'))]));
}

function plainValue(value: Json | undefined): Json {
  if (!isObject(value)) return null;
  if (value.arrayValue) return listAt(value, 'arrayValue.values').map(plainValue);
  if (value.kvlistValue) return membersOf(listAt(value, 'kvlistValue.values'));
  // A 64-bit integer is written as text.
  if (value.intValue !== undefined) return Number(value.intValue);
  return value.stringValue ?? value.boolValue ?? value.doubleValue ?? null;
}
