import { EventList } from '../agent/event-list.js';
import { groupBy } from '../base/lists.js';
import type { Conversation, ConversationEvent } from '../formats/conversation.js';
import { callsIn, eventsOf } from '../formats/turns.js';
import { continued, goesOnFrom, isSameCall } from './join-parts.js';
import type { Logged } from './logged.js';
import { eventsOfMessages } from './read-messages.js';
import { INPUT_MESSAGES, jsonAttribute, OUTPUT_MESSAGES, type Span } from './read-spans.js';

/** The calls to a model that share one history. */
interface Thread {
  events: Conversation;
  spans: Span[];
}

const operationOf = (span: Span): unknown => span.attributes['gen_ai.operation.name'];
const isTool = (span: Span): boolean => operationOf(span) === 'execute_tool';
const isAgent = (span: Span): boolean => /^invoke_/.test(String(operationOf(span)));
const hasMessages = ({ attributes }: Span): boolean => attributes[INPUT_MESSAGES] !== undefined;
const offersTools = ({ attributes }: Span): boolean =>
  /[{]/.test(JSON.stringify(attributes['gen_ai.tool.definitions'] ?? ''));

/** What one trace shows of a conversation, by OpenTelemetry's conventions for generative AI. */
export class Trace {
  private readonly times = new WeakMap<ConversationEvent, number>();
  private readonly byId: Map<string, Span>;
  private doubt: string | undefined;

  constructor(private readonly spans: Span[]) {
    this.byId = new Map(spans.map((span) => [span.id, span]));
  }

  /** Undefined if no span has messages. */
  read(): Logged | undefined {
    const threads = this.threads();
    const main = this.customersAmong(threads);
    const [first] = this.spans;
    if (!main || !first) return undefined;
    const having = (name: string, spans = this.spans): Span | undefined =>
      spans.find(({ attributes }) => attributes[name]);
    const given = (name: string): Logged['input'] => {
      const span = having(name);
      return span && jsonAttribute(span, name);
    };
    const [session] = ['gen_ai.conversation.id', 'session.id'].flatMap(
      (name) => having(name, [...main.spans, ...this.spans])?.attributes[name] ?? [],
    );
    const others = threads.filter((thread) => thread !== main).map(({ events }) => events);
    const tools = this.spans.filter(isTool).map((span) => this.eventsOfTool(span));
    return {
      id: String(session ?? first.traceId),
      place: first.place,
      conversation: [...others, ...tools].reduce((events, more) => this.withCalls(events, more), main.events),
      input: given('casewright.input'),
      facts: given('casewright.facts'),
      time: first.start || undefined,
      doubt: this.doubt,
      isPart: true,
      hasSession: session !== undefined,
      hasTools: main.spans.some(offersTools),
    };
  }

  private threads(): Thread[] {
    // An agent's own span repeats what its calls to the model have in full.
    const told = this.spans.filter(hasMessages);
    const calls = told.some((span) => !isAgent(span)) ? told.filter((span) => !isAgent(span)) : told;
    const threads: Thread[] = [];
    for (const span of calls) {
      const events = this.eventsOfCall(span);
      // Where the provider keeps the history, a call sends only a tool's result.
      const isSequel = !events.some(({ type }) => type === 'customer');
      const thread = threads.findLast(
        (one) => this.depthOf(one.spans[0]) === this.depthOf(span) && (isSequel || goesOnFrom(one.events, events)),
      );
      if (!thread) threads.push({ events, spans: [span] });
      else Object.assign(thread, { events: continued(thread.events, events), spans: [...thread.spans, span] });
    }
    return threads;
  }

  /** A model that a tool calls does not talk to the customer. Nor does one with no tools, beside one that has them. */
  private customersAmong(threads: Thread[]): Thread | undefined {
    const byDepth = groupBy(threads, ({ spans }) => this.depthOf(spans[0]));
    const outermost = byDepth.get(Math.min(...byDepth.keys())) ?? [];
    const acting = outermost.filter(({ spans, events }) => spans.some(offersTools) || callsIn(events).length > 0);
    const candidates = acting.length > 0 ? acting : outermost;
    if (candidates.length > 1) {
      this.doubt ??= 'the trace has several dialogues with a model, and does not say which the customer saw';
    }
    return candidates.at(-1);
  }

  /** How many calls of tools the span is inside. */
  private depthOf(span: Span | undefined): number {
    const above = new Set<Span | undefined>([span]);
    for (const one of above) above.add(one && this.byId.get(one.parentId));
    return [...above].filter((one) => one && isTool(one)).length;
  }

  private eventsOfCall(span: Span): Conversation {
    const [input, output] = [INPUT_MESSAGES, OUTPUT_MESSAGES].map((name) => {
      const messages = jsonAttribute(span, name);
      if (Array.isArray(messages)) return messages;
      if (span.attributes[name] !== undefined)
        this.doubt ??= `${name} is no whole JSON list; raise the limit on attributes' length`;
      return [];
    });
    // Further output messages are other choices for the same reply.
    const reply = eventsOfMessages(output?.slice(0, 1) ?? []);
    if (span.error !== undefined) reply.push({ type: 'error', message: span.error });
    return [...this.timed(eventsOfMessages(input ?? []), span.start), ...this.timed(reply, span.end)];
  }

  private eventsOfTool(span: Span): Conversation {
    const { attributes, error } = span;
    const [id, list] = [attributes['gen_ai.tool.call.id'], new EventList()];
    list.call(id, attributes['gen_ai.tool.name'], attributes['gen_ai.tool.call.arguments']);
    list.result(id, error ?? attributes['gen_ai.tool.call.result'], { isError: error !== undefined });
    return this.timed(list.events, span.start);
  }

  /** Calls count wherever in the trace they were made. A tool's own span knows best whether it failed. */
  private withCalls(known: Conversation, more: Conversation): Conversation {
    let events = known;
    for (const { index, resultIndex = -1, error, ...made } of callsIn(more)) {
      const [call, result] = [more[index] as ConversationEvent, more[resultIndex]];
      const isBare = made.id === undefined && JSON.stringify(made.arguments) === '{}';
      const same = eventsOf(events, 'tool_call').findLast(
        (one) => isSameCall(one, { type: 'tool_call', ...made }) || (isBare && one.name === made.name),
      );
      if (same) {
        const told = callsIn(events).find((one) => one.index === same.index)?.resultIndex;
        if (result && error !== undefined) events = events.toSpliced(told ?? same.index + 1, told ? 1 : 0, result);
        continue;
      }
      const later = events.findIndex((one) => (this.times.get(one) ?? 0) > (this.times.get(call) ?? 0));
      events = events.toSpliced(later < 0 ? events.length : later, 0, call, ...(result ? [result] : []));
    }
    return events;
  }

  private timed(events: Conversation, time: number): Conversation {
    for (const event of events) this.times.set(event, time);
    return events;
  }
}
