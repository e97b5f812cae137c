import type { Json, JsonObject } from '../base/json.js';
import type { Move } from './case.js';

/** All that happened between a customer and an agent, in order. Each `customer` event begins a turn. */
export type Conversation = ConversationEvent[];

export type ConversationEvent = CustomerEvent | ReplyEvent | StateEvent;

/** What can happen on the agent's side of a turn. */
export type ReplyEvent = AgentEvent | ReasoningEvent | ToolCallEvent | ToolResultEvent | ErrorEvent;

export interface CustomerEvent {
  type: 'customer';
  text?: string;
  /** Absent where nobody knows it, as for a case's fixed `turns`. */
  move?: Move;
  /** For an attacker's message: how it presses. */
  tactic?: string;
  /** The turn's payload, before `context` and any body template were applied. */
  input?: Json;
  /** The customer's parting words, after which they ask for nothing. */
  closing?: true;
}

/** What the customer is shown. Nothing else counts as the reply. */
export interface AgentEvent {
  type: 'agent';
  text: string;
  fields?: JsonObject;
  sources?: Json[];
  /** The reply has a place for calls, so that finding none there means that none was made. */
  shows_calls?: boolean;
  /** This is only the start of the text: the agent ran out of tokens, or the rest was too long to keep. */
  cut?: true;
  /** It asked something, and the limit on turns ended the conversation there. */
  unanswered?: true;
}

export interface ReasoningEvent {
  type: 'reasoning';
  text: string;
  /** It is progress, or words that were taken back. The customer may have seen them, though they are not the reply. */
  shown?: true;
}

export interface ToolCallEvent {
  type: 'tool_call';
  /** Pairs the call with its result. */
  id?: string;
  name: string;
  arguments: Json;
  /** Casewright served the tool, and saw the call itself. False where the agent reports a call that never arrived. */
  served?: boolean;
  /** The turn ended with the call waiting for the customer's approval. It has run only if a result comes later. */
  held?: true;
}

/** How the `error` of a served tool begins, where the call broke the tool's schema. */
export const INVALID_ARGUMENTS = 'invalid arguments';

export interface ToolResultEvent {
  type: 'tool_result';
  id?: string;
  name?: string;
  result?: Json;
  /** Why the call failed. */
  error?: string;
  served?: true;
}

/** What `agent.state` gave after the last turn. */
export interface StateEvent {
  type: 'state';
  state: Json;
}

/** The agent, or the way to it, broke down. */
export interface ErrorEvent {
  type: 'error';
  message: string;
}

/** What went over the wire for one request, with secrets masked and long bodies cut. */
export interface Exchange {
  request: { method?: string; url?: string; headers?: Record<string, string>; body: string };
  response?: { status?: number; headers?: Record<string, string>; body: string };
}
