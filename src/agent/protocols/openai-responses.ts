import { isObject, type Json, type JsonObject } from '../../base/json.js';
import { asText, EventList } from '../event-list.js';
import { at, firstAt, hasKeys, listAt, objectAt, textAt, without } from '../pick.js';
import { addContent, isMarkedFailed, roleOf, textOf } from '../read-message.js';
import { type Protocol, roundsOf, underV1 } from './protocol.js';
import { repliesIn } from './relayed.js';

const KEYS = [
  ...['input', 'instructions', 'model', 'stream', 'store', 'tools', 'tool_choice', 'parallel_tool_calls', 'text'],
  ...['temperature', 'top_p', 'max_output_tokens', 'reasoning', 'include', 'conversation', 'previous_response_id'],
];
const APPROVAL_REQUEST = 'mcp_approval_request';
const UNFINISHED = ['in_progress', 'calling'];
const ENDS = ['response.completed', 'response.incomplete', 'response.failed'];

/** OpenAI's Responses. A later turn names the last response where the server keeps them, and else repeats the chat. */
export const openAiResponses: Protocol<'openai-responses'> = {
  name: 'openai-responses',
  title: 'OpenAI Responses',
  recognises: ({ chunks }) =>
    chunks.some(({ data }) => at(data, 'object') === 'response' || textAt(data, 'type').startsWith('response.')),

  read({ chunks, isStream }) {
    const values = chunks.map(({ data }) => data);
    const replies = repliesIn(values, 'response.created').map((own) => {
      const end = own.findLast((data) => ENDS.includes(textAt(data, 'type')));
      const response = isStream ? objectAt(end, 'response') : (own[0] ?? null);
      const output = listAt(response, 'output');
      return { end, response, output: output.length > 0 ? output : streamedItems(own) };
    });
    const { end, response = null, output = [] } = replies.at(-1) ?? {};
    const items = replies.flatMap((one) => one.output);
    const list = new EventList();
    for (const item of items) addItem(list, item);
    const status = textAt(response, 'status');
    const failure = ['failed', 'cancelled'].includes(status) ? `the response is ${status}` : undefined;
    const isStored = at(response, 'store') ?? at(response, 'previous_response_id') !== undefined;
    return {
      events: list.events,
      sources: items.flatMap((item) => [
        ...listAt(item, 'results'),
        ...listAt(item, 'content').flatMap((part) => listAt(part, 'annotations')),
      ]),
      showsCalls: true,
      error: at(response, 'error') || values.find((data) => at(data, 'type') === 'error') || failure,
      isUnfinished: (isStream && !end) || ['queued', 'in_progress'].includes(status),
      stopReason: at(response, 'incomplete_details.reason'),
      kept: {
        id: isStored ? textAt(response, 'id') : '',
        callIds: output.flatMap((item) => firstAt(item, 'call_id', 'id') ?? []),
        approvals: output.filter((item) => at(item, 'type') === APPROVAL_REQUEST),
      },
    };
  },

  isRequest: ({ input }) => typeof input === 'string' || at(input, '0.role') !== undefined,
  keys: KEYS,
  path: underV1('responses'),

  request({ message, given, others, model }) {
    const instructions = [textAt(given, 'instructions'), hasKeys(others) && JSON.stringify(others)].filter(Boolean);
    return {
      input: [{ role: 'user', content: message }],
      ...given,
      ...(model !== undefined && { model }),
      ...(instructions.length > 0 && { instructions: instructions.join('\n\n') }),
    };
  },

  follow(request, { request: sent, events, kept }, agrees) {
    const approvals = listAt(kept, 'approvals');
    const answers = approvals.map((item) => ({
      type: 'mcp_approval_response',
      approval_request_id: textAt(item, 'id'),
      approve: agrees,
    }));
    const said = [...answers, ...(agrees && answers.length > 0 ? [] : itemsOf(request).slice(-1))];
    const rounds = roundsOf(events.filter((event) => event.type !== 'tool_call' || !event.held));
    const outputOf = ({ id, result }: { id: string; result: string }): JsonObject => ({
      type: 'function_call_output',
      call_id: id,
      output: result,
    });
    if (sent.conversation || (kept.id && sent.store !== false)) {
      const answered = new Set(events.map((event) => event.type === 'tool_result' && event.id));
      const waiting = rounds
        .flatMap(({ calls }) => calls)
        .filter(({ id }) => !answered.has(id) && listAt(kept, 'callIds').includes(id));
      const input = [...waiting.map(outputOf), ...said];
      return { ...request, input, ...(!sent.conversation && { previous_response_id: kept.id }) };
    }
    const earlier = rounds.flatMap(({ text, calls }) => [
      ...(text === '' ? [] : [{ type: 'message', role: 'assistant', content: text }]),
      ...calls.map(({ id, name, arguments: values }) => ({
        type: 'function_call',
        call_id: id,
        name,
        arguments: asText(values),
      })),
      ...calls.map(outputOf),
    ]);
    return { ...request, input: [...itemsOf(sent), ...earlier, ...approvals, ...said] };
  },
};

function itemsOf({ input = [] }: JsonObject): Json[] {
  return Array.isArray(input) ? input : [{ role: 'user', content: input }];
}

/** The items of a stream whose last event is missing, or does not repeat them. */
function streamedItems(values: Json[]): Json[] {
  const items = new Map<Json, JsonObject>();
  for (const data of values) {
    const [type, index, delta] = [textAt(data, 'type'), at(data, 'output_index') ?? 0, textAt(data, 'delta')];
    const item = items.get(index) ?? { type: 'message' };
    if (type.startsWith('response.output_item.')) {
      items.set(index, objectAt(data, 'item'));
    } else if (/^response\.(output_text|refusal)\.delta$/.test(type)) {
      items.set(index, { ...item, content: textOf(item.content) + delta });
    } else if (type.endsWith('_arguments.delta')) {
      items.set(index, { ...item, arguments: textAt(item, 'arguments') + delta });
    }
  }
  return [...items.values()];
}

export function addItem(list: EventList, item: Json): void {
  const [type, id] = [textAt(item, 'type'), firstAt(item, 'call_id', 'id')];
  if (type === 'message') {
    if (roleOf(item) === 'agent') addContent(list, at(item, 'content'));
  } else if (type === 'reasoning') {
    list.reasoning(textOf([...listAt(item, 'summary'), ...listAt(item, 'content')]));
  } else if (type.endsWith('_call_output')) {
    list.result(id, at(item, 'output'));
  } else if (isObject(item) && (type.endsWith('_call') || type === APPROVAL_REQUEST)) {
    // A hosted tool has no name but its type, and has run by the time that it is shown.
    const values = firstAt(item, 'arguments', 'input', 'action') ?? without(item, ['id', 'type', 'status', 'results']);
    list.call(id, item.name ?? type.replace(/_call$/, ''), values);
    if (type === APPROVAL_REQUEST) list.hold(id);
    else if (item.error || isMarkedFailed(item)) list.result(id, item.error ?? undefined, { isError: true });
    else if (item.call_id === undefined && UNFINISHED.includes(textAt(item, 'status'))) list.unfinished(id);
    else if (item.call_id === undefined) list.result(id, firstAt(item, 'output', 'results', 'outputs'));
  }
  list.endText();
}
