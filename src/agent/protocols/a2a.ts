import { randomUUID } from 'node:crypto';
import { canonical, isObject, type Json, type JsonObject } from '../../base/json.js';
import { withValue } from '../../base/sketch.js';
import { EventList } from '../event-list.js';
import { at, firstAt, hasKeys, listAt, objectAt, textAt, without } from '../pick.js';
import { addCall, roleOf, sinceCustomer, textOf } from '../read-message.js';
import type { Protocol } from './protocol.js';

/** "Method not found" and "version not supported": nothing was done. */
const WRONG_VERSION = [-32601, -32009];
const METHODS: Record<string, string> = { 'message/send': 'SendMessage', 'message/stream': 'SendStreamingMessage' };

/** The task, message or update in a chunk. Version 0.3 gives it a `kind`, and 1.0 wraps it in a member. */
function contentOf(data: Json): Json {
  const result = at(data, 'result') ?? data;
  return firstAt(result, 'task', 'statusUpdate', 'artifactUpdate', 'message') ?? result;
}

const stateOf = (content: Json): string =>
  textAt(content, 'status.state').toLowerCase().replace('task_state_', '').replace('_', '-');

const isMessage = (content: Json): boolean =>
  Array.isArray(at(content, 'parts')) && (at(content, 'messageId') !== undefined || at(content, 'kind') === 'message');

/** A2A 0.3 and 1.0. A later turn names the context, and the task too if that waits for input. */
export const a2a: Protocol<'a2a'> = {
  name: 'a2a',
  title: 'A2A',
  recognises: ({ chunks }) =>
    chunks.some(({ data }) => {
      const content = contentOf(data);
      const isOfTask = at(data, 'jsonrpc') !== undefined || at(content, 'contextId') !== undefined;
      return isMessage(content) || (isOfTask && (stateOf(content) !== '' || isObject(at(content, 'artifact'))));
    }),

  read({ chunks }, { last }) {
    const contents = chunks.map(({ data }) => contentOf(data));
    const end = contents.findLast((content) => stateOf(content) !== '' || isMessage(content)) ?? null;
    const state = isMessage(end) ? 'completed' : stateOf(end);
    const closing = isMessage(end) ? end : at(end, 'status.message');
    const isSame = (one: Json, other: Json | undefined): boolean => canonical(one) === canonical(other ?? null);

    // A task that goes on still holds what it gave on earlier turns.
    const { artifacts, replaced } = artifactsIn(contents);
    const taskId = contents.map((content) => textAt(content, 'taskId', 'id')).findLast(Boolean) ?? '';
    const old = last?.kept.taskId === taskId ? listAt(last.kept, 'artifacts') : [];
    const shown = artifacts.filter((artifact) => !old.some((other) => isSame(artifact, other)));
    // What is said while the task is working is progress, unless nothing follows it.
    const told = [
      ...sinceCustomer(listAt(contents.at(-1), 'history')),
      ...contents.flatMap((content) =>
        content === end || at(content, 'history') ? [] : (at(content, 'status.message') ?? []),
      ),
    ].filter((message) => roleOf(message) === 'agent' && !isSame(message, closing));
    const progress = withPiecesJoined(told);
    if (closing && roleOf(closing) === 'agent') shown.push(closing);
    if (!shown.some((one) => wordsOf(one) !== '')) shown.unshift(...progress.splice(-1));

    const list = new EventList();
    for (const message of progress) addParts(list, message, false);
    for (const text of replaced) list.progress(text);
    const texts = shown.map((one) => wordsOf(one));
    const data = shown.flatMap((one, index) => addParts(list, one, texts.indexOf(texts[index] ?? '') === index));
    const { events } = list;
    const hasFailed = ['failed', 'canceled', 'cancelled', 'auth-required'].includes(state);
    const failure = hasFailed ? `the task is ${state}: ${textOf(at(closing, 'parts'))}` : undefined;
    return {
      events,
      data,
      // The protocol keeps an agent's tools to itself, though some agents tell of them in data parts.
      showsCalls: events.some(({ type }) => type === 'tool_call') || data.some((one) => callsIn(one) !== undefined),
      error: chunks.map(({ data: one }) => at(one, 'error')).find(Boolean) ?? failure,
      isUnfinished: !['completed', 'input-required', 'rejected'].includes(state),
      kept: {
        contextId: contents.map((content) => textAt(content, 'contextId')).findLast(Boolean) ?? '',
        taskId: state === 'input-required' ? taskId : '',
        artifacts,
      },
    };
  },

  isRequest: (payload) => Array.isArray(firstAt(payload, 'params.message.parts', 'message.parts')),
  keys: ['jsonrpc', 'id', 'method', 'params', 'message', 'configuration', 'metadata'],

  /** The payload's other fields go in a data part. */
  request({ message, given, others }) {
    const params = given.params ? objectAt(given, 'params') : without(given, ['jsonrpc', 'id', 'method']);
    const own = { kind: 'message', role: 'user', parts: [{ kind: 'text', text: message }] };
    const said = params.message ? objectAt(params, 'message') : own;
    const isOlder = said.role !== 'ROLE_USER';
    const data = hasKeys(others) ? [{ ...(isOlder && { kind: 'data' }), data: others }] : [];
    return {
      jsonrpc: '2.0',
      id: randomUUID(),
      method: given.method ?? (isOlder ? 'message/send' : 'SendMessage'),
      params: { ...params, message: { ...said, messageId: randomUUID(), parts: [...listAt(said, 'parts'), ...data] } },
    };
  },

  follow(request, { request: sent, kept }) {
    const path = request.params ? ['params', 'message'] : ['message'];
    const ids = Object.entries(without(kept, ['artifacts'])).filter(([, id]) => id !== '');
    const said = without(objectAt(request, path.join('.')), ['taskId']);
    const next = withValue(request, path, { ...said, messageId: randomUUID(), ...Object.fromEntries(ids) });
    return sent.method === request.method ? (next as JsonObject) : inVersion1(next as JsonObject);
  },

  /** A request with no version is one of 0.3, which most servers of 1.0 take too. */
  async open(request, server) {
    const newer = { 'a2a-version': '1.0' };
    if (firstAt(request, 'params.message.role', 'message.role') === 'ROLE_USER') return server.send(request, newer);
    const answer = await server.send(request);
    const isRefused = WRONG_VERSION.includes(Number(at(answer.body.chunks[0]?.data, 'error.code')));
    return isRefused ? server.send(inVersion1(request), newer) : answer;
  },
};

function inVersion1(request: JsonObject): JsonObject {
  const said = objectAt(request, 'params.message');
  const parts = listAt(said, 'parts').map((part) => without(part, ['kind']));
  const message = { ...without(said, ['kind']), role: 'ROLE_USER', parts };
  const method = METHODS[textAt(request, 'method')] ?? 'SendMessage';
  return { ...request, method, params: { ...objectAt(request, 'params'), message } };
}

/** Some agents stream their words as messages of progress. Only such a piece starts or ends with a space in mid-sentence. */
function withPiecesJoined(messages: Json[]): Json[] {
  const spaced = messages.filter((message) => /^ | $/.test(wordsOf(message)));
  const isPieces = messages.length > 2 && spaced.some((message) => !/[.…!] $/.test(wordsOf(message)));
  if (!isPieces) return messages;
  const joined: Json[] = [];
  for (const message of messages) {
    const last = joined.at(-1) ?? null;
    if (isWords(last) && isWords(message))
      joined[joined.length - 1] = { parts: [{ text: wordsOf(last) + wordsOf(message) }] };
    else joined.push(message);
  }
  return joined;
}

/** Each artifact as it ends up, and the words that one had before it was replaced. */
function artifactsIn(contents: Json[]): { artifacts: Json[]; replaced: string[] } {
  const artifacts = new Map<Json, Json[]>();
  const replaced: string[] = [];
  for (const content of contents) {
    for (const artifact of [...listAt(content, 'artifacts'), at(content, 'artifact') ?? null].filter(isObject)) {
      const id = artifact.artifactId ?? artifacts.size;
      const parts = (at(content, 'append') === true && artifacts.get(id)) || [];
      for (const part of listAt(artifact, 'parts')) parts.push(part);
      const before = parts === artifacts.get(id) ? '' : textOf(artifacts.get(id)?.filter((part) => !isThought(part)));
      if (before && !textOf(parts).includes(before)) replaced.push(before);
      artifacts.set(id, parts);
    }
  }
  return { artifacts: [...artifacts].map(([artifactId, parts]) => ({ artifactId, parts })), replaced };
}

const isThought = (part: Json): boolean => Boolean(at(part, 'metadata.adk_thought'));
const wordsOf = (holder: Json): string => textOf(at(holder, 'parts'));
const isWords = (message: Json): boolean =>
  wordsOf(message) !== '' &&
  listAt(message, 'parts').every((part) => at(part, 'data') === undefined && !isThought(part));
const callsIn = (data: Json): Json | undefined => firstAt(data, 'tool_calls', 'toolCalls');

/** Gives the data parts that are no calls or results, as Google's kit marks those. */
function addParts(list: EventList, holder: Json, isReply: boolean): Json[] {
  const structured: Json[] = [];
  for (const part of listAt(holder, 'parts')) {
    const [data, mark] = [at(part, 'data'), at(part, 'metadata.adk_type')];
    if (data === undefined && isThought(part)) list.reasoning(textOf(part));
    else if (data === undefined && isReply) list.text(textOf(part));
    else if (data === undefined) list.progress(textOf(part));
    else if (mark === 'function_call') addCall(list, data);
    else if (mark === 'function_response')
      list.result(at(data, 'id'), at(data, 'response'), { name: at(data, 'name') });
    else structured.push(data);
  }
  for (const call of structured.flatMap((data) => callsIn(data) ?? [])) addCall(list, call);
  list.endText();
  return structured;
}
