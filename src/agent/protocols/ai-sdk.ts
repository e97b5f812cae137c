import { randomUUID } from 'node:crypto';
import type { Json, JsonObject } from '../../base/json.js';
import type { ReplyEvent } from '../../formats/conversation.js';
import { eventsOf } from '../../formats/turns.js';
import { EventList } from '../event-list.js';
import { at, firstAt, listAt, textAt, without } from '../pick.js';
import { NO_RESULT, type Protocol, roundsOf } from './protocol.js';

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
    const [structured, sources, approvals]: [Json[], Json[], Json[]] = [[], [], []];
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
      else if (at(data, 'preliminary') === true) list.unfinished(id);
      else if (/^tool-(output-available|result)$/.test(type)) list.result(id, firstAt(data, 'output', 'result'));
      else if (type === 'tool-approval-request') approvals.push(data);
      else if (type.startsWith('source-')) sources.push(without(data, ['type']));
      else if (type.startsWith('data-')) structured.push({ [type.slice(5)]: at(data, 'data') ?? null });
      else if (type === 'error') error ??= firstAt(data, 'errorText', 'error') ?? data;
      else if (type === 'abort') error ??= 'the stream was aborted';
      else structured.push(at(data, 'messageMetadata') ?? without(data, ['type', 'id']));
      if (/^tool-\w+-(error|denied)$/.test(type)) list.result(id, at(data, 'errorText'), { isError: true });
      if (at(data, 'finishReason') === 'error') error ??= 'finishReason is error';
    }
    for (const approval of approvals) list.hold(at(approval, 'toolCallId'));
    return {
      events: list.events,
      data: structured,
      sources,
      showsCalls: true,
      error,
      isUnfinished: !saidDone && !types.includes('finish') && types.some((type) => OPENINGS.test(type)),
      stopReason: chunks.map(({ data }) => at(data, 'finishReason')).findLast(Boolean),
      kept: { approvals },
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

  /** As in `useChat`, an approval is sent with no message after it. */
  follow(request, { request: sent, events, kept }, agrees) {
    const approvals = listAt(kept, 'approvals');
    const parts = roundsOf(events).flatMap(({ text, calls }): JsonObject[] => [
      { type: 'step-start' },
      ...(text === '' ? [] : [{ type: 'text', text }]),
      ...calls.map(({ id, name, arguments: input }): JsonObject => {
        const approval = approvals.find((one) => at(one, 'toolCallId') === id);
        const state = approval ? answerTo(approval, agrees) : outputOf(id, events);
        return { type: `tool-${name}`, toolCallId: id, input, ...state };
      }),
    ]);
    const earlier = listAt(sent, 'messages').map((message) => withOutputs(message, events));
    const answer = { id: randomUUID(), role: 'assistant', parts };
    const said = { ...without(listAt(request, 'messages').at(-1), []), id: randomUUID() };
    return { ...request, messages: [...earlier, answer, ...(agrees && approvals.length > 0 ? [] : [said])] };
  },
};

function answerTo(request: Json, approved: boolean): JsonObject {
  const echoed = without(request, ['type', 'approvalId', 'toolCallId', 'approvalDescriptor']);
  const approval = { ...echoed, id: textAt(request, 'approvalId'), approved };
  return { state: approved ? 'approval-responded' : 'output-denied', approval };
}

function outputOf(id: Json | undefined, events: ReplyEvent[]): JsonObject {
  const { error, result } = eventsOf(events, 'tool_result').find((one) => one.id === id) ?? { result: NO_RESULT };
  return error === undefined
    ? { state: 'output-available', output: result ?? '' }
    : { state: 'output-error', errorText: error };
}

/** A call that was approved gets its output in the next reply. */
function withOutputs(message: Json, events: ReplyEvent[]): Json {
  const isApproved = (part: Json): boolean => at(part, 'state') === 'approval-responded';
  const parts = listAt(message, 'parts');
  const settled = (part: Json): Json => ({ ...without(part, []), ...outputOf(at(part, 'toolCallId'), events) });
  return parts.some(isApproved)
    ? { ...without(message, []), parts: parts.map((part) => (isApproved(part) ? settled(part) : part)) }
    : message;
}
