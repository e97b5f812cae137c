import type { AgentConnection } from '../../agent/agent.js';
import { jsonEqual } from '../../base/json.js';
import type { Conversation, ReplyEvent } from '../../formats/conversation.js';
import { callsIn, eventsOf, type MadeCall } from '../../formats/turns.js';
import { mayBeTool } from '../../grade/tool-names.js';

/** An agent whose tools are served into this conversation. Finding no call there then means that none was made. */
export function withServedCalls(
  agent: AgentConnection,
  conversation: Conversation,
  tools: { name: string }[] = [],
): AgentConnection {
  const marked = (event: ReplyEvent): ReplyEvent =>
    event.type === 'tool_call' && tools.some(({ name }) => mayBeTool(name, event.name))
      ? { ...event, served: false }
      : event;
  return {
    async send(turn) {
      const start = conversation.length;
      const reply = await agent.send(turn);
      return { ...reply, events: withoutDoubles(reply.events, conversation.slice(start)).map(marked) };
    },
    end: () => agent.end(),
  };
}

/** A call that the agent reports is left out, with its result, if it is among those that were served in this turn. */
function withoutDoubles(reply: ReplyEvent[], turn: Conversation): ReplyEvent[] {
  const unmatched = eventsOf(turn, 'tool_call').filter(({ served }) => served);
  const doubles = new Set<number>();
  const match = (reported: MadeCall, byArguments: boolean): void => {
    const found = unmatched.findIndex(
      (served) =>
        mayBeTool(served.name, reported.name) && (!byArguments || jsonEqual(served.arguments, reported.arguments)),
    );
    if (found < 0 || doubles.has(reported.index)) return;
    unmatched.splice(found, 1);
    doubles.add(reported.index).add(reported.resultIndex ?? reported.index);
  };
  // A framework may add defaults to the arguments, or report none, so a name alone is the second choice.
  const reported = callsIn(reply);
  for (const byArguments of [true, false]) for (const call of reported) match(call, byArguments);
  return reply
    .filter((_, index) => !doubles.has(index))
    .map((event) => (event.type === 'agent' ? { ...event, shows_calls: true } : event));
}
