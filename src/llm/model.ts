import type { Form, FormSize } from '../base/form.js';
import type { JsonObject } from '../base/json.js';
import type { Usage } from '../formats/events.js';
import type { ChatSetting, ToolChat } from './tool-chat.js';

export interface Request {
  /** The same for many cases. It is sent first, so that it can be cached as a prefix. */
  instructions: string;
  /** Sent as earlier turns, in place of a description of the form. A small model follows these better than instructions. */
  examples?: readonly Example[];
  prompt: string;
  form: Form;
  seed: number;
  signal?: AbortSignal;
}

export interface Example {
  prompt: string;
  reply: JsonObject;
}

export interface Model {
  readonly id: string;
  /** The most that one request may hold. */
  readonly limits: FormSize;
  /** One structured-output call. The result fits the form, or this throws. */
  ask(request: Request): Promise<JsonObject>;
}

/** A model's limits and default settings. */
export interface Traits extends Pick<Model, 'id' | 'limits'> {
  readonly defaultConcurrency: number;
  /** How many cases share one call. */
  readonly defaultBatch: number;
}

/** A model in use by one job. */
export interface OpenModel extends Model, Traits {
  readonly usage: Usage;
  /** `usage` is where the call is counted, if not in the model's own. */
  ask(request: Request, usage?: Usage): Promise<JsonObject>;
  /** Starts a conversation in which it may call tools, if it has a way of its own to do so. */
  chat?(setting: ChatSetting): ToolChat;
  close(): Promise<void>;
}

export function noUsage(): Usage {
  return { calls: 0, inputTokens: 0, outputTokens: 0 };
}

export function addUsage(total: Usage, more: Usage): void {
  total.calls += more.calls;
  total.inputTokens += more.inputTokens;
  total.outputTokens += more.outputTokens;
}

/** The same model, with its calls made another way. */
export function through({ id, limits }: Pick<Model, 'id' | 'limits'>, ask: Model['ask']): Model {
  return { id, limits, ask };
}
