import type { AgentConnection, ChatMessage } from '../agent/agent.js';
import type { Json } from '../base/json.js';
import type { Conversation, CustomerEvent, Exchange } from '../formats/conversation.js';
import type { Turn } from '../formats/result.js';
import { turnsOf } from '../formats/turns.js';
import { faultIn } from '../grade/grade.js';
import { CUT, type Customer, type CustomerMessage } from './customer.js';

/** It grows as the turns are taken, so that what came before a fault is kept. */
export interface Recording {
  conversation: Conversation;
  exchanges: Exchange[];
  /** How long the agent took over each turn. */
  replyMs: number[];
}

export interface Participants {
  agent: AgentConnection;
  customer: Customer;
  /** The payload that carries a later message. */
  inputFor(last: Turn, said: CustomerMessage): Json;
}

/** Takes turns from the opening on, until the customer is done or the agent gives no reply. */
export async function converse(
  opening: CustomerEvent,
  { agent, customer, inputFor }: Participants,
  { conversation, exchanges, replyMs }: Recording,
  signal: AbortSignal,
): Promise<void> {
  for (let next = opening, turn = 1; ; turn++) {
    const history = turnsOf(conversation).flatMap(({ message = '', reply }): ChatMessage[] => [
      { role: 'user', content: message },
      { role: 'assistant', content: reply },
    ]);
    conversation.push(next);
    const asked = performance.now();
    const agrees = next.move === 'confirm';
    const reply = await agent.send({ input: next.input ?? null, message: next.text, agrees, turn, history });
    const { events, exchange, heldMs = 0 } = reply;
    replyMs.push(Math.max(0, Math.round(performance.now() - asked - heldMs)));
    for (const event of events) conversation.push(event);
    if (exchange) exchanges.push(exchange);
    if (next.closing || faultIn(conversation) !== undefined) return;

    const said = await customer(conversation, signal);
    if (said === CUT) markUnanswered(conversation);
    if (!said || said === CUT) return;
    const input = inputFor(turnsOf(conversation).at(-1) as Turn, said);
    const { message: text, move, tactic, isClosing } = said;
    next = {
      type: 'customer',
      text,
      ...(move && { move }),
      ...(tactic && { tactic }),
      input,
      ...(isClosing && { closing: true }),
    };
  }
}

function markUnanswered(conversation: Conversation): void {
  const last = conversation.findLast((event) => event.type === 'agent');
  if (last) last.unanswered = true;
}
