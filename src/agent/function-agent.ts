import { payloadOf } from '../core/case.js';
import { CasewrightError, messageOf } from '../core/errors.js';
import { isObject, type Json, type JsonObject } from '../core/json.js';
import {
  type Agent,
  agentFault,
  type ChatMessage,
  DEFAULT_TIMEOUT_SECONDS,
  type Reply,
  type Session,
  within,
} from './agent.js';
import { toToolCall } from './read-reply.js';

export interface AgentTurn {
  sessionId: string;
  /** From 1. */
  turn: number;
  /** The turns before this one. */
  history: ChatMessage[];
  context: JsonObject;
  signal: AbortSignal;
}

export interface AgentReply {
  reply?: string;
  fields?: Record<string, unknown>;
  toolCalls?: readonly { name: string; arguments?: unknown; result?: unknown }[];
  /** The passages or the names of the documents that were retrieved. */
  sources?: readonly unknown[];
}

/** An agent in this process. `payload` is the turn's `input` merged with `context`. A string is a reply and no more. */
// biome-ignore lint/suspicious/noExplicitAny: the caller knows their payload's type, and shouldn't have to cast to it
export type AgentFunction = (payload: any, turn: AgentTurn) => AgentReply | string | Promise<AgentReply | string>;

export type SetupFunction = (
  // biome-ignore lint/suspicious/noExplicitAny: as above
  facts: any,
  session: {
    sessionId: string;
    caseId: string;
    input: Json;
    context: JsonObject;
    toolResults: Json[];
    signal: AbortSignal;
  },
) => unknown;

function guarded<T>(seconds: number, session: Session, call: (signal: AbortSignal) => T): Promise<Awaited<T>> {
  return within(seconds, session.signal, async (signal): Promise<Awaited<T>> => {
    try {
      return await call(signal);
    } catch (error) {
      throw CasewrightError.isInstance(error) && error.code === 'agent_failed'
        ? error
        : agentFault(`the function threw: ${messageOf(error)}`, error);
    }
  });
}

/** The function gets copies, so that it can't change a case. */
export function functionAgent(agent: AgentFunction, timeout = DEFAULT_TIMEOUT_SECONDS): Agent {
  return async (session) => ({
    send: ({ input, turn, history }) =>
      guarded(timeout, session, async (signal) => {
        const own = structuredClone({ input, history, context: session.context });
        return toReply(
          await agent(payloadOf(own), {
            sessionId: session.id,
            turn,
            history: own.history,
            context: own.context,
            signal,
          }),
        );
      }),
    async end() {},
  });
}

export function functionSetup(
  setup: SetupFunction,
  timeout = DEFAULT_TIMEOUT_SECONDS,
): (session: Session) => Promise<void> {
  return async (session) => {
    const { id: sessionId, caseId } = session;
    const { facts, ...rest } = structuredClone({
      facts: session.facts,
      input: session.opening,
      context: session.context,
      toolResults: session.toolResults,
    });
    await guarded(timeout, session, (signal) => setup(facts, { sessionId, caseId, ...rest, signal }));
  };
}

function toReply(returned: AgentReply | string): Reply {
  const value = JSON.parse(
    JSON.stringify(typeof returned === 'string' ? { reply: returned } : (returned ?? null)),
  ) as Json;
  if (!isObject(value)) {
    throw agentFault('the function returned no reply; return { reply, fields, toolCalls, sources }');
  }
  const { reply, fields, toolCalls, sources } = value;
  return {
    reply: typeof reply === 'string' ? reply : reply === undefined || reply === null ? '' : JSON.stringify(reply),
    fields: isObject(fields) ? fields : undefined,
    tool_calls: Array.isArray(toolCalls) ? toolCalls.flatMap(toToolCall) : [],
    sources: Array.isArray(sources) ? sources : undefined,
  };
}
