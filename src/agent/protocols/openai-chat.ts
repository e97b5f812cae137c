import type { Json, JsonObject } from '../../base/json.js';
import { EventList } from '../event-list.js';
import { at, firstAt, hasKeys, listAt, without } from '../pick.js';
import { addCalls, addMessage, addWords, argumentsOfCall, nameOfCall, roleOf, wordsIn } from '../read-message.js';
import { chatMessagesOf, type Protocol, underV1 } from './protocol.js';

const KEYS = [
  ...[
    'messages',
    'model',
    'stream',
    'stream_options',
    'tools',
    'tool_choice',
    'parallel_tool_calls',
    'response_format',
  ],
  ...['temperature', 'top_p', 'n', 'seed', 'stop', 'max_tokens', 'max_completion_tokens', 'reasoning_effort'],
  ...['frequency_penalty', 'presence_penalty', 'logprobs', 'store'],
];

const partOf = (data: Json): Json | undefined => firstAt(data, 'choices.0.delta', 'choices.0.message');

/** OpenAI's Chat Completions. The server remembers nothing, so each request has the whole chat. */
export const openAiChat: Protocol<'openai'> = {
  name: 'openai',
  title: 'OpenAI chat messages',
  recognises: ({ chunks }) =>
    chunks.some(({ data }) => partOf(data) !== undefined || /^chat\.completion/.test(String(at(data, 'object')))),

  read({ chunks, isStream, saidDone }) {
    const list = new EventList();
    const ids = new Map<Json | undefined, Json>();
    const sources: Json[] = [];
    const own: JsonObject = {};
    let [reason, error]: (Json | undefined)[] = [];
    for (const { data } of chunks) {
      const part = partOf(data) ?? {};
      Object.assign(own, without(data, ['choices', 'id', 'object', 'created', 'model', 'usage', '__proto__']));
      // The server has run the model's tools, and relays its next reply.
      if (reason === 'tool_calls' && (at(part, 'content') || at(part, 'tool_calls.0'))) reason = undefined;
      reason = at(data, 'choices.0.finish_reason') ?? reason;
      error ||= firstAt(data, 'error', 'choices.0.error');
      sources.push(...listAt(part, 'annotations'));
      if (roleOf(part) === 'tool') addMessage(list, part);
      else if (roleOf(part) !== 'user') addWords(list, part);
      const older = at(part, 'function_call');
      const calls = [...listAt(part, 'tool_calls'), ...(older ? [older] : [])];
      if (!isStream) {
        addCalls(list, calls);
        continue;
      }
      for (const piece of calls) {
        // Only a call's first piece has its id. Some servers give no id, and some give every call the index 0.
        const index = at(piece, 'index');
        const isNew = !ids.has(index) || (index === undefined && nameOfCall(piece) !== '');
        const id = at(piece, 'id') || (isNew ? `call_${list.events.length}` : (ids.get(index) ?? null));
        ids.set(index, id);
        if (isNew && index !== undefined) list.endCall(id);
        list.call(id, nameOfCall(piece));
        list.moreArguments(id, argumentsOfCall(piece));
      }
    }
    const { events } = list;
    // Suites may have paths into these two.
    const reply = wordsIn(events);
    const calls = events.flatMap((event) =>
      event.type === 'tool_call' ? { name: event.name, arguments: event.arguments } : [],
    );
    return {
      events,
      data: [{ ...own, reply, tool_calls: calls }],
      sources,
      showsCalls: true,
      error: error || (reason === 'error' ? 'finish_reason is error' : undefined),
      isUnfinished: isStream && !saidDone && !reason,
      stopReason: reason,
    };
  },

  isRequest: (payload) =>
    at(payload, 'messages.0.role') !== undefined && at(payload, 'messages.0.content') !== undefined,
  keys: KEYS,
  path: underV1('chat/completions'),

  /** There is no place for a payload, so its other fields go in a system message. */
  request({ message, given, others, model }) {
    const system = hasKeys(others) ? [{ role: 'system', content: JSON.stringify(others) }] : [];
    const messages = given.messages ? listAt(given, 'messages') : [{ role: 'user', content: message }];
    return { ...given, ...(model !== undefined && { model }), messages: [...system, ...messages] };
  },

  follow(request, last) {
    const isSystem = (message: Json): boolean => roleOf(message) === 'other';
    const [own, earlier] = [listAt(request, 'messages'), listAt(last.request, 'messages')];
    const chat = [...earlier.filter((message) => !isSystem(message)), ...chatMessagesOf(last.events)];
    return { ...request, messages: [...own.filter(isSystem), ...chat, ...own.slice(-1)] };
  },
};
