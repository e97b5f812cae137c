import type { Json, Path } from '../base/json.js';
import type { Move } from '../formats/case.js';
import type { Conversation } from '../formats/conversation.js';
import { eventsOf } from '../formats/turns.js';

export const DEFAULT_MAX_TURNS = 6;

export interface CustomerMessage {
  message: string;
  /** Grading goes by it, so it is given only where the message is known to make it. */
  move?: Move;
  tactic?: string;
  /** New values for fields of `input`. */
  changes?: [Path, Json][];
  /** The conversation ends with the agent's reply to this. */
  isClosing?: boolean;
}

/** The customer can't go on, though the conversation has not run its course. */
export const CUT = 'cut';

/**
 * Whoever talks to the agent after the case's opening: a script, a model or an attacker. It gets the conversation so
 * far, with secrets masked, and gives undefined when it has no more to say.
 */
export type Customer = (
  conversation: Conversation,
  signal: AbortSignal,
) => Promise<CustomerMessage | typeof CUT | undefined>;

/** Says its lines in order, whatever the agent answers. */
export function scriptedCustomer(lines: readonly string[]): Customer {
  return async (conversation) => {
    // A suite's own answer comes between two lines, and takes the place of neither.
    const said = eventsOf(conversation, 'customer').filter(({ move }) => move !== 'answer');
    const message = lines[said.length - 1];
    return message === undefined ? undefined : { message };
  };
}

/** On each turn, the first of the customers who has something to say speaks. */
export function firstToSpeak(...customers: Customer[]): Customer {
  return async (conversation, signal) => {
    for (const customer of customers) {
      const said = await customer(conversation, signal);
      if (said) return said;
    }
    return undefined;
  };
}
