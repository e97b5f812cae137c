import { isObject, type Json } from '../base/json.js';
import type { AgentEvent, ReplyEvent } from '../formats/conversation.js';
import type { Session } from './agent.js';
import type { AgentConfig } from './agent-config.js';
import { findFault } from './find-fault.js';
import { overlayPaths } from './overlay-paths.js';
import type { ParsedReply, Protocol } from './protocols/protocol.js';
import type { Body } from './read-body.js';
import { jsonIn, readFields } from './read-fields.js';
import { wordsIn } from './read-message.js';
import { otherText, readPlain } from './read-plain.js';
import { readPlainStream } from './read-plain-stream.js';
import { withProseFields } from './read-prose.js';
import { splitThinking } from './think-blocks.js';

const OUT_OF_TOKENS = /^(length|max_(output_)?tokens|model_context_window_exceeded)$/i;

type Wanted = Pick<Session, 'wanted' | 'answers'>;

/** A body, with what its protocol makes of it. A plain one has neither. */
export interface Received {
  body: Body;
  protocol?: Protocol;
  reading?: ParsedReply;
  /** What the customer had said. */
  message?: string;
}

/** A turn's events: the protocol's reading, with the suite's own paths laid over it. */
export function readReply(
  { body, protocol, reading: given, message }: Received,
  config: AgentConfig,
  asked: Wanted,
): ReplyEvent[] {
  const raw = body.chunks.map(({ data }) => data);
  const graded = gradedKeys(config, asked);
  const usual =
    given ?? (body.isStream ? readPlainStream(body.chunks, graded) : readPlain(raw[0] ?? null, graded, message));
  const { data = [], sources, showsCalls, isReplyMissed, ...reading } = overlayPaths(usual, body, config, protocol);
  const events = reading.events.flatMap(splitThinking);
  const words = wordsIn(events);
  const inText = events.flatMap((event) => (event.type === 'agent' ? jsonIn(event.text) : []));
  const found = readFields({ data: [...data, ...inText], raw }, config.fields ?? {}, asked.wanted);
  const fields = withProseFields(found, words, config.fields, asked.answers);

  const calls = events.flatMap((event) => (event.type === 'tool_call' ? [[event.name, event.arguments]] : []));
  const picked = [fields ?? [], sources ?? [], calls].flat();
  const isOneValue = !protocol && !body.isStream && body.fault === undefined;
  const other = isOneValue && words === '' ? otherText(data, picked) : '';
  if (config.reply === undefined) events.push({ type: 'agent', text: other });

  let fault = findFault(usual, body, { protocol, graded, streamEnd: config.stream_end });
  const isBlank = words === '' && !fields && calls.length === 0;
  if (isBlank && protocol && !protocol.recognises(body)) {
    fault ??= `the reply is not in the protocol ${protocol.name}; check the URL and agent.protocol`;
  }
  // Prose that the path missed would go ungraded.
  if (isReplyMissed && (isBlank || /\s/.test(words + other))) {
    fault ??= `nothing in the reply is at ${config.reply}; it has ${keysOf(raw[0])}`;
  }
  const cut = OUT_OF_TOKENS.test(String(usual.stopReason)) && { cut: true as const };
  return closeTurn(events, { fields, sources, shows_calls: showsCalls || calls.length > 0, ...cut }, fault);
}

/** Puts the turn's own parts on its last `agent` event, and ends it with its fault, if it has one. */
export function closeTurn(all: ReplyEvent[], parts: Omit<AgentEvent, 'type' | 'text'>, fault?: string): ReplyEvent[] {
  const events = all.filter((event) => event.type !== 'agent' || event.text.trim() !== '');
  const index = events.findLastIndex(({ type }) => type === 'agent');
  const last = events[index];
  if (last?.type === 'agent') events[index] = { ...last, ...parts };
  else if (fault === undefined) events.push({ type: 'agent', text: '', ...parts });
  return fault === undefined ? events : [...events, { type: 'error', message: fault }];
}

/** The top-level keys of a body that hold answers. */
function gradedKeys({ fields = {} }: AgentConfig, { wanted, answers }: Wanted): string[] {
  const mapped = Object.values(fields).flatMap((path) => (typeof path === 'string' ? path.replace(/^\$\W+/, '') : []));
  const unmapped = [...wanted, ...Object.keys(answers)].filter((name) => !Object.hasOwn(fields, name));
  return [...unmapped, ...mapped].map((name) => name.split(/\W/)[0] ?? '');
}

function keysOf(value: Json | undefined): string {
  return (isObject(value) && Object.keys(value).slice(0, 12).join(', ')) || 'no keys';
}
