import { groupBy } from '../base/lists.js';
import type { Conversation } from '../formats/conversation.js';
import { callsIn } from '../formats/turns.js';
import { continued, goesOnFrom } from './join-parts.js';
import type { Logged } from './logged.js';
import { eventsOfMessages } from './read-messages.js';
import { INPUT_MESSAGES, jsonAttribute, OUTPUT_MESSAGES, type Span } from './read-spans.js';
import { hasMessages, isAgent, isTool, SESSION_KEYS, toolOf } from './span-kinds.js';
import { TracedCalls } from './traced-calls.js';

/** The calls to a model that share one history. */
interface Thread {
  events: Conversation;
  spans: Span[];
}

const offersTools = ({ attributes }: Span): boolean =>
  /[{]/.test(JSON.stringify(attributes['gen_ai.tool.definitions'] ?? ''));

/** What one trace shows of a conversation, by OpenTelemetry's conventions for generative AI. */
export class Trace {
  private readonly calls = new TracedCalls();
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
    const asked = others.reduce((events, more) => this.calls.withCalls(events, more), main.events);
    const runs = this.spans.filter((span) => isTool(span) && !this.isInsideItsLike(span));
    return {
      id: String(session ?? first.traceId),
      place: first.place,
      // What the model was told is the outcome of a call's last run, so that is matched first.
      conversation: runs.reduceRight((events, span) => this.calls.withRun(events, span), asked),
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
    return [...this.calls.timed(eventsOfMessages(input ?? []), span.start), ...this.calls.timed(reply, span.end)];
  }
}
