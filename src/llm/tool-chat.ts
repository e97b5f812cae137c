import type { Json, JsonObject } from '../base/json.js';

/** What a model is told before it acts as an agent. */
export interface ChatSetting {
  /** The same for every conversation. */
  instructions: string;
  /** What is known of this one. */
  session?: string;
  tools: { name: string; description?: string; input: JsonObject }[];
}

/** What a model does next: it says something, calls tools, or both. */
export interface ChatStep {
  text: string;
  reasoning?: string;
  calls: { name: string; arguments: Json }[];
}

export type ChatResult = { result: Json } | { error: string };

/** One conversation with a model that can call tools. It remembers what has been said. */
export interface ToolChat {
  /** It takes the customer's words, or a result for each call of the last step, in their order. */
  next(given: string | ChatResult[], signal: AbortSignal): Promise<ChatStep>;
}
