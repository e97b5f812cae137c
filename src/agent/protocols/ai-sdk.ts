import { randomUUID } from 'node:crypto';
import type { Json, JsonObject } from '../../base/json.js';
import { EventList } from '../event-list.js';
import { at, firstAt, listAt, textAt, without } from '../pick.js';
import { type Protocol, roundsOf } from './protocol.js';

const OWN_TYPES = /^((text|reasoning)-(start|delta)|tool-(input|output)-\w+|(start|finish)-step)$/;
/** A stream that opens as the SDK's do is closed as they are. Other agents only borrow a name or two. */
const OPENINGS = /^(start|start-step|text-start|reasoning-start|tool-input-start)$/;

/** The UI message stream of Vercel's AI SDK, as `useChat` speaks it. Each request has the whole chat. */
export const aiSdk: Protocol<'ai-sdk'> = {
  name: 'ai-sdk',
  title: 'AI SDK chat (useChat)',
  recognises: ({ chunks, isStream }) => isStream && chunks.some(({ data }) => OWN_TYPES.test(textAt(data, 'type'))),

  read({ chunks, saidDone }) {
    const list = new EventList();
    const [structured, sources]: [Json[], Json[]] = [[], []];
    const types = chunks.map(({ data }) => textAt(data, 'type'));
    let error: Json | undefined;
    for (const { data } of chunks) {
      const [type, id] = [textAt(data, 'type'), at(data, 'toolCallId')];
      const piece = textAt(data, 'delta', 'text', 'textDelta');
      if (type === 'text-delta') list.text(piece);
      else if (type === 'text-end') list.endText();
      else if (type === 'reasoning-delta') list.reasoning(piece);
      else if (type === 'tool-input-delta') list.moreArguments(id, at(data, 'inputTextDelta'));
      else if (/^tool-(input-|call$)/.test(type)) list.call(id, at(data, 'toolName'), firstAt(data, 'input', 'args'));
      else if (/^tool-(output-available|result)$/.test(type)) list.result(id, firstAt(data, 'output', 'result'));
      else if (type.startsWith('source-')) sources.push(without(data, ['type']));
      else if (type.startsWith('data-')) structured.push({ [type.slice(5)]: at(data, 'data') ?? null });
      else if (type === 'error') error ??= firstAt(data, 'errorText', 'error') ?? data;
      else if (type === 'abort') error ??= 'the stream was aborted';
      else structured.push(at(data, 'messageMetadata') ?? without(data, ['type', 'id']));
      if (/^tool-\w+-(error|denied)$/.test(type)) list.result(id, at(data, 'errorText'), { isError: true });
      if (at(data, 'finishReason') === 'error') error ??= 'finishReason is error';
    }
    return {
      events: list.events,
      data: structured,
      sources,
      showsCalls: true,
      error,
      isUnfinished: !saidDone && !types.includes('finish') && types.some((type) => OPENINGS.test(type)),
    };
  },

  isRequest: (payload) => Array.isArray(at(payload, 'messages.0.parts')),
  keys: ['id', 'messages', 'trigger', 'messageId'],

  /** The payload's other fields go beside the messages, where `useChat` puts its `body`. */
  request: ({ message, given, others, model, sessionId }) => ({
    ...others,
    ...(model !== undefined && { model }),
    trigger: 'submit-message',
    messages: [{ id: randomUUID(), role: 'user', parts: [{ type: 'text', text: message }] }],
    ...given,
    id: sessionId,
  }),

  follow(request, last) {
    const parts = roundsOf(last.events).flatMap(({ text, calls }): JsonObject[] => [
      { type: 'step-start' },
      ...(text === '' ? [] : [{ type: 'text', text }]),
      ...calls.map(({ id, name, arguments: input, result, isError }): JsonObject => {
        const event = last.events.find((one) => one.type === 'tool_result' && one.id === id);
        const output = (event?.type === 'tool_result' ? event.result : undefined) ?? result;
        const call = { type: `tool-${name}`, toolCallId: id, input };
        return isError
          ? { ...call, state: 'output-error', errorText: result }
          : { ...call, state: 'output-available', output };
      }),
    ]);
    const answer = { id: randomUUID(), role: 'assistant', parts };
    const said = { ...without(listAt(request, 'messages').at(-1), []), id: randomUUID() };
    return { ...request, messages: [...listAt(last.request, 'messages'), answer, said] };
  },
};
