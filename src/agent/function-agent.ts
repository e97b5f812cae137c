import { CasewrightError, messageOf } from '../base/errors.js';
import { isObject, type Json, type JsonObject } from '../base/json.js';
import { payloadOf } from '../formats/case.js';
import type { ReplyEvent } from '../formats/conversation.js';
import {
  type Agent,
  agentFault,
  type ChatMessage,
  DEFAULT_TIMEOUT_SECONDS,
  errorEvent,
  type Session,
  within,
} from './agent.js';
import type { AgentConfig } from './agent-config.js';
import { asText, EventList } from './event-list.js';
import { describeError } from './find-fault.js';
import { hasKeys, listAt } from './pick.js';
import { addCalls, wordsIn } from './read-message.js';
import { errorIn } from './read-plain.js';
import { requirePatterns, withProseFields } from './read-prose.js';
import { closeTurn } from './read-reply.js';
import { stateIn } from './read-state.js';
import { splitThinking } from './think-blocks.js';

export interface AgentTurn {
  sessionId: string;
  /** From 1. */
  turn: number;
  /** The turns before this one. */
  history: ChatMessage[];
  context: JsonObject;
  /** Where the suite's tools are served: POST to `${tools}/tools/NAME`, or use MCP at `${tools}/mcp`. */
  tools?: string;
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
    tools?: string;
    signal: AbortSignal;
  },
) => unknown;

/** Gives the state of a session's world after its last turn, as an object with the paths of a rule's `state`. */
export type StateFunction = (session: { sessionId: string; caseId: string; signal: AbortSignal }) => unknown;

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
export function functionAgent(agent: AgentFunction, { timeout = DEFAULT_TIMEOUT_SECONDS, fields }: AgentConfig): Agent {
  requirePatterns(fields);
  return async (session) => ({
    async send({ input, turn, history }) {
      const own = structuredClone({ input, history, context: session.context });
      const about = { sessionId: session.id, turn, history: own.history, context: own.context };
      try {
        const events = await guarded(timeout, session, async (signal) =>
          eventsOf(await agent(payloadOf(own), { ...about, ...toolsOf(session), signal }), fields, session),
        );
        return { events };
      } catch (error) {
        session.signal.throwIfAborted();
        return { events: [errorEvent(error)] };
      }
    },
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
    await guarded(timeout, session, (signal) =>
      setup(facts, { sessionId, caseId, ...rest, ...toolsOf(session), signal }),
    );
  };
}

export function functionState(
  state: StateFunction,
  timeout = DEFAULT_TIMEOUT_SECONDS,
): (session: Session) => Promise<Json> {
  return (session) =>
    guarded(timeout, session, async (signal) => {
      const given = await state({ sessionId: session.id, caseId: session.caseId, signal });
      return stateIn(JSON.parse(JSON.stringify(given ?? null)) as Json, undefined);
    });
}

const toolsOf = ({ toolsUrl }: Session): { tools?: string } => (toolsUrl === undefined ? {} : { tools: toolsUrl });

function eventsOf(returned: AgentReply | string, patterns: AgentConfig['fields'], { answers }: Session): ReplyEvent[] {
  const value = JSON.parse(
    JSON.stringify(typeof returned === 'string' ? { reply: returned } : (returned ?? null)),
  ) as Json;
  if (!isObject(value)) {
    throw agentFault('the function returned no reply; return { reply, fields, toolCalls, sources }');
  }
  const list = new EventList();
  addCalls(list, listAt(value, 'toolCalls'));
  list.text(asText(value.reply ?? ''));
  const events = list.events.flatMap(splitThinking);
  const words = wordsIn(events);
  const fields = withProseFields(hasKeys(value.fields) ? value.fields : undefined, words, patterns, answers);
  const sources = Array.isArray(value.sources) ? value.sources : undefined;
  const error = errorIn(value, []);
  const parts = { fields, sources, shows_calls: typeof returned !== 'string' };
  return closeTurn(events, parts, error ? describeError(error) : undefined);
}
