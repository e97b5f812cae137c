import { isObject, type Json, type JsonObject, leavesOf } from '../base/json.js';
import type { ReplyEvent } from '../formats/conversation.js';
import type { Env } from '../formats/events.js';
import type { AgentConfig } from './agent-config.js';
import { withExtra } from './extra-body.js';
import { hasKeys, without } from './pick.js';
import type { LastTurn, Protocol, Server, ServerReply } from './protocols/protocol.js';
import { PROTOCOLS } from './protocols/protocols.js';
import type { Body } from './read-body.js';
import type { Received } from './read-reply.js';

/** One request to the agent. A body template, if there is one, takes the place of `body`. */
export interface Outgoing {
  body?: Json;
  headers?: Record<string, string>;
  /** Gives the path to use for that of the suite's URL. */
  path?: (path: string) => string;
  /** It is no turn, but something that the protocol needs first. */
  isAside?: boolean;
}

export type Transport = (outgoing: Outgoing) => Promise<ServerReply>;

/** Sends the turns of one session as the agent's protocol has them, whether the suite names it or a reply shows it. */
export class ProtocolTurns {
  private readonly named: Protocol | undefined;
  private readonly candidates: Protocol[];
  /** The protocol of the last reply. */
  private spoken: Protocol | undefined;
  private last: LastTurn | undefined;
  private sent: Json = null;
  private sentPath = '';
  private headers: Record<string, string> | undefined;

  constructor(
    private readonly config: AgentConfig,
    private readonly sessionId: string,
    private readonly transport: Transport,
    private readonly env: Env,
  ) {
    this.named = PROTOCOLS.find(({ name }) => name === config.protocol);
    this.candidates = config.protocol === undefined ? PROTOCOLS : [];
    this.headers = this.named?.headers;
  }

  async send(payload: Json, message: string | undefined, agrees = false): Promise<Body> {
    const { named, last, config } = this;
    // A template says all that there is to say of a request.
    if (config.body !== undefined) return (await this.transport({ headers: this.headers })).body;
    const own = isObject(payload) ? payload : {};
    const protocol =
      named ?? (last ? [this.spoken] : this.candidates.filter(({ open }) => open)).find((one) => one?.isRequest(own));
    if (!protocol) return (await this.post(isObject(payload) ? this.extended(payload) : payload)).body;
    const request = this.extended(named ? this.requestFor(named, payload, message) : own);
    if (last) return (await this.post(protocol.follow(request, last, agrees))).body;
    const opens = protocol.open && config.url !== undefined && !config.session?.start;
    return (await (opens && protocol.open ? protocol.open(request, this.server()) : this.post(request))).body;
  }

  read(body: Body): Received {
    const protocol = this.named ?? this.candidates.find((one) => one.recognises(body));
    return { body, protocol, reading: protocol?.read(body, { request: this.sent, last: this.last }) };
  }

  remember({ protocol, reading }: Received, events: ReplyEvent[]): void {
    this.spoken = protocol;
    this.last = { request: without(this.sent, []), path: this.sentPath, events, kept: reading?.kept ?? {} };
  }

  private extended(request: JsonObject): JsonObject {
    return withExtra(request, (this.config.extra_body ?? {}) as JsonObject, this.env) as JsonObject;
  }

  private requestFor(protocol: Protocol, payload: Json, message: string | undefined): JsonObject {
    const own = isObject(payload) ? payload : {};
    const claimed = Object.entries(protocol.isRequest(own) ? own : {}).filter(([key]) => protocol.keys.includes(key));
    // A payload that only looks like a request, with its message elsewhere, would lose it.
    const hasWords = leavesOf(claimed).some(
      ([, leaf]) => typeof leaf === 'string' && [message, message?.split('\n')[0]].includes(leaf),
    );
    const given = Object.fromEntries(message === undefined || hasWords ? claimed : []);
    // With no words to send, the payload is the message.
    const others =
      message === undefined && !hasKeys(given) ? {} : withoutMessage(without(own, Object.keys(given)), message);
    const { model } = this.config;
    const turn = { message: message ?? JSON.stringify(payload), payload: own, given, others };
    return protocol.request({ ...turn, model, sessionId: this.sessionId });
  }

  private pathFor(path: string): string {
    const trimmed = path.replace(/\/$/, '');
    const own = this.named?.path?.(trimmed, this.sessionId) ?? trimmed;
    this.sentPath = own === trimmed ? path : own;
    return this.sentPath;
  }

  private post(request: Json, headers?: Record<string, string>): Promise<ServerReply> {
    this.sent = request;
    this.headers = { ...this.headers, ...headers };
    return this.transport({ body: request, headers: this.headers, path: (path) => this.pathFor(path) });
  }

  private server(): Server {
    return {
      model: this.config.model,
      send: (request, headers) => this.post(request, headers),
      ask: async (pathFrom, body) => {
        const reply = await this.transport({ body, path: (path) => pathFrom(this.pathFor(path)), isAside: true });
        return reply.body.fault === undefined ? reply.body.chunks[0]?.data : undefined;
      },
    };
  }
}

/** The members of a payload, but for the message and any list of messages that holds it. */
export function withoutMessage(payload: JsonObject, message: string | undefined): JsonObject {
  const members = Object.entries(payload).flatMap(([key, value]): [string, Json][] => {
    if (!leavesOf(value).some(([, leaf]) => leaf === message)) return [[key, value]];
    const rest = isObject(value) ? withoutMessage(value, message) : undefined;
    return hasKeys(rest) ? [[key, rest]] : [];
  });
  return Object.fromEntries(members);
}
