import type { Conversation, ConversationEvent } from './conversation.js';
import { KEPT_TEXT_LENGTH, type Result, type ToolCall, type Turn } from './result.js';

type EventOfType<Type> = Extract<ConversationEvent, { type: Type }>;

/** The events of one type, each with its index in the conversation. */
export function eventsOf<Type extends ConversationEvent['type']>(
  conversation: Conversation,
  type: Type,
): (EventOfType<Type> & { index: number })[] {
  return conversation.flatMap((event, index) =>
    event.type === type ? [{ ...(event as EventOfType<Type>), index }] : [],
  );
}

/** A call, with what came back. */
export interface MadeCall extends ToolCall {
  /** Of its event. */
  index: number;
  /** Of its result's event. */
  resultIndex?: number;
  id?: string;
  error?: string;
}

/** A result goes to the call with its id, or else to the latest open call, of the same name if it gives one. */
export function callsIn(conversation: Conversation): MadeCall[] {
  const calls: MadeCall[] = [];
  const open: MadeCall[] = [];
  for (const [index, event] of conversation.entries()) {
    if (event.type === 'tool_call') {
      const call = { index, id: event.id, name: event.name, arguments: event.arguments };
      calls.push(call);
      open.push(call);
    }
    if (event.type !== 'tool_result') continue;
    const call =
      open.findLast(({ id }) => id !== undefined && id === event.id) ??
      open.findLast(({ id, name }) => (id === undefined || event.id === undefined) && name === (event.name ?? name));
    if (!call) continue;
    open.splice(open.indexOf(call), 1);
    Object.assign(call, { resultIndex: index, result: event.result, error: event.error });
  }
  return calls;
}

/** Whether finding no call means that none was made. */
export function showsCalls(conversation: Conversation): boolean {
  return conversation.some((event) => event.type === 'tool_call' || (event.type === 'agent' && event.shows_calls));
}

/** Whether some reply is there only in part. */
export function hasCutReply(conversation: Conversation): boolean {
  return eventsOf(conversation, 'agent').some(({ cut }) => cut);
}

/** Whether the last reply has a call that waits for the customer's approval. */
export function awaitsApproval(conversation: Conversation): boolean {
  return eventsOf(splitTurns(conversation).at(-1) ?? [], 'tool_call').some(({ held }) => held);
}

/** The conversation in parts, each of which begins with what the customer said. */
export function splitTurns(conversation: Conversation): Conversation[] {
  const parts: Conversation[] = [];
  for (const event of conversation) {
    if (event.type === 'customer' || parts.length === 0) parts.push([]);
    parts.at(-1)?.push(event);
  }
  return parts;
}

/** The turns that the agent answered. */
export function turnsOf(conversation: Conversation): Turn[] {
  const calls = callsIn(conversation);
  const isAnswered = (events: Conversation): boolean =>
    events.some(({ type }) => type === 'agent' || type === 'tool_call');
  return splitTurns(conversation)
    .filter(isAnswered)
    .map((events) => {
      const [customer] = eventsOf(events, 'customer');
      const said = eventsOf(events, 'agent');
      const own = calls.splice(0, eventsOf(events, 'tool_call').length).map(({ name, arguments: values, result }) => ({
        name,
        arguments: values,
        ...(result !== undefined && { result }),
      }));
      return {
        input: customer?.input ?? null,
        message: customer?.text,
        ...(customer?.move && { move: customer.move }),
        reply: said.flatMap(({ text }) => text || []).join('\n'),
        fields: said.findLast(({ fields }) => fields)?.fields,
        tool_calls: showsCalls(events) ? own : undefined,
        sources: said.findLast(({ sources }) => sources)?.sources,
      };
    });
}

/** A result of the first release has only turns, from which its conversation is put together. */
export function conversationOf(result: Pick<Result, 'turns'> & Partial<Result>): Conversation {
  const { conversation, turns, status, reason = '' } = result;
  if (conversation) return conversation;
  const events = turns.flatMap(eventsOfTurn);
  return status === 'error' ? [...events, { type: 'error', message: reason }] : events;
}

function eventsOfTurn({ input, message, move, reply = '', fields, tool_calls: calls, sources }: Turn): Conversation {
  const made = (calls ?? []).flatMap(({ name, arguments: values, result }): Conversation => {
    const call = { type: 'tool_call', name, arguments: values } as const;
    return result === undefined ? [call] : [call, { type: 'tool_result', name, result }];
  });
  const isCut = reply.length === KEPT_TEXT_LENGTH;
  return [
    { type: 'customer', text: message, input, ...(move && { move }) },
    ...made,
    { type: 'agent', text: reply, fields, sources, shows_calls: calls !== undefined, ...(isCut && { cut: true }) },
  ];
}
