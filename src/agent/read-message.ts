import { isObject, type Json, jsonEqual } from '../base/json.js';
import type { ReplyEvent } from '../formats/conversation.js';
import type { EventList } from './event-list.js';
import { at, firstAt, listAt, textAt } from './pick.js';

// Most protocols and frameworks describe a call, a message and its parts in nearly the same way.

const NAME_KEYS = ['function.name', 'custom.name', 'name', 'toolName', 'tool_name', 'tool'];
const ARGUMENT_KEYS = [
  'function.arguments',
  'custom.input',
  'arguments',
  'args',
  'input',
  'parameters',
  'params',
  'tool_input',
  'toolInput',
  'tool_args',
  'toolArgs',
];
export const CALL_ID_KEYS = ['tool_call_id', 'toolCallId', 'call_id', 'callId', 'tool_use_id', 'id'];
export const RESULT_KEYS = ['result', 'output', 'observation'];
/** The status of a call that has not run yet. */
export const WAITING =
  /^(pending|proposed|(a?waiting|requires?|needs|pending).*(approval|confirmation)|approval.(requested|required))$/i;
/** The status of one that will not run, or did not work. */
export const FAILED =
  /^(error|failed|failure|denied|declined|rejected|skipped|blocked|cancell?ed|aborted|expired|incomplete|not.?(executed|run)|timeout|timed.?out|[45]\d\d)$/i;

export const nameOfCall = (call: Json): string => (typeof call === 'string' ? call : textAt(call, ...NAME_KEYS));
export const argumentsOfCall = (call: Json): Json | undefined => firstAt(call, ...ARGUMENT_KEYS);

/** A call in any of the usual shapes, or a bare name, with its result if it holds one. False if it is none. */
export function addCall(list: EventList, given: Json, ownId?: Json): boolean {
  // LangChain's steps are { action, observation }.
  const call = isObject(given) && isObject(given.action) && !nameOfCall(given) ? { ...given, ...given.action } : given;
  const [id, name] = [ownId ?? firstAt(call, ...CALL_ID_KEYS), nameOfCall(call)];
  if (name === '') return false;
  list.call(id, name, argumentsOfCall(call));
  const [result, error, status] = [firstAt(call, ...RESULT_KEYS), at(call, 'error'), textAt(call, 'status', 'state')];
  const hasError = isObject(error) ? Object.values(error).some(Boolean) : Boolean(error);
  if (hasError || isMarkedFailed(call)) list.result(id, hasError ? error : result, { name, isError: true });
  else if (WAITING.test(status)) list.hold(id);
  else if (result !== undefined) list.result(id, result, { name });
  else if (status !== '') list.release(id);
  return true;
}

/** The calls of one list. False if some entry is no call. */
export function addCalls(list: EventList, calls: Json[]): boolean {
  const added = calls.filter((call, index) => {
    // A stream may tell of a call twice, but a list has no cause to.
    if (index > 0 && jsonEqual(call, calls[index - 1])) list.endCall(firstAt(call, ...CALL_ID_KEYS));
    return addCall(list, call);
  });
  return added.length === calls.length;
}

/** Whether a call or its result says so by a status or a flag. */
export function isMarkedFailed(value: Json): boolean {
  const isFlagged = firstAt(value, 'is_error', 'isError') === true || firstAt(value, 'success', 'ok') === false;
  return isFlagged || FAILED.test(String(at(value, 'status')));
}

export function roleOf(message: Json | undefined): 'user' | 'agent' | 'tool' | 'reasoning' | 'other' {
  const role = textAt(message, 'role', 'type').toLowerCase();
  if (/^(role_)?(user|human)/.test(role)) return 'user';
  if (/^(tool|function)/.test(role)) return 'tool';
  if (role === 'reasoning') return 'reasoning';
  return /^(system|developer|activity|remove)/.test(role) ? 'other' : 'agent';
}

const isCustomer = (message: Json): boolean =>
  roleOf(message) === 'user' && at(message, 'content.0.type') !== 'tool_result';

/** Where a chat has these words of the customer's, perhaps with more around them. Undefined if nowhere. */
export function indexOfWords(messages: Json[], said: string): number | undefined {
  const texts = messages.map((message) => (isCustomer(message) ? textOf(at(message, 'content')) : ''));
  const found = [texts.lastIndexOf(said), texts.findLastIndex((text) => text.includes(said))];
  return said === '' ? undefined : found.find((index) => index >= 0);
}

/**
 * Many agents answer with the whole chat. What is new comes after the customer's last message. An agent may add
 * messages in the customer's role, such as a critique of its own draft, so their words are the better guide.
 */
export function sinceCustomer(messages: Json[], said = ''): Json[] {
  return messages.slice((indexOfWords(messages, said) ?? messages.findLastIndex(isCustomer)) + 1);
}

/** The words of a string or of a list of parts. */
export function textOf(content: Json | undefined): string {
  if (Array.isArray(content)) return content.map(textOf).join('');
  return typeof content === 'string' ? content : textAt(content, 'text');
}

/** All that the customer is shown. */
export function wordsIn(events: ReplyEvent[]): string {
  return events.flatMap((event) => (event.type === 'agent' && event.text !== '' ? event.text : [])).join('\n');
}

/** A string, or a list of parts. */
export function addContent(list: EventList, content: Json | undefined): void {
  for (const part of Array.isArray(content) ? content : [content ?? '']) {
    const type = textAt(part, 'type');
    const shown = callInChatPart(part);
    if (shown !== undefined) {
      addCall(list, shown);
    } else if (/reasoning|thinking/.test(type) || at(part, 'thought') === true) {
      list.reasoning(textOf(firstAt(part, 'thinking', 'reasoning', 'reasoning_content', 'text', 'summary')));
    } else if (/tool[_-](use|call)$/.test(type)) {
      addCall(list, part);
    } else if (/tool[_-]result$/.test(type)) {
      const [value, isError] = [firstAt(part, 'content', ...RESULT_KEYS), isMarkedFailed(part)];
      list.result(firstAt(part, ...CALL_ID_KEYS), textOf(value) || value, { isError });
    } else if (at(part, 'toolUse')) {
      addCall(list, at(part, 'toolUse') ?? null);
    } else {
      list.text(textOf(part) || textAt(part, 'refusal'));
    }
  }
}

/** The AI SDK's chats keep a call and its outcome in one part, whose type holds the tool's name. */
function callInChatPart(part: Json): Json | undefined {
  const [type, state] = [textAt(part, 'type'), textAt(part, 'state')];
  if (!isObject(part) || !/^(tool-(?!(call|use|result)$)|dynamic-tool$)/.test(type)) return undefined;
  if (state === '') return part.toolInvocation;
  const error = /^output-(error|denied)$/.test(state) && (part.errorText ?? state);
  return { ...part, name: part.toolName ?? type.slice('tool-'.length), error };
}

/** A message's own words and reasoning. They continue the text before them, as the pieces of a stream do. */
export function addWords(list: EventList, message: Json | undefined): void {
  list.reasoning(textAt(message, 'reasoning_content', 'reasoning', 'thinking', 'additional_kwargs.reasoning_content'));
  addContent(list, firstAt(message, 'content', 'parts', 'text'));
  list.text(at(message, 'refusal'));
}

/** A whole message, in the manner of OpenAI, Anthropic, LangChain or AG-UI. */
export function addMessage(list: EventList, message: Json): void {
  const [role, content] = [roleOf(message), at(message, 'content')];
  if (role === 'tool') {
    const error = at(message, 'error');
    const about = { name: at(message, 'name'), isError: Boolean(error) || isMarkedFailed(message) };
    list.result(firstAt(message, 'tool_call_id', 'toolCallId'), error || textOf(content) || content, about);
  } else if (role === 'user') {
    addContent(
      list,
      listAt(message, 'content').filter((part) => at(part, 'type') === 'tool_result'),
    );
  } else if (role === 'reasoning') {
    list.reasoning(textOf(content));
  } else if (role === 'agent') {
    addWords(list, typeof message === 'string' ? { content: message } : message);
    const calls = ['tool_calls', 'toolCalls', 'toolInvocations'].map((key) => listAt(message, key));
    const invalid = listAt(message, 'invalid_tool_calls');
    // Older LangChain has only the provider's own list, which newer versions repeat.
    if ([...calls.flat(), ...invalid].length === 0) {
      calls.push([firstAt(message, 'additional_kwargs.tool_calls', 'additional_kwargs.function_call') ?? []].flat());
    }
    for (const own of calls) addCalls(list, own);
    // A call with arguments that can't be read was still attempted.
    for (const call of invalid) list.call(at(call, 'id'), at(call, 'name'), at(call, 'args'));
  }
  list.endText();
}
