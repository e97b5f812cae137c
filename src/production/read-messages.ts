import { EventList } from '../agent/event-list.js';
import { at, firstAt, listAt, textAt } from '../agent/pick.js';
import { addItem } from '../agent/protocols/openai-responses.js';
import { addMessage, roleOf, textOf } from '../agent/read-message.js';
import { splitThinking } from '../agent/think-blocks.js';
import { isObject, type Json } from '../base/json.js';
import { MOVES } from '../formats/case.js';
import type { Conversation } from '../formats/conversation.js';
import { CUSTOMER_ROLE } from '../schema/message-place.js';

/** An item of the Responses API that tells of a tool. */
const TOOL_ITEM = /^(\w+_call(_output)?|mcp_(list_tools|approval_(request|response)))$/;

/** Whether a value is one message of a chat, or one item of the Responses API. */
export function isMessage(value: Json): boolean {
  const type = textAt(value, 'type');
  return textAt(value, 'role') !== '' || /^(human|ai|tool|system|reasoning)$/.test(type) || TOOL_ITEM.test(type);
}

/** The events of a chat in the manner of OpenAI, Anthropic, LangChain or OpenTelemetry. System messages are left out. */
export function eventsOfMessages(messages: Json[]): Conversation {
  const events: Conversation = [];
  for (const message of messages.flatMap(asChatMessages)) {
    // Each message has a list of its own, since some providers give the same id to every call.
    const list = new EventList();
    (TOOL_ITEM.test(textAt(message, 'type')) ? addItem : addMessage)(list, message);
    events.push(...list.events.flatMap(splitThinking));
    if (roleOf(message) !== 'user') continue;
    const parts = [firstAt(message, 'content', 'parts', 'text') ?? ''].flat();
    const said = parts.filter((part) => at(part, 'type') !== 'tool_result');
    const move = MOVES.find((known) => known === at(message, 'move'));
    const text = said.map(textOf).filter(Boolean).join('\n');
    if (said.length > 0) events.push({ type: 'customer', text, ...(move && { move }) });
  }
  return events;
}

function asChatMessages(message: Json): Json[] {
  if (!isObject(message)) return [];
  const { type, call_id: id = null, function_call: call } = message;
  if (type === 'function_call') return [{ role: 'assistant', tool_calls: [message] }];
  // The program may have given it, so it is no yes of the customer's. But one can't be ruled out.
  if (type === 'mcp_approval_response') return [{ role: 'user', content: '' }];
  if (type === 'function_call_output') return [{ role: 'tool', tool_call_id: id, content: message.output ?? null }];
  if (isObject(call)) return [{ ...message, tool_calls: [call] }];
  const role = CUSTOMER_ROLE.test(textAt(message, 'role')) ? 'user' : textAt(message, 'role', 'type');
  if (!Array.isArray(message.parts)) return [{ ...message, role }];

  const isResult = (part: Json): boolean => at(part, 'type') === 'tool_call_response';
  const parts = listAt(message, 'parts');
  const results = parts.filter(isResult).map((part) => ({
    role: 'tool',
    tool_call_id: at(part, 'id') ?? null,
    content: firstAt(part, 'response', 'result') ?? null,
  }));
  const content = parts.filter((part) => !isResult(part)).map(withText);
  return content.length > 0 ? [...results, { ...message, role, content }] : results;
}

/** OpenTelemetry has a part's words under `content`, where a file has its bytes. */
function withText(part: Json): Json {
  const hasWords = /^(text|reasoning|thinking)$/.test(textAt(part, 'type'));
  return isObject(part) && hasWords ? { ...part, text: textAt(part, 'text', 'content') } : part;
}
