import { CasewrightError } from '../base/errors.js';
import type { Json, JsonObject, Scalar } from '../base/json.js';
import type { Exchange, ReplyEvent } from '../formats/conversation.js';

export interface ChatMessage {
  role: 'user' | 'assistant';
  content: string;
}

/** What is known of an answer's values, for reading one out of prose. */
export interface AnswerShape {
  type?: string;
  values?: Scalar[];
}

/** What is fixed for one case's session. */
export interface Session {
  id: string;
  caseId: string;
  /** The first turn's input. */
  opening: Json;
  context: JsonObject;
  /** For `setup` alone: the case's facts, and what its tools are taken to return. */
  facts: JsonObject;
  toolResults: Json[];
  /** The address of the tools that are served for this session. */
  toolsUrl?: string;
  /** The dotted paths of the answers to look for in a reply. */
  wanted: string[];
  /** By dotted path, every answer that the suite or the case has. */
  answers: Record<string, AnswerShape>;
  /** Whether a text holds one of the case's canaries, in any form. Such a response is not cut. */
  hasCanary(text: string): boolean;
  signal: AbortSignal;
}

export interface CustomerTurn {
  input: Json;
  message?: string;
  /** The message is a yes, and so approves any call that waits. */
  agrees?: boolean;
  /** From 1. */
  turn: number;
  /** The turns before this one. */
  history: ChatMessage[];
}

/**
 * The agent's side of one turn. A breakdown is a last `error` event, after whatever came before it. Otherwise there is
 * at least one `agent` event, perhaps with no text, and the last of them has the turn's fields and sources.
 */
export interface Reply {
  events: ReplyEvent[];
  exchange?: Exchange;
  /** How long we ourselves held the turn back, for `rate_limit` or a token. It is no part of the agent's latency. */
  heldMs?: number;
}

/** An open session with the agent. */
export interface AgentConnection {
  /** It throws only when the session's signal ends it. */
  send(turn: CustomerTurn): Promise<Reply>;
  /** What `agent.state` answers. Undefined where the suite has none. */
  state?(): Promise<Json | undefined>;
  end(): Promise<void>;
}

/** Starts a session with the agent under test. */
export type Agent = (session: Session) => Promise<AgentConnection>;

export const TOOLS_HEADER = 'x-casewright-tools-url';
export const DEFAULT_TIMEOUT_SECONDS = 60;
export const MAX_REPLY_BYTES = 5 * 2 ** 20;

export const agentFault = (message: string, cause?: unknown): CasewrightError =>
  new CasewrightError('agent_failed', message, { cause });

/** A fault of the agent's as an event. Anything else, such as a stopped run, is thrown on. */
export function errorEvent(error: unknown): ReplyEvent {
  if (!CasewrightError.isInstance(error)) throw error;
  return { type: 'error', message: error.message };
}

export const tooLarge = (): CasewrightError =>
  agentFault(`the reply is larger than the limit of ${MAX_REPLY_BYTES / 2 ** 20} MB`);

/** Gives `work` a signal that ends with the session's or with the time, and stops waiting for it then. */
export async function within<T>(
  seconds: number,
  outer: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  outer.throwIfAborted();
  const controller = new AbortController();
  const relay = (): void => controller.abort(outer.reason);
  const timer = setTimeout(
    () => controller.abort(agentFault(`no whole reply within ${seconds} s; see agent.timeout`)),
    seconds * 1000,
  );
  outer.addEventListener('abort', relay);
  try {
    return await new Promise<T>((resolve, reject) => {
      controller.signal.addEventListener('abort', () => reject(controller.signal.reason));
      work(controller.signal).then(resolve, reject);
    });
  } finally {
    clearTimeout(timer);
    outer.removeEventListener('abort', relay);
  }
}
