import { getAt, type Json, leavesOf } from '../base/json.js';
import type { ReplyEvent, ToolCallEvent, ToolResultEvent } from '../formats/conversation.js';
import { parseJson } from './read-body.js';

type OpenText = { type: 'agent' | 'reasoning'; text: string };

/** Puts a turn's events together from the pieces in which they arrive. */
export class EventList {
  private readonly list: ReplyEvent[] = [];
  /** By id, the latest last. Some servers give every call the same one. */
  private readonly calls = new Map<string, ToolCallEvent[]>();
  private readonly results = new Map<string, ToolResultEvent>();
  private readonly names = new Set<string>();
  private lastCall: ToolCallEvent | undefined;
  /** The text that the next piece of its type continues. */
  private open: OpenText | undefined;
  private messageId: Json | undefined;
  /** By their ids, the messages that another has broken in on. */
  private readonly paused = new Map<Json | undefined, OpenText | undefined>();

  /** Arguments that came as text are parsed, where they are JSON. */
  get events(): ReplyEvent[] {
    return this.list.map((event) =>
      event.type === 'tool_call' ? { ...event, arguments: parsed(event.arguments) } : event,
    );
  }

  text(piece: Json | undefined): void {
    this.extend('agent', piece);
  }

  reasoning(piece: Json | undefined): void {
    this.extend('reasoning', piece);
  }

  /** Words that the customer may see, though they are not the reply. */
  progress(text: string): void {
    if (text !== '') this.list.push({ type: 'reasoning', text, shown: true });
    this.endText();
  }

  /** Makes such words of the texts so far that `isGone` picks. */
  takeBack(isGone: (text: string) => boolean): void {
    for (const [index, event] of this.list.entries()) {
      if (event.type === 'agent' && isGone(event.text))
        this.list[index] = { type: 'reasoning', text: event.text, shown: true };
    }
    this.endText();
  }

  /** The next text is another message. */
  endText(): void {
    this.open = undefined;
  }

  /** The next pieces are of this message. Steps that run side by side send theirs in turn. */
  turnTo(messageId: Json | undefined): void {
    this.paused.set(this.messageId, this.open);
    [this.messageId, this.open] = [messageId, this.paused.get(messageId)];
  }

  /** A call whose id and name are known already is the same call, told again or more fully, unless its arguments differ. */
  call(id: Json | undefined, name: Json | undefined, values?: Json): void {
    const known = this.callsWith(id).findLast(
      (call) => !name || (name === call.name && !contradicts(parsed(values), parsed(call.arguments))),
    );
    if (known) {
      known.arguments = values ?? known.arguments;
    } else if (typeof name === 'string' && name !== '') {
      const call: ToolCallEvent = { type: 'tool_call', ...withId(id), name, arguments: values ?? '' };
      if (call.id) this.calls.set(call.id, [...this.callsWith(id), call]);
      if (this.callsWith(id).length > 1) this.results.delete(call.id ?? '');
      this.list.push(call);
      this.names.add(name);
      this.lastCall = call;
      this.endText();
    }
  }

  /** The next call with this id is another one, however alike. */
  endCall(id: Json | undefined): void {
    if (this.calls.delete(idOf(id) ?? '')) this.results.delete(idOf(id) ?? '');
  }

  /** The call with this id, or else the latest, waits for approval. Any result that it has so far only says so. */
  hold(id: Json | undefined): void {
    const call = this.callFor(id);
    const result = this.results.get(call?.id ?? '');
    if (call) call.held = true;
    if (result) this.list.splice(this.list.indexOf(result), 1);
    this.results.delete(call?.id ?? '');
  }

  /** The call that `hold` would mark waits no more. */
  release(id: Json | undefined): void {
    delete this.callFor(id)?.held;
  }

  hasCallWith(id: Json | undefined): boolean {
    return this.callsWith(id).length > 0;
  }

  hasResult(id: Json | undefined): boolean {
    return this.results.has(idOf(id) ?? '');
  }

  hasCall(name: string): boolean {
    return this.names.has(name);
  }

  moreArguments(id: Json | undefined, piece: Json | undefined): void {
    const call = this.callsWith(id).at(-1);
    if (!call || piece === undefined || piece === null || piece === '') return;
    const earlier = typeof call.arguments === 'string' ? call.arguments : '';
    call.arguments = typeof piece === 'string' ? earlier + piece : piece;
  }

  /** With no id, it is the result of the latest call, or of the latest with that name. */
  result(id: Json | undefined, value: Json | undefined, about: { name?: Json; isError?: boolean } = {}): void {
    const name = this.callsWith(id).at(-1)?.name ?? (typeof about.name === 'string' ? about.name : this.lastCall?.name);
    const isJson = typeof value === 'string' && /^\s*[{[]/.test(value);
    const outcome = about.isError
      ? { error: asText(value ?? 'the call failed') }
      : { result: isJson ? (parseJson(value) ?? value) : value };
    const result: ToolResultEvent = { type: 'tool_result', ...withId(id), name, ...outcome };
    const earlier = this.results.get(result.id ?? '');
    if (earlier) this.list[this.list.indexOf(earlier)] = result;
    else this.list.push(result);
    if (result.id) this.results.set(result.id, result);
    if (result.id || name === this.lastCall?.name) this.release(id);
    this.endText();
  }

  /** The call has begun and not ended. It counts as failed, unless a result still comes. */
  unfinished(id: Json | undefined): void {
    this.result(id, 'the call was not seen to finish', { isError: true });
  }

  private callFor(id: Json | undefined): ToolCallEvent | undefined {
    return idOf(id) === undefined ? this.lastCall : this.callsWith(id).at(-1);
  }

  private callsWith(id: Json | undefined): ToolCallEvent[] {
    return this.calls.get(idOf(id) ?? '') ?? [];
  }

  private extend(type: 'agent' | 'reasoning', piece: Json | undefined): void {
    if (typeof piece !== 'string' || piece === '') return;
    if (this.open?.type !== type) {
      this.open = { type, text: '' };
      this.list.push(this.open);
    }
    this.open.text += piece;
  }
}

export const asText = (value: Json): string => (typeof value === 'string' ? value : JSON.stringify(value));

function parsed<Values extends Json | undefined>(values: Values): Json | Values {
  return typeof values === 'string' ? (parseJson(values.trim() || '{}') ?? values) : values;
}

/** While arguments stream in, there come more of them, and the last one grows. */
function contradicts(later: Json | undefined, earlier: Json | undefined): boolean {
  const leaves = leavesOf(earlier ?? {}).filter(([path, value]) => path.length > 0 && typeof value !== 'object');
  return leaves.some(([path, value], index) => {
    const now = String(getAt(later, path) ?? value);
    return index < leaves.length - 1 ? now !== String(value) : !now.startsWith(String(value));
  });
}

function idOf(id: Json | undefined): string | undefined {
  return (typeof id === 'string' && id !== '') || typeof id === 'number' ? String(id) : undefined;
}

function withId(id: Json | undefined): { id?: string } {
  return idOf(id) === undefined ? {} : { id: idOf(id) };
}
