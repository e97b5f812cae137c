import { payloadOf } from '../core/case.js';
import { CasewrightError } from '../core/errors.js';
import type { Env } from '../core/events.js';
import { isObject, type Json } from '../core/json.js';
import {
  type Agent,
  agentFault,
  type Conversation,
  DEFAULT_TIMEOUT_SECONDS,
  type Reply,
  type Session,
  type Utterance,
  within,
} from './agent.js';
import type { AgentConfig, RequestConfig } from './agent-config.js';
import { chatRequest, joinCompletion } from './chat-completions.js';
import { LineProcess, wordsOfCommand } from './command.js';
import { HttpClient, type HttpReply, type Visit } from './http-client.js';
import { type Body, parseJson, readBody } from './read-body.js';
import { readReply, requirePaths, select } from './read-reply.js';
import { redactor } from './secrets.js';
import { fill, requireVariables, type Scope } from './template.js';

export interface Surroundings {
  env: Env;
  /** Where commands run. */
  folder: string;
}

/** The agent that a suite describes. It throws now for what would fail every case. */
export function configuredAgent(config: AgentConfig, surroundings: Surroundings): Agent {
  if (config.url === undefined && config.command === undefined) {
    throw new CasewrightError(
      'suite_invalid',
      'there is no agent to run against; add "url" or "command" under "agent" in the suite',
    );
  }
  requireVariables(config, surroundings.env);
  requirePaths(config);
  if (config.command) wordsOfCommand(config.command);
  const client = new HttpClient(config, redactor(config, surroundings.env));
  return async (session) => new ConfiguredSession(config, surroundings, client, session).start();
}

/** Hands each case's facts to `agent.setup`, or does nothing if there is none. */
export function configuredSetup(
  config: AgentConfig,
  { env, folder }: Surroundings,
): (session: Session) => Promise<void> {
  const { setup, timeout = DEFAULT_TIMEOUT_SECONDS } = config;
  requireVariables(setup, env);
  const client = new HttpClient({ timeout, retries: config.retries }, redactor(config, env));
  return async ({ id, caseId, facts, toolResults, context, opening, signal }) => {
    if (!setup) return;
    const usual = { case_id: caseId, session_id: id, facts, input: opening, context, tool_results: toolResults };
    const scope = { variables: { ...usual, payload: payloadOf(usual) }, env };
    const { url, command = [], body } = setup;
    if (url !== undefined) return void (await client.send({ ...setup, url }, scope, usual, { signal }));
    const process = new LineProcess(command, scope, folder);
    try {
      process.write(body === undefined ? usual : (fill(body as Json, scope) ?? null));
      const fault = await within(timeout, signal, () => process.finish());
      if (fault !== undefined) throw agentFault(fault);
    } finally {
      await process.stop();
    }
  };
}

class ConfiguredSession implements Conversation {
  private readonly visit: Visit;
  /** The agent's own, where it issues one. */
  private sessionId: Json | undefined;
  private process: LineProcess | undefined;

  constructor(
    private readonly config: AgentConfig,
    private readonly surroundings: Surroundings,
    private readonly client: HttpClient,
    private readonly session: Session,
  ) {
    this.visit = { signal: session.signal };
    this.sessionId = config.session?.id === undefined ? session.id : undefined;
  }

  async start(): Promise<this> {
    const { command, session } = this.config;
    if (session?.start) {
      const reply = await this.request(session.start, this.scope(), this.session.context);
      if (session.id !== undefined) this.noteId(readBody(reply));
      if (this.sessionId === undefined) throw agentFault(`the reply to session.start has nothing at ${session.id}`);
    }
    if (command) this.process = new LineProcess(command, this.scope(), this.surroundings.folder);
    return this;
  }

  async send(utterance: Utterance): Promise<Reply> {
    const { config, session } = this;
    const scope = this.scope(utterance);
    const payload = this.withId(scope.variables.payload ?? null);
    const isChat = config.protocol === 'openai';
    const received = await this.exchange(scope, isChat ? chatRequest(config.model, payload, utterance) : payload);
    this.noteId(received);
    return readReply(isChat ? joinCompletion(received) : received, config, session.wanted);
  }

  async end(): Promise<void> {
    await this.process?.stop();
    const end = this.config.session?.end;
    if (end && this.sessionId !== undefined) await this.request(end, this.scope(), undefined);
  }

  private async exchange(scope: Scope, usual: Json): Promise<Body> {
    const { process, config } = this;
    if (!process) return readBody(await this.request({ ...config, url: config.url ?? '' }, scope, usual));
    process.write(config.body === undefined ? usual : (fill(config.body as Json, scope) ?? null));
    const line = await within(config.timeout ?? DEFAULT_TIMEOUT_SECONDS, this.session.signal, () => process.readLine());
    const value = parseJson(line);
    if (value === undefined) {
      throw agentFault(`the command wrote a line that is not JSON (${line.slice(0, 80)}); send logs to standard error`);
    }
    return { events: [value], isStream: false };
  }

  /** The session's other calls are signed in as its turns are, where they go to the same server. */
  private request(request: RequestConfig, scope: Scope, usual: Json | undefined): Promise<HttpReply> {
    const serverOf = (url = ''): string | undefined => /^(?:\w+:\/\/)?[^/]*/.exec(url)?.[0];
    const shared = serverOf(request.url) === serverOf(this.config.url) ? this.config.headers : undefined;
    return this.client.send({ ...request, headers: { ...shared, ...request.headers } }, scope, usual, this.visit);
  }

  private scope(utterance?: Utterance): Scope {
    const { context, caseId, opening } = this.session;
    const { input = opening, message, turn = 0, history = [] } = utterance ?? {};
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
    };
    return { variables, env: this.surroundings.env };
  }

  private noteId({ events }: Body): void {
    const path = this.config.session?.id;
    if (path !== undefined) {
      this.sessionId = events.flatMap((event) => select(event, path)).findLast(Boolean) ?? this.sessionId;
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
