import { groupBy } from '../base/lists.js';
import { jsonAttribute, OUTPUT_MESSAGES, type Span } from './read-spans.js';
import { hasMessages, isTool, SESSION_KEYS, toolOf } from './span-kinds.js';

const sessionOf = (spans: Span[]): unknown =>
  SESSION_KEYS.flatMap((name) => spans.flatMap(({ attributes }) => attributes[name] || []))[0];

/** Each trace's spans. A tool that ran in a trace of its own joins the last in its conversation that asked for it, or else the last. */
export function tracesOf(spans: Span[]): Span[][] {
  const traces: Span[][] = [];
  const chats = new Map<unknown, Span[][]>();
  for (const own of groupBy(spans, ({ traceId, id }) => traceId || id).values()) {
    const [session, isChat, tool] = [sessionOf(own), own.some(hasMessages), own.find(isTool)];
    const earlier = (session !== undefined && chats.get(session)) || [];
    const asks = (chat: Span[]): boolean =>
      chat.some((span) =>
        JSON.stringify(jsonAttribute(span, OUTPUT_MESSAGES) ?? '').includes(`"${tool && toolOf(tool)}"`),
      );
    const before = isChat || !tool ? undefined : (earlier.findLast(asks) ?? earlier.at(-1));
    if (before) before.push(...own);
    else traces.push(own);
    if (isChat) chats.set(session, [...earlier, own]);
  }
  return traces;
}
