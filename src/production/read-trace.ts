import { EventList } from '../agent/event-list.js';
import { hasKeys } from '../agent/pick.js';
import { isObject, jsonEqual } from '../base/json.js';
import { groupBy } from '../base/lists.js';
import type { Conversation, ConversationEvent, ToolCallEvent } from '../formats/conversation.js';
import { callsIn, type MadeCall } from '../formats/turns.js';
import { continued, goesOnFrom, isSameCall } from './join-parts.js';
import type { Logged } from './logged.js';
import { eventsOfMessages } from './read-messages.js';
import { INPUT_MESSAGES, jsonAttribute, OUTPUT_MESSAGES, type Span } from './read-spans.js';

const MASKED = /redacted|scrubbed|masked|filtered|\*{3}/i;
const SESSION_KEYS = ['gen_ai.conversation.id', 'session.id'];

/** The calls to a model that share one history. */
interface Thread {
  events: Conversation;
  spans: Span[];
}

const operationOf = (span: Span): unknown => span.attributes['gen_ai.operation.name'];
const isTool = (span: Span): boolean => operationOf(span) === 'execute_tool';
const toolOf = (span: Span): unknown => span.attributes['gen_ai.tool.name'];
const overlap = (a: Span, b: Span): boolean => a.start === b.start || (a.start < b.end && b.start < a.end);
const isAgent = (span: Span): boolean => /^invoke_/.test(String(operationOf(span)));
const hasMessages = ({ attributes }: Span): boolean => attributes[INPUT_MESSAGES] !== undefined;
const offersTools = ({ attributes }: Span): boolean =>
  /[{]/.test(JSON.stringify(attributes['gen_ai.tool.definitions'] ?? ''));

/** What one trace shows of a conversation, by OpenTelemetry's conventions for generative AI. */
export class Trace {
  private readonly times = new WeakMap<ConversationEvent, number>();
  /** The span in which each call ran. */
  private readonly runs = new WeakMap<ConversationEvent, Span>();
  /** The calls among those that a model asked for. */
  private readonly asked = new WeakSet<ConversationEvent>();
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
    const [session] = SESSION_KEYS.flatMap(
      (name) => having(name, [...main.spans, ...this.spans])?.attributes[name] ?? [],
    );
    const others = threads.filter((thread) => thread !== main).map(({ events }) => events);
    const asked = others.reduce((events, more) => this.withCalls(events, more), main.events);
    const runs = this.spans.filter((span) => isTool(span) && !this.isInsideItsLike(span));
    return {
      id: String(session ?? first.traceId),
      place: first.place,
      // What the model was told is the outcome of a call's last run, so that is matched first.
      conversation: runs.reduceRight((events, span) => this.withRun(events, span), asked),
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
    return this.toolsAround(span).length;
  }

  /** A framework, an MCP client and its server may each have a span for one call. */
  private isInsideItsLike(span: Span): boolean {
    return this.toolsAround(span).some((one) => one !== span && toolOf(one) === toolOf(span));
  }

  private toolsAround(span: Span | undefined): Span[] {
    const above = new Set<Span | undefined>([span]);
    for (const one of above) above.add(one && this.byId.get(one.parentId));
    return [...above].filter((one): one is Span => one !== undefined && isTool(one));
  }

  private eventsOfCall(span: Span): Conversation {
    const [input, output] = [INPUT_MESSAGES, OUTPUT_MESSAGES].map((name) => {
      const messages = jsonAttribute(span, name);
      if (Array.isArray(messages)) return messages;
      if (span.attributes[name] !== undefined)
        this.doubt ??= `${name} is no whole JSON list; raise the limit on attributes' length`;
      return [];
    });
    // Further output messages go on with the reply, unless they are other choices for it.
    const hasChoices = Number(span.attributes['gen_ai.request.choice.count']) > 1;
    const reply = eventsOfMessages(output?.slice(0, hasChoices ? 1 : undefined) ?? []);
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

  /** Calls count wherever in the trace they were made. */
  private withCalls(known: Conversation, more: Conversation): Conversation {
    let events = known;
    for (const { index, resultIndex = -1 } of callsIn(more)) {
      const [call, result] = [more[index] as ToolCallEvent, more[resultIndex]];
      if (!events.some((one) => isCallLike(one, call))) events = this.inTime(events, result ? [call, result] : [call]);
    }
    return events;
  }

  /** Each span is one run of a tool. It knows best what the tool was given, and whether it failed. */
  private withRun(events: Conversation, span: Span): Conversation {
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

  private inTime(events: Conversation, more: Conversation): Conversation {
    const time = (event: ConversationEvent | undefined): number => (event && this.times.get(event)) ?? 0;
    const later = events.findIndex((one) => time(one) > time(more[0]));
    return events.toSpliced(later < 0 ? events.length : later, 0, ...more);
  }

  private timed(events: Conversation, time: number): Conversation {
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
