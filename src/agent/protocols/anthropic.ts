import type { Json, JsonObject } from '../../base/json.js';
import { EventList } from '../event-list.js';
import { at, firstAt, hasKeys, listAt, objectAt, textAt, without } from '../pick.js';
import { addContent, textOf } from '../read-message.js';
import { type Protocol, roundsOf, underV1 } from './protocol.js';
import { repliesIn } from './relayed.js';

const KEYS = [
  ...['messages', 'model', 'max_tokens', 'system', 'stream', 'tools', 'tool_choice', 'thinking', 'output_config'],
  ...['temperature', 'top_p', 'top_k', 'stop_sequences'],
];
const OWN_KEYS = ['id', 'type', 'role', 'model', 'content', 'stop_reason', 'stop_sequence', 'usage'];

const isMessage = (data: Json): boolean =>
  at(data, 'type') === 'message' && at(data, 'role') === 'assistant' && Array.isArray(at(data, 'content'));

/** Anthropic's Messages. The server remembers nothing, so each request has the whole chat. */
export const anthropic: Protocol<'anthropic'> = {
  name: 'anthropic',
  title: 'Anthropic Messages',
  recognises: ({ chunks, isStream }) =>
    chunks.some(({ data }) => (isStream ? textAt(data, 'type').startsWith('content_block_') : isMessage(data))),

  read({ chunks, isStream }) {
    const values = chunks.map(({ data }) => data);
    const replies = repliesIn(values, 'message_start');
    const contents = isStream ? replies.map(streamedBlocks) : [listAt(values[0], 'content')];
    const [blocks, last = []] = [contents.flat(), replies.at(-1)];
    const list = new EventList();
    for (const content of contents) {
      addContent(list, content);
      list.endText();
    }
    const stopReason = last.map((data) => firstAt(data, 'stop_reason', 'delta.stop_reason')).findLast(Boolean);
    return {
      events: list.events,
      data: isStream ? [] : [without(values[0], OWN_KEYS)],
      sources: blocks.flatMap((block) => listAt(block, 'citations')),
      showsCalls: true,
      error: values.map((data) => at(data, 'error')).find(Boolean),
      isUnfinished:
        stopReason === 'pause_turn' ||
        (isStream && !stopReason && !last.some((data) => at(data, 'type') === 'message_stop')),
      stopReason,
      kept: { blocks },
    };
  },

  isRequest: (payload) =>
    at(payload, 'messages.0.role') !== undefined && at(payload, 'messages.0.content') !== undefined,
  keys: KEYS,
  headers: { 'anthropic-version': '2023-06-01' },
  path: underV1('messages'),

  request({ message, given, others, model }) {
    const system = [textOf(given.system), JSON.stringify(others)].filter(Boolean).join('\n\n');
    return {
      // The protocol demands both, even of a server that has one model.
      max_tokens: 4096,
      messages: [{ role: 'user', content: message }],
      ...given,
      model: model ?? given.model ?? 'default',
      ...(hasKeys(others) && { system }),
    };
  },

  /** The blocks go back as they came, since thinking is signed. Results must open the customer's next message. */
  follow(request, { request: sent, events, kept }) {
    const blocks = listAt(kept, 'blocks').filter((block) => at(block, 'text') !== '');
    const waiting = new Set(blocks.map((block) => at(block, 'type') === 'tool_use' && at(block, 'id')));
    const results = roundsOf(events)
      .flatMap(({ calls }) => calls)
      .filter(({ id }) => waiting.has(id))
      .map(({ id, result }) => ({ type: 'tool_result', tool_use_id: id, content: result }));
    const words = at(listAt(request, 'messages').at(-1), 'content') ?? '';
    const parts = Array.isArray(words) ? words : [{ type: 'text', text: words }];
    const said = { role: 'user', content: results.length > 0 ? [...results, ...parts] : words };
    const answer = { role: 'assistant', content: blocks.filter((block) => at(block, 'type') !== 'tool_result') };
    return { ...request, messages: [...listAt(sent, 'messages'), answer, said] };
  },
};

function streamedBlocks(values: Json[]): Json[] {
  const blocks = new Map<Json, JsonObject>();
  const inputs = new EventList();
  for (const data of values.filter((one) => textAt(one, 'type').startsWith('content_block_'))) {
    const index = at(data, 'index') ?? 0;
    const block = blocks.get(index) ?? { type: 'text', ...objectAt(data, 'content_block') };
    const delta = objectAt(data, 'delta');
    blocks.set(index, block);
    for (const key of ['text', 'thinking', 'signature']) {
      if (typeof delta[key] === 'string') block[key] = textAt(block, key) + delta[key];
    }
    if (delta.citation) block.citations = [...listAt(block, 'citations'), delta.citation];
    inputs.call(index, block.name);
    inputs.moreArguments(index, delta.partial_json);
  }
  for (const call of inputs.events) {
    const block = call.type === 'tool_call' && blocks.get(Number(call.id));
    if (block && !hasKeys(block.input)) block.input = call.arguments;
  }
  return [...blocks.values()];
}
