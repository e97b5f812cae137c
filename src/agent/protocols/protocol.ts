import type { Json, JsonObject } from '../../base/json.js';
import type { ReplyEvent } from '../../formats/conversation.js';
import { asText } from '../event-list.js';
import type { Body } from '../read-body.js';

/** How to read one protocol's replies, and to write its requests. `protocols.ts` lists them. */
export interface Protocol<Name extends string = string> {
  /** As `agent.protocol` has it. */
  name: Name;
  /** As the dashboard offers it. */
  title: string;
  recognises(body: Body): boolean;
  read(body: Body, turn: { request: Json; last?: LastTurn }): ParsedReply;

  /** Whether a payload is this protocol's request already, perhaps with some keys missing and others added. */
  isRequest(payload: JsonObject): boolean;
  /** The keys of such a payload that belong to the protocol. */
  keys: readonly string[];
  /** The request for a turn, as if it were the first. Only where the suite names the protocol. */
  request(turn: TurnToSend): JsonObject;
  /**
   * Makes such a request, or a payload that is one, the next turn of the same conversation. Calls that wait for approval
   * get it if the customer `agrees`.
   */
  follow(request: JsonObject, last: LastTurn, agrees: boolean): JsonObject;

  /** Only where the suite names the protocol. */
  headers?: Record<string, string>;
  /** The path to send to, where the suite names the protocol and its URL has this path, with no closing slash. */
  path?(path: string, sessionId: string): string;
  /** Where a first request may need more than one exchange. */
  open?(request: JsonObject, server: Server): Promise<ServerReply>;
}

export interface ParsedReply {
  events: ReplyEvent[];
  /** The structured output, in which to look for fields. */
  data?: Json[];
  sources?: Json[];
  /** The reply has a place for calls. */
  showsCalls: boolean;
  /** The error that the agent reported. */
  error?: Json;
  /** The protocol marks the end of a reply, and this one has no such mark. */
  isUnfinished?: boolean;
  /** Why the model stopped, in the protocol's own word. */
  stopReason?: Json;
  /** What the next request needs of this reply. */
  kept?: JsonObject;
}

export interface TurnToSend {
  message: string;
  payload: JsonObject;
  /** The members of the payload that belong to the protocol. */
  given: JsonObject;
  /** Its other members, but for the message. */
  others: JsonObject;
  model?: string;
  sessionId: string;
}

export interface LastTurn {
  request: JsonObject;
  /** The path that it went to. */
  path: string;
  events: ReplyEvent[];
  kept: JsonObject;
}

export interface ServerReply {
  status?: number;
  body: Body;
}

export interface Server {
  model?: string;
  /** Sends the turn. Later turns get the same headers. */
  send(request: JsonObject, headers?: Record<string, string>): Promise<ServerReply>;
  /** Asks for something else of the same server, at a path made from the turn's. With no body it is a GET. */
  ask(path: (path: string) => string, body?: JsonObject): Promise<Json | undefined>;
}

/** One message of the agent's, with the results of its calls. */
export interface Round {
  text: string;
  calls: { id: string; name: string; arguments: Json; result: string }[];
}

export const NO_RESULT = 'No result is available.';

/** A turn as a history has it. Servers refuse a call that has no result, so one that nobody ran gets a note. */
export function roundsOf(events: ReplyEvent[]): Round[] {
  const results = events.filter((event) => event.type === 'tool_result');
  const rounds: Round[] = [];
  let round: Round | undefined;
  for (const [index, event] of events.entries()) {
    if (event.type === 'tool_result') round = undefined;
    if (event.type !== 'tool_call' && (event.type !== 'agent' || event.text === '')) continue;
    if (!round) {
      round = { text: '', calls: [] };
      rounds.push(round);
    }
    if (event.type === 'agent') {
      round.text += (round.text && '\n') + event.text;
    } else {
      const found = results.find(({ id, name }) => (event.id ? id === event.id : name === event.name));
      const result = found ? (found.error ?? asText(found.result ?? '')) : NO_RESULT;
      const { id = `call_${index}`, name } = event;
      round.calls.push({ id, name, arguments: event.arguments, result });
    }
  }
  return rounds;
}

/** The messages in OpenAI's form, which LangChain takes too. */
export function chatMessagesOf(events: ReplyEvent[]): JsonObject[] {
  return roundsOf(events).flatMap(({ text, calls }) => {
    const made = calls.map(({ id, name, arguments: values }) => ({
      id,
      type: 'function',
      function: { name, arguments: asText(values) },
    }));
    return [
      { role: 'assistant', content: text, ...(made.length > 0 && { tool_calls: made }) },
      ...calls.map(({ id, result }) => ({ role: 'tool', tool_call_id: id, content: result })),
    ];
  });
}

/** SDKs take a base URL that ends in `/v1`, so people give that too. */
export const underV1 =
  (endpoint: string) =>
  (path: string): string =>
    path.endsWith('/v1') ? `${path}/${endpoint}` : path;
