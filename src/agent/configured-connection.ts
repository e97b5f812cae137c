import { isObject, type Json } from '../base/json.js';
import { payloadOf } from '../formats/case.js';
import type { Exchange, ReplyEvent } from '../formats/conversation.js';
import type { Env } from '../formats/events.js';
import {
  type AgentConnection,
  agentFault,
  type CustomerTurn,
  DEFAULT_TIMEOUT_SECONDS,
  errorEvent,
  type Reply,
  type Session,
  within,
} from './agent.js';
import type { AgentConfig, RequestConfig } from './agent-config.js';
import { LineProcess } from './command.js';
import { keptReply } from './exchange.js';
import type { HttpClient, HttpReply, HttpSession } from './http-client.js';
import type { TokenSource } from './oauth.js';
import { select } from './paths.js';
import type { HttpRequest } from './prepare-request.js';
import { type Outgoing, ProtocolTurns } from './protocol-turns.js';
import type { ServerReply } from './protocols/protocol.js';
import { type Body, brokenBody, parseJson, readBody, wholeBody } from './read-body.js';
import { readReply } from './read-reply.js';
import { stateIn } from './read-state.js';
import { fill, type TemplateScope } from './template.js';

export interface AgentEnvironment {
  env: Env;
  /** Where commands run. */
  folder: string;
}

/** What all of a run's sessions share. */
interface Shared extends AgentEnvironment {
  client: HttpClient;
  tokens?: TokenSource;
  redact: <T>(value: T) => T;
}

/** One session with an agent that is a URL or a command. It starts with its first turn. */
export class ConfiguredConnection implements AgentConnection {
  private readonly http: HttpSession;
  private readonly turns: ProtocolTurns;
  /** The agent's own, where it issues one. */
  private sessionId: Json | undefined;
  private process: LineProcess | undefined;
  private hasStarted = false;
  private turn: CustomerTurn | undefined;
  /** The turn's last exchange, and the replies to it that were given up on. */
  private exchange: Exchange | undefined;
  private abandoned: Body[] = [];

  constructor(
    private readonly config: AgentConfig,
    private readonly shared: Shared,
    private readonly session: Session,
  ) {
    this.http = { signal: session.signal };
    this.sessionId = config.session?.id === undefined ? session.id : undefined;
    this.turns = new ProtocolTurns(config, session.id, (outgoing) => this.deliver(outgoing), shared.env);
  }

  async send(turn: CustomerTurn): Promise<Reply> {
    [this.exchange, this.abandoned, this.http.heldMs] = [undefined, [], 0];
    let events: ReplyEvent[];
    try {
      if (!this.hasStarted) await this.start();
      this.turn = turn;
      events = await this.takeTurn(turn);
    } catch (error) {
      this.session.signal.throwIfAborted();
      events = [errorEvent(error)];
    }
    return {
      ...keptReply({ events, exchange: this.exchange }, this.shared.redact, this.session.hasCanary),
      heldMs: this.http.heldMs,
    };
  }

  async state(): Promise<Json | undefined> {
    const { state, timeout = DEFAULT_TIMEOUT_SECONDS } = this.config;
    if (!state) return undefined;
    const { url, command = [], body, method = body === undefined ? 'GET' : 'POST', path } = state;
    const usual = { case_id: this.session.caseId, session_id: this.sessionId ?? null };
    if (url !== undefined) {
      const { chunks } = await this.demand({ url, method, body, headers: state.headers }, usual);
      return stateIn(chunks[0]?.data, path);
    }
    const process = new LineProcess(command, this.scope(), this.shared.folder);
    try {
      process.write(body === undefined ? usual : (fill(body as Json, this.scope()) ?? null));
      return stateIn(parseJson(await within(timeout, this.session.signal, () => process.readAll())), path);
    } finally {
      await process.stop();
    }
  }

  async end(): Promise<void> {
    await this.process?.stop();
    const end = this.config.session?.end;
    this.turn = undefined;
    if (end && this.hasStarted && this.sessionId !== undefined) await this.demand(end, undefined);
  }

  private async start(): Promise<void> {
    const { command, session } = this.config;
    if (session?.start) {
      this.noteId(await this.demand(session.start, this.session.context));
      if (this.sessionId === undefined) throw agentFault(`the reply to session.start has nothing at ${session.id}`);
    }
    if (command) this.process = new LineProcess(command, this.scope(), this.shared.folder);
    this.hasStarted = true;
  }

  private async takeTurn({ message, agrees }: CustomerTurn): Promise<ReplyEvent[]> {
    const { turns, config, session } = this;
    const body = await turns.send(this.withId(this.scope().variables.payload ?? null), message, agrees);
    this.noteId(body);
    const received = turns.read(body);
    const events = readReply({ ...received, message }, config, session);
    // A call stays made, though its reply broke off and the request was sent again.
    const earlier = this.abandoned
      .flatMap((one) => readReply(turns.read(one), config, session))
      .filter(({ type }) => type === 'tool_call' || type === 'tool_result');
    turns.remember(received, events);
    return [...earlier, ...events];
  }

  private async deliver({ body, headers, path, isAside }: Outgoing): Promise<ServerReply> {
    const { process, config } = this;
    if (process) return { body: await this.askProcess(process, body ?? null) };
    const { url = '' } = config;
    const own = isAside ? { url, method: body === undefined ? ('GET' as const) : undefined } : { ...config, url };
    return this.request({ ...own, path }, body, headers);
  }

  private async askProcess(process: LineProcess, usual: Json): Promise<Body> {
    const { body, timeout = DEFAULT_TIMEOUT_SECONDS } = this.config;
    const sent = body === undefined ? usual : (fill(body as Json, this.scope()) ?? null);
    const request = { body: JSON.stringify(sent) };
    this.exchange = { request };
    process.write(sent);
    const line = await within(timeout, this.session.signal, () => process.readLine());
    this.exchange = { request, response: { body: line } };
    const value = parseJson(line);
    if (value !== undefined) return wholeBody(value);
    const start = this.shared.redact(line).slice(0, 80);
    return brokenBody(`the command wrote a line that is not JSON (${start}); send logs to standard error`);
  }

  /** The session's other calls are signed in as its turns are, where they go to the same server. */
  private async request(
    request: HttpRequest,
    usual: Json | undefined,
    usualHeaders?: Record<string, string>,
  ): Promise<ServerReply & { fault?: string }> {
    const serverOf = (url = ''): string | undefined => /^(?:\w+:\/\/)?[^/]*/.exec(url)?.[0];
    const isAgentServer = serverOf(request.url) === serverOf(this.config.url);
    const headers = { ...usualHeaders, ...(isAgentServer && this.config.headers), ...request.headers };
    const send = (more?: Record<string, string>): Promise<HttpReply[]> =>
      this.shared.client.send({ ...request, headers: { ...more, ...headers } }, this.scope(), usual, this.http);
    const { tokens } = this.shared;
    const replies = await (tokens && isAgentServer ? this.sendWithToken(tokens, send) : send());
    const bodies = replies.map((reply) => ({ ...readBody(reply), ...(reply.fault && { fault: reply.fault }) }));
    const { status, exchange, fault } = replies.at(-1) ?? {};
    this.exchange = exchange;
    this.abandoned.push(...bodies.slice(0, -1));
    return { status, fault, body: bodies.at(-1) ?? wholeBody(null) };
  }

  /** A token may be withdrawn before its time. A request that got a 401 had no effects, so it is sent once more. */
  private async sendWithToken(
    tokens: TokenSource,
    send: (headers: Record<string, string>) => Promise<HttpReply[]>,
  ): Promise<HttpReply[]> {
    const tokenBut = async (refused?: string): Promise<string> => {
      const asked = performance.now();
      const token = await tokens.header(this.session.signal, refused);
      this.http.heldMs = (this.http.heldMs ?? 0) + performance.now() - asked;
      return token;
    };
    const authorization = await tokenBut();
    const replies = await send({ authorization });
    if (replies.at(-1)?.status !== 401) return replies;
    return [...replies.slice(0, -1), ...(await send({ authorization: await tokenBut(authorization) }))];
  }

  /** A request whose reply may be empty, but must not fail. */
  private async demand(request: RequestConfig, usual: Json | undefined): Promise<Body> {
    const { body, fault } = await this.request(request, usual);
    if (fault !== undefined) throw agentFault(fault);
    return body;
  }

  private scope(): TemplateScope {
    const { context, caseId, opening, toolsUrl } = this.session;
    const { input = opening, message, turn = 0, history = [] } = this.turn ?? {};
    const { context: when, start } = this.config.session ?? {};
    const sendsContext = when !== 'once' || turn <= (start ? 0 : 1);
    const earlier = history.map((one) => ({ ...one }));
    const variables = {
      payload: sendsContext ? payloadOf({ input, context }) : input,
      input,
      context,
      message,
      history: earlier,
      messages: [...earlier, { role: 'user', content: message ?? '' }],
      turn,
      session_id: this.sessionId,
      case_id: caseId,
      ...(toolsUrl && { tools_url: toolsUrl }),
    };
    return { variables, env: this.shared.env };
  }

  private noteId({ chunks }: Body): void {
    const path = this.config.session?.id;
    if (path !== undefined) {
      this.sessionId = chunks.flatMap(({ data }) => select(data, path)).findLast(Boolean) ?? this.sessionId;
    }
  }

  /** With no template to say where, the agent's id goes back under the name that it came with. */
  private withId(payload: Json): Json {
    const { url = '', headers, session } = this.config;
    const key = /([\w-]+)['"\]]*$/.exec(session?.id ?? '')?.[1];
    const isPlaced = /\{\{\s*session_id/.test(url + JSON.stringify(headers));
    return key === undefined || isPlaced || this.sessionId === undefined || !isObject(payload)
      ? payload
      : { ...payload, [key]: this.sessionId };
  }
}
