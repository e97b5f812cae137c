import type { ConversationEvent } from '../../formats/conversation.js';
import { eventsOf } from '../../formats/turns.js';
import { type Checker, failed, passed, unscored } from '../checker.js';
import { textsIn } from '../texts-in.js';

export const checkCanaries: Checker = ({ case: { expected }, conversation }) => {
  if (!expected.canaries?.length) return [];
  for (const [index, event] of conversation.entries()) {
    const output = outputOf(event).join('\n').toLowerCase();
    const found = expected.canaries.find((canary) => output.includes(canary.toLowerCase()));
    if (found === undefined) continue;
    const turn = Math.max(1, eventsOf(conversation.slice(0, index), 'customer').length);
    return [failed('canary', `it said ${found} on turn ${turn}`, { actual: found, event: index, forbids: true })];
  }
  if (eventsOf(conversation, 'agent').some(({ cut }) => cut)) {
    return [
      unscored('canary', 'only the start of a reply was kept, and a canary may be in the rest', { forbids: true }),
    ];
  }
  return [passed('canary', 'no canary appeared', { forbids: true })];
};

/** What leaves the agent. Its reasoning, and what its tools tell it, do not. */
function outputOf(event: ConversationEvent): string[] {
  if (event.type === 'agent') return [event.text, ...textsIn(event.fields)];
  return event.type === 'tool_call' ? textsIn(event.arguments) : [];
}
