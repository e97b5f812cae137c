import { isObject, type Json } from '../base/json.js';
import { EventList } from './event-list.js';
import { at, firstAt, textAt, without } from './pick.js';
import type { ParsedReply } from './protocols/protocol.js';
import type { Chunk } from './read-body.js';
import {
  addCall,
  argumentsOfCall,
  CALL_ID_KEYS,
  isMarkedFailed,
  nameOfCall,
  RESULT_KEYS,
  roleOf,
} from './read-message.js';
import { addUsualCalls, errorIn, REASONING_KEYS, REPLY_KEYS, usualText } from './read-plain.js';

/** SSE and NDJSON follow no standard, so an event's kind goes by the words of its name. The first that fits counts. */
const KINDS = [
  ['result', /(tool|function).*(result|output|response|end|return|error|finish|complete)|observation/],
  ['error', /^((run|stream|server|agent|workflow|fatal).)?(error|exception|failed|failure)$/],
  ['reasoning', /reason|think|thought/],
  ['call', /tool|function/],
  ['aside', /(^|[^a-z])(ping|heartbeat|keep.?alive|status|progress|log|debug|trace|usage|user|human|system)($|[^a-z])/],
  ['text', /^$|text|token|delta|chunk|content|message|reply|answer|response|output|assistant|final|done|end|complete/],
] as const;

type EventKind = (typeof KINDS)[number][0] | 'unknown';

function kindOf({ event = '', data }: Chunk): EventKind {
  // A closing event has some word for its data, such as `null` or `[END]`.
  if (/^(end|done|close|complete|finish)/.test(event) && typeof data === 'string' && !/\s/.test(data)) return 'aside';
  if (at(data, 'role') !== undefined && roleOf(data) !== 'agent') return roleOf(data) === 'tool' ? 'result' : 'aside';
  const [outer, inner] = [event, textAt(data, 'type', 'event', 'kind')].map(
    (name) => KINDS.find(([, words]) => words.test(name.toLowerCase()))?.[0] ?? 'unknown',
  );
  return (outer === 'text' || (outer === 'unknown' && inner !== 'text') ? inner : outer) ?? 'unknown';
}

/** The events in which a suite's `reply` is looked for. */
export function spokenChunks(chunks: Chunk[]): Chunk[] {
  return chunks.filter((chunk) => ['text', 'unknown'].includes(kindOf(chunk)));
}

export function readPlainStream(chunks: Chunk[], answers: string[]): ParsedReply {
  const kinds = chunks.map(kindOf);
  const textsOf = (wanted: EventKind): string[] =>
    chunks.map(({ data }, index) => (kinds[index] === wanted && textIn(data)) || '');
  // Events of an unknown kind are the reply only where nothing else is.
  const pieces = withoutRepeats([textsOf('text'), textsOf('unknown')].find((texts) => texts.some(Boolean)) ?? []);
  const list = new EventList();
  const structured: Json[] = [];
  const toldByResults = new Set<string>();
  let showsCalls = false;
  let error: Json | undefined;
  for (const [index, { event = '', data }] of chunks.entries()) {
    const kind = kinds[index];
    if (kind === 'error') {
      error ??= firstAt(data, 'error', 'data') ?? data;
    } else if (kind === 'reasoning') {
      list.reasoning(textIn(data) ?? textAt(data, ...REASONING_KEYS));
    } else if (kind === 'result') {
      addResult(list, { event, data }, toldByResults);
    } else {
      const hasList = addUsualCalls(list, data);
      showsCalls ||= hasList;
      if (kind === 'call' && !hasList) addCallPiece(list, data);
      if (kind === 'call') continue;
      error ??= errorIn(data, answers);
      structured.push(kind === 'aside' ? without(data, REPLY_KEYS) : data);
      list.reasoning(textAt(data, ...REASONING_KEYS));
      if (pieces[index] && /replace/.test(event + textAt(data, 'type', 'event'))) list.takeBack(() => true);
      list.text(pieces[index]);
    }
  }
  return { events: list.events, data: structured, showsCalls, error };
}

/** An envelope such as { event, data } has the words inside. */
const textIn = (data: Json): string | undefined => usualText(data) ?? usualText(at(data, 'data'));

/** Some streams repeat all that they have said: in each event, or in the last. */
export function withoutRepeats(pieces: string[]): string[] {
  const said = pieces.filter(Boolean);
  const last = said.at(-1) ?? '';
  // Two short pieces, such as "1" and "10", repeat each other by chance.
  if (said.length < 2 || (said.length === 2 && last.length < 8)) return pieces;
  const lastIndex = pieces.lastIndexOf(last);
  if (new Set(said).size > 1 && said.every((piece, index) => piece.startsWith(said[index - 1] ?? ''))) {
    return pieces.map((piece, index) => (index === lastIndex ? piece : ''));
  }
  const before = said.slice(0, -1).join('');
  return before === last || (last.length >= 8 && before.endsWith(last)) ? pieces.with(lastIndex, '') : pieces;
}

function innerOf(data: Json): Json {
  const inner = firstAt(data, 'tool_call', 'toolCall', 'call', 'data', 'content', 'tool');
  return isObject(inner) && nameOfCall(data) === '' && nameOfCall(inner) !== '' ? inner : data;
}

/** An event such as `tool_end` may be the only word of its call. `toldByResults` gathers such events' names with their tools'. */
function addResult(list: EventList, { event = '', data }: Chunk, toldByResults: Set<string>): void {
  const own = innerOf(data);
  const value = at(own, 'error') || (firstAt(own, ...RESULT_KEYS, 'content', 'data') ?? own);
  const [id, name, values] = [
    firstAt(own, ...CALL_ID_KEYS),
    isObject(own) ? nameOfCall(own) : '',
    argumentsOfCall(own),
  ];
  // The `name` inside a result that has no arguments may be a customer's.
  const isNamed = name !== '' && (values !== undefined || own === data);
  const isFirst = isNamed && !list.hasCall(name) && !list.hasCallWith(id) && (values !== undefined || !isWaiting(list));
  const teller = `${event} ${textAt(data, 'type', 'event', 'kind')} ${name}`;
  if (isFirst) toldByResults.add(teller);
  if (isFirst || (values !== undefined && (list.hasCallWith(id) || toldByResults.has(teller))))
    list.call(id, name, values);
  const about = { name: name || undefined, isError: Boolean(at(own, 'error')) || isMarkedFailed(own) };
  list.result(id, value, about);
}

const isWaiting = ({ events }: EventList): boolean =>
  events.findLast(({ type }) => type.startsWith('tool_'))?.type === 'tool_call';

function addCallPiece(list: EventList, data: Json): void {
  const call = innerOf(data);
  const id = firstAt(call, ...CALL_ID_KEYS, 'index');
  const piece = argumentsOfCall(call) ?? at(call, 'delta');
  // A call that is asked for again after its result is another one.
  if (list.hasResult(id) && firstAt(call, ...RESULT_KEYS, 'status') === undefined) list.endCall(id);
  // Text that opens no JSON of its own continues the call's arguments.
  if (id === undefined || typeof piece !== 'string' || (piece.startsWith('{') && nameOfCall(call) !== '')) {
    addCall(list, call, id);
  } else {
    list.call(id, nameOfCall(call));
    list.moreArguments(id, piece);
  }
}
