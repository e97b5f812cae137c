import type { Json } from '../base/json.js';
import type { ReplyEvent } from '../formats/conversation.js';
import type { AgentConfig } from './agent-config.js';
import { asText, EventList } from './event-list.js';
import { rangesOverNothing, selectIn } from './paths.js';
import { firstAt } from './pick.js';
import type { ParsedReply, Protocol } from './protocols/protocol.js';
import type { Body, Chunk } from './read-body.js';
import { addCalls, wordsIn } from './read-message.js';
import { spokenChunks, withoutRepeats } from './read-plain-stream.js';

const SOURCE_KEYS = ['sources', 'passages', 'citations'];

/** Lays what the suite's `reply`, `tool_calls` and `sources` find over the usual reading of a body. */
export function overlayPaths(
  reading: ParsedReply,
  { chunks, isStream }: Body,
  { reply, tool_calls: callsPath, sources: sourcesPath }: AgentConfig,
  protocol: Protocol | undefined,
): ParsedReply & { isReplyMissed: boolean } {
  const valuesOf = (some: Chunk[]): Json[] => some.map(({ data }) => data);
  const find = (path: string, some = chunks): Json[] => {
    const found = selectIn(valuesOf(some), path);
    return found.length === 0 && protocol ? selectIn(reading.data ?? [], path) : found;
  };
  let { events, showsCalls } = reading;

  const said = reply === undefined ? [] : find(reply, isStream && !protocol ? spokenChunks(chunks) : chunks);
  if (said.length > 0) events = withText(events, said.flat(), isStream, protocol !== undefined);

  if (callsPath !== undefined) {
    const found = find(callsPath);
    const list = new EventList();
    const present = (values: Json[]): Json[] => values.flat().filter((call) => call !== null);
    const isReadable = isStream
      ? found.map((calls) => addCalls(list, present([calls]))).every(Boolean)
      : addCalls(list, present(found));
    // The usual calls stay, so that a path that is too narrow hides none.
    const known = new Set(events.flatMap((event) => (event.type === 'tool_call' ? event.name : [])));
    events = [...list.events.filter((event) => !('name' in event && known.has(event.name ?? ''))), ...events];
    // A path that matches nothing may be mistyped, so it does not show that no call was made.
    if (found.length > 0) showsCalls = isReadable;
    else if (!protocol) showsCalls = rangesOverNothing(valuesOf(chunks), callsPath);
  }

  const sources = sourcesPath === undefined ? usualSources(reading) : find(sourcesPath).flat();
  return { ...reading, events, showsCalls, sources, isReplyMissed: reply !== undefined && said.length === 0 };
}

function withText(events: ReplyEvent[], found: Json[], isStream: boolean, hasProtocol: boolean): ReplyEvent[] {
  const pieces = found.flatMap((value) => (value === null ? [] : asText(value)));
  const text = isStream ? withoutRepeats(pieces).join('') : pieces.join('\n');
  // In a protocol, a path such as `$.delta`, or one to a list of parts, takes reasoning and arguments along.
  const mayBeWider = hasProtocol && (isStream || found.some((value) => typeof value !== 'string'));
  const isWider = mayBeWider && events.some((event) => 'text' in event && text.includes(event.text));
  if (isWider || text === wordsIn(events)) return events;
  return [...events.filter(({ type }) => type !== 'agent'), { type: 'agent', text }];
}

function usualSources({ data = [], sources = [] }: ParsedReply): Json[] | undefined {
  const listed = data.map((value) => firstAt(value, ...SOURCE_KEYS)).filter((one) => one !== undefined);
  return listed.length + sources.length > 0 ? [...sources, ...listed.flat()] : undefined;
}
