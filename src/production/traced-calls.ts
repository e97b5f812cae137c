import { EventList } from '../agent/event-list.js';
import { hasKeys } from '../agent/pick.js';
import { isObject, jsonEqual } from '../base/json.js';
import type { Conversation, ConversationEvent, ToolCallEvent } from '../formats/conversation.js';
import { callsIn, type MadeCall } from '../formats/turns.js';
import { isSameCall } from './join-parts.js';
import type { Span } from './read-spans.js';

const MASKED = /redacted|scrubbed|masked|filtered|\*{3}/i;

const overlap = (a: Span, b: Span): boolean => a.start === b.start || (a.start < b.end && b.start < a.end);

/** Puts the calls that a trace shows elsewhere into the customer's conversation, each once and in its place. */
export class TracedCalls {
  private readonly times = new WeakMap<ConversationEvent, number>();
  /** The span in which each call ran. */
  private readonly runs = new WeakMap<ConversationEvent, Span>();
  /** The calls among those that a model asked for. */
  private readonly asked = new WeakSet<ConversationEvent>();

  /** Calls count wherever in the trace they were made. */
  withCalls(known: Conversation, more: Conversation): Conversation {
    let events = known;
    for (const { index, resultIndex = -1 } of callsIn(more)) {
      const [call, result] = [more[index] as ToolCallEvent, more[resultIndex]];
      if (!events.some((one) => isCallLike(one, call))) events = this.inTime(events, result ? [call, result] : [call]);
    }
    return events;
  }

  /** Each span is one run of a tool. It knows best what the tool was given, and whether it failed. */
  withRun(events: Conversation, span: Span): Conversation {
    const own = this.eventsOfTool(span);
    const [call, result] = own;
    if (call?.type !== 'tool_call' || result?.type !== 'tool_result') return events;
    this.runs.set(call, span);
    const like = callsIn(events).filter(({ index }) => isCallLike(events[index], call));
    const runOf = ({ index }: MadeCall): Span | undefined => this.runs.get(events[index] as ConversationEvent);
    const asked = like.findLast((one) => !runOf(one));
    if (!asked) {
      // Two libraries may each have a span for one run.
      const isToldTwice = like.some((one) => overlap(runOf(one) as Span, span));
      if (isToldTwice) return events;
      const repeated = like.find(({ index }) => this.asked.has(events[index] as ConversationEvent));
      return repeated ? events.toSpliced(repeated.index, 0, ...own) : this.inTime(events, own);
    }
    const made = events[asked.index] as ToolCallEvent;
    this.runs.set(made, span);
    this.asked.add(made);
    if (isObject(made.arguments) && isObject(call.arguments)) {
      const given = Object.entries(call.arguments).filter(
        ([key, value]) => Object.hasOwn(made.arguments as object, key) && !MASKED.test(JSON.stringify(value)),
      );
      made.arguments = { ...made.arguments, ...Object.fromEntries(given) };
    }
    if (span.error === undefined) return events;
    return events.toSpliced(asked.resultIndex ?? asked.index + 1, asked.resultIndex ? 1 : 0, {
      ...result,
      id: made.id,
    });
  }

  private eventsOfTool(span: Span): Conversation {
    const { attributes, error } = span;
    const [id, list] = [attributes['gen_ai.tool.call.id'], new EventList()];
    list.call(id, attributes['gen_ai.tool.name'], attributes['gen_ai.tool.call.arguments']);
    list.result(id, error ?? attributes['gen_ai.tool.call.result'], { isError: error !== undefined });
    return this.timed(list.events, span.start);
  }

  private inTime(events: Conversation, more: Conversation): Conversation {
    const time = (event: ConversationEvent | undefined): number => (event && this.times.get(event)) ?? 0;
    const later = events.findIndex((one) => time(one) > time(more[0]));
    return events.toSpliced(later < 0 ? events.length : later, 0, ...more);
  }

  timed(events: Conversation, time: number): Conversation {
    for (const event of events) this.times.set(event, time);
    return events;
  }
}

/** A span with no id may give nothing but its tool's name, or add the tool's defaults to the arguments. */
function isCallLike(event: ConversationEvent | undefined, call: ToolCallEvent): boolean {
  if (event?.type !== 'tool_call' || event.name !== call.name) return false;
  if (isSameCall(event, call)) return true;
  if (call.id !== undefined || !isObject(call.arguments) || !isObject(event.arguments)) return false;
  const given = call.arguments;
  return !hasKeys(given) || Object.entries(event.arguments).every(([key, value]) => jsonEqual(given[key], value));
}
