import { canonical, deepMerge, getAt, type Json, jsonEqual, leavesOf, sha256 } from '../base/json.js';
import type { Conversation, ConversationEvent, ToolCallEvent } from '../formats/conversation.js';
import type { Logged } from './logged.js';

// A chat model is sent the whole history with every call, so a log has each conversation many times over.

/** What an event says to the other side, if anything. A history that is sent again may lack all the rest. */
function lineOf(event: ConversationEvent): string | undefined {
  const text = event.type === 'customer' || event.type === 'agent' ? event.text?.trim() : undefined;
  return text ? `${event.type} ${text}` : undefined;
}

const linesOf = (events: Conversation): string[] => events.flatMap((event) => lineOf(event) ?? []);

export function isSameCall(a: ToolCallEvent, b: ToolCallEvent): boolean {
  if (a.name !== b.name) return false;
  return a.id !== undefined && b.id !== undefined ? a.id === b.id : canonical(a.arguments) === canonical(b.arguments);
}

export function goesOnFrom(earlier: Conversation, later: Conversation): boolean {
  const lines = linesOf(later);
  return linesOf(earlier).every((line, index) => line === lines[index]);
}

/** `earlier`, and then what is new in `later`, whose history may be whole, trimmed or left out. */
export function continued(earlier: Conversation, later: Conversation): Conversation {
  const [known, told] = [linesOf(earlier), linesOf(later)];
  const start = known.findIndex((_, from) => known.slice(from).every((line, index) => line === told[index]));
  const places = later.flatMap((event, index) => (lineOf(event) === undefined ? [] : index));
  if (start < 0) {
    const isRewritten = told.length > 1 && told[0] === known[0];
    return [...earlier, ...(isRewritten ? newInLastTurn(earlier, later) : later)];
  }
  const rest = later.slice((places[known.length - start - 1] as number) + 1);
  // What came after the last words is told again, now with its results.
  const end = earlier.findLastIndex((event) => lineOf(event) !== undefined) + 1;
  const isToldAgain = (event: ConversationEvent): boolean =>
    event.type === 'error' ||
    rest.some((other) =>
      event.type === 'tool_call' && other.type === 'tool_call' ? isSameCall(event, other) : jsonEqual(event, other),
    );
  return [...earlier.slice(0, end), ...earlier.slice(end).filter((event) => !isToldAgain(event)), ...rest];
}

/** A request that is sent again gets other words, and its history tells of calls that were made only once. */
function newInLastTurn(earlier: Conversation, later: Conversation): Conversation {
  const turnOf = (events: Conversation): number => events.findLastIndex(({ type }) => type === 'customer');
  const turn = later.slice(turnOf(later));
  const [ours, theirs] = [earlier, later].map((events) => linesOf(events.slice(0, turnOf(events) + 1)));
  if (!jsonEqual(ours, theirs)) return turn;
  const known = earlier.slice(turnOf(earlier));
  // A history ends with the customer or a result. What follows is the response, and a call in that is made anew.
  const sent = turn.findLastIndex(({ type }) => type === 'customer' || type === 'tool_result');
  const firstNew = turn.findIndex((event, index) => index > sent || !jsonEqual(event, known[index]));
  return firstNew < 0 ? [] : turn.slice(firstNew);
}

/** Whole conversations. A part goes on with the one that has its session's id, or whose words its history begins with. */
export function joinParts(parts: Logged[]): Logged[] {
  const whole: Logged[] = [];
  const open = new Map<string, Logged[]>();
  const keysOf = ({ id, hasSession, conversation }: Logged): string[] => {
    if (hasSession) return [`session ${id}`];
    const keys: string[] = [];
    for (const line of linesOf(conversation)) keys.unshift(sha256([keys[0], line]));
    return keys;
  };
  const takeEarlier = (part: Logged, keys: string[]): Logged | undefined => {
    // Without an id, a part with nothing new is another customer who happened to say the same.
    const fits = (other: Logged): boolean =>
      part.hasSession === true ||
      (continued(other.conversation, part.conversation).length > other.conversation.length &&
        agree(other.input, part.input) &&
        agree(other.facts, part.facts));
    for (const key of keys) {
      const candidates = open.get(key) ?? [];
      const index = candidates.findLastIndex(fits);
      if (index >= 0) return candidates.splice(index, 1)[0];
    }
    return undefined;
  };
  for (const part of parts) {
    const keys = part.isPart ? keysOf(part) : [];
    const earlier = takeEarlier(part, keys);
    const joined = earlier ? Object.assign(earlier, withPart(earlier, part)) : { ...part };
    if (!earlier) whole.push(joined);
    const [key] = keys;
    if (key !== undefined) open.set(key, (open.get(key) ?? []).concat(joined));
  }
  return whole;
}

/** The facts are those at the start, before the agent changed any. */
function withPart(earlier: Logged, part: Logged): Partial<Logged> {
  const merged = (first: Json | undefined, second: Json | undefined): Json | undefined =>
    first === undefined || second === undefined ? (first ?? second) : deepMerge(second, first);
  return {
    conversation:
      askedAgain(earlier.conversation, part.conversation) ?? continued(earlier.conversation, part.conversation),
    input: merged(earlier.input, part.input),
    facts: merged(earlier.facts, part.facts),
    doubt: earlier.doubt ?? part.doubt,
    hasTools: earlier.hasTools || part.hasTools,
  };
}

/** A part with no new words is no mere copy if its last turn has other calls. The customer asked again, and the agent acted again. */
function askedAgain(earlier: Conversation, later: Conversation): Conversation | undefined {
  const turn = later.slice(
    Math.max(
      0,
      later.findLastIndex(({ type }) => type === 'customer'),
    ),
  );
  const isNew = (event: ConversationEvent): boolean =>
    event.type === 'tool_call' && !earlier.some((one) => one.type === 'tool_call' && isSameCall(one, event));
  const kept = continued(earlier, later);
  return turn.some((event) => isNew(event) && !kept.includes(event)) ? [...earlier, ...turn] : undefined;
}

/** A payload holds the turn's message, so values with a space in them may differ. */
function agree(ours: Json = {}, theirs: Json = {}): boolean {
  return leavesOf(ours, true).every(([path, value]) => {
    const other = getAt(theirs, path);
    const isFree = typeof value === 'object' || /\s/.test(`${value}${other}`);
    return isFree || other === undefined || other === value;
  });
}
