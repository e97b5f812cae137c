import { randomUUID } from 'node:crypto';
import jsonPatch, { type Operation } from 'fast-json-patch';
import type { Json, JsonObject } from '../../base/json.js';
import { eventsOf } from '../../formats/turns.js';
import { asText, EventList } from '../event-list.js';
import { at, firstAt, listAt, objectAt, textAt, without } from '../pick.js';
import { addMessage, sinceCustomer, textOf } from '../read-message.js';
import { chatMessagesOf, type Protocol } from './protocol.js';

const OWN_TYPES = /^(RUN_(STARTED|FINISHED|ERROR)|TEXT_MESSAGE_[A-Z]+|TOOL_CALL_(START|CHUNK))$/;

const isOfType =
  (type: string) =>
  (data: Json): boolean =>
    at(data, 'type') === type;

/** AG-UI. Each run of a thread gets the whole chat, and the state that the last run left. */
export const agUi: Protocol<'ag-ui'> = {
  name: 'ag-ui',
  title: 'AG-UI',
  recognises: ({ chunks }) => chunks.some(({ data }) => OWN_TYPES.test(textAt(data, 'type'))),

  read({ chunks }, { request }) {
    const values = chunks.map(({ data }) => data);
    const last = (type: string): Json | undefined => values.findLast(isOfType(type));
    const list = new EventList();
    addStreamed(list, values);
    const said = new Set(list.events.map((event) => 'text' in event && event.text));
    const words = textOf(
      at(
        listAt(request, 'messages').findLast((one) => at(one, 'role') === 'user'),
        'content',
      ),
    );
    const snapshot = sinceCustomer(listAt(last('MESSAGES_SNAPSHOT'), 'messages'), words);
    const texts = snapshot.flatMap((one) => (at(one, 'role') === 'assistant' && textOf(at(one, 'content'))) || []);
    // A snapshot takes the place of all that was streamed before it.
    const isLastWord = at(
      values.findLast((data) => /^(TEXT_MESSAGE_|MESSAGES_)/.test(textAt(data, 'type'))),
      'messages',
    );
    if (isLastWord && texts.length > 0) list.takeBack((text) => !texts.includes(text));
    for (const message of snapshot) {
      const isStreamed = at(message, 'role') !== 'tool' && said.has(textOf(at(message, 'content')));
      addMessage(list, isStreamed ? without(message, ['content']) : message);
    }
    // One stream may hold several runs.
    const end = values.slice(values.lastIndexOf(last('RUN_STARTED') ?? null) + 1).findLast(isOfType('RUN_FINISHED'));
    const interrupts = listAt(end, 'outcome.interrupts');
    for (const interrupt of interrupts) {
      if (at(interrupt, 'toolCallId')) list.hold(at(interrupt, 'toolCallId'));
      addMessage(list, textAt(interrupt, 'message'));
    }

    const state = stateAfter(values, at(request, 'state') ?? {});
    const custom = values
      .filter(isOfType('CUSTOM'))
      .map((data) => ({ [textAt(data, 'name')]: at(data, 'value') ?? null }));
    const isShared = last('STATE_SNAPSHOT') ?? last('STATE_DELTA');
    const cancelled = at(end, 'outcome.type') === 'cancelled' ? 'the run was cancelled' : undefined;
    return {
      events: list.events,
      data: [...custom, isShared ? (state ?? null) : null, at(end, 'result') ?? null],
      showsCalls: true,
      error:
        last('RUN_ERROR') ?? cancelled ?? (state === undefined ? 'a STATE_DELTA does not fit the state' : undefined),
      isUnfinished: end === undefined,
      kept: { state: state ?? {}, interrupts },
    };
  },

  isRequest: (payload) => at(payload, 'messages.0.id') !== undefined && payload.threadId !== undefined,
  keys: [
    'threadId',
    'runId',
    'parentRunId',
    'protocolVersion',
    'messages',
    'state',
    'tools',
    'context',
    'forwardedProps',
  ],
  headers: { accept: 'text/event-stream' },

  /** Frameworks give `context` to the model, and `forwardedProps` to the code, so both get the other fields. */
  request: ({ message, given, others, sessionId }) => ({
    messages: [{ id: randomUUID(), role: 'user', content: message }],
    state: {},
    tools: [],
    ...given,
    threadId: sessionId,
    runId: randomUUID(),
    context: [
      ...listAt(given, 'context'),
      ...Object.entries(others).map(([description, value]) => ({ description, value: asText(value) })),
    ],
    forwardedProps: { ...others, ...objectAt(given, 'forwardedProps') },
  }),

  follow(request, { request: sent, events, kept }, agrees) {
    const said = listAt(request, 'messages').at(-1) ?? null;
    const held = new Set<Json | undefined>(listAt(kept, 'interrupts').flatMap((one) => at(one, 'toolCallId') ?? []));
    // A call that is held gets its result from the run that resumes it.
    const own = new Set(eventsOf(events, 'tool_call').map(({ id }) => id));
    const late = eventsOf(events, 'tool_result')
      .filter(({ id }) => id !== undefined && !own.has(id))
      .map(({ id = '', error, result }) => ({
        role: 'tool',
        tool_call_id: id,
        content: error ?? asText(result ?? ''),
      }));
    const answer = chatMessagesOf(events).filter((message) => !held.has(message.tool_call_id));
    const added = [...late, ...answer, said].map((message): JsonObject => {
      const [toolCalls, toolCallId] = [at(message, 'tool_calls'), at(message, 'tool_call_id')];
      const own = without(message, ['tool_calls', 'tool_call_id']);
      return { ...own, id: randomUUID(), ...(toolCalls && { toolCalls }), ...(toolCallId && { toolCallId }) };
    });
    const resume = listAt(kept, 'interrupts').map((interrupt) => ({
      interruptId: textAt(interrupt, 'id'),
      status: 'resolved',
      payload: asksApproval(interrupt) ? { approved: agrees } : textOf(at(said, 'content')),
    }));
    return {
      ...request,
      runId: randomUUID(),
      state: kept.state ?? {},
      messages: [...listAt(sent, 'messages'), ...added],
      ...(resume.length > 0 && { resume }),
    };
  },
};

function asksApproval(interrupt: Json): boolean {
  const schema = at(interrupt, 'responseSchema');
  return schema === undefined
    ? at(interrupt, 'reason') === 'tool_call'
    : at(schema, 'properties.approved') !== undefined;
}

function addStreamed(list: EventList, values: Json[]): void {
  // A chunk may leave out the id of what it continues.
  let [messageId, callId]: (Json | undefined)[] = [];
  const roles = new Map<Json | undefined, Json | undefined>();
  for (const data of values) {
    const [type, delta] = [textAt(data, 'type'), at(data, 'delta')];
    if (type.startsWith('TEXT_MESSAGE_')) {
      messageId = at(data, 'messageId') ?? messageId;
      list.turnTo(messageId);
      roles.set(messageId, at(data, 'role') ?? roles.get(messageId));
      if ((roles.get(messageId) ?? 'assistant') === 'assistant') list.text(delta);
    } else if (/^(REASONING|THINKING)_/.test(type)) {
      list.reasoning(delta);
    } else if (type === 'TOOL_CALL_RESULT') {
      list.result(at(data, 'toolCallId'), textOf(at(data, 'content')));
    } else if (type.startsWith('TOOL_CALL_')) {
      callId = firstAt(data, 'toolCallId') ?? callId;
      list.call(callId, at(data, 'toolCallName'));
      list.moreArguments(callId, delta);
    }
  }
  list.endText();
}

/** Undefined where a change can't be applied. */
function stateAfter(values: Json[], first: Json): Json | undefined {
  let state: Json | undefined = structuredClone(first);
  for (const data of values) {
    if (at(data, 'type') === 'STATE_SNAPSHOT') state = structuredClone(at(data, 'snapshot') ?? {});
    if (at(data, 'type') !== 'STATE_DELTA') continue;
    try {
      state = jsonPatch.applyPatch(state, listAt(data, 'delta') as unknown as Operation[]).newDocument;
    } catch {
      state = undefined;
    }
  }
  return state;
}
