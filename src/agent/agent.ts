import { CasewrightError } from '../core/errors.js';
import type { Json, JsonObject } from '../core/json.js';
import type { Turn } from '../core/result.js';

export interface ChatMessage {
  role: 'user' | 'assistant';
  content: string;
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
  /** The dotted paths of the answers to look for in a reply. */
  wanted: string[];
  signal: AbortSignal;
}

export interface Utterance {
  input: Json;
  message?: string;
  /** From 1. */
  turn: number;
  /** The turns before this one. */
  history: ChatMessage[];
}

export type Reply = Omit<Turn, 'input' | 'message'>;

export interface Conversation {
  send(utterance: Utterance): Promise<Reply>;
  end(): Promise<void>;
}

/** Starts a session with the agent under test. */
export type Agent = (session: Session) => Promise<Conversation>;

export const DEFAULT_TIMEOUT_SECONDS = 60;
export const MAX_REPLY_BYTES = 5 * 2 ** 20;

export const agentFault = (message: string, cause?: unknown): CasewrightError =>
  new CasewrightError('agent_failed', message, { cause });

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
