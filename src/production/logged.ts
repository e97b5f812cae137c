import type { Json } from '../base/json.js';
import type { Conversation } from '../formats/conversation.js';

/** A conversation that took place elsewhere, with what its log says of it. */
export interface Logged {
  id: string;
  /** `chats.jsonl:12` */
  place: string;
  conversation: Conversation;
  /** The payload, or a part of it. */
  input?: Json;
  facts?: Json;
  /** When it began, in seconds. */
  time?: number;
  /** Why the log does not show all that the agent said and did. */
  doubt?: string;
  /** It is one call to a model, or one trace, and a later one may go on with it. */
  isPart?: boolean;
  /** `id` is that of the whole conversation. */
  hasSession?: boolean;
  /** The model was offered tools, so the log would show a call. */
  hasTools?: boolean;
}
